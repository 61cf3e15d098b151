#include "models.hpp"

#include <array>
#include <span>

#include "heartline/course/dimensions.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double sweeperMiddle = 0.72;
constexpr std::array<Vec2, 4> diamond{
    {{0, -0.7}, {size::hazardWidth / 2 + 0.05, 0}, {0, 0.7}, {-size::hazardWidth / 2 - 0.05, 0}}};

void drawCoin(const Pen& pen, bool detailed) {
  const Paint gold = colourOf(ObjectKind::Coin);
  const Paint bright{rgb(0xfff0a0), 0.7};
  const Paint deep{rgb(0xf08c00), 0.6};
  const Pen coin = pen.turned(pi / 2, xAxis).scaled(size::coinRadius);
  if (!detailed) {
    coin.lathe({{0, -0.2, bright}, {1, 0, gold}, {0, 0.2, bright}}, 7);
    return;
  }
  coin.lathe(
      {{0, -0.2, bright}, {0.68, -0.12, gold}, {1, 0, deep}, {0.68, 0.12, gold}, {0, 0.2, bright}},
      10);
}

void drawStar(const Pen& pen) {
  const Paint light{rgb(0xfffbd8), 1};
  const Paint deep = colourOf(ObjectKind::Star);
  const auto rim = [&](int i) {
    return Corner{{(i % 2 == 0 ? 0.58 : 0.26) * aroundCircle(0.25 + i / 10.0), 0},
                  i % 2 == 0 ? light : deep};
  };
  for (int i = 0; i < 10; ++i) {
    pen.blend({{0.16 * zAxis, i % 2 == 0 ? light : deep}, rim(i), rim(i + 1)});
    pen.blend({{-0.16 * zAxis, deep}, rim(i + 1), rim(i)});
  }
}

void drawShield(const Pen& pen) {
  constexpr std::array<Vec2, 6> outline{
      {{0, -0.55}, {0.38, -0.2}, {0.45, 0.36}, {0, 0.5}, {-0.45, 0.36}, {-0.38, -0.2}}};
  pen.slab(outline, 0.12, marking());
  pen.scaled(0.78).slab(outline, 0.26, colourOf(ObjectKind::Shield));
}

void drawMagnet(const Pen& pen) {
  const Paint paint = colourOf(ObjectKind::Magnet);
  constexpr int parts = 5;
  for (int i = 0; i < parts; ++i) {
    const Vec2 from = aroundCircle(0.5 + 0.5 * i / parts);
    const Vec2 to = aroundCircle(0.5 + 0.5 * (i + 1) / parts);
    pen.slab(std::array{0.18 * from, 0.44 * from, 0.44 * to, 0.18 * to}, 0.2, paint);
  }
  for (const double x : {-0.31, 0.31}) {
    pen.box({x, 0.1, 0}, {0.26, 0.2, 0.2}, paint);
    pen.box({x, 0.31, 0}, {0.26, 0.22, 0.2}, marking());
  }
}

/// An upright block with cut corners and a cross: go round.
void drawBarrier(const Pen& pen, bool detailed) {
  constexpr double x = size::hazardWidth / 2;
  constexpr double top = size::barrierHeight;
  constexpr double low = 0.2;
  constexpr double cut = 0.2;
  constexpr std::array<Vec2, 8> outline{{{-x + cut, low},
                                         {x - cut, low},
                                         {x, low + cut},
                                         {x, top - cut},
                                         {x - cut, top},
                                         {-x + cut, top},
                                         {-x, top - cut},
                                         {-x, low + cut}}};
  pen.slab(outline, size::hazardDepth, colourOf(ObjectKind::Barrier));
  // A pale rim sets it off from dark lanes and red rock alike.
  if (detailed)
    drawRim(pen.moved({0, 0, size::hazardDepth / 2 + 0.03}), outline, {0, (low + top) / 2}, 0.9, 1,
            marking());
  const Pen front = pen.moved({0, (low + top) / 2, size::hazardDepth / 2 + 0.03});
  for (const double angle : {-pi / 4, pi / 4}) {
    front.turned(angle, zAxis)
        .face({{-0.42, -0.09, 0}, {0.42, -0.09, 0}, {0.42, 0.09, 0}, {-0.42, 0.09, 0}}, marking());
  }
  if (detailed)
    pen.box({0, low / 2 + gauge::deck / 2, 0}, {0.7, low - gauge::deck, 0.25}, rgb(0x2b3242));
}

