#include "heartline/scenery/simplify.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/random.hpp"
#include "support/catch.hpp"

namespace heartline {
namespace {

/// Red below its middle, and white above.
Mesh twoToneBall(double radius) {
  constexpr int rows = 42;
  constexpr int sides = 80;
  Mesh mesh;
  Pen(mesh).loft(rows, sides, [&](int row, int side) {
    const bool upper = 2 * row >= rows;
    const Vec2 up = aroundCircle(0.5 * (row - static_cast<int>(upper)) / (rows - 2) - 0.25);
    const Vec2 way = (row % (rows - 1) == 0 ? 0 : up.x) * aroundCircle(1.0 * side / sides);
    return Corner{radius * Vec3{way.x, up.y, -way.y}, upper ? Colour{1} : Colour{1, 0, 0}};
  });
  mesh.weld();
  return mesh;
}

}  // namespace

TEST_CASE("A simpler ball is still closed and round, and its paints meet where they did") {
  Random random(GENERATE(range(0, 8)));
  const double radius = random.between(0.1, 10);
  const double tolerance = radius * random.between(0.01, 0.05);
  const Mesh ball = twoToneBall(radius);
  const Mesh simple = simplified(ball, tolerance);
  CAPTURE(radius, tolerance);
  CHECK(simple.indices.size() < ball.indices.size() / 5);

  Vec3 outwards{0};
  double area = 0;
  double deepest = 0;
  int misplaced = 0;
  for (std::size_t i = 0; i < simple.indices.size(); i += 3) {
    const auto corner = [&](int which) { return simple.vertices[simple.indices[i + which]]; };
    const Vec3 middle = Vec3(corner(0).position + corner(1).position + corner(2).position) / 3.0;
    const Vec3 normal = glm::cross(corner(1).position - corner(0).position,
                                   corner(2).position - corner(0).position);
    outwards += normal;
    area += glm::dot(normal, glm::normalize(middle)) / 2;
    deepest = std::max(deepest, radius - glm::length(middle));
    for (const int which : {0, 1, 2})
      misplaced += static_cast<int>((corner(which).paint.g > 0) != (middle.y > 0));
  }
  CHECK(glm::length(outwards) < 1e-4 * area);  // A hole would leave some over.
  CHECK(area > 0.9 * 4 * pi * radius * radius);
  CHECK(deepest < 1.5 * tolerance);
  CHECK(misplaced == 0);
}

TEST_CASE("A box has nothing to spare") {
  Mesh box;
  Pen(box).box(Vec3{0}, {1, 2, 3}, Colour{1});
  CHECK(simplified(box, 0.1).indices.size() == box.indices.size());
}

}  // namespace heartline
