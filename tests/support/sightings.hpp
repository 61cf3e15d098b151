// Whether something that moves about the park gets in the ride's way.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "heartline/scenery/scene.hpp"
#include "solids.hpp"

namespace heartline::test {

inline Scene sceneAt(const Ride& ride, const Chart& chart, double tick,
                     const ViewSettings& view = {}) {
  Moment moment;
  moment.tick = tick;
  moment.clock = secondsOf(tick);
  return {ride, chart, moment, playerCamera(ride, moment, view), view};
}

inline std::vector<Triangle> trianglesOf(const Mesh& mesh) {
  std::vector<Triangle> triangles(mesh.indices.size() / 3);
  for (std::size_t i = 0; i < mesh.indices.size(); ++i)
    triangles[i / 3].at(i % 3) = mesh.origin + Vec3(mesh.vertices[mesh.indices[i]].position);
  return triangles;
}

inline bool anyPierced(const std::vector<Triangle>& triangles, const Vec3& from, const Vec3& to) {
  return std::ranges::any_of(triangles, [&](const Triangle& t) { return pierces(from, to, t); });
}

/// Metres from the nearest corner to the rider's head, anywhere on the track; 4 at the most.
inline double clearanceOf(const std::vector<Triangle>& triangles, const Ride& ride) {
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
  for (const Triangle& t : triangles) {
    low = glm::min(low, t[0]);
    high = glm::max(high, t[0]);
  }
  double least = 4;
  for (int at = 0; at < ride.curve.length(); at += 2) {
    const Vec3 head = frameAt(ride.track, at).offset(0, 1.7);
    if (glm::distance(head, glm::clamp(head, low, high)) > least) continue;
    for (const Triangle& t : triangles) least = std::min(least, glm::distance(head, t[0]));
  }
  return least;
}

inline int hazardsHiddenBy(const std::vector<Triangle>& triangles, const Scene& scene) {
  int hidden = 0;
  for (const ChartObject& object : scene.chart.objects) {
    const double warning = secondsOf(object.enter - scene.moment.tick);
    if (!isHazard(object.kind) || warning < 0 || warning > 1.3) continue;
    const Frame frame = frameAt(scene.ride.track, objectAt(scene.ride.course, object.source).at);
    for (const int lane : everyLane)
      hidden += static_cast<int>(
          anyPierced(triangles, scene.camera.frame.position, frame.offset(1.5 * lane, 1)));
  }
  return hidden;
}

}  // namespace heartline::test
