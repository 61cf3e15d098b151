#include "wings.hpp"

#include <array>
#include <cmath>

#include "heartline/course/dimensions.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

constexpr Vec3 wingHinge{0.5, 0.36, 0.5};
constexpr std::array bladeLengths{1.2, 1.02, 0.8};

/// Radians above the level. The longest is uppermost.
double riseOf(int blade, double spread) {
  return (0.58 - 0.3 * blade) * spread;
}

/// Radians by which the wing on that side lies back. From an outer lane it would leave the ride's
/// envelope, and might strike the scenery.
double sweepOf(const CarPlace& place, double side) {
  const double room = size::envelopeWidth / 2 - side * place.wheels.x - wingHinge.x - 0.12;
  return std::acos(std::clamp(room / bladeLengths[0] / std::cos(riseOf(0, 1)), 0.0, 1.0));
}

/// A blade that is a metre long, from its hinge.
Vec3 wayOf(const CarPlace& place, double side, int blade) {
  const double rise = riseOf(blade, place.wings);
  const double sweep = sweepOf(place, side);
  return {side * std::cos(rise) * std::cos(sweep), std::sin(rise),
          std::cos(rise) * std::sin(sweep)};
}

/// The share of its length that the wing on that side shows. It draws in if the car's lean or swing
/// would take it out of the envelope even so.
double extentOf(const CarPlace& place, double side) {
  const Mat4 body = place.toBody();
  const double room = size::envelopeWidth / 2 - 0.12 -
                      side * (body * glm::dvec4{wingHinge * Vec3{side, 1, 1}, 1}).x;
  double extent = place.wings;
  for (int blade = 0; blade < std::ssize(bladeLengths); ++blade) {
    const double reach =
        bladeLengths.at(blade) * side * (body * glm::dvec4{wayOf(place, side, blade), 0}).x;
    if (reach > 0) extent = std::min(extent, std::max(0.01, room / reach));
  }
  return extent;
}

/// From the car's floor.
Vec3 wingTipOf(const CarPlace& place, double side) {
  return wingHinge * Vec3{side, 1, 1} +
         extentOf(place, side) * bladeLengths[0] * wayOf(place, side, 0);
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

void drawWings(const Pen& car, const CarPlace& place, const Paint& livery, bool plain) {
  const double spread = place.wings;
  for (int blade = 0; spread > 0 && blade < std::ssize(bladeLengths); ++blade) {
    for (const double side : {-1.0, 1.0}) {
      // Each leans its face up to the camera behind.
      car.moved(wingHinge * Vec3{side, 1, 1} + 0.05 * blade * zAxis)
          .turned(-side * sweepOf(place, side), yAxis)
          .turned(side * (riseOf(blade, spread) - pi / 2), zAxis)
          .turned(side * 0.6, yAxis)
          .scaled(extentOf(place, side) * bladeLengths.at(blade))
          .place(madeOnce(makeBlade, plain ? 4 : 10), livery);
    }
  }
}

double wingReachOf(const CarPlace& place) {
  return std::max(wingTipOf(place, 1).x, -wingTipOf(place, -1).x);
}

void drawContrails(const Pen& under, const CarPlace& place) {
  constexpr std::array<Vec3, 5> wake{
      {{0, 0, 0}, {0, 0, 0.15}, {0, 0, 0.4}, {0, 0, 0.8}, {0, 0, 1.4}}};
  const double strength = 2 * place.wings - 1;
  if (strength <= 0) return;
  for (const double side : {-1.0, 1.0}) {
    const Vec3 tip = place.toBody() * glm::dvec4{wingTipOf(place, side), 1};
    drawSwoosh(under.moved(tip).scaled(strength), wake, 0.035 * strength, rgb(0x70f0ff), Colour{1});
  }
}

}  // namespace heartline
