// The rider's head. It has a radius of 1, and faces +z.
#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "car.hpp"
#include "costumes.hpp"

namespace heartline {
namespace {

constexpr double helmetTilt = -0.62;

/// Towards +z at no turns. `rise` is in turns too.
Vec3 onRiderHead(double turns, double rise) {
  const Vec2 way = aroundCircle(turns);
  const Vec2 up = aroundCircle(rise);
  return {up.x * way.y, up.y, up.x * way.x};
}

/// They give her an outline from behind, which is how the player mostly sees her.
void drawHelmetWings(const Pen& pen, bool plain) {
  const Paint white{rgb(0xfff8ec), 0.35};
  const Paint gold{rgb(0xffc030), 0.35, 0.8};
  for (const double side : {-1.0, 1.0}) {
    const Vec3 root{1.08 * side, 0.3, 0};
    for (int feather = 0; feather < (plain ? 2 : 3); ++feather) {
      const Vec3 reach =
          Vec3{side * (0.55 + 0.12 * feather), 0.55 - 0.3 * feather, -0.15 - 0.08 * feather};
      const std::array<Knot, 4> knots{{{root, 0.15, gold},
                                       {root + 0.45 * reach, 0.19, white},
                                       {root + 0.82 * reach, 0.13, white},
                                       {root + reach, 0, white}}};
      drawHose(pen, knots, 4, {side * reach.y, -std::abs(reach.x), -0.4}, 0.45, !plain);
    }
  }
}

/// Teal, which stands out from timber, red rock and barriers, with a stripe from brow to nape.
void drawHelmet(const Pen& pen, bool plain) {
  const Paint shell{rgb(0x08a8c0), 0.12, 1};
  const Paint cream{rgb(0xfff4e4), 0.15, 1};
  constexpr std::array across{1.0, 0.9, 0.6, 0.2, 0.2, -0.2, -0.2, -0.6, -0.9, -1.0};
  const int sides = 9;
  drawRounded(pen, !plain, across.size(), sides, [&](int row, int side) {
    const double x = across.at(row);
    // Its first corner and its last are creases.
    const double round = plain ? side / 8.0 : std::clamp(side - 1, 0, 6) / 6.0;
    const Vec2 way = std::sqrt(1 - x * x) * aroundCircle(0.02 + 0.51 * round);
    return Corner{1.2 * Vec3{x, way.y, way.x},
                  row == 4 || row == 5 ? cream : shell.dimmed(0.75 + 0.25 * way.y)};
  });
  drawHelmetWings(pen, plain);
  const Paint strap{rgb(0x40221c), 0.1, 0.3};
  if (plain) return pen.vase({{1.25, 0.15, strap}, {1.21, 0.34, strap}}, 12);
  pen.vase({{1.215, 0.17, strap}, {1.17, 0.38, strap}}, 28);
  drawHoop(pen.turned(-0.15, xAxis).moved(-0.02 * yAxis), 1.14, 0.085, cream, 36);
}

void drawGoggles(const Pen& pen, bool plain) {
  Paint brass{rgb(0xffc850), 0.2, 1};
  brass.grain = Grain::Chrome;
  const Paint glass{rgb(0x1068b0), 0.4, 1};
  for (const double side : {-1.0, 1.0}) {
    drawTurned(pen.turned(side * 0.32, yAxis).turned(pi / 2 - 0.25, xAxis), !plain,
               {{0.34, 1.08, brass.dimmed(0.4)},
                {0.3, 1.27, brass},
                {0.235, 1.29, brass},
                {0.235, 1.29, glass},
                {0, 1.33, {rgb(0x90e4ff), 0.5, 1}}},
               plain ? 6 : 12);
  }
}

void makeRiderHair(const Pen& pen, int variety) {
  const bool plain = variety != 0;
  // It hangs from the helmet to a line that is high over the brow and low at the nape.
  constexpr std::array hairline{0.11, 0.1, 0.07, -0.03, -0.09, -0.11, -0.11, -0.12};
  drawRounded(pen, !plain, 3, 14, [&](int row, int side) {
    const double down = std::array{1.0, 0.72, 0.4}.at(row);
    const double rise = std::lerp(0.25, hairline.at(std::min(side, 14 - side)), down);
    return Corner{(row == 0 ? 1.01 : 1.08) * onRiderHead(side / 14.0, rise),
                  riderHair(0.6 + 0.3 * row)};
  });
  drawHelmet(pen.turned(helmetTilt, xAxis), plain);
}

/// The skin, the fringe and the goggles.
void makeRiderFront(const Pen& pen, int variety) {
  const bool plain = variety != 0;
  const Paint skin{rgb(0xffc4a0), 0.45};
  const int sides = plain ? 10 : 16;
  drawRounded(pen, !plain, 7, sides, [&](int row, int side) {
    const double rise = std::array{-0.25, -0.18, -0.115, -0.055, 0.01, 0.075, 0.14}.at(row);
    const Vec3 point = onRiderHead(1.0 * side / sides, rise);
    // Blood under the skin warms the shade of the chin and the fringe.
    const double shade =
        std::max(glm::smoothstep(-0.7, -1.0, point.y), glm::smoothstep(0.1, 0.6, point.y));
    return Corner{0.985 * point, {glm::mix(skin.colour, rgb(0xd87860), 0.7 * shade), skin.glow}};
  });
  drawGoggles(pen.turned(helmetTilt, xAxis), plain);
  drawEgg(pen, {0, -0.27, 0.94}, {0.1, 0.075, 0.11}, {rgb(0xffb090), 0.45}, plain ? 4 : 14);
  // Each lock runs from under the helmet to a tip, given in turns round and up.
  for (const Vec3& lock : {Vec3{0.035, -0.035, 0.068},
                           {-0.035, -0.125, 0.04},
                           {0.065, 0.115, 0.052},
                           {-0.14, -0.185, -0.075},
                           {0.14, 0.185, -0.075}}) {
    const double middle = (0.13 + lock.z) / 2;
    const std::array<Knot, 3> knots{
        {{onRiderHead(lock.x, 0.13), 0.2, riderHair(0.8)},
         {1.05 * onRiderHead(std::lerp(lock.x, lock.y, lock.z < 0 ? 1 : 0.35), middle), 0.2,
          riderHair(1.5)},
         {1.03 * onRiderHead(lock.y, lock.z), 0.01, riderHair()}}};
    drawHose(pen, knots, 4, onRiderHead(lock.y + 0.25, 0), 0.55, !plain);
  }
}

/// An oval on the face. Those off the middle are mirrored.
struct FacePatch {
  Vec2 centre;
  double halfWidth;
  double above;
  double below;
  double bend;  ///< How far its ends curl up.
  double tilt;  ///< How far its outer end rises.
  std::uint32_t colour;
  std::uint32_t lowerColour = colour;
  double shift = 0;  ///< To the same side on both halves, as a glint is.
  int only = 0;      ///< The one side that has it.

