#include "models.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "guards.hpp"
#include "hazard_parts.hpp"
#include "pickup_models.hpp"
#include "runaway.hpp"
#include "sweeper.hpp"

namespace heartline {
namespace {

constexpr double hazardFace = size::hazardDepth / 2;

/// One lane of a bar with arrows that point down: go under.
void makeBeam(const Pen& pen, int variety) {
  constexpr double height = size::beamTop - size::beamUnderside;
  // Any deeper, and it would flicker through a keyhole's barriers.
  constexpr double depth = size::hazardDepth - 0.06;
  const Pen middle = pen.moved({0, size::beamUnderside + height / 2, 0});
  drawHazardPanel(middle, variety, {size::lanePitch, height, depth},
                  std::array{2, 1, 1, 2, 1}.at(variety));
  drawHazardTrim(pen.moved(size::beamTop * yAxis), variety, size::lanePitch, depth + 0.03);
  // Purple alone is lost against a night sky.
  if (variety == static_cast<int>(Build::Lit))
    drawHazardTrim(pen.moved((size::beamUnderside + 0.05) * yAxis), variety, size::lanePitch,
                   depth);
  for (const double x : {-0.37, 0.37}) {
    middle.moved({x, -0.02, hazardFace + 0.03})
        .face({{0, -0.19, 0}, {0.24, 0.15, 0}, {-0.24, 0.15, 0}}, marking());
  }
}

void makeBeamPost(const Pen& pen, int variety) {
  const Paint paint = Paint::livery(0.45);
  pen.lathe({{0.2, -0.2, hazardInk()},
             {0.1, 0.12, paint.dimmed(0.4)},
             {0.1, size::beamTop + 0.06, paint},
             {0, size::beamTop + 0.18, hazardTrimOf(variety)}},
            4);
}

void makeBeamBunting(const Pen& pen, int /*variety*/) {
  for (int flag = 0; flag < 6; ++flag) {
    pen.moved({0.5 * (flag % 3 - 1), flag < 3 ? 3 : 2.4, 0})
        .face({{-0.15, 0, 0}, {0, -0.3, 0}, {0.15, 0, 0}},
              flag % 2 == 0 ? marking() : Paint::livery(1.2));
  }
}

/// Its posts stand on a girder under the rails. Strings of flags over it show that it must not be
/// jumped.
void drawBeam(const Pen& pen, const Stance& stance, int variety, const Paint& paint) {
  const auto edge = [&](int side) { return side * (stance.lane == side ? 0.9 : 0.75); };
  const double left = edge(-1);
  const double right = edge(1);
  pen.moved({(left + right) / 2, 0, 0})
      .scaled({(right - left) / size::lanePitch, 1, 1})
      .place(madeOnce(makeBeam, variety), paint);
  if (stance.detailed) pen.tube({left, -0.26, 0}, {right, -0.26, 0}, 0.09, hazardInk());
  for (int wire = 0; stance.tall && wire < 2; ++wire)
    pen.tube({left, 3 - 0.6 * wire, 0}, {right, 3 - 0.6 * wire, 0}, 0.03, {paint.colour, 1});
  if (stance.tall && stance.detailed) pen.place(madeOnce(makeBeamBunting), paint);
  for (const int side : {-1, 1}) {
    if (stance.joins(side)) continue;
    const Pen post = pen.moved(edge(side) * xAxis);
    if (stance.detailed) post.place(madeOnce(makeBeamPost, variety), paint);
    if (stance.tall) post.tube(3.05 * yAxis, spikeTop * yAxis, 0.1, marking());
    post.tube(Vec3{0}, (stance.tall ? 3.1 : size::beamUnderside) * yAxis, 0.07, paint.dimmed(0.6));
  }
}

/// A low board with arrows that point up: go over.
void makeHurdle(const Pen& pen, int variety) {
  constexpr double foot = 0.14;
  constexpr double width = size::hazardWidth;
  const Pen middle = pen.moved({0, (foot + size::hurdleHeight) / 2, 0});
  drawHazardPanel(middle, variety, {width, size::hurdleHeight - foot, 0.26},
                  std::array{2, 2, 1, 3, 1}.at(variety));
  drawHazardTrim(pen.moved(size::hurdleHeight * yAxis), variety, width, 0.3);
  for (const double side : {-1.0, 1.0}) {
    drawChevron(middle.moved({side * 0.3, -0.05, 0.17}), {0.23, 0.18}, 0.17, hazardInk());
    if (variety != plainHazard)
      pen.box({side * (width / 2 - 0.01), 0.41, 0}, {0.12, 0.7, 0.36}, marking());
  }
  drawHazardBase(pen, variety);
}

}  // namespace

Paint marking() {
  return {rgb(0xffffff), 0.85};
}

Paint colourOf(ObjectKind kind) {
  const ObjectTraits& traits = traitsOf(kind);
  return {rgb(traits.colour), traits.answer == Answer::RaiseHands ? 1 : 0.78};
}

void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance) {
  const int variety = stance.detailed ? static_cast<int>(stance.build) : plainHazard;
  const Paint paint{colourOf(kind).colour, stance.build == Build::Lit ? 0.32 : 0.25};
  const Pen swung = pen.moved({stance.swing, 0, 0});
  if (stance.tall && blocksLanes(kind))
    drawStaff(swung, kind == ObjectKind::Barrier ? 0.7 * handOf(stance) : 0, paint, variety);
  switch (kind) {
    case ObjectKind::Barrier: return drawGuard(pen, stance, paint);
    case ObjectKind::Beam: return drawBeam(pen, stance, variety, paint);
    case ObjectKind::Sweeper: return drawSweeper(pen, stance, paint);
    case ObjectKind::Hurdle: return pen.place(madeOnce(makeHurdle, variety), paint);
    case ObjectKind::Hole:
    case ObjectKind::Gap: return drawSign(pen, stance);
    case ObjectKind::Runaway: return drawRunaway(pen, stance, paint);
    case ObjectKind::Coin: return drawCoin(pen, stance);
    case ObjectKind::Star: return pen.place(madeOnce(makeStar));
    case ObjectKind::Shield: return pen.place(madeOnce(makeShield));
    case ObjectKind::Magnet: return pen.place(madeOnce(makeMagnet));
    case ObjectKind::Ring: return drawRing(pen, stance);
    case ObjectKind::Gem: return pen.place(madeOnce(makeGem));
  }
}

}  // namespace heartline
