#include "heartline/scenery/site.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include <glm/gtc/type_ptr.hpp>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

/// How far the track strays from a level straight over that stretch.
double crookedness(const Track& track, double from, double to) {
  const Frame start = frameAt(track, from);
  double most = 0;
  for (int i = 0; i <= 6; ++i) {
    const Frame frame = frameAt(track, std::lerp(from, to, i / 6.0));
    most = std::max(most,
                    glm::distance(frame.forward, start.forward) + glm::distance(frame.up, worldUp));
  }
  return most;
}

std::vector<Section> tunnelsOf(const Ride& ride) {
  std::vector<Section> tunnels;
  for (Section section : ride.course.sections) {
    if (section.kind != SectionKind::Tunnel) continue;
    if (section.from == 0 && !ride.curve.closed()) section.from = -HUGE_VAL;
    tunnels.push_back(section);
  }
  if (!tunnels.empty()) return tunnels;

  constexpr int length = 36;
  double straightest = 0.3;
  for (int from = 210; from + length + 60 < ride.curve.length(); from += 6) {
    const double crooked = crookedness(ride.track, from - size::cameraBehind, from + length + 15);
    if (crooked >= straightest) continue;
    straightest = crooked;
    tunnels = {{SectionKind::Tunnel, 1.0 * from, 1.0 * from + length}};
  }
  return tunnels;
}

/// Each stands where the rider will be looking, at some place along the ride.
std::vector<Landmark> landmarksOf(const Ride& ride, const Theme& theme, const Terrain& terrain) {
  constexpr int spacing = 105;
  std::vector<Landmark> placed;
  Random random(31);
  for (int distance = 30; distance < ride.curve.length(); distance += spacing) {
    const int count = static_cast<int>(placed.size());
    const LandmarkKind kind = theme.landmarks[count % theme.landmarks.size()];
    for (int attempt = 0; attempt < 12; ++attempt) {
      const Frame view = frameAt(ride.track, distance + 5 * attempt);
      const Vec3 ahead = directionAcross(view.forward, worldUp).value_or(xAxis);
      const double range = random.between(105, 170);
      Vec3 place =
          view.position + range * (ahead + random.between(-0.6, 0.6) * glm::cross(ahead, worldUp));
      place.y = terrain.heightAt(planOf(place));
      const auto crowds = [&](const Landmark& other) {
        return glm::distance(other.base.position, place) < 3 * landmarkRadius;
      };
      if (place.y < waterLevel + 0.5 ||
          terrain.distanceToTrack(planOf(place)) < landmarkRadius + 24 ||
          std::any_of(placed.begin(), placed.end(), crowds))
        continue;
      placed.push_back({kind, frameFrom({place, ahead}, worldUp), count});
      break;
    }
  }
  return placed;
}

PlanGrid gridOf(const std::vector<Landmark>& landmarks) {
  std::vector<Vec3> places;
  places.reserve(landmarks.size());
  for (const Landmark& landmark : landmarks) places.push_back(landmark.base.position);
  return {places, 100};
}

}  // namespace

Site::Site(Ride forRide, Theme inTheme, Quality atQuality)
    : ride(std::move(forRide)),
      theme(std::move(inTheme)),
      quality(atQuality),
      terrain(ride.curve),
      corridor(ride),
      tunnels(tunnelsOf(ride)),
      landmarks(landmarksOf(ride, theme, terrain)),
      landmarkGrid(gridOf(landmarks)) {}

bool Site::drawIfClear(const Pen& pen, const std::function<void()>& draw) const {
  Mesh& mesh = pen.mesh();
  const Mesh::Mark start = mesh.mark();
  draw();
  const auto corner = [&](std::size_t i) {
    const Vec3 place = mesh.origin + Vec3(mesh.vertices[mesh.indices[i]].position);
    return std::array{place.x, place.y, place.z};
  };
  std::set<std::pair<std::array<double, 3>, std::array<double, 3>>> edges;  // Most are shared.
  for (std::size_t i = start.indices; i < mesh.indices.size(); ++i)
    edges.insert(std::minmax({corner(i), corner(i % 3 == 2 ? i - 2 : i + 1)}));
  bool blocked = std::any_of(edges.begin(), edges.end(), [&](const auto& edge) {
    return corridor.blockedBy(glm::make_vec3(edge.first.data()), glm::make_vec3(edge.second.data()),
                              0.02);
  });
  for (std::size_t i = start.tubes; !blocked && i < mesh.tubes.size(); i += 6) {
    const Vertex& from = mesh.vertices[mesh.tubes[i + 1]];
    const Vertex& to = mesh.vertices[mesh.tubes[i + 2]];
    blocked = corridor.blockedBy(mesh.origin + Vec3(from.position), mesh.origin + Vec3(to.position),
                                 tubeUnit * from.traits.w);
  }
  if (blocked) mesh.eraseFrom(start);
  return !blocked;
}

std::vector<CourseObject> holesOf(const Course& course) {
  std::vector<CourseObject> holes = hazardsOf(course);
  std::erase_if(holes, [](const CourseObject& hazard) { return !traitsOf(hazard.kind).stretches; });
  return holes;
}

bool Site::inGap(double distance) const {
  return std::any_of(holes.begin(), holes.end(), [&](const CourseObject& hole) {
    return hole.kind == ObjectKind::Gap && distance > hole.at && distance < hole.at + hole.length;
  });
}

bool Site::inTunnel(double distance) const {
  return std::any_of(tunnels.begin(), tunnels.end(), [&](const Section& tunnel) {
    return tunnel.from <= distance && distance <= tunnel.to;
  });
}

}  // namespace heartline
