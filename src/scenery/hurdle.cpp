#include "hurdle.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"

namespace heartline {
namespace {

constexpr double hurdleFoot = 0.14;
constexpr Vec3 hurdleHalf{size::hazardWidth / 2, (size::hurdleHeight - hurdleFoot) / 2, 0.2};

/// It points up: go over.
void drawHurdleArrow(const Pen& pen) {
  drawChevron(pen.moved(-0.02 * yAxis), {0.38, 0.26}, 0.32, hazardInk());
  drawChevron(pen.moved({0, -0.005, 0.02}), {0.32, 0.18}, 0.17, marking());
}

/// A low board, for the distance.
void makeHurdle(const Pen& pen, int variety) {
  constexpr double width = size::hazardWidth;
  const Pen middle = pen.moved({0, (hurdleFoot + size::hurdleHeight) / 2, 0});
  drawHazardPanel(middle, variety, {width, size::hurdleHeight - hurdleFoot, 0.26},
                  std::array{2, 2, 1, 3, 1}.at(variety));
  drawHazardTrim(pen.moved(size::hurdleHeight * yAxis), variety, width, 0.3);
  drawHurdleArrow(middle.moved(0.17 * zAxis));
  for (const double side : {-1.0, 1.0}) {
    if (variety != plainHazard)
      pen.box({side * (width / 2 - 0.01), 0.41, 0}, {0.12, 0.7, 0.36}, marking());
  }
  drawHazardBase(pen, variety);
}

/// A plump block along x, between those places. `paintAt` takes a ring of its six, and a side.
void drawBolster(const Pen& pen, const Vec2& ends, double girth, double roundness, auto paintAt) {
  constexpr int sides = 12;
  pen.loft(6, sides, [&](int row, int side) {
    const Vec2 way = aroundCircle((side + 0.5) / sides);
    const Vec2 boxy = glm::sign(way) * glm::pow(glm::abs(way), Vec2{roundness});
    const int fromEnd = std::min(row, 5 - row);
    const double size = girth * std::array{0.0, 0.8, 1.0}.at(fromEnd);
    const double inset = fromEnd == 2 ? 0.06 : 0;
    return Corner{{row < 3 ? ends.x + inset : ends.y - inset, size * hurdleHalf.y * boxy.x,
                   size * hurdleHalf.z * boxy.y},
                  paintAt(fromEnd, side)};
  });
}

/// A bale in a sheet that is tied round it, with straw bursting from both ends.
void drawHayBale(const Pen& pen) {
  const Paint straw = hazardLoadOf(static_cast<int>(Build::Truss));
  drawBolster(pen, {-0.66, 0.66}, 0.94, 0.45,
              [&](int, int side) { return straw.dimmed(side % 2 == 0 ? 1 : 0.6); });
  drawBolster(pen, {-0.5, 0.5}, 1.03, 0.45, [](int, int) { return Paint::livery(0.9, 0.6); });
  for (const double side : {-1.0, 1.0}) {
    drawBolster(pen, 0.44 * side + Vec2{-0.035, 0.035}, 1.1, 0.45, [](int, int) {
      return Paint{rgb(0xfff0d8), 0.4};
    });
    for (int wisp = 0; wisp < 7; ++wisp) {
      const Vec2 way = aroundCircle(0.382 * wisp);
      const Vec3 root = hurdleHalf * Vec3{0.85 * side, 0.7 * way.x, 0.8 * way.y};
      pen.rod({root, straw.dimmed(0.7)}, {root + Vec3{0.16 * side, 0.15 * way}, straw}, 0.05, 0, 3);
    }
  }
}

/// Painted logs with pale ends, in iron straps.
void drawLogPile(const Pen& pen) {
  for (const Vec3& log : {Vec3{0.02, -0.13, 0.07}, {-0.02, -0.13, -0.13}, {-0.02, 0.13, 0.02}}) {
    const Pen own = pen.moved(log).scaled({1, 0.56, 0.75});
    drawBolster(own, {-0.66, 0.66}, 0.92, 1, [](int, int) { return Paint{rgb(0xf0c890), 0.3}; });
    drawBolster(own, {-0.57, 0.57}, 1.03, 1,
                [](int, int side) { return Paint::livery(side % 3 == 0 ? 0.62 : 0.95); });
  }
  for (const double x : {-0.47, 0.47}) {
    drawBolster(pen, x + Vec2{-0.04, 0.04}, 1.12, 0.5, [](int, int) {
      return Paint{rgb(0x505868), 0.2, 0.8};
    });
    for (const double y : {-0.14, 0.12})
      drawEgg(pen, {x, y, 0.22}, Vec3{0.03}, {rgb(0xffd890), 0.4, 1}, 5);
  }
}

/// Under a cap of snow that drips in icicles.
void drawIceBlock(const Pen& pen) {
  drawBolster(pen, {-0.65, 0.65}, 1, 0.22, [](int ring, int side) {
    return Paint::livery(ring == 2 && side % 4 == 1 ? 0.55 : 1, 1);
  });
  const Paint snow = hazardLoadOf(static_cast<int>(Build::Box));
  for (int i = 0; i < 6; ++i) {
    const double x = 0.215 * i - 0.54;
    const double whim = std::sin(2.4 * i);
    drawEgg(pen, {x, hurdleHalf.y - 0.03, 0}, {0.17, 0.075 + 0.015 * whim, 0.24}, snow, 8);
    if (std::abs(x) > 0.3)
      pen.rod({{x, 0.24, 0.2}, snow}, {{x, -0.02 + 0.07 * whim, 0.22}, snow}, 0.05, 0, 4);
  }
}

/// Bars of light between two coils.
void drawLaserGate(const Pen& pen) {
  const Paint light = hazardTrimOf(static_cast<int>(Build::Lit));
  drawOblong(pen, 1.1, 2 * hurdleHalf.y, light.dimmed(0.55));
  for (const double y : {-0.2, 0.02, 0.24}) {
    pen.rod({-0.55, y, 0}, {0.55, y, 0}, 0.07, 4, light);
    drawOblong(pen.moved({0, y, 0.08}), 1.1, 0.045, {Colour{1}, 1});
  }
  const Paint chrome = chromePaint(rgb(0xe4eaf4), 0.3);
  for (const double side : {-1.0, 1.0}) {
    const Pen coil = pen.moved(0.57 * side * xAxis);
    coil.vase({{0.13, -0.34, hazardInk()}, {0.08, -0.2, chrome}, {0.08, 0.2, chrome}}, 8);
    for (const double y : {-0.18, 0.0}) drawHoop(coil.moved(y * yAxis), 0.1, 0.035, light, 8);
    drawEgg(coil, 0.21 * yAxis, Vec3{0.11}, {Colour{1}, 1}, 8);
  }
}

/// In its park's dress, behind one bold arrow.
void makeCloseHurdle(const Pen& pen, int variety) {
  const Pen middle = pen.moved((hurdleFoot + hurdleHalf.y) * yAxis);
  std::array{drawHayBale, drawLogPile, drawIceBlock, drawLaserGate}.at(variety)(middle);
  drawHurdleArrow(middle.moved((hurdleHalf.z + 0.04) * zAxis));
  drawHazardBase(pen, variety);
}

}  // namespace

void drawHurdle(const Pen& pen, const Stance& stance, int variety, const Paint& paint) {
  pen.place(madeOnce(stance.close ? makeCloseHurdle : makeHurdle, variety), paint);
}

}  // namespace heartline
