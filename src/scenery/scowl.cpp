#include "scowl.hpp"

#include <array>
#include <cmath>

#include "hazard_parts.hpp"

namespace heartline {
namespace {

/// On the front of a head of radius 1.
Vec3 onScowl(const Vec2& place, double lift) {
  return lift * Vec3{place, std::sqrt(std::max(0.0, 1 - glm::dot(place, place)))};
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

void drawScowlEyes(const Pen& head, const Paint& eye, Carving carving) {
  for (const double side : {-1.0, 1.0}) {
    const Vec2 centre{0.38 * side, 0.06};
    if (carving.startled) {
      drawScowlPatch(head, centre + Vec2{0, 0.06}, {0.36, 0.43}, 0, 1.03, hazardInk(), carving);
      drawScowlPatch(head, centre + Vec2{0, 0.06}, {0.3, 0.37}, 0, 1.05, marking(), carving);
      drawScowlPatch(head, centre + Vec2{-0.05 * side, 0.02}, Vec2{0.08}, 0, 1.07, hazardInk(),
                     carving);
      continue;
    }
    drawScowlPatch(head, centre, {0.33, 0.4}, -0.5 * side, 1.03, hazardInk(), carving);
    if (carving.rough()) continue;
    drawScowlPatch(head, centre - Vec2{0, 0.04}, {0.26, 0.29}, -0.5 * side, 1.05, eye, carving);
    drawScowlPatch(head, centre - Vec2{0.06 * side, 0.09}, {0.11, 0.14}, 0, 1.07, hazardInk(),
                   carving);
  }
}

void drawScowlTeeth(const Pen& head, const Paint& paint, Carving carving) {
  if (carving.rough()) return;
  if (carving.startled)
    return drawScowlPatch(head, {0, -0.52}, {0.22, 0.18}, 0, 1.03, {rgb(0x5c1020), 0.5}, carving);
  drawScowlPatch(head, {0, -0.55}, {0.44, 0.17}, 0, 1.03, hazardInk(), carving);
  for (int tooth = -1; tooth <= 1; ++tooth) {
    const auto at = [&](double x, double y) { return onScowl({0.2 * tooth + x, y}, 1.06); };
    head.face({at(-0.08, -0.44), at(-0.08, -0.59), at(0.08, -0.59), at(0.08, -0.44)}, paint);
  }
}

}  // namespace heartline
