#include "wings.hpp"

#include <array>
#include <cmath>

#include "trail.hpp"

namespace heartline {
namespace {

constexpr Vec3 wingHinge{0.5, 0.36, 0.5};
constexpr std::array bladeLengths{1.2, 1.02, 0.8};

/// Radians above the level. The longest is uppermost.
double riseOf(int blade, double spread) {
  return (0.58 - 0.3 * blade) * spread;
}

/// A metre long towards +y, and flat in z. Its tip is a lamp.
void makeBlade(const Pen& pen, int sides) {
  const Paint cream{rgb(0xffffff), 0.5, 1};
  const Paint lamp{rgb(0x20c8ff), 0.9, 1};
  pen.scaled({1, 1, 0.24})
      .vase({{0.07, 0, Paint::livery(0.6, 1)},
             {0.15, 0.3, Paint::livery(0.9, 1)},
             {0.15, 0.3, cream},
             {0.16, 0.62, cream},
             {0.125, 0.8, cream},
             {0.125, 0.8, lamp},
             {0.075, 0.93, lamp},
             {0, 1, lamp}},
            sides);
}

}  // namespace

void drawWings(const Pen& car, double spread, const Paint& livery, bool plain) {
  for (int blade = 0; spread > 0 && blade < std::ssize(bladeLengths); ++blade) {
    for (const double side : {-1.0, 1.0}) {
      // Each leans its face up to the camera behind.
      car.moved(wingHinge * Vec3{side, 1, 1} + 0.05 * blade * zAxis)
          .turned(side * (riseOf(blade, spread) - pi / 2), zAxis)
          .turned(side * 0.6, yAxis)
          .scaled(spread * bladeLengths.at(blade))
          .place(madeOnce(makeBlade, plain ? 4 : 10), livery);
    }
  }
}

Vec3 wingTipAt(double spread) {
  const double rise = riseOf(0, spread);
  return wingHinge + spread * bladeLengths[0] * Vec3{std::cos(rise), std::sin(rise), 0};
}

void drawContrails(const Pen& wheels, const CarPlace& place) {
  constexpr std::array<Vec3, 5> wake{
      {{0, 0, 0}, {0, 0, 0.15}, {0, 0, 0.4}, {0, 0, 0.8}, {0, 0, 1.4}}};
  const double strength = 2 * place.wings - 1;
  if (strength <= 0) return;
  for (const double side : {-1.0, 1.0}) {
    const Vec3 tip =
        glm::angleAxis(place.bank, zAxis) * (wingTipAt(place.wings) * Vec3{side, 1, 1});
    drawSwoosh(wheels.moved(place.turn() * (tip + place.floor * yAxis)).scaled(strength), wake,
               0.035 * strength, rgb(0x70f0ff), Colour{1});
  }
}

}  // namespace heartline
