#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "car.hpp"
#include "costumes.hpp"
#include "heartline/course/dimensions.hpp"

namespace heartline {
namespace {

constexpr double riderHeadRadius = 0.265;
constexpr double riderCrown = 1.2 * riderHeadRadius;  // From the middle of the head.
constexpr Vec3 riderHip{0, 0.2, 0.24};
constexpr double riderSpine = size::seatedHead - carFloor - riderHip.y - riderCrown;

Paint riderSkin() {
  return {rgb(0xffc090), 0.5};
}
Paint riderHair(double tone = 1) {
  return {tone * rgb(0x8c3c18), 0.2, 0.3};
}
Paint riderJacket() {
  return {rgb(0xfff2dc), 0.3};
}
Paint riderRibbon() {
  return {rgb(0x18b4b8), 0.35};
}
Paint riderTrousers() {
  return {rgb(0x2c5490), 0.2};
}
Paint riderScarf() {
  return {rgb(0xf2305c), 0.4};
}

/// Towards +z at no turns. `rise` is in turns too.
Vec3 onRiderHead(double turns, double rise) {
  const Vec2 way = aroundCircle(turns);
  const Vec2 up = aroundCircle(rise);
  return {up.x * way.y, up.y, up.x * way.x};
}

/// Teal, which stands out from timber, red rock and barriers, with a stripe from brow to nape.
void drawRiderHelmet(const Pen& pen) {
  const Paint shell{rgb(0x10b0c8), 0.35, 1};
  const Paint stripe{rgb(0xffffff), 0.5, 1};
  constexpr std::array across{1.0, 0.9, 0.6, 0.2, 0.2, -0.2, -0.2, -0.6, -0.9, -1.0};
  pen.loft(across.size(), 7, [&](int row, int side) {
    const double x = across.at(row);
    const Vec2 way = std::sqrt(1 - x * x) * aroundCircle(0.04 + side * 0.082);
    return Corner{1.2 * Vec3{x, way.y, way.x},
                  row == 4 || row == 5 ? stripe : shell.dimmed(0.8 + 0.3 * way.y)};
  });
}

/// Of radius 1, facing +z.
void makeRiderHair(const Pen& pen, int /*variety*/) {
  // Locks of hair hang from the helmet to a line that is high over the brow and low at the nape.
  constexpr std::array hairline{0.11, 0.08, 0.07, -0.09, -0.05, -0.125, -0.085, -0.14};
  pen.loft(3, 14, [&](int row, int side) {
    const bool lock = side % 2 == 1;
    const double down = std::array{1.0, 0.72, 0.4}.at(row);
    const double rise = std::lerp(0.25, hairline.at(std::min(side, 14 - side)), down);
    const double radius = 1.06 + std::pow(down, 4) * (lock ? 0.16 : 0);
    return Corner{radius * onRiderHead(side / 14.0, rise),
                  riderHair((lock ? 1.3 : 0.8) * (1.5 - 0.9 * down))};
  });
  const Pen goggles = pen.turned(-0.56, xAxis);
  drawRiderHelmet(goggles);
  const Paint strap{rgb(0x40221c), 0.2};
  goggles.vase({{1.23, 0.1, strap}, {1.2, 0.3, strap}}, 14);
}

/// Its front, with her goggles.
void makeRiderHead(const Pen& pen, int /*variety*/) {
  pen.loft(6, 13, [](int row, int side) {
    const double rise = std::array{-0.25, -0.17, -0.11, -0.05, 0.02, 0.1}.at(row);
    return Corner{(row == 0 ? 0.92 : 1) * onRiderHead((side - 6) / 19.5, rise),
                  riderSkin().dimmed(row == 0 ? 0.6 : 1)};
  });
  const Pen goggles = pen.turned(-0.56, xAxis);
  const Paint brass{rgb(0xffd878), 0.3, 1};
  const Paint glass{rgb(0x2a9fd0), 0.5, 1};
  for (const double side : {-1.0, 1.0}) {
    goggles.turned(side * 0.31, yAxis)
        .turned(pi / 2 - 0.22, xAxis)
        .vase({{0.35, 1.05, brass.dimmed(0.4)},
               {0.26, 1.28, brass},
               {0.26, 1.28, glass},
               {0, 1.3, {rgb(0xc8f4ff), 0.6, 1}}},
              7);
  }
  const Paint nose{rgb(0xee9c78), 0.4};
  pen.moved({0, -0.22, 0.9})
      .turned(pi / 2, xAxis)
      .vase({{0.13, 0, riderSkin()}, {0, 0.2, nose}}, 5);
}

/// An oval on the face, in head radii. Those off the middle are mirrored.
struct FacePatch {
  Vec2 centre;
  double halfWidth;
  double above;
  double below;
  double bend;  ///< How far its ends curl up.
  double tilt;  ///< How far its outer end rises.
  std::uint32_t colour;
};

/// Each patch lies on those before it.
void drawFacePatches(const Pen& pen, std::initializer_list<FacePatch> patches) {
  constexpr std::array across{-1.0, -0.7, 0.0, 0.7, 1.0};
  double lift = 1;
  for (const FacePatch& patch : patches) {
    lift += 0.006;
    for (int side = patch.centre.x == 0 ? 1 : -1; side <= 1; side += 2) {
      const auto at = [&](double u, double height) {
        const Vec2 place{side * patch.centre.x + u * patch.halfWidth,
                         patch.centre.y + height * std::sqrt(1 - u * u) + patch.bend * u * u +
                             side * patch.tilt * u};
        return lift * Vec3{place, std::sqrt(1 - glm::dot(place, place))};
      };
      for (std::size_t i = 1; i < across.size(); ++i) {
        const double left = across.at(i - 1);
        const double right = across.at(i);
        pen.face({at(left, -patch.below), at(right, -patch.below), at(right, patch.above),
                  at(left, patch.above)},
                 {rgb(patch.colour), 0.55});
      }
    }
  }
}

void makeRiderFace(const Pen& pen, int variety) {
  constexpr std::uint32_t ink = 0x2c1616;
  constexpr std::uint32_t white = 0xffffff;
  constexpr std::uint32_t throat = 0x7a1826;
  constexpr FacePatch cheek{{0.6, -0.3}, 0.13, 0.08, 0.08, 0, 0, 0xf58f80};
  constexpr FacePatch eye{{0.36, -0.01}, 0.18, 0.22, 0.19, 0, 0, white};
  constexpr FacePatch pupil{{0.345, -0.01}, 0.14, 0.185, 0.17, 0, 0, ink};
  constexpr FacePatch spark{{0.31, 0.07}, 0.05, 0.055, 0.055, 0, 0, white};
  constexpr FacePatch brow{{0.37, 0.3}, 0.17, 0.035, 0.03, -0.04, -0.015, ink};
  constexpr FacePatch smile{{0, -0.45}, 0.36, 0, 0.23, 0.09, 0, throat};
  constexpr FacePatch teeth{{0, -0.46}, 0.29, 0, 0.09, 0.06, 0, white};
  switch (static_cast<RiderFace>(variety)) {
    case RiderFace::Grin:
      return drawFacePatches(pen, {cheek, eye, brow, smile, pupil, teeth, spark});
    case RiderFace::Blink:
      return drawFacePatches(
          pen, {cheek, {{0.36, 0.02}, 0.18, 0.04, 0.04, -0.1, 0, ink}, brow, smile, teeth});
    case RiderFace::Whoop:
      return drawFacePatches(pen, {cheek,
                                   eye,
                                   {{0.37, 0.34}, 0.17, 0.035, 0.03, -0.07, 0, ink},
                                   {{0, -0.44}, 0.3, 0.06, 0.36, 0.04, 0, throat},
                                   pupil,
                                   spark,
                                   {{0, -0.69}, 0.16, 0.08, 0.08, 0, 0, 0xff7088}});
    case RiderFace::Brace:
      return drawFacePatches(pen, {{{0.36, 0}, 0.19, 0.1, 0.14, 0, 0.03, white},
                                   {{0, -0.52}, 0.38, 0.11, 0.11, -0.03, 0, throat},
                                   {{0.33, -0.01}, 0.1, 0.11, 0.11, 0, 0, ink},
                                   {{0.35, 0.16}, 0.21, 0.045, 0.045, 0, 0.08, ink},
                                   {{0, -0.52}, 0.33, 0.075, 0.075, -0.03, 0, white}});
    case RiderFace::Flinch:
      return drawFacePatches(pen, {{{0.36, 0.04}, 0.19, 0.04, 0.04, 0, 0.09, ink},
                                   {{0.36, -0.09}, 0.19, 0.04, 0.04, 0, -0.05, ink},
                                   {{0.35, 0.3}, 0.18, 0.035, 0.035, 0, -0.07, ink},
                                   {{0, -0.56}, 0.27, 0.17, 0.06, -0.08, 0, throat}});
  }
}

/// From the hip up, with the scarf's turn round the neck.
void makeRiderTorso(const Pen& pen, int /*variety*/) {
  const Paint jacket = riderJacket();
  const Paint trousers = riderTrousers();
  pen.scaled({1, 1, 0.76})
      .vase({{0.2, -0.1, trousers},
             {0.23, 0.18, trousers},
             {0.23, 0.18, jacket.dimmed(0.6)},
             {0.265, 0.46, jacket},
             {0.13, 0.6, jacket}},
            8);
  drawHeartBoss(pen.moved({0, 0.36, -0.185}).turned(pi, yAxis).scaled(0.09), riderScarf(),
                riderScarf());
  pen.vase({{0.15, 0.52, riderScarf().dimmed(0.6)},
            {0.205, 0.59, riderScarf()},
            {0.12, 0.67, riderScarf().dimmed(0.6)}},
           8);
}

void makeRiderMitten(const Pen& pen, int /*variety*/) {
  const Paint wool = Paint::livery();
  pen.vase({{0, -0.1, wool}, {0.088, -0.04, wool}, {0.08, 0.05, wool}, {0, 0.1, wool}}, 5);
  pen.vase({{0.06, -0.13, riderRibbon()}, {0.085, -0.06, riderRibbon()}}, 5);
  for (const double finger : {-1.2, -0.35, 0.0, 0.35})
    pen.turned(finger, zAxis).moved(0.04 * yAxis).vase({{0.045, 0, wool}, {0.012, 0.13, wool}}, 3);
}

void drawRiderArm(const Pen& pen, const Vec3& shoulder, double side, double raised,
                  const RiderPose& pose, const Paint& livery) {
  const double up = glm::smoothstep(0.0, 1.0, raised);
  const Vec3 high = shoulder + Vec3{side * 0.37 + 0.06 * std::sin(8 * pose.clock + side), 0.74, 0};
  const Vec3 hand =
      glm::mix(carGrip * Vec3{side, 1, 1}, high, up) + 0.2 * side * std::sin(pi * up) * xAxis;
  const Vec3 elbow =
      glm::mix(shoulder, hand, 0.45) +
      Vec3{side * (0.13 - 0.06 * up + 0.07 * pose.hunch), -0.05, 0.05 + 0.1 * pose.crouch};
  const Paint jacket = riderJacket();
  const std::array<Knot, 4> arm{{{shoulder - side * 0.14 * xAxis, 0.07, jacket},
                                 {glm::mix(shoulder, elbow, 0.25), 0.095, jacket},
                                 {elbow, 0.085, jacket.dimmed(0.9)},
                                 {hand, 0.065, jacket}}};
  drawHose(pen, arm, pose.plain ? 4 : 8, glm::mix(yAxis, -side * zAxis, up));
  if (pose.plain && raised < 0.05) return;
  pen.moved(hand)
      .turned(side > 0 ? pi : 0, yAxis)
      .scaled(1 + 0.25 * up)
      .place(madeOnce(makeRiderMitten), livery);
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

}  // namespace

void drawRider(const Pen& pen, const RiderPose& pose, const Paint& livery) {
  // A duck is part a fold at the hip, and part a slide down the seat.
  constexpr double duckFold = 0.62;
  const double slide =
      size::seatedHead - size::duckedHead - size::duckDrop - riderSpine * (1 - std::cos(duckFold));
  const double seated = 1 - pose.crouch;
  const double fold = pose.crouch * duckFold + seated * (0.22 * pose.hunch - 0.1 * pose.afloat);
  const double raised = glm::smoothstep(0.0, 1.0, std::min(pose.arms.x, pose.arms.y));
  const double rise = seated * (0.14 * std::max(raised, 0.8 * pose.afloat) - 0.07 * pose.hunch);
  const Vec3 hip = riderHip + Vec3{0, rise - slide * pose.crouch, 0.14 * pose.crouch};
  const Vec3 back{std::sin(pose.lean), std::cos(pose.lean) * std::cos(fold),
                  -std::cos(pose.lean) * std::sin(fold)};
  const double twist = 0.4 * pose.glance;  // A neck cannot turn all the way.
  pen.moved(hip)
      .turned(-fold, xAxis)
      .turned(-pose.lean, zAxis)
      .turned(twist, yAxis)
      .place(madeOnce(makeRiderTorso));
  const Vec3 shoulder = 0.24 * Vec3{std::cos(twist), 0, -std::sin(twist)};

  const Vec3 skull = hip + riderSpine * back;
  const Pen head =
      pen.moved(skull)
          .turned(-1.3 * pose.lean, zAxis)
          .turned(pi + pose.glance, yAxis)
          .turned(seated * (0.2 * pose.hunch - 0.25 * raised - 0.12 * std::abs(pose.glance)), xAxis)
          .scaled(riderHeadRadius);
  const bool costumed = pose.kind != RiderKind::Daredevil;
  costumed ? drawCostumeHead(head, pose.kind) : head.place(madeOnce(makeRiderHair));
  if (!pose.plain || std::abs(pose.glance) > 0.35) {
    if (!costumed) head.place(madeOnce(makeRiderHead));
    head.place(madeOnce(makeRiderFace, static_cast<int>(pose.face)));
  }

  drawHose(pen,
           streamerFrom<8>(hip + 0.6 * back + Vec3{0.1, 0, 0.1}, {0.4, 0.36, 0.95}, pose,
                           {0.05, 0.08, 0.09, 0.1, 0.1, 0.11, 0.11, 0.12}, riderScarf()),
           4, {1, 0.7, 0}, 0.12);

  for (const double side : {-1.0, 1.0}) {
    const Vec3 root = 0.27 * onRiderHead(pose.glance / (2 * pi) + side * 0.17, 0.0);
    auto bunch = streamerFrom<5>(skull + root, {1.2 * root.x + side * 0.08, 0.1, 0.46}, pose,
                                 {0.075, 0.045, 0.125, 0.095, 0}, riderHair(1.6));
    bunch[0].paint = bunch[1].paint = riderRibbon();
    if (!costumed) drawHose(pen, bunch, pose.plain ? 4 : 8, yAxis);
    drawRiderArm(pen, hip + 0.46 * back + side * shoulder, side,
                 side < 0 ? pose.arms.x : pose.arms.y, pose, livery);
    if (!pose.legs) continue;
    const Vec3 foot = hip + Vec3{side * 0.2, -0.62, 0.15 * side * std::sin(7 * pose.clock)};
    pen.rod(hip + side * 0.1 * xAxis, foot, 0.09, 6, riderTrousers());
    pen.moved(foot).scaled({1.2, 1, 1.7}).place(madeOnce(makeRiderMitten), livery);
  }
}

}  // namespace heartline
