#include "scowl.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"

namespace heartline {
namespace {

/// On the front of a head of radius 1.
Vec3 onScowl(const Vec2& place, double lift) {
  return lift * Vec3{place, std::sqrt(std::max(0.0, 1 - glm::dot(place, place)))};
}

/// It bulges from the head, under a heavy brow that presses down on it or flies up in alarm.
void drawGlaringEye(const Pen& head, double side, const Paint& iris, Carving carving) {
  const bool fine = carving.fine();
  const Vec2 size = carving.startled ? Vec2{0.31, 0.4} : Vec2{0.29, 0.3};
  const Pen ball = head.moved(onScowl({0.35 * side, carving.startled ? 0.14 : 0.05}, 0.93))
                       .turned(0.3 * side, yAxis)
                       .scaled({size, 0.22});
  const Paint white{rgb(0xfffcf4), 0.7};
  const Paint pupil{rgb(0x140c28), 0.9};
  const Paint deep{0.4 * iris.colour, 0.9};
  const Paint bright{iris.colour, 0.9};
  const double wide = carving.startled ? 0.42 : 0.62;
  const int sides = fine ? 24 : 8;
  const Pen gaze = ball.turned(pi / 2 + 0.1, xAxis).turned(0.3 * side, zAxis);
  const auto ring = [](double radius, const Paint& paint) {
    return Pen::Ring{radius, std::sqrt(1 - radius * radius), paint};
  };
  if (fine) drawEgg(ball, -0.2 * zAxis, {1.13, 1.11, 0.8}, pupil, sides);
  gaze.vase({{0.9, -0.4, white},
             ring(1, white.dimmed(0.6)),
             ring(0.85, white),
             ring(wide, white),
             ring(wide, deep),
             ring(0.58 * wide, bright),
             ring(0.58 * wide, pupil),
             ring(0, pupil)},
            sides);
  drawEgg(ball, {0.2 * wide - 0.29 * side, 0.3 * wide - 0.1, 0.95}, {0.3 * wide, 0.3 * wide, 0.1},
          {Colour{1}, 1}, fine ? 10 : 4);

  const Paint hair{rgb(0x301828), 0.3};
  const Vec3 heights = carving.startled ? Vec3{0.68, 0.66, 0.46} : Vec3{0.13, 0.33, 0.47};
  const auto knot = [&](double x, double y, double lift, double radius) {
    return Knot{onScowl({side * x, y}, lift), radius, hair};
  };
  const double girth = carving.startled ? 0.07 : 0.125;
  const std::array brow{knot(0.03, heights.x - 0.03, 1.07, 0),
                        knot(0.12, heights.x + 0.04, 1.09, 0.85 * girth),
                        knot(0.4, heights.y, 1.08, girth), knot(0.72, heights.z, 1.05, 0)};
  drawHose(head, brow, 4, yAxis, 1, fine);
}

}  // namespace

Carving carvingOf(const Stance& stance) {
  if (stance.fine) return {20};
  return {stance.close ? 10 : 6};
}

void drawScowlPatch(const Pen& head, const Vec2& centre, const Vec2& half, double frown,
                    double lift, const Paint& paint, Carving carving) {
  const int sides = carving.rough() ? 3 : carving.sides - 2;
  head.loft(2, sides, [&](int row, int side) {
    Vec2 way = (1.0 - row) * aroundCircle(0.75 + 1.0 * side / sides);
    if (frown != 0) way.y = std::min(way.y, 0.5 - frown * way.x);
    return Corner{onScowl(centre + half * way, lift), paint};
  });
}

void drawScowlEyes(const Pen& head, const Paint& iris, Carving carving) {
  head.mesh().layered = true;
  for (const double side : {-1.0, 1.0}) {
    if (carving.rough())
      drawScowlPatch(head, {0.38 * side, 0.06}, {0.33, 0.4}, -0.5 * side, 1.03, hazardInk(),
                     carving);
    else
      drawGlaringEye(head, side, iris, carving);
  }
}

void drawScowlTeeth(const Pen& head, const Paint& paint, Carving carving) {
  if (carving.rough()) return;
  if (carving.startled) {
    drawScowlPatch(head, {0, -0.53}, {0.3, 0.22}, 0, 1.04, {rgb(0x400818), 0.7}, carving);
    return drawScowlPatch(head, {0, -0.63}, {0.18, 0.09}, 0, 1.06, {rgb(0xff6888), 0.7}, carving);
  }
  drawScowlPatch(head, {0, -0.55}, {0.44, 0.17}, 0, 1.03, hazardInk(), carving);
  for (int tooth = -1; tooth <= 1; ++tooth) {
    const auto at = [&](double x, double y) { return onScowl({0.2 * tooth + x, y}, 1.06); };
    head.face({at(-0.08, -0.44), at(-0.08, -0.59), at(0.08, -0.59), at(0.08, -0.44)}, paint);
  }
}

}  // namespace heartline