/// A bar on two posts with arrows that point down: go under.
void drawBeam(const Pen& pen, const Stance& stance) {
  const LaneSet lanes = stance.lanes;
  const int lane = stance.lane;
  constexpr double wires = 3;  // How high they go, over a beam that must not be jumped.
  constexpr double middle = (size::beamUnderside + size::beamTop) / 2;
  constexpr double depth =
      size::hazardDepth - 0.04;  // Or it would flicker through a keyhole's barriers.
  const Paint paint = colourOf(ObjectKind::Beam);
  const auto edge = [&](int side) {
    if (lane == side) return size::trackWidth / 2 + 0.25 - size::lanePitch;
    return lanes.has(lane + side) ? size::lanePitch / 2 : size::hazardWidth / 2 + 0.1;
  };
  pen.box({(edge(1) - edge(-1)) / 2, middle, 0},
          {edge(1) + edge(-1), size::beamTop - size::beamUnderside, depth}, paint);
  for (int wire = 0; stance.tall && wire < 4; ++wire)
    pen.box({(edge(1) - edge(-1)) / 2, wires - 0.32 * wire, 0}, {edge(1) + edge(-1), 0.06, 0.06},
            {paint.colour, 1});
  for (const int side : {-1, 1}) {
    const double z = size::hazardDepth / 2 + 0.03;
    const double x = side * 0.36;
    pen.face({{x, middle - 0.18, z}, {x + 0.24, middle + 0.17, z}, {x - 0.24, middle + 0.17, z}},
             marking());
    if (lane != side && lanes.has(lane + side)) continue;
    const double top = stance.tall ? wires + 0.1 : size::beamUnderside;
    pen.box({side * (edge(side) - 0.08), top / 2 - 0.1, 0}, {0.14, top + 0.2, 0.2},
            {0.55 * paint.colour, 0.4});
  }
}

/// A striped diamond on a trolley: go round the place where it will be.
void drawSweeper(const Pen& pen) {
  const Pen sign = pen.moved({0, sweeperMiddle, 0});
  sign.slab(diamond, size::hazardDepth, colourOf(ObjectKind::Sweeper));
  const Paint ink{rgb(0x1a1420), 1};
  constexpr double z = size::hazardDepth / 2 + 0.03;
  // Two rims set it off from sand and from night alike.
  drawRim(sign.moved(z * zAxis), diamond, {}, 0.86, 0.95, ink);
  drawRim(sign.moved(z * zAxis), diamond, {}, 0.95, 1.08, marking());
  for (const double angle : {0.0, pi}) {
    sign.turned(angle, zAxis).face({{0.55, 0, z}, {0.2, 0.3, z}, {0.2, -0.3, z}}, ink);
  }
  sign.face({{-0.2, -0.1, z}, {0.2, -0.1, z}, {0.2, 0.1, z}, {-0.2, 0.1, z}}, ink);
  pen.box({0, 0.06, 0}, {0.8, 0.2, 0.5}, rgb(0x2b3242));
}

/// The outline of a sweeper, where the cart will meet it.
void drawSweeperMark(const Pen& pen) {
  drawRim(pen.moved({0, sweeperMiddle, -0.05}), diamond, {}, 0.86, 1.06, marking());
}

}  // namespace

Paint marking() {
  return {rgb(0xffffff), 0.85};
}

void drawRim(const Pen& pen, std::span<const Vec2> outline, const Vec2& middle, double inner,
             double outer, const Paint& paint) {
  const auto at = [&](std::size_t corner, double share) {
    return Vec3{glm::mix(middle, outline[corner % outline.size()], share), 0};
  };
  for (std::size_t i = 0; i < outline.size(); ++i)
    pen.face({at(i, inner), at(i, outer), at(i + 1, outer), at(i + 1, inner)}, paint);
}

Paint colourOf(ObjectKind kind) {
  const ObjectTraits& traits = traitsOf(kind);
  return {rgb(traits.colour), traits.answer == Answer::RaiseHands ? 1 : 0.78};
}

void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance) {
  if (stance.tall && blocksLanes(kind)) drawSpikes(pen.moved({stance.swing, 0, 0}), colourOf(kind));
  switch (kind) {
    case ObjectKind::Barrier: return drawBarrier(pen, stance.detailed);
    case ObjectKind::Beam: return drawBeam(pen, stance);
    case ObjectKind::Sweeper:
      drawSweeper(pen.moved({stance.swing, 0, 0}));
      return drawSweeperMark(pen);
    case ObjectKind::Coin: return drawCoin(pen, stance.detailed);
    case ObjectKind::Star: return drawStar(pen);
    case ObjectKind::Shield: return drawShield(pen);
    case ObjectKind::Magnet: return drawMagnet(pen);
    case ObjectKind::Hurdle: return drawHurdle(pen);
    case ObjectKind::Hole:
    case ObjectKind::Gap: return drawSign(pen, stance);
    case ObjectKind::Runaway: return drawRunaway(pen, stance);
    case ObjectKind::Ring: return drawRing(pen, stance);
    case ObjectKind::Gem: return drawGem(pen);
  }
}

}  // namespace heartline
