#include "heartline/track/nurbs.hpp"

#include "heartline/course/random.hpp"
#include "support/catch.hpp"

namespace heartline {

TEST_CASE("Three weighted vertices make an exact quarter of a circle") {
  const Nurbs arc({{{9, 0, 0}}, {{9, 0, 9}, std::sqrt(0.5)}, {{0, 0, 9}}}, false);
  for (int i = 0; i <= 20; ++i) REQUIRE(glm::length(arc.at(i / 10.0)) == near(9, 1e-12));
}

TEST_CASE("A spline passes through its corners, and beside its other vertices, with no jump") {
  Random random(20);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<NurbsVertex> vertices(2 + random.below(12));
    for (NurbsVertex& vertex : vertices)
      vertex = {{random.between(0, 9), random.between(0, 9), random.between(0, 9)},
                1,
                random.chance(0.15)};
    const bool closed = trial % 2 == 0;
    const Nurbs spline(vertices, closed);
    for (int i = 0; i <= spline.lastIndex(); ++i) {
      const Vec3& own = spline.vertex(i).position;
      if (spline.vertex(i).strict) REQUIRE(glm::distance(spline.at(i), own) < 1e-9);
      if (i > 0) REQUIRE(glm::distance(spline.at(i - 1e-7), spline.at(i)) < 1e-4);
      bool free = closed || (i > 2 && i + 2 < spline.lastIndex());
      for (int other = i - 2; other <= i + 2; ++other) free = free && !spline.vertex(other).strict;
      const Vec3 blend =
          (spline.vertex(i - 1).position + 4.0 * own + spline.vertex(i + 1).position) / 6.0;
      if (free) REQUIRE(glm::distance(spline.at(i), blend) < 1e-9);
    }
    if (closed) REQUIRE(glm::distance(spline.at(0), spline.at(spline.lastIndex())) < 1e-9);
  }
}

}  // namespace heartline
