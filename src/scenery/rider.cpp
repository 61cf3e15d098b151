#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "actor_shapes.hpp"
#include "car.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/clay.hpp"

namespace heartline {
namespace {

constexpr double riderHeadRadius = 0.265;
constexpr double riderCrown = 1.2 * riderHeadRadius;  // From the middle of the head.
constexpr Vec3 riderHip{0, 0.2, 0.24};
constexpr double riderSpine = size::seatedHead - carFloor - riderHip.y - riderCrown;

Paint riderJacket(RiderKind kind) {
  constexpr std::array<std::uint32_t, 5> byKind{0x0c88ac, 0x3058d0, 0x28a058, 0x8840d0, 0x506080};
  return {rgb(byKind.at(static_cast<std::size_t>(kind))), 0.15, 0.1};
}
Paint riderWool() {
  return {rgb(0xfff8f0), 0.42};
}
Paint riderTrousers() {
  return {rgb(0x24345c), 0.1};
}
Paint riderScarf() {
  return {rgb(0xf02850), 0.25};
}

/// From the hip up, with the scarf's turn round the neck. Its variety is twice its kind, and one
/// more if it is plain.
void makeRiderTorso(const Pen& pen, int variety) {
  const bool plain = variety % 2 != 0;
  const Paint jacket = riderJacket(static_cast<RiderKind>(variety / 2));
  drawTurned(pen.scaled({1, 1, 0.8}), !plain,
             {{0.22, -0.1, riderTrousers()},
              {0.165, 0.15, riderTrousers()},
              {0.185, 0.15, riderWool()},
              {0.19, 0.2, riderWool()},
              {0.19, 0.2, jacket.dimmed(0.6)},
              {0.235, 0.3, jacket.dimmed(0.9)},
              {0.245, 0.44, jacket},
              {0.1, 0.6, jacket.dimmed(0.4)}},
             plain ? 6 : 10);
  drawHoop(pen.moved(0.575 * yAxis), 0.115, 0.06, riderScarf(), plain ? 6 : 28);
  drawHeartBoss(pen.moved({0, 0.4, 0.19}).scaled({0.09, 0.08, 0.06}), riderWool(), riderWool());
  if (plain) return;
  // A flying jacket: a sheepskin collar, a zip, and a heart on the breast.
  const std::array<Knot, 7> collar{{{{-0.02, 0.4, -0.2}, 0.015, riderWool()},
                                    {{-0.13, 0.5, -0.13}, 0.06, riderWool()},
                                    {{-0.16, 0.54, 0.04}, 0.06, riderWool()},
                                    {{0, 0.55, 0.15}, 0.06, riderWool()},
                                    {{0.16, 0.54, 0.04}, 0.06, riderWool()},
                                    {{0.13, 0.5, -0.13}, 0.06, riderWool()},
                                    {{0.02, 0.4, -0.2}, 0.015, riderWool()}}};
  drawHose(pen, collar, 6, yAxis, 1, true);
  const Paint brass{rgb(0xffc850), 0.3, 1};
  const std::array<Knot, 3> zip{{{{0, 0.2, -0.15}, 0.013, brass},
                                 {{0, 0.3, -0.19}, 0.013, brass},
                                 {{0, 0.42, -0.197}, 0.013, brass}}};
  drawHose(pen, zip, 4);
  drawHeartBoss(pen.moved({0.105, 0.335, -0.175}).turned(pi - 0.45, yAxis).scaled(0.05),
                riderScarf(), riderScarf(), true);
}

/// Each is the number of fingers that stand up.
enum class Gesture { Fist, Point, Victory, Open };

/// Its variety is twice its gesture, and one more if it is plain. The fingers point up, and the
/// thumb to the right. Its cuff has the car's colour.
void makeRiderGlove(const Pen& pen, int variety) {
  const Paint wool = riderWool();
  const bool open = static_cast<Gesture>(variety / 2) == Gesture::Open;
  const bool fine = variety % 2 == 0;
  drawHoop(pen.moved(-0.085 * yAxis), 0.054, 0.028, Paint::livery(), fine ? 24 : 8);
  std::vector<Lump> hand{ballOf({Vec3{0}, 0.074}, wool, 0.01, {1, 1, open ? 0.5 : 0.7}),
                         {{-0.09 * yAxis, 0.045}, {-0.04 * yAxis, 0.04}, wool, 0.02}};
  const auto addFinger = [&](const Vec3& root, const Vec3& joint, const Vec3& tip) {
    hand.push_back({{root, 0.025}, {joint, 0.025}, wool, open ? 0.012 : 0.004});
    hand.push_back({{joint, 0.025}, {tip, 0.027}, wool, 0.002});
  };
  for (int finger = 0; finger < 3; ++finger) {
    const double x = 0.05 * (1 - finger);
    const double droop = 0.4 * std::abs(x - 0.01);
    const Vec3 root{x, 0.04, 0};
    finger < variety / 2
        ? addFinger(root, {1.4 * x, 0.1 - droop, 0.004},
                    {1.9 * x - 0.008, 0.165 - 1.2 * droop, -0.015})
        : addFinger(root, {1.05 * x, 0.066 - 0.3 * droop, -0.04}, {x, 0.015, -0.066});
  }
  open ? addFinger({0.03, -0.03, -0.01}, {0.08, -0.01, -0.014}, {0.122, 0.026, -0.02})
       : addFinger({0.04, -0.04, 0}, {0.068, -0.03, -0.045}, {0.02, -0.032, -0.072});
  drawClay(pen, hand, fine ? 0.02 : 0.032);
}

Gesture gestureOf(const RiderPose& pose, double side, double raised) {
  if (raised < 0.4) return Gesture::Fist;
  if (side * pose.pointing > 0.5) return Gesture::Point;
  if (std::min(pose.arms.x, pose.arms.y) > 0.5 || pose.reaching > 0.5) return Gesture::Open;
  return pose.face == RiderFace::Wink ? Gesture::Victory : Gesture::Fist;
}

void drawRiderArm(const Pen& pen, const Vec3& shoulder, double side, double raised,
                  const RiderPose& pose, const Paint& livery) {
  const double up = glm::smoothstep(0.0, 1.0, raised);
  // Now one arm reaches for the sky while the other is flung wide, and now the other way about.
  const double wide = 0.5 + 0.5 * side * std::sin(2.3 * pose.clock);
  const double pointing = std::max(0.0, side * pose.pointing);
  const double reaching = std::max(pointing, side > 0 ? pose.reaching : 0);
  const Vec3 flung = glm::mix(Vec3{side * (0.28 + 0.2 * wide), 0.6 - 0.3 * wide, 0.1 * wide - 0.12},
                              Vec3{0.5 * side, 0.3 + 0.15 * pointing, -0.25}, reaching);
  const Vec3 high = shoulder + glm::mix(flung, Vec3{0.1 * side, 0.12, -0.1}, pose.dread);
  const Vec3 hand =
      glm::mix(carGrip * Vec3{side, 1, 1}, high, up) + 0.08 * side * std::sin(pi * up) * xAxis;
  const Vec3 elbow =
      glm::mix(shoulder, hand, 0.48) +
      Vec3{side * (0.2 - 0.08 * up - 0.1 * reaching + 0.05 * std::max(pose.hunch, pose.eager)),
           -0.05 - 0.03 * up - 0.2 * up * pose.dread,
           0.05 + 0.1 * pose.crouch - 0.2 * up * pose.dread};
  const Paint jacket = riderJacket(pose.kind).dimmed(1.25);
  // The sleeve is full at the shoulder, creases at the elbow, and gathers into a cuff.
  const std::array<Knot, 6> arm{{{shoulder - side * 0.12 * xAxis, 0.07, jacket.dimmed(0.7)},
                                 {glm::mix(shoulder, elbow, 0.2), 0.102, jacket},
                                 {glm::mix(shoulder, elbow, 0.8), 0.078, jacket},
                                 {glm::mix(elbow, hand, 0.06), 0.068, jacket.dimmed(0.65)},
                                 {glm::mix(elbow, hand, 0.5), 0.08, jacket},
                                 {glm::mix(elbow, hand, 0.8), 0.052, jacket.dimmed(0.8)}}};
  drawHose(pen, arm, pose.closeUp && !pose.plain ? 8 : 6, glm::mix(yAxis, -side * zAxis, up), 1,
           !pose.plain);
  if (pose.plain && raised < 0.05) return;
  const Vec3 along = glm::normalize(hand - elbow);
  pen.in(frameFrom({hand, directionAcross(glm::mix(-yAxis, -zAxis, up), along).value_or(xAxis)},
                   along))
      .turned(side > 0 ? pi : 0, yAxis)
      .scaled(1 + 0.1 * up)
      .place(madeOnce(makeRiderGlove, 2 * static_cast<int>(gestureOf(pose, side, raised)) +
                                          static_cast<int>(pose.plain || !pose.closeUp)),
             livery);
}

/// Something soft that hangs from `root`, and that the wind lifts and sends waves along.
template <std::size_t Count>
std::array<Knot, Count> streamerFrom(Vec3 root, const Vec3& streaming, const RiderPose& pose,
                                     const std::array<double, Count>& radii, const Paint& paint) {
  const double link = glm::length(streaming) / (Count - 1);
  const Vec3 hanging{1.6 * streaming.x, pose.afloat - 0.45, 0.6 * streaming.z};
  std::array<Knot, Count> knots{};
  for (std::size_t i = 0; i < Count; ++i) {
    const double along = static_cast<double>(i) / (Count - 1);
    const double wave = 15 * pose.clock - 6 * along + 9 * streaming.x;
    knots.at(i) = {root, radii.at(i), paint.dimmed(0.85 + 0.15 * std::sin(wave))};
    const Vec3 flutter{std::sin(0.7 * wave) - 3 * pose.lean, std::cos(wave), 0};
    root += link * glm::normalize(glm::mix(hanging * Vec3{1, 2 * along, 1},
                                           glm::normalize(streaming), pose.wind) +
                                  0.8 * along * pose.wind * flutter);
    root.y = std::max(root.y, 0.66 - 0.25 * std::abs(root.z - 0.5));  // It lies on the seat's back.
    // It stays within `roomOfCart`, so that it never covers a hazard.
    root = glm::clamp(root, {-0.7, 0, -1}, {0.7, 3, 1.3});
  }
  return knots;
}

/// For a camera it has two long tails, with pale bands near their ends.
void drawScarf(const Pen& pen, const Vec3& knot, const RiderPose& pose) {
  // When she looks back it streams low, on the side away from her face. In a film the next rider's
  // face is just behind it.
  const double turned = glm::smoothstep(0.6, 1.6, std::abs(pose.glance));
  const Vec3 streaming = pose.closeUp
                             ? Vec3{0.3, 0.04, 0.55}
                             : glm::mix(Vec3{0.4, 0.36, 0.95},
                                        Vec3{std::copysign(0.7, pose.glance), -0.05, 0.45}, turned);
  if (!pose.filmed || pose.kind != RiderKind::Daredevil)
    return drawHose(
        pen,
        streamerFrom<8>(knot + turned * (streaming.x - 0.4) * 0.25 * xAxis, streaming, pose,
                        {0.04, 0.07, 0.085, 0.095, 0.1, 0.1, 0.075, 0.01}, riderScarf()),
        4, {1, 0.7, 0}, 0.16, !pose.plain);
  constexpr std::size_t links = 17;
  for (const double side : {-1.0, 1.0}) {
    std::array<Knot, links> tail{};
    for (std::size_t i = 0; i < links; ++i) {
      const double along = static_cast<double>(i) / (links - 1);
      const double wave = 17 * pose.clock - (10 + side) * along + side;
      const Vec3 blown =
          (1.1 + 0.2 * side) * along * Vec3{0.2 * side + 0.25 - pose.lean, 0.15 + 0.05 * side, 1} +
          0.13 * along * Vec3{0.6 * std::cos(0.8 * wave), std::sin(wave), 0};
      const Vec3 draped{0.3 * side * along, -0.25 * along * along, 0.7 * along};
      tail.at(i) = {knot + Vec3{-0.1, 0, 0.03} + glm::mix(draped, blown, pose.wind),
                    i + 1 == links ? 0.07 : 0.04 + 0.065 * std::sqrt(along),
                    (i == links - 3 || i == links - 5 ? riderWool() : riderScarf())
                        .dimmed(0.85 + 0.15 * std::cos(wave))};
    }
    drawHose(pen, tail, 4, {1, 0.9 * side, 0}, 0.12, true);
  }
}

/// A ribbon, and locks that fan out from it.
void drawPigtail(const Pen& pen, const Vec3& skull, double side, const RiderPose& pose) {
  const Vec2 way = aroundCircle(pose.glance / (2 * pi) + side * 0.2);
  const Vec3 root{0.27 * way.y, -0.08, 0.27 * way.x};
  const int locks = pose.plain ? 2 : 3;
  for (int lock = 0; lock < locks; ++lock) {
    RiderPose blown = pose;
    blown.clock += 0.05 * lock;
    Paint hair = riderHair(2.3 - 0.55 * lock);
    hair.gloss = 0.25;
    const double girth = pose.plain ? 1.25 : 1;
    auto knots =
        streamerFrom<6>(skull + root,
                        {(1.15 - 0.2 * lock) * root.x + side * 0.06, 0.17 - 0.13 * lock * girth,
                         0.33 - 0.02 * lock},
                        blown, {0.05, 0.035, 0.062 * girth, 0.066 * girth, 0.04 * girth, 0}, hair);
    knots[0].paint = {rgb(0xffd23e), 0.3};
    drawHose(pen, knots, pose.plain ? 5 : 4, yAxis, 1, !pose.plain);
  }
}

}  // namespace

void drawRider(const Pen& pen, const RiderPose& pose, const Paint& livery) {
  // A duck is part a fold at the hip, and part a slide down the seat.
  constexpr double duckFold = 0.62;
  const double slide =
      size::seatedHead - size::duckedHead - size::duckDrop - riderSpine * (1 - std::cos(duckFold));
  const double seated = 1 - pose.crouch;
  const double fold = pose.crouch * duckFold +
                      seated * (std::max(0.22 * pose.hunch, 0.36 * pose.eager) - 0.1 * pose.afloat -
                                0.14 * std::min(pose.arms.x, pose.arms.y) * pose.wind);
  const double raised = glm::smoothstep(0.0, 1.0, std::min(pose.arms.x, pose.arms.y));
  const double rise = seated * (0.09 * std::max(0.3 * raised, pose.afloat) -
                                0.07 * std::max(pose.hunch, pose.eager));
  const Vec3 hip = riderHip + Vec3{0, rise - slide * pose.crouch, 0.14 * pose.crouch};
  const Vec3 back{std::sin(pose.lean), std::cos(pose.lean) * std::cos(fold),
                  -std::cos(pose.lean) * std::sin(fold)};
  const double twist =
      (0.4 + 0.06 * std::abs(pose.glance)) * pose.glance;  // A neck cannot turn all the way.
  pen.moved(hip)
      .turned(-fold, xAxis)
      .turned(-pose.lean, zAxis)
      .turned(twist, yAxis)
      .place(
          madeOnce(makeRiderTorso, 2 * static_cast<int>(pose.kind) + static_cast<int>(pose.plain)));
  const Vec3 shoulder = 0.22 * Vec3{std::cos(twist), 0, -std::sin(twist)};

  const Vec3 skull = hip + riderSpine * back;
  const Pen head =
      pen.moved(skull)
          .turned(-1.3 * pose.lean, zAxis)
          .turned(pi + pose.glance, yAxis)
          .turned(seated * (0.2 * pose.hunch -
                            std::max(0.25 * raised + 0.12 * std::abs(pose.glance), pose.gaze)),
                  xAxis)
          .scaled(riderHeadRadius);
  drawRiderHead(head, pose, pose.faceless);

  drawScarf(pen, hip + 0.6 * back + Vec3{0.1, 0, 0.1}, pose);

  for (const double side : {-1.0, 1.0}) {
    if (pose.kind == RiderKind::Daredevil) drawPigtail(pen, skull, side, pose);
    drawRiderArm(pen, hip + 0.46 * back + side * shoulder, side,
                 side < 0 ? pose.arms.x : pose.arms.y, pose, livery);
    if (!pose.legs) continue;
    const double stride = 0.15 * pose.wind * side * std::sin(7 * pose.clock);
    const Vec3 foot = hip + Vec3{side * 0.16, -0.45, stride};
    pen.rod({hip + side * 0.09 * xAxis, riderTrousers()}, {foot, riderTrousers()}, 0.125, 0.08, 8);
    drawEgg(pen, foot - 0.05 * zAxis, {0.11, 0.1, 0.18}, livery, pose.plain ? 6 : 12);
  }
}

}  // namespace heartline
