#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/actors.hpp"
#include "marks.hpp"
#include "models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double floorHeight = 0.44;  // Of the seated car.
constexpr double hipHeight = 0.28;    // Above the floor.
constexpr double headRadius = 0.19;
constexpr double backLength = size::seatedHead - floorHeight - hipHeight - headRadius;

Paint steel() {
  return rgb(0x2b3242);
}
Paint chrome() {
  return {rgb(0xc4ccd8), 0.1, 1};
}

/// Two cross-beams from rail to rail, with wheels above and beside each rail.
void drawBogie(const Pen& pen, double rail, const Paint& body) {
  for (const double z : {-0.6, 0.6}) {
    pen.rod({-rail, 0.06, z}, {rail, 0.06, z}, 0.05, 5, {rgb(0x7c869c), 0.1, 1});
  }
  for (const double side : {-1.0, 1.0}) {
    const double x = side * rail;
    constexpr std::array<Vec2, 6> fender{
        {{-0.95, -0.04}, {0.95, -0.04}, {0.95, 0.14}, {0.7, 0.32}, {-0.7, 0.32}, {-0.95, 0.14}}};
    pen.moved({x + side * 0.15, 0, 0}).turned(pi / 2, yAxis).slab(fender, 0.1, body);
    for (const double z : {-0.6, 0.6}) {
      pen.moved({x, 0.2, z}).turned(pi / 2, yAxis).drum(0.2, 0.18, 8, steel());
      pen.moved({x + side * 0.22, -gauge::railRadius, z})
          .turned(pi / 2, xAxis)
          .drum(0.11, 0.12, 6, steel());
    }
  }
}

/// The sled that slides on the bogie, and the springs between it and the car.
void drawSuspension(const Pen& pen, double floor) {
  pen.box({0, 0.07, 0.1}, {0.9, 0.1, size::carLength - 0.1}, steel());
  for (const double x : {-0.3, 0.3}) {
    const Vec3 foot{x, 0.1, 0.94};
    const Vec3 head{x, floor + 0.14, 0.88};
    pen.rod(foot, head, 0.035, 4, chrome());
    constexpr int coils = 4;
    for (int coil = 0; coil < coils; ++coil) {
      const Paint paint{rgb(0xffd23e), 0.3};
      pen.moved(glm::mix(foot, head, (coil + 0.5) / coils))
          .lathe({{0.1, -0.025, paint}, {0.1, 0.015, paint}, {0, 0.03, paint}}, 5);
    }
  }
}

/// From the floor up.
void drawCar(const Pen& pen, const Paint& body) {
  const auto ring = [](double z, double width, double bottom, double top) {
    const double x = width * size::carWidth / 2;
    const double waist = std::lerp(bottom, top, 0.6);
    return std::array<Vec3, 6>{{{-0.7 * x, bottom, z},
                                {0.7 * x, bottom, z},
                                {x, waist, z},
                                {0.78 * x, top, z},
                                {-0.78 * x, top, z},
                                {-x, waist, z}}};
  };
  constexpr double half = size::carLength / 2;
  const std::array rings{ring(-half, 0.4, 0.1, 0.24), ring(-0.5, 0.92, 0, 0.44),
                         ring(0.55, 1, 0, 0.46), ring(half - 0.1, 0.86, 0.08, 0.42)};
  for (std::size_t i = 1; i < rings.size(); ++i) pen.skin(rings[i - 1], rings[i], body);
  pen.face(rings.back(), body);
  auto nose = rings.front();
  std::reverse(nose.begin(), nose.end());
  pen.face(nose, body);

  const Paint white{rgb(0xfff8ee), 0.3};
  pen.box({0, 0.45, 0.08}, {0.66, 0.04, 0.86}, steel());  // The cockpit.
  pen.box({0, 0.52, 0.56}, {0.6, 0.24, 0.1}, steel());    // The seat's back.
  pen.rod({-0.3, 0.58, -0.34}, {0.3, 0.58, -0.34}, 0.03, 4, chrome());
  pen.box({0, 0.28, half - 0.1}, {0.16, 0.3, 0.03}, white);
  for (const double side : {-1.0, 1.0}) {
    pen.rod({side * 0.3, 0.42, -0.42}, {side * 0.3, 0.58, -0.34}, 0.03, 4, chrome());
    pen.box({side * 0.29, 0.3, half - 0.1}, {0.2, 0.08, 0.04}, {rgb(0xfff3b0), 1});
    const std::array<Vec2, 3> fin{{{-0.45, 0}, {0.2, 0}, {0.3, 0.24}}};
    pen.moved({side * 0.43, 0.4, 0.62}).turned(-pi / 2, yAxis).slab(fin, 0.05, white);
  }
}

