#include "car.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double runningWheelRadius = 0.2;

Paint carSteel() {
  return {rgb(0x383e50), 0.15, 0.4};
}
Paint carChrome() {
  return {rgb(0xd4dae4), 0.2, 1};
}
Paint carCream() {
  return {rgb(0xfff6e4), 0.25, 0.8};
}
Paint carLacquer(double tone = 1) {
  return Paint::livery(tone, 0.9);
}

/// A line from the hull's widest point up to the edge of the cockpit.
struct HullRib {
  Vec3 waist;
  Vec3 rim;
  bool striped = false;
};

/// A tub of level rings, from the keel out to the waist, in over the deck and down to the seat.
void drawHull(const Pen& pen) {
  // The right side, from tail to nose. A rib or a ring that is given twice makes a clean edge.
  static constexpr std::array<HullRib, 10> ribs{{{{0.15, 0.2, 1}, {0.13, 0.46, 0.56}, true},
                                                 {{0.15, 0.2, 1}, {0.13, 0.46, 0.56}},
                                                 {{0.32, 0.2, 0.93}, {0.26, 0.46, 0.53}},
                                                 {{0.47, 0.2, 0.66}, {0.37, 0.44, 0.4}},
                                                 {{0.55, 0.19, 0.2}, {0.42, 0.39, 0.12}},
                                                 {{0.54, 0.17, -0.24}, {0.4, 0.41, -0.18}},
                                                 {{0.45, 0.15, -0.66}, {0.33, 0.46, -0.36}},
                                                 {{0.28, 0.13, -0.98}, {0.21, 0.48, -0.44}},
                                                 {{0.08, 0.12, -1.12}, {0.1, 0.49, -0.47}},
                                                 {{0.08, 0.12, -1.12}, {0.1, 0.49, -0.47}, true}}};
  struct Course {
    double inwards;  ///< From the waist to the rim.
    double upwards;
    double spread;  ///< In plan.
    Paint paint;
  };
  const Paint leather{rgb(0x3a2630), 0.1, 0.3};
  const std::array<Course, 12> courses{{{0, -0.6, 0, carSteel()},
                                        {0, -0.6, 0.76, carLacquer(0.25)},
                                        {0, -0.1, 1, carLacquer(0.7)},
                                        {0, -0.1, 1, carCream()},
                                        {0, 0.1, 1.01, carCream()},
                                        {0, 0.1, 1.01, carLacquer(0.85)},
                                        {0.17, 0.58, 1, carLacquer()},
                                        {0.52, 0.89, 1, carLacquer()},
                                        {1, 1, 1, carLacquer()},
                                        {1, 1, 1, leather},
                                        {1, 1.12, 0.9, leather},
                                        {1, -0.5, 0, leather.dimmed(0.1)}}};
  constexpr int count = static_cast<int>(ribs.size());
  pen.loft(courses.size(), 2 * count, [&](int row, int side) {
    const HullRib& rib = ribs.at(std::min(side, 2 * count - 1 - side));
    const auto& [inwards, upwards, spread, paint] = courses.at(row);
    Vec3 point = spread * glm::mix(rib.waist, rib.rim, inwards);
    point.x *= side < count ? 1 : -1;
    point.y = spread == 0 ? 0.03 + 0.004 * row : std::lerp(rib.waist.y, rib.rim.y, upwards);
    return Corner{point, rib.striped && paint.liveried && upwards > 0 ? carCream() : paint};
  });
}

/// A wing over a rear wheel, which ends in a round lamp at the pen's origin. It faces +y.
void drawTailWing(const Pen& pen) {
  pen.vase({{0, -1.15, carLacquer()},
            {0.18, -0.55, carLacquer()},
            {0.19, -0.22, carLacquer()},
            {0.135, -0.04, carLacquer(0.8)},
            {0.135, -0.04, carCream()},
            {0.1, -0.01, carCream()},
            {0.1, -0.01, {rgb(0xc00414), 1}},
            {0, 0.03, {rgb(0xff4030), 1}}},
           10);
}

void drawHeadLamp(const Pen& pen) {
  const Paint lens{rgb(0xfff0b8), 0.95};
  pen.vase({{0, -0.45, carLacquer()},
            {0.125, -0.05, carLacquer()},
            {0.125, -0.05, carSteel()},
            {0.095, -0.01, carSteel()},
            {0.095, -0.01, lens},
            {0, 0.03, lens}},
           8);
}

void drawSeatBack(const Pen& pen) {
  const Paint pad{rgb(0x6e2a36), 0.25, 0.25};
  const Paint seam = pad.dimmed(0.45);
  const std::array<Knot, 5> roll{{{{-0.37, 0.4, 0.3}, 0.04, seam},
                                  {{-0.25, 0.49, 0.46}, 0.09, pad},
                                  {{0, 0.52, 0.51}, 0.1, pad},
                                  {{0.25, 0.49, 0.46}, 0.09, pad},
                                  {{0.37, 0.4, 0.3}, 0.04, seam}}};
  drawHose(pen, roll, 5, yAxis, 0.8);
}

void drawLapBar(const Pen& pen) {
  const Paint foam{rgb(0x23252f), 0.1, 0.3};
  const std::array<Knot, 4> bar{{{{-0.36, 0.38, -0.22}, 0.025, carChrome()},
                                 {{-0.28, carGrip.y - 0.02, carGrip.z}, 0.04, foam},
                                 {{0.28, carGrip.y - 0.02, carGrip.z}, 0.04, foam},
                                 {{0.36, 0.38, -0.22}, 0.025, carChrome()}}};
  drawHose(pen, bar, 4, zAxis);
}

