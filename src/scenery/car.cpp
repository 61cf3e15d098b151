#include "car.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double runningWheelRadius = 0.135;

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
void drawHull(const Pen& pen, bool plain) {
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
  const int count = static_cast<int>(ribs.size()) - (plain ? 2 : 0);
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
void drawTailWing(const Pen& pen, int sides) {
  pen.vase({{0, -1.15, carLacquer()},
            {0.18, -0.55, carLacquer()},
            {0.19, -0.22, carLacquer()},
            {0.135, -0.04, carLacquer(0.8)},
            {0.135, -0.04, carCream()},
            {0.1, -0.01, carCream()},
            {0.1, -0.01, {rgb(0xc00414), 1}},
            {0, 0.03, {rgb(0xff4030), 1}}},
           sides);
}

void drawHeadLamp(const Pen& pen) {
  const Paint lens{rgb(0xfff0b8), 0.95};
  pen.vase({{0, -0.45, carLacquer()},
            {0.125, -0.05, carLacquer()},
            {0.125, -0.05, carSteel()},
            {0.095, -0.01, carSteel()},
            {0.095, -0.01, lens},
            {0, 0.03, lens}},
           14);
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

/// A low screen that wraps round the front of the cockpit.
void drawWindscreen(const Pen& pen) {
  constexpr int panes = 7;
  pen.loft(2, 2 * panes, [&](int row, int side) {
    // Out and back along one line, so that it has two faces.
    const int along = side < panes ? side : 2 * panes - 1 - side;
    const Vec2 way = aroundCircle(0.25 + (along / (panes - 1.0) - 0.5) * 0.42);
    const double rise = row * 0.2 * way.y;
    return Corner{{0.4 * way.x * (1 - 0.5 * rise), 0.42 + 0.04 * way.y + rise,
                   -0.2 - 0.33 * way.y + 0.7 * rise},
                  {rgb(row == 0 ? 0x1470a8 : 0xa0ecff), 0.5, 1}};
  });
}

void makeCarBody(const Pen& pen, int variety) {
  const bool plain = variety != 0;
  drawHull(pen, plain);
  drawSeatBack(pen);
  for (const double side : {-1.0, 1.0}) {
    const Vec3 mirror{side, 1, 1};
    drawTailWing(pen.moved(mirror * carTailLamp).turned(pi / 2, xAxis), plain ? 7 : 14);
    if (!plain) drawHeadLamp(pen.moved(mirror * carHeadLamp).turned(-pi / 2, xAxis));
  }
  const Paint rose{rgb(0xe8234e), 0.5, 0.3};
  drawHeartBoss(pen.moved({0, 0.375, 0.915}).turned(-0.85, xAxis).scaled(0.125), rose.dimmed(0.7),
                rose);
  drawWindscreen(pen);
  if (plain) return;
  drawLapBar(pen);
  drawHeartBoss(pen.moved({0, 0.36, -0.99}).turned(pi, yAxis).turned(-0.85, xAxis).scaled(0.11),
                rose.dimmed(0.7), rose);
}

/// Of radius 1 about the y axis, with its hub's face up. A dark spoke shows it turn.
void makeCarWheel(const Pen& pen, int sides) {
  const Paint hub{rgb(0xffd23e), 0.4, 0.5};
  pen.vase({{1, -0.45, carSteel()}, {1, 0.45, carSteel()}, {0.85, 0.5, hub}, {0, 0.6, hub}}, sides);
  pen.face({{-0.8, 0.62, 0.16}, {0.8, 0.62, 0.16}, {0.8, 0.62, -0.16}, {-0.8, 0.62, -0.16}},
           carSteel());
}

/// A beam under the hull, and a bogie at each corner whose plate reaches round the rail.
void makeChassis(const Pen& pen, int /*variety*/) {
  constexpr double hub = runningWheelRadius;
  constexpr std::array<Vec2, 8> plate{{{0.04, hub - 0.04},
                                       {0.18, hub - 0.03},
                                       {0.18, hub + 0.03},
                                       {-0.18, hub + 0.03},
                                       {-0.18, hub - 0.03},
                                       {-0.04, hub - 0.04},
                                       {-0.03, -0.23},
                                       {0.03, -0.23}}};
  const Paint cast{rgb(0x445070), 0.25, 0.9};
  for (const double z : {-carAxle, carAxle}) {
    pen.box({0, hub + 0.05, z}, {2 * gauge::rail, 0.14, 0.14}, carSteel());
    for (const double side : {-1.0, 1.0})
      pen.moved({side * (gauge::rail + 0.1), 0, z}).turned(pi / 2, yAxis).slab(plate, 0.04, cast);
  }
  pen.box({0, hub + 0.09, 0}, {0.3, 0.2, 2 * carAxle}, carSteel());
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

void drawCarBody(const Pen& pen, const Paint& livery, bool plain) {
  pen.place(madeOnce(makeCarBody, static_cast<int>(plain)), livery);
}

void drawRunningGear(const Pen& pen, double distance, double floor, bool plain) {
  constexpr double upstop = 0.075;
  const double turn = 2.2 * distance;  // At its true rate a wheel would seem to run backwards.
  pen.place(madeOnce(makeChassis));
  for (const double side : {-1.0, 1.0}) {
    for (const double z : {-carAxle, carAxle}) {
      // Two ride on the rail, and a small one under it holds the car down.
      const auto wheel = [&](double height, double along, double radius, int sides) {
        pen.moved({side * gauge::rail, height, z + along})
            .turned(std::copysign(turn, -height), xAxis)
            .turned(-side * pi / 2, zAxis)
            .scaled(radius)
            .place(madeOnce(makeCarWheel, sides));
      };
      if (plain && z < 0) continue;
      wheel(runningWheelRadius, 0.16, runningWheelRadius, plain ? 6 : 12);
      if (!plain) wheel(runningWheelRadius, -0.16, runningWheelRadius, 12);
      wheel(-2 * gauge::railRadius - upstop, 0, upstop, 5);
    }
    pen.moved({side * 0.12, 0.2, carAxle + 0.14})
        .scaled({0.7, std::max(floor - 0.08, 0.05), 0.7})
        .place(madeOnce(makeCarSpring));
  }
}

}  // namespace heartline
