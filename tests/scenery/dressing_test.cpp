// Caves' light, drifts and water, as they come out of a park.
#include <algorithm>
#include <vector>

#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// Calls `look` with each corner of each solid of that layer near the place, and where it is.
void forEachCornerNear(const Park& park, Layer layer, const Vec3& place, double range, auto look) {
  std::vector<Part> parts;
  park.partsNear(place, range, parts);
  for (const Part& part : parts) {
    if (part.layer != layer) continue;
    const Mesh mesh = park.build(part);
    for (const std::uint32_t index : mesh.indices)
      look(mesh.vertices[index], mesh.origin + Vec3(mesh.vertices[index].position));
  }
}

}  // namespace

TEST_CASE("Deep in a cave no sun falls, and its walls are lit from below") {
  const Ride ride = loadRide(GENERATE("first-drop", "mother-lode", "ski-jump")).ride;
  const Park park(ride, themeOf(ride.course), GENERATE(Quality::Low, Quality::High));
  const auto cave = std::ranges::find_if(park.site().places, [](const Place& place) {
    return place.kind >= SetPieceKind::Cave && place.kind <= SetPieceKind::IceCave;
  });
  REQUIRE(cave != park.site().places.end());
  const Frame middle = frameAt(ride.track, (cave->from + cave->to) / 2);
  int sunlit = 0;
  Vec2 light{0};  // Low on the walls, and on the roof.
  Vec2 corners{0};
  forEachCornerNear(
      park, Layer::FlyThroughs, middle.position, 40, [&](const Vertex& vertex, const Vec3& at) {
        const Vec3 off = at - middle.offset(0, 1.9);
        if (glm::length(off) > 6.5) return;
        sunlit += static_cast<int>(vertex.traits.y != sunlessIndoors);
        const double height = glm::dot(off, middle.up);
        const auto grain = static_cast<Grain>(vertex.traits.x);
        if (grain != Grain::Rock && grain != Grain::Ice) return;
        if (vertex.paint.a == UINT16_MAX || height < -2.5 || (height > -0.5 && height < 3)) return;
        light[height < 0 ? 0 : 1] += vertex.paint.r + vertex.paint.g;
        ++corners[height < 0 ? 0 : 1];
      });
  CAPTURE(ride.course.name, park.site().quality);
  CHECK(sunlit == 0);
  REQUIRE(std::min(corners.x, corners.y) > 10);
  CHECK(light.x / corners.x > 1.5 * light.y / corners.y);
}

TEST_CASE("Drifts stand out of level snow, and face the sky") {
  const Ride ride = bake(test::straightCourse(300, 20));
  const Park park(ride, loadTheme("peaks"), Quality::Low);
  int crests = 0;
  int upsideDown = 0;
  for (const double distance : {60.0, 150.0, 240.0}) {
    forEachCornerNear(park, Layer::NearProps, frameAt(ride.track, distance).position, 60,
                      [&](const Vertex& vertex, const Vec3& at) {
                        // Only a drift's crest is of snow that glows.
                        if (vertex.traits.x != static_cast<int>(Grain::Soil) ||
                            vertex.paint.a < 0.25 * UINT16_MAX ||
                            at.y < park.site().terrain.heightAt(planOf(at)) + 0.3)
                          return;
                        ++crests;
                        upsideDown += static_cast<int>(vertex.normal.y < 0);
                      });
  }
  CHECK(crests > 50);
  CHECK(upsideDown == 0);
}

TEST_CASE("Water carries its depth, by which its foam finds the shore") {
  const Ride ride = loadRide(GENERATE("first-drop", "sidewinder")).ride;
  const Park park(ride, themeOf(ride.course), Quality::Low);
  const Terrain& terrain = park.site().terrain;
  int shallow = 0;
  int deep = 0;
  for (int distance = 0; distance < ride.curve.length(); distance += 200) {
    forEachCornerNear(park, Layer::Ground, frameAt(ride.track, distance).position, 100,
                      [&](const Vertex& vertex, const Vec3& at) {
                        if (vertex.normal.w >= 0) return;
                        const double depth = terrain.water() - terrain.heightAt(planOf(at));
                        ++(depth < 1 ? shallow : deep);
                        // A shore is bowed a little below the terrain's own facets.
                        if (std::abs(3.0 * vertex.traits.y / 127 - std::min(depth, 3.0)) > 1)
                          FAIL("at " << at.x << ", " << at.z << " it is " << depth << " deep");
                      });
  }
  CHECK(shallow > 50);
  CHECK(deep > 50);
}

}  // namespace heartline
