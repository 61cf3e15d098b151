#include <algorithm>

#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/land.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Ledges stand out of a cliff in level beds that face downhill, and not out of a meadow") {
  const bool fine = GENERATE(false, true);
  const double turns = GENERATE(0.0, 0.13, 0.41, 0.7);
  const Vec2 uphill = aroundCircle(turns);
  constexpr glm::ivec2 cell{40, 40};  // Far from the ride.
  Site site(bake(test::straightCourse(20, 10)), loadTheme("canyon"), Quality::Low);
  const auto ledgesOn = [&](double slope) {
    site.terrain = Terrain(site.ride.curve, 0, [=](const Vec2& place) {
      return 60 + slope * glm::dot(place - Vec2(cell) * Terrain::cellSize, uphill);
    });
    Mesh mesh;
    drawLedges(Pen(mesh), site, cell, fine);
    return mesh;
  };
  CAPTURE(fine, turns);
  CHECK(ledgesOn(0.18).vertices.empty());
  const Mesh cliff = ledgesOn(1.2);
  Vec3 walls{0};
  Vec3 treads{0};
  double proudest = 0;
  for (const Vertex& vertex : cliff.vertices) {
    (static_cast<Grain>(vertex.traits.x) == Grain::Rock ? walls : treads) += Vec3(vertex.normal);
    const Vec3 point = vertex.position;
    proudest = std::max(proudest, point.y - site.terrain.heightAt(planOf(point)));
  }
  CHECK(glm::dot(planOf(glm::normalize(walls)), -uphill) > 0.9);
  CHECK(glm::normalize(treads).y > 0.8);
  CHECK(proudest == near(7, 4.5));
}

}  // namespace heartline
