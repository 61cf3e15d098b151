#include "car.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "car_paints.hpp"
#include "structure.hpp"
#include "tail.hpp"

namespace heartline {
namespace {

constexpr double runningWheelRadius = 0.155;  // At its tread.
constexpr double wheelsApart = 0.39;

/// A line from the hull's widest point up to the edge of the cockpit.
struct HullRib {
  Vec3 waist;
  Vec3 rim;
  bool striped = false;
};

/// A tub of level rings, from the keel out to the waist, in over the deck and down to the seat.
void drawHull(const Pen& pen, CarDetail detail) {
  // The right side, from tail to nose. A rib or a ring that is given twice makes a clean edge.
  static constexpr std::array<HullRib, 10> ribs{{{{0.1, 0.12, 1.04}, {0.1, 0.5, 0.62}, true},
                                                 {{0.1, 0.12, 1.04}, {0.1, 0.5, 0.62}},
                                                 {{0.36, 0.12, 0.98}, {0.28, 0.49, 0.56}},
                                                 {{0.45, 0.14, 0.6}, {0.36, 0.45, 0.36}},
                                                 {{0.52, 0.15, 0.18}, {0.4, 0.37, 0.1}},
                                                 {{0.52, 0.13, -0.26}, {0.39, 0.4, -0.18}},
                                                 {{0.43, 0.11, -0.72}, {0.32, 0.45, -0.36}},
                                                 {{0.27, 0.1, -1.08}, {0.21, 0.48, -0.44}},
                                                 {{0.06, 0.1, -1.25}, {0.11, 0.49, -0.47}},
                                                 {{0.06, 0.1, -1.25}, {0.11, 0.49, -0.47}, true}}};
  struct Course {
    double inwards;  ///< From the waist to the rim.
    double upwards;
    double spread;  ///< In plan.
    Paint paint;
  };
  const Paint leather{rgb(0x5c2c30), 0.1, 0.3};
  const std::array<Course, 12> courses{{{0, -0.65, 0, carSteel()},
                                        {0, -0.65, 0.84, carNavy().dimmed(0.4)},
                                        {0, -0.06, 1, carNavy()},
                                        {0, -0.06, 1, carChrome()},
                                        {0, 0.08, 1.01, carChrome()},
                                        {0, 0.08, 1.01, carLacquer(0.7)},
                                        {0.17, 0.54, 1, carLacquer(0.95)},
                                        {0.55, 0.88, 1, carLacquer()},
                                        {1, 1, 1, carLacquer()},
                                        {1, 1, 1, leather},
                                        {1, 1.1, 0.9, leather},
                                        {1, -0.3, 0, leather.dimmed(0.1)}}};
  const int count = static_cast<int>(ribs.size()) - (detail == CarDetail::Rear ? 2 : 0);
  drawRounded(pen, detail == CarDetail::Fine, courses.size(), 2 * count, [&](int row, int side) {
    const HullRib& rib = ribs.at(std::min(side, 2 * count - 1 - side));
    const auto& [inwards, upwards, spread, paint] = courses.at(row);
    Vec3 point = spread * glm::mix(rib.waist, rib.rim, inwards);
    point.x *= side < count ? 1 : -1;
    point.y = spread == 0 ? 0.01 * row - 0.02 : std::lerp(rib.waist.y, rib.rim.y, upwards);
    return Corner{point, rib.striped && paint.liveried ? carCream() : paint};
  });
}

/// A wing over a front wheel, which ends in a round lamp at the pen's origin. It faces +y.
void drawWing(const Pen& pen, bool plain) {
  const Paint lens{rgb(0xffc860), 1};
  drawTurned(pen, !plain,
             {{0, -0.9, carLacquer(0.8)},
              {0.165, -0.45, carLacquer()},
              {0.175, -0.18, carLacquer(0.95)},
              {0.15, -0.05, carLacquer(0.8)},
              {0.15, -0.05, carChrome()},
              {0.115, 0, carChrome()},
              {0.115, 0, lens},
              {0, 0.05, {rgb(0xffffff), 1}}},
             plain ? 8 : 12);
}

void drawSeatBack(const Pen& pen, bool plain) {
  const Paint pad{rgb(0x5c2430), 0.1, 0.5};
  const Paint seam = pad.dimmed(0.45);
  const std::array<Knot, 5> roll{{{{-0.37, 0.4, 0.26}, 0.03, seam},
                                  {{-0.25, 0.49, 0.44}, 0.065, pad},
                                  {{0, 0.52, 0.5}, 0.075, pad},
                                  {{0.25, 0.49, 0.44}, 0.065, pad},
                                  {{0.37, 0.4, 0.26}, 0.03, seam}}};
  drawHose(pen, roll, plain ? 4 : 6, yAxis, 0.8, !plain);
}

void drawLapBar(const Pen& pen) {
  const Paint foam{rgb(0x23252f), 0.1, 0.3};
  const std::array<Knot, 7> bar{{{{-0.36, 0.36, -0.22}, 0.02, carChrome()},
                                 {{-0.33, carGrip.y - 0.05, carGrip.z - 0.02}, 0.02, carChrome()},
                                 {{-0.25, carGrip.y - 0.02, carGrip.z}, 0.034, foam},
                                 {{0, carGrip.y - 0.01, carGrip.z}, 0.038, foam},
                                 {{0.25, carGrip.y - 0.02, carGrip.z}, 0.034, foam},
                                 {{0.33, carGrip.y - 0.05, carGrip.z - 0.02}, 0.02, carChrome()},
                                 {{0.36, 0.36, -0.22}, 0.02, carChrome()}}};
  drawHose(pen, bar, 5, zAxis, 1, true);
}

/// Walnut, with three dials. The front seat's camera looks down on it.
void drawDashboard(const Pen& pen) {
  const Pen board = pen.moved({0, 0.475, -0.355}).turned(0.95, xAxis).scaled(0.8);
  drawEgg(board, Vec3{0}, {0.36, 0.03, 0.14}, {rgb(0x9c5428), 0.3, 0.8}, 12);
  for (const double x : {-0.16, 0.0, 0.16}) {
    const Pen dial = board.moved({x, 0.02, 0}).scaled(x == 0 ? 0.075 : 0.055);
    const Paint face{rgb(0x14465c), 0.8, 1};  // Pale ones would look like teeth.
    dial.vase({{1.1, 0, carChrome()}, {0.85, 0.3, carChrome()}, {0.85, 0.3, face}, {0, 0.3, face}},
              12);
    dial.turned(6 * x - 0.4, yAxis)
        .face({{-0.12, 0.35, 0.1}, {0.12, 0.35, 0.1}, {0, 0.35, -0.75}}, {rgb(0xffd060), 1});
  }
}

/// A low screen in a bright frame, which wraps round the front of the cockpit.
void drawWindscreen(const Pen& pen, bool plain) {
  const int panes = plain ? 5 : 21;
  const auto at = [&](int pane, double share) {
    const Vec2 way = aroundCircle(0.25 + (pane / (panes - 1.0) - 0.5) * 0.46);
    const double rise = share * 0.18 * std::sqrt(way.y - 0.12);
    return Vec3{0.45 * way.x * (1 - 0.4 * rise), 0.39 + 0.06 * way.y + rise,
                -0.23 - 0.4 * way.y + 0.55 * rise};
  };
  pen.loft(2, 2 * panes, [&](int row, int side) {
    // Out and back along one line, so that it has two faces.
    return Corner{at(side < panes ? side : 2 * panes - 1 - side, row),
                  {rgb(row == 0 ? 0x0c3c80 : 0x70d8ff), 0.45, 1}};
  });
  if (plain) return;
  std::vector<Knot> frame(panes);
  for (const double share : {0.24, 1.0}) {
    for (int pane = 0; pane < panes; ++pane)
      frame[pane] = {at(pane, share), 0.022 - 0.008 * share, carChrome()};
    drawHose(pen, frame, 6, yAxis);
  }
}

/// A heart in a bright setting, facing +z.
void drawBadge(const Pen& pen) {
  const Paint rose{rgb(0xe8183c), 0.3, 0.4};
  drawHeartBoss(pen.scaled({1.22, 1.22, 0.5}), carChrome(), carChrome(), true);
  drawHeartBoss(pen.moved(0.1 * zAxis), rose.dimmed(0.6), rose, true);
}

/// A roundel with a heart.
void drawFlank(const Pen& pen, double side, bool plain) {
  const Pen roundel =
      pen.moved({side * 0.478, 0.275, -0.16}).turned(side * pi / 2, yAxis).turned(-0.42, xAxis);
  if (!plain)
    drawHoop(roundel.turned(pi / 2, xAxis).moved(0.012 * yAxis), 0.112, 0.016, carChrome(), 24);
  drawEgg(roundel, 0.005 * zAxis, {0.115, 0.115, 0.024}, carCream(), plain ? 8 : 20);
  drawHeartBoss(roundel.moved(0.024 * zAxis).scaled({0.072, 0.072, 0.04}), rgb(0xc01030),
                {rgb(0xe8183c), 0.3, 1}, !plain);
}

void makeCarBody(const Pen& pen, int variety) {
  const bool plain = variety != 0;
  const bool rear = static_cast<CarDetail>(variety) == CarDetail::Rear;
  drawHull(pen, static_cast<CarDetail>(variety));
  drawSeatBack(pen, plain);
  drawTail(pen, plain);
  for (const double side : {-1.0, 1.0}) {
    if (rear) break;
    drawWing(pen.moved(carHeadLamp * Vec3{side, 1, 1}).turned(-pi / 2, xAxis), plain);
    drawFlank(pen, side, plain);
  }
  drawWindscreen(pen, plain);
  if (plain) return;
  drawLapBar(pen);
  drawDashboard(pen);
  drawBadge(pen.moved({0, 0.325, -1.115}).turned(pi, yAxis).turned(-0.85, xAxis).scaled(0.095));
  std::array<Knot, 11> bumper{};
  for (std::size_t i = 0; i < bumper.size(); ++i) {
    const double across = static_cast<double>(i) / 5 - 1;
    const Vec2 way = aroundCircle(0.22 * across);
    bumper.at(i) = {
        {0.47 * way.y, 0.045, -0.72 - 0.56 * way.x}, i % 10 == 0 ? 0.01 : 0.045, carChrome()};
  }
  drawHose(pen, bumper, 5, yAxis, 1, true);
}

/// Its tread has a radius of 1 about the y axis, between two flanges that hug the rail. Its hub's
/// face is up, and dark holes show it turn.
void makeCarWheel(const Pen& pen, int sides) {
  const Paint hub{rgb(0xffc020), 0.2, 0.8};
  const Paint tyre{rgb(0x303c68), 0.12, 0.6};
  const Paint flange{rgb(0xb0bcd8), 0.15, 1};
  if (sides <= 10)
    return pen.vase({{0, -0.62, hub.dimmed(0.3)},
                     {1.15, -0.58, flange},
                     {1.05, 0, tyre.dimmed(0.4)},
                     {1.15, 0.58, flange},
                     {0.9, 0.66, hub},
                     {0, 0.72, hub}},
                    sides);
  pen.vase({{0, -0.7, tyre},
            {1.05, -0.68, tyre},
            {1.2, -0.62, flange},
            {1.2, -0.36, flange},
            {1.1, -0.28, tyre},
            {1, 0, tyre.dimmed(0.35)},
            {1.1, 0.28, tyre},
            {1.2, 0.36, flange},
            {1.2, 0.62, flange},
            {1.02, 0.68, tyre},
            {1.02, 0.68, hub},
            {0, 0.74, hub}},
           sides);
  for (int hole = 0; hole < 5; ++hole) {
    const Vec2 way = 0.66 * aroundCircle(hole / 5.0);
    pen.moved({way.x, 0.71, way.y}).vase({{0.16, 0, tyre}, {0, 0.02, tyre}}, 7);
  }
}

/// A rocker between two wheels, and a hook that reaches round the rail. It faces +x.
void drawBogie(const Pen& pen, bool plain) {
  constexpr double hub = runningWheelRadius;
  constexpr double end = wheelsApart / 2;
  const Paint alloy{rgb(0x304474), 0.15, 1};
  if (plain)
    return pen.turned(pi / 2, yAxis)
        .slab(std::array<Vec2, 8>{{{0, hub + 0.09},
                                   {-end - 0.05, hub + 0.04},
                                   {-end - 0.04, hub - 0.04},
                                   {-0.06, hub - 0.07},
                                   {0, -0.36},
                                   {0.06, hub - 0.07},
                                   {end + 0.04, hub - 0.04},
                                   {end + 0.05, hub + 0.04}}},
              0.04, alloy);
  const std::array<Knot, 5> rocker{{{{0, hub, -end - 0.08}, 0.01, alloy},
                                    {{0, hub, -end}, 0.062, alloy},
                                    {{0, hub + 0.02, 0}, 0.085, alloy},
                                    {{0, hub, end}, 0.062, alloy},
                                    {{0, hub, end + 0.08}, 0.01, alloy}}};
  drawHose(pen, rocker, 6, yAxis, 0.36);
  const std::array<Knot, 4> hook{{{{0, hub, 0}, 0.1, alloy},
                                  {{0.01, -0.06, 0}, 0.06, alloy},
                                  {{0, -0.27, 0}, 0.045, alloy},
                                  {{-0.05, -0.33, 0}, 0.02, alloy}}};
  drawHose(pen, hook, 6, zAxis, 0.24, true);
  for (const double z : {-end, 0.0, end})
    drawEgg(pen, {0.016, hub + (z == 0 ? 0.02 : 0), z}, {0.018, 0.036, 0.036}, carNavy(), 8);
}

/// Two axles under the hull, and a bogie at each end of them.
void makeChassis(const Pen& pen, int variety) {
  constexpr double hub = runningWheelRadius;
  const bool plain = variety != 0;
  for (const double z : {-carAxle, carAxle}) {
    pen.rod({-gauge::rail, hub + 0.03, z}, {gauge::rail, hub + 0.03, z}, 0.06, plain ? 4 : 8,
            carChrome());
    if (static_cast<CarDetail>(variety) == CarDetail::Rear) continue;
    for (const double side : {-1.0, 1.0})
      drawBogie(pen.moved({side * (gauge::rail + 0.115), 0, z}).turned(side < 0 ? pi : 0, yAxis),
                plain);
  }
  // From behind, the front wheels would seem to float without these.
  for (const double x : {0.2 - gauge::rail, gauge::rail - 0.2})
    pen.rod({x, hub + 0.03, -carAxle}, {x, hub + 0.03, carAxle}, 0.05, plain ? 3 : 8, carChrome());
  pen.box({0, hub, 0}, {0.3, 0.12, 2 * carAxle}, carSteel());
  // The springs stand on a bumper, which has a lamp at each end.
  const Paint amber{rgb(0xffa020), 0.9, 1};
  const std::array<Knot, 9> bumper{{{{-0.56, 0.14, 0.9}, 0.01, amber},
                                    {{-0.5, 0.12, 0.97}, 0.06, amber},
                                    {{-0.37, 0.11, 1.03}, 0.065, amber},
                                    {{-0.36, 0.11, 1.03}, 0.07, carChrome()},
                                    {{0, 0.11, 1.1}, 0.07, carChrome()},
                                    {{0.36, 0.11, 1.03}, 0.07, carChrome()},
                                    {{0.37, 0.11, 1.03}, 0.065, amber},
                                    {{0.5, 0.12, 0.97}, 0.06, amber},
                                    {{0.56, 0.14, 0.9}, 0.01, amber}}};
  drawHose(pen, bumper, plain ? 5 : 10, yAxis);
}

/// A coil round a damper, a metre high, to be scaled.
void makeCarSpring(const Pen& pen, int sides) {
  constexpr int turns = 4;
  const Paint coil{rgb(0xffd23e), 0.35, 1};
  // A wire of few sides would look like a fish's bones, so then the coil is only painted.
  if (sides < 6)
    return pen.loft(2 * turns + 1, sides, [&](int row, int side) {
      const Vec2 way = (row % 2 == 0 ? 0.06 : 0.095) * aroundCircle(1.0 * side / sides);
      return Corner{{way.x, row / (2.0 * turns), -way.y}, row % 2 == 0 ? coil.dimmed(0.03) : coil};
    });
  pen.rod(Vec3{0}, yAxis, 0.04, 4, carSteel());
  pen.loft(turns * sides + 1, 3, [&](int row, int side) {
    const Vec2 way = aroundCircle(1.0 * row / sides);
    const Vec2 wire = aroundCircle(-side / 3.0);
    const double out = 0.07 + 0.025 * wire.x;
    return Corner{{out * way.x, 0.08 + 0.84 * row / (turns * sides) + 0.07 * wire.y, -out * way.y},
                  coil};
  });
}

}  // namespace

void drawCarBody(const Pen& pen, const Paint& livery, CarDetail detail) {
  pen.place(madeOnce(makeCarBody, static_cast<int>(detail)), livery);
}

void drawRunningGear(const Pen& pen, double distance, double floor, CarDetail detail) {
  const bool plain = detail != CarDetail::Fine;
  const bool rear = detail == CarDetail::Rear;
  constexpr double upstop = 0.08;
  const int round = plain ? (rear ? 7 : 10) : 20;
  const double turn = 2.2 * distance;  // At its true rate a wheel would seem to run backwards.
  pen.place(madeOnce(makeChassis, static_cast<int>(detail)));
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
      wheel(runningWheelRadius, wheelsApart / 2, runningWheelRadius, round);
      if (!rear || z > 0) wheel(runningWheelRadius, -wheelsApart / 2, runningWheelRadius, round);
      if (!plain) wheel(-2 * gauge::railRadius - upstop, 0, upstop, 10);
    }
    pen.moved({side * 0.2, 0.1, carAxle + 0.3})
        .scaled({1, std::max(floor, 0.05), 1})
        .place(madeOnce(makeCarSpring, plain ? 5 : 10));
  }
}

}  // namespace heartline