/// From the car's floor up. `lean` is in radians, to the right.
void drawRider(const Pen& pen, double crouch, double arms, double lean, const Paint& helmet) {
  const Paint jacket{rgb(0xfff4e0), 0.3};
  const double headDrop = size::seatedHead - size::duckedHead - size::duckDrop;
  const double fold = crouch * std::acos(1 - headDrop / backLength);
  const Vec3 hip{0, hipHeight + 0.2 * glm::smoothstep(0.0, 1.0, arms), 0.3};  // Out of the seat.
  const Vec3 back{std::sin(lean), std::cos(lean) * std::cos(fold),
                  -std::cos(lean) * std::sin(fold)};
  const Pen torso = pen.moved(hip).turned(-fold, xAxis).turned(-lean, zAxis);

  torso.scaled({1, 1, 0.62})
      .lathe({{0.2, -0.2, steel()},
              {0.2, 0, jacket},
              {0.27, 0.5, jacket},
              {0.2, 0.6, jacket},
              {0, 0.63, jacket}},
             8);
  torso.moved({0, 0.6, 0}).turned(pi / 2, xAxis).drum(0.13, 0.08, 6, {rgb(0x19c3cf), 0.3});
  const Pen head = torso.moved({0, backLength, 0}).scaled(headRadius);
  head.ball(helmet);
  head.scaled({0.3, 1.07, 1.07}).ball(jacket);
  const Paint skin{rgb(0xe8b48c), 0.35};
  head.moved({0, -0.3, -0.42}).scaled({0.74, 0.72, 0.72}).gem(skin, skin);
  head.box({0, 0.1, -0.82}, {1.3, 0.42, 0.6}, {rgb(0x1c2438), 0, 1});  // Goggles.
  head.box({0, -0.5, -0.95}, {0.42, 0.1 + 0.2 * arms, 0.3}, {rgb(0x7a1f2b), 0.4});

  for (const double side : {-1.0, 1.0}) {
    const Vec3 shoulder = hip + 0.5 * back + side * 0.25 * xAxis;
    const double swing = pi * glm::smoothstep(0.0, 1.0, arms);
    const Vec3 raised{side * 0.46 + 1.4 * lean, size::raisedHands - floorHeight - 0.075, 0.2};
    const Vec3 hand = glm::mix(Vec3{side * 0.22, 0.6, -0.34}, raised, swing / pi) +
                      0.2 * side * std::sin(swing) * xAxis;
    const Vec3 elbow = glm::mix(shoulder, hand, 0.5) + Vec3{side * 0.16, -0.08, 0.08 * crouch};
    pen.rod({shoulder, jacket}, {elbow, jacket}, 0.085, 0.07, 5);
    pen.rod({elbow, jacket}, {hand, jacket}, 0.07, 0.055, 5);
    pen.moved(shoulder).scaled(0.1).gem(jacket, jacket);
    pen.moved(elbow).scaled(0.08).gem(jacket, jacket);
    pen.moved(hand).scaled(0.075).gem(steel(), steel());
  }
}

/// The plates that circle a shielded car.
void drawGuard(const Pen& pen, double clock) {
  for (int plate = 0; plate < 3; ++plate) {
    drawModel(pen.turned(3 * clock + plate * 2 * pi / 3, yAxis).moved({0, 0, 1}).scaled(0.42),
              ObjectKind::Shield);
  }
}

/// The last life: the car cartwheels off the track, and its rider bails out.
void drawWreck(const Pen& pen, double seconds, double side, const Paint& livery, bool rider) {
  const Vec3 flight{3.4 * side * seconds, floorHeight + 6.5 * seconds - 5.5 * seconds * seconds,
                    -7 * seconds};
  drawCar(pen.moved(flight).turned(-8 * seconds, glm::normalize(Vec3{1, 0.3 * side, 0.7 * side})),
          livery);
  if (!rider) return;
  const double thrown = 1 - std::exp(-4 * seconds);
  const double open = glm::smoothstep(0.4, 0.65, seconds);
  const Pen body =
      pen.moved({-1.2 * side * thrown, floorHeight + 3.1 * thrown - 0.7 * seconds, -4.5 * thrown})
          .turned(-2 * pi * glm::smoothstep(0.0, 0.55, seconds), xAxis)
          .turned(0.2 * open * std::sin(4 * seconds), zAxis);
  drawRider(body, 0, 1, 0, livery);
  for (const double x : {-0.11, 0.11})
    body.rod({x, 0.2, 0.3}, {1.6 * x, -0.55, 0.2}, 0.085, 5, steel());
  const Pen canopy = body.moved({0, 1.8, 0.2}).scaled(open + 0.01);
  const Paint silk{rgb(0xfff8ee), 0.5};
  canopy.lathe(
      {{0, 1.5, silk}, {1.4, 1.2, livery}, {1.25, 1.7, livery}, {0.75, 2.1, silk}, {0, 2.25, silk}},
      10);
  for (int cord = 0; cord < 6; ++cord) {
    const Vec2 way = aroundCircle(cord / 6.0);
    canopy.rod({std::copysign(0.46, way.x), 0, 0}, {1.4 * way.x, 1.2, 1.4 * way.y}, 0.012, 3, silk);
  }
}

}  // namespace

