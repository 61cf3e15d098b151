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
#include "siting.hpp"

namespace heartline {
namespace {

std::vector<Section> tunnelsOf(const std::vector<Place>& places) {
  std::vector<Section> tunnels;
  for (const Place& place : places) {
    if (hasRoof(place.kind)) tunnels.push_back({SectionKind::Tunnel, place.from, place.to});
  }
  return tunnels;
}

PlanGrid gridAlong(const Ride& ride, const std::vector<Place>& places) {
  std::vector<Vec3> points;
  for (const Place& place : places) {
    for (int i = 0; place.from + 6 * i <= std::min(place.to, ride.curve.length() + 60); ++i)
      points.push_back(frameAt(ride.track, place.from + 6 * i).position);
  }
  return {points, 30};
}

}  // namespace

Site::Site(Ride forRide, Theme inTheme, Quality atQuality)
    : ride(std::move(forRide)),
      theme(std::move(inTheme)),
      quality(atQuality),
      corridor(ride),
      places(placesOf(ride, theme, corridor)),
      terrain(landFor(ride, theme, corridor, places)),
      tunnels(tunnelsOf(places)),
      landmarks(landmarksOf(ride, theme, terrain, corridor, places)),
      landmarkGrid(gridOver(landmarks, [](const Landmark& mark) { return mark.base.position; })),
      paths(pathsOf(ride, terrain)),
      pathGrid(gridOver(paths,
                        [](const Pace& pace) {
                          return Vec3{pace.place.x, 0, pace.place.y};
                        })),
      placeGrid(gridAlong(ride, places)),
      gallops(gallopsOf(*this)),
      visits(visitsOf(*this)),
      takes(takesOf(*this)),
      shotGrid(shotPointsOf(*this), 24) {}

bool Site::spoilsShot(const Vec3& base, double height, double reach) const {
  const double half = reach + 1.5;
  return shotGrid.anyWithin(base - half, base + Vec3{half, height + 0.5, half},
                            [](std::size_t) { return true; });
}

const Place* Site::placeAt(double distance, double slack) const {
  const auto found = std::find_if(places.begin(), places.end(), [&](const Place& place) {
    return place.from - slack <= distance && distance <= place.to + slack;
  });
  return found == places.end() ? nullptr : &*found;
}

bool Site::nearPlace(const Vec2& spot) const {
  return placeGrid.anyNear(spot, 10, [](std::size_t) { return true; });
}

bool Site::onPath(const Vec2& spot) const {
  return pathGrid.anyNear(spot, 7, [&](std::size_t i) {
    return glm::distance(paths[i].place + 1.5 * paths[i].outwards, spot) < 4.5;
  });
}

bool Site::nearLandmark(const Vec2& spot, double room) const {
  return landmarkGrid.anyNear(spot, room, [&](std::size_t i) {
    return glm::distance(planOf(landmarks[i].base.position), spot) < room;
  });
}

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
  for (std::size_t i = start.sprites; !blocked && i < mesh.sprites.size(); i += 6) {
    const Vertex& vertex = mesh.vertices[mesh.sprites[i]];
    const Vec3 middle = mesh.origin + Vec3(vertex.position);
    blocked = corridor.blockedBy(middle, middle + 0.01 * worldUp, radiusOf(vertex));
  }
  if (blocked) mesh.eraseFrom(start);
  return !blocked;
}

std::vector<CourseObject> holesOf(const Course& course) {
  std::vector<CourseObject> holes = hazardsOf(course);
  std::erase_if(holes, [](const CourseObject& hazard) { return !traitsOf(hazard.kind).stretches; });
  return holes;
}

double Site::depthIndoors(double distance) const {
  double deepest = 0;
  for (const Section& tunnel : tunnels)
    deepest = std::max(deepest, std::min(distance - tunnel.from, tunnel.to - distance));
  return glm::smoothstep(0.0, 7.0, deepest);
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