  FacePatch on(int side) const {
    FacePatch patch = *this;
    patch.only = side;
    return patch;
  }
};

void drawFacePatch(const Pen& pen, const FacePatch& patch, int side, double lift, bool plain) {
  const int sides = plain ? 8 : patch.halfWidth < 0.1 ? 16 : 28;
  const int rows = plain || patch.halfWidth < 0.15 ? 2 : 3;
  pen.loft(rows, sides, [&](int row, int corner) {
    const Vec2 way = (1 - row / (rows - 1.0)) * aroundCircle(1.0 * corner / sides);
    const Vec2 place{side * patch.centre.x + patch.shift + way.x * patch.halfWidth,
                     patch.centre.y + way.y * (way.y > 0 ? patch.above : patch.below) +
                         patch.bend * way.x * way.x + side * patch.tilt * way.x};
    return Corner{
        lift * Vec3{place, std::sqrt(1 - glm::dot(place, place))},
        {glm::mix(rgb(patch.colour), rgb(patch.lowerColour), glm::smoothstep(0.3, -1.0, way.y)),
         0.45}};
  });
}

/// Its variety is twice the face, and one more if it is plain.
void makeRiderFace(const Pen& pen, int variety) {
  const bool plain = variety % 2 != 0;
  pen.mesh().layered = true;
  // Each patch lies on those before it in its list.
  const auto draw = [&](std::initializer_list<FacePatch> patches) {
    double lift = plain ? 1.03 : 0.992;
    for (const FacePatch& patch : patches) {
      lift += plain ? 0.008 : 0.004;
      for (int side = patch.centre.x == 0 ? 1 : -1; side <= 1; side += 2) {
        if (patch.only != -side) drawFacePatch(pen, patch, side, lift, plain);
      }
    }
  };
  constexpr std::uint32_t ink = 0x2c1218;
  constexpr std::uint32_t white = 0xffffff;
  constexpr std::uint32_t hair = 0x5c2410;
  constexpr std::uint32_t throat = 0x5c1020;
  const auto drawOpenEyes = [&](int side) {
    draw({FacePatch{{0.385, -0.025}, 0.225, 0.25, 0.17, 0, 0.02, ink}.on(side),
          FacePatch{{0.37, -0.05}, 0.2, 0.22, 0.2, 0, 0, 0xdce0f4, white}.on(side),
          FacePatch{{0.345, -0.05}, 0.155, 0.2, 0.18, 0, 0, 0x0c2438, 0x20b8b0}.on(side),
          FacePatch{{0.345, -0.035}, 0.085, 0.115, 0.11, 0, 0, 0x100c18}.on(side),
          FacePatch{{0.345, 0.04}, 0.055, 0.06, 0.06, 0, 0, white, white, -0.055}.on(side)});
  };
  constexpr FacePatch shutEye{{0.37, 0.02}, 0.2, 0.045, 0.04, -0.13, 0, ink};
  constexpr FacePatch brow{{0.38, 0.33}, 0.16, 0.03, 0.025, -0.04, -0.015, hair};
  constexpr FacePatch smile{{0, -0.48}, 0.3, 0.005, 0.2, 0.08, 0, throat, 0xe05068};
  constexpr FacePatch teeth{{0, -0.485}, 0.25, 0.002, 0.075, 0.055, 0, white};
  constexpr FacePatch shout{{0, -0.45}, 0.29, 0.005, 0.36, 0.06, 0, throat};
  constexpr FacePatch tongue{{0, -0.72}, 0.15, 0.085, 0.07, 0.015, 0, 0xff7088};
  constexpr FacePatch upperTeeth{{0, -0.455}, 0.24, 0.002, 0.075, 0.04, 0, white};
  draw({{{0.6, -0.35}, 0.14, 0.085, 0.085, 0, 0.01, 0xffa090}});
  switch (static_cast<RiderFace>(variety / 2)) {
    case RiderFace::Grin: drawOpenEyes(0); return draw({brow, smile, teeth});
    case RiderFace::Blink: return draw({shutEye, brow, smile, teeth});
    case RiderFace::Wink: drawOpenEyes(1); return draw({shutEye.on(-1), brow, smile, teeth});
    case RiderFace::Whoop: drawOpenEyes(0); return draw({brow, shout, tongue, upperTeeth});
    case RiderFace::Laugh: return draw({shutEye, brow, shout, tongue, upperTeeth});
    case RiderFace::Keen:
      drawOpenEyes(0);
      return draw({{{0.38, 0.3}, 0.17, 0.032, 0.028, -0.035, 0.035, hair},
                   {{0, -0.5}, 0.27, 0.005, 0.17, 0.1, 0, throat, 0xe05068},
                   {{0, -0.503}, 0.22, 0.002, 0.06, 0.066, 0, white}});
    case RiderFace::Brace:
      drawOpenEyes(0);
      return draw({{{0.37, 0.35}, 0.16, 0.032, 0.028, -0.035, -0.05, hair},
                   {{0, -0.6}, 0.15, 0.13, 0.17, 0, 0, throat},
                   {{0, -0.7}, 0.1, 0.055, 0.055, 0, 0, 0xff7088}});
    case RiderFace::Flinch:
      return draw({{{0.36, 0.02}, 0.19, 0.04, 0.04, 0, 0.09, ink},
                   {{0.36, -0.11}, 0.19, 0.04, 0.04, 0, -0.05, ink},
                   {{0.35, 0.3}, 0.18, 0.035, 0.035, 0, -0.07, hair},
                   {{0, -0.6}, 0.25, 0.17, 0.06, -0.08, 0, throat}});
  }
}

/// Nostrils, and a mouth from ear to ear. Its variety is 2 if that gapes, and one more if it is
/// plain.
void makeFrogFace(const Pen& pen, int variety) {
  const bool plain = variety % 2 != 0;
  const bool gaping = variety >= 2;
  pen.mesh().layered = true;
  const std::array<FacePatch, 4> patches{
      {{{0.74, 0.06}, 0.13, 0.09, 0.09, 0, 0, 0xff9890},
       {{0.11, 0.2}, 0.035, 0.035, 0.035, 0, 0, 0x184018},
       {{0, -0.14}, 0.64, 0.005, gaping ? 0.5 : 0.07, 0.14, 0, 0x5c1020},
       {{0, -0.5}, 0.27, 0.12, 0.1, 0.02, 0, 0xff7088}}};
  for (int i = 0; i < (gaping ? 4 : 3); ++i) {
    for (int side = patches.at(i).centre.x == 0 ? 1 : -1; side <= 1; side += 2)
      drawFacePatch(pen, patches.at(i), side, (plain ? 1.1 : 1.02) + 0.01 * i, plain);
  }
}

}  // namespace

Paint riderHair(double tone) {
  return {tone * rgb(0x9c3c14), 0.15, 0.45};
}

void drawRiderHead(const Pen& pen, const RiderPose& pose, bool behind) {
  const int plain = static_cast<int>(pose.plain);
  const bool costumed = pose.kind != RiderKind::Daredevil;
  costumed ? drawCostumeHead(pen, pose.kind, pose.plain)
           : pen.place(madeOnce(makeRiderHair, plain));
  if (behind) return;
  if (pose.kind == RiderKind::Frog) {
    const bool gaping = pose.face == RiderFace::Whoop || pose.face == RiderFace::Laugh ||
                        pose.face == RiderFace::Brace;
    return pen.place(madeOnce(makeFrogFace, 2 * static_cast<int>(gaping) + plain));
  }
  if (!costumed) pen.place(madeOnce(makeRiderFront, plain));
  pen.place(madeOnce(makeRiderFace, 2 * static_cast<int>(pose.face) + plain));
}

}  // namespace heartline