CartLook cartLookOf(const Scene& scene) {
  constexpr int taps = 5;  // Two ticks apart, so that nothing changes at a stroke.
  const Moment& moment = scene.moment;
  const double distance = cartAt(scene.ride.motion, moment).distance;
  CartLook look{scene.cartColour, scene.ride.width.opennessAt(distance), !scene.view.frontSeat};
  for (int tap = 0; tap < taps; ++tap) {
    const int tick = moment.state.tick + 2 * (tap - taps / 2);
    const auto missing = [&](int lane) { return isOverHole(scene.chart, tick, lane); };
    if (std::all_of(everyLane.begin(), everyLane.end(), missing)) look.flying += 1.0 / taps;
    if (missing(moment.state.lane) && !moment.state.inAir())
      look.sagging += (1 - moment.pose.surge) / taps;
  }
  return look;
}

void drawGhost(const Pen& pen, const Pose& pose, double openness) {
  const Mesh::Mark start = pen.mesh().mark();
  const bool instanced = std::exchange(pen.mesh().instanced, false);  // Light is not instanced.
  // A little small, so that it hides inside the player's car while the two agree.
  const Pen car =
      pen.moved({pose.lateral * openness,
                 floorHeight - size::duckDrop * pose.crouch + jumpHeightOf(pose, openness) + 0.02,
                 -0.03})
          .scaled(0.93);
  drawCar(car, {});
  drawRider(car, pose.crouch, pose.arms, 0, {});
  pen.mesh().ghostFrom(start, {0.025, 0.09, 0.13});
  pen.mesh().instanced = instanced;
}

void drawCart(const Pen& pen, const Moment& moment, const CartLook& look) {
  const Pose& pose = moment.pose;
  const double jump = jumpHeightOf(pose, look.openness);
  const double flight = look.flying * 0.85 * jump - 0.4 * look.sagging;
  const double floor = floorHeight - size::duckDrop * pose.crouch +
                       jump * (1 - 0.85 * look.flying) + 0.14 * std::min(0.0, pose.stretch);
  const double swing = (pose.lateral - pose.trail) * std::exp(-8 * moment.overFor);

  const Paint livery{look.colour, 0.35, 0.9};
  Paint body = livery;
  if (moment.hurtAt) {
    // While it is safe the car pulses white, too slowly to count as flashing.
    const double seconds = moment.secondsSince(*moment.hurtAt);
    const bool safe = seconds < secondsOf(rules::safetyTicks);
    const double pulse = safe ? 0.5 + 0.5 * std::cos(2 * pi * seconds / 0.6) : 0;
    body = {glm::mix(body.colour, Colour{1}, pulse), std::max(body.glow, 0.9 * pulse)};
  }

  body.glow = std::max(body.glow, 0.9 * pose.surge);

  const Pen bogie = pen.moved({0, flight, 0}).turned(-0.15 * look.sagging, xAxis);
  drawBogie(bogie, gauge::edge(look.openness), livery);
  const Pen sled = bogie.moved({pose.lateral * look.openness, 0, 0});
  if (moment.state.outcome == Outcome::OutOfLives) {
    drawSuspension(sled, floorHeight);
    return drawWreck(sled, moment.overFor, pose.lateral < 0 ? -1 : 1, livery, look.rider);
  }
  drawSuspension(sled, floor);
  // It keeps its volume, and its nose follows the way that it is going.
  const double tall = 1 + 0.3 * pose.stretch * std::lerp(size::narrowJumpShare, 1.0, look.openness);
  const Pen car = sled.moved({0, floor, 0})
                      .turned(0.3 * (pose.lift - pose.rise), xAxis)
                      .turned(-0.16 * swing, zAxis)
                      .turned(-0.1 * swing, yAxis)
                      .scaled({1 / std::sqrt(tall), tall, 1 / std::sqrt(tall)});
  drawCar(car, body);
  if (look.rider) drawRider(car, pose.crouch, pose.arms, 0.25 * swing, livery);
  if (moment.state.shielded) drawGuard(sled.moved({0, floor + 0.35, 0}), moment.clock);
}

}  // namespace heartline