void makeCarBody(const Pen& pen, int /*variety*/) {
  drawHull(pen);
  drawSeatBack(pen);
  drawLapBar(pen);
  for (const double side : {-1.0, 1.0}) {
    const Vec3 mirror{side, 1, 1};
    drawTailWing(pen.moved(mirror * carTailLamp).turned(pi / 2, xAxis));
    drawHeadLamp(pen.moved(mirror * carHeadLamp).turned(-pi / 2, xAxis));
  }
  const Paint rose{rgb(0xe8234e), 0.5, 0.3};
  drawHeartBoss(pen.moved({0, 0.375, 0.915}).turned(-0.85, xAxis).scaled(0.125), rose.dimmed(0.7),
                rose);
  drawHeartBoss(pen.moved({0, 0.36, -0.99}).turned(pi, yAxis).turned(-0.85, xAxis).scaled(0.11),
                rose.dimmed(0.7), rose);
}

/// About the y axis, with its hub's face up. Pale quarters show it turn.
void makeRunningWheel(const Pen& pen, int /*variety*/) {
  constexpr int sides = 10;
  const auto rim = [](int side, double height) {
    const Vec2 way = runningWheelRadius * aroundCircle(1.0 * side / sides);
    return Vec3{way.x, height, -way.y};
  };
  const auto pale = [](int side) { return side % (sides / 2) < 2; };
  pen.loft(3, sides, [&](int row, int side) {
    return Corner{row == 0 ? -0.1 * yAxis : rim(side, row == 1 ? -0.07 : 0.08),
                  carSteel().dimmed(pale(side) ? 2.6 : 0.7)};
  });
  for (int side = 0; side < sides; ++side)
    pen.face({0.1 * yAxis, rim(side, 0.08), rim(side + 1, 0.08)},
             pale(side) ? carCream() : carSteel());
}

/// It is at the pen's origin, about the y axis.
void makeGuideWheel(const Pen& pen, int /*variety*/) {
  const Paint tyre{rgb(0xffd23e), 0.25, 0.5};
  pen.lathe({{1, -0.55, tyre.dimmed(0.6)}, {1, 0.55, tyre}, {0, 0.7, carSteel()}}, 5);
}

/// The axles, and the yokes that reach round the rails.
void makeChassis(const Pen& pen, int /*variety*/) {
  constexpr double hub = runningWheelRadius;
  for (const double z : {-carAxle, carAxle}) {
    pen.rod({-gauge::rail, hub, z}, {gauge::rail, hub, z}, 0.055, 3, carSteel());
    for (const double side : {-1.0, 1.0}) {
      const Paint cast{rgb(0x68728a), 0.15, 0.4};
      const std::array<Knot, 3> yoke{{{{side * 0.57, hub + 0.04, z}, 0.06, cast},
                                      {{side * 0.67, 0.06, z}, 0.15, cast},
                                      {{side * 0.68, -0.24, z}, 0.12, cast.dimmed(0.5)}}};
      drawHose(pen, yoke, 4, zAxis, 0.3);
    }
  }
  pen.rod({0, hub, -carAxle}, {0, hub, carAxle}, 0.09, 3, carSteel());
}

/// A metre high, to be scaled.
void makeCarSpring(const Pen& pen, int /*variety*/) {
  constexpr int lengths = 15;
  const auto coil = [](int i, double rise) {
    const Vec2 way = 0.085 * aroundCircle(i / 5.0);
    return Vec3{way.x, 0.85 * i / lengths + rise, -way.y};
  };
  pen.rod(Vec3{0}, yAxis, 0.055, 3, carSteel());
  for (int i = 0; i < lengths; ++i)
    pen.face({coil(i, 0), coil(i + 1, 0), coil(i + 1, 0.15), coil(i, 0.15)}, {rgb(0xffd23e), 0.4});
}

}  // namespace

void drawCarBody(const Pen& pen, const Paint& livery) {
  pen.place(madeOnce(makeCarBody), livery);
}

void drawRunningGear(const Pen& pen, double distance, double floor) {
  constexpr double guide = 0.075;
  const double turn = 2.2 * distance;  // At its true rate a wheel would seem to run backwards.
  const Mesh& guideWheel = madeOnce(makeGuideWheel);
  pen.place(madeOnce(makeChassis));
  for (const double side : {-1.0, 1.0}) {
    for (const double z : {-carAxle, carAxle}) {
      const Pen rail = pen.moved({side * gauge::rail, -gauge::railRadius, z});
      const auto onAxle = [&](double height, double angle) {
        return rail.moved(height * yAxis).turned(angle, xAxis).turned(-side * pi / 2, zAxis);
      };
      onAxle(gauge::railRadius + runningWheelRadius, -turn).place(madeOnce(makeRunningWheel));
      onAxle(-gauge::railRadius - guide, turn).scaled(guide).place(guideWheel);
      rail.moved({side * (gauge::railRadius + guide), 0.04, std::copysign(0.17, z)})
          .turned(side * turn, yAxis)
          .scaled(guide)
          .place(guideWheel);
    }
    pen.moved({side * 0.2, 0.14, carAxle + 0.1})
        .scaled({1, std::max(floor, 0.05), 1})
        .place(madeOnce(makeCarSpring));
  }
}

}  // namespace heartline
