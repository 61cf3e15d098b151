#include "models.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "fine_barriers.hpp"
#include "hazard_parts.hpp"
#include "pickup_models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double hazardFace = size::hazardDepth / 2;
constexpr double sweeperMiddle = 0.72;
constexpr std::array<Vec2, 4> sweeperOutline{{{0, -0.7}, {0.7, 0}, {0, 0.7}, {-0.7, 0}}};

constexpr double barrierFoot = 0.08;
constexpr Vec3 barrierSize{size::hazardWidth, size::barrierHeight - barrierFoot, size::hazardDepth};

/// A soft roll of that, along the top of a barrier.
void drawBarrierHeap(const Pen& pen, int variety, double tousle) {
  const Paint load = hazardLoadOf(variety);
  const Pen top = pen.moved((barrierSize.y / 2 - 0.06) * yAxis);
  const std::array<Knot, 4> roll{{{-0.71 * xAxis, 0, load.dimmed(0.7)},
                                  {-0.6 * xAxis, 0.3, load},
                                  {0.6 * xAxis, 0.3, load},
                                  {0.71 * xAxis, 0, load.dimmed(0.7)}}};
  drawHose(top, roll, 6, zAxis, 0.46);
  drawHazardFringe(top.moved(0.29 * zAxis), 1.2, tousle, load);
}

/// A field gate, with bales of straw behind it.
void drawBaleGate(const Pen& pen, int variety) {
  const Paint straw = hazardLoadOf(variety).dimmed(0.7);
  pen.box(-0.05 * zAxis, barrierSize - Vec3{0.06, 0.06, 0.1}, straw);
  const Paint wood = Paint::livery();
  for (const double y : {-0.45, -0.07, 0.31})
    drawOblong(pen.moved({0, y, hazardFace}), barrierSize.x, 0.27, wood);
  for (const double x : {-0.58, 0.58})
    pen.box({x, -0.02, hazardFace}, {0.16, barrierSize.y, 0.22}, wood.dimmed(0.5));
  drawBarrierHeap(pen, variety, 0.09);
}

void drawDynamite(const Pen& pen, int /*variety*/) {
  constexpr double top = barrierSize.y / 2;
  const Paint paper{rgb(0xf4dcb0), 0.45};
  for (const double x : {-0.44, 0.0, 0.44}) {
    pen.moved(x * xAxis).loft(4, 6, [&](int row, int side) {
      const Vec2 way = std::array{0.22, 0.22, 0.22, 0.0}.at(row) * aroundCircle(side / 6.0);
      return Corner{{way.x, std::array{-top, top - 0.07, top - 0.07, top}.at(row), -way.y},
                    row < 2 ? Paint::livery(side % 3 == 0 ? 0.15 : 1, 0.4) : paper};
    });
    pen.rod({{x, top - 0.02, 0.05}, hazardInk()}, {{x + 0.06, top + 0.06, 0.16}, hazardInk()}, 0.04,
            0, 3);
  }
  for (const double y : {-0.46, 0.42})
    drawOblong(pen.moved({0, y, hazardFace}), barrierSize.x - 0.16, 0.07, hazardInk());
}

/// Blocks of ice, lashed to a red sledge that stands on end.
void drawIceWall(const Pen& pen, int variety) {
  for (const double y : {-0.3, 0.28})
    drawBevelled(pen.moved({0, y, -0.05}), oblongOf(barrierSize.x, 0.6), 0.4, 0.09,
                 {rgb(0xd0f4ff), 0.5, 1}, {rgb(0x48b0e8), 0.5, 1});
  for (const double x : {-0.37, 0.0, 0.37})
    drawOblong(pen.moved({x, -0.04, hazardFace}), 0.3, barrierSize.y - 0.1, Paint::livery(1, 0.7));
  drawBarrierHeap(pen, variety, 0);
}

void drawLaserGate(const Pen& pen, int variety) {
  drawHazardPanel(pen, variety, barrierSize - 0.26 * xAxis, 5);
  for (const double x : {-0.58, 0.58}) {
    const Paint chrome{rgb(0x404868), 0.3, 1};
    const Paint beacon{rgb(0xffb030), 1};
    pen.moved({x, 0, 0.1})
        .vase({{0.13, -0.64, hazardInk()},
               {0.1, 0.44, chrome},
               {0.11, 0.44, beacon},
               {0, 0.68, beacon}},
              5);
  }
}

/// From corner to corner: planks, skis or beams of light.
void drawCrossBrace(const Pen& pen, int variety) {
  const bool lit = variety == static_cast<int>(Build::Lit);
  const Paint paint{rgb(std::array{0xfff4e0U, 0xfff4e0U, 0xffffffU, 0xffffffU}.at(variety)),
                    lit ? 1 : 0.75};
  const double half = lit ? 0.06 : 0.1;
  for (const double side : {-1.0, 1.0}) {
    const Pen stroke =
        pen.moved({0, -0.04, hazardFace + 0.07 + 0.025 * side}).turned(side * 0.73, zAxis);
    drawOblong(stroke.moved({-0.03 * side, -0.05, -0.035}), 1.4, 2.2 * half, Paint::livery(0.12));
    stroke.loft(2, 4, [&](int row, int corner) {
      const Vec2 way = aroundCircle(corner / 4.0);
      return Corner{{1.46 * (row - 0.5), half * way.x, 0.04 * way.y},
                    paint.dimmed(0.9 + 0.1 * way.x * side)};
    });
  }
  if (!lit)
    drawOblong(pen.moved({0, -0.04, hazardFace + 0.14}).turned(pi / 4, zAxis), 0.07, 0.07,
               hazardInk());
}

/// An upright block with a cross: go round.
void makeBarrier(const Pen& pen, int variety) {
  constexpr std::array byBuild{drawBaleGate, drawDynamite, drawIceWall, drawLaserGate};
  const Pen middle = pen.moved((barrierFoot + barrierSize.y / 2) * yAxis);
  if (variety == plainHazard) {
    drawHazardPanel(middle, variety, barrierSize, 1);
    for (const double angle : {-0.73, 0.73})
      drawOblong(middle.moved({0, -0.04, hazardFace + 0.05}).turned(angle, zAxis), 1.4, 0.16,
                 marking());
  } else {
    byBuild.at(variety)(middle, variety);
    drawCrossBrace(middle, variety);
  }
  drawHazardBase(pen, variety);
}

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

/// Its posts stand on a girder under the rails. Wires over it show that it must not be jumped.
void drawBeam(const Pen& pen, const Stance& stance, int variety, const Paint& paint) {
  const auto edge = [&](int side) { return side * (stance.lane == side ? 0.9 : 0.75); };
  const double left = edge(-1);
  const double right = edge(1);
  pen.moved({(left + right) / 2, 0, 0})
      .scaled({(right - left) / size::lanePitch, 1, 1})
      .place(madeOnce(makeBeam, variety), paint);
  if (stance.detailed) pen.tube({left, -0.26, 0}, {right, -0.26, 0}, 0.09, hazardInk());
  for (int wire = 0; stance.tall && wire < 4; ++wire)
    pen.tube({left, 3 - 0.3 * wire, 0}, {right, 3 - 0.3 * wire, 0}, 0.03, {paint.colour, 1});
  for (const int side : {-1, 1}) {
    if (stance.joins(side)) continue;
    const Pen post = pen.moved(edge(side) * xAxis);
    if (stance.detailed) post.place(madeOnce(makeBeamPost, variety), paint);
    post.tube(Vec3{0}, (stance.tall ? 3.1 : size::beamUnderside) * yAxis, 0.05, paint.dimmed(0.45));
  }
}

/// A diamond on a trolley: go round the place where it will be.
void makeSweeper(const Pen& pen, int variety) {
  constexpr double side = 0.98;
  const Pen sign = pen.moved({0, sweeperMiddle, 0});
  drawHazardPanel(sign.turned(pi / 4, zAxis), variety, {side, side, size::hazardDepth},
                  std::array{3, 2, 1, 4, 1}.at(variety));
  const Pen front = sign.moved((hazardFace + 0.03) * zAxis);
  // A dark rim sets it off from sand, and the pale trim from the night.
  drawRim(front, sweeperOutline, 0.93, 1.02, hazardInk());
  for (const double way : {-1.0, 1.0}) {
    drawHazardTrim(sign.turned(way * pi / 4, zAxis).moved(0.53 * yAxis), variety, 1.06, 0.48);
    front.face({{way * 0.5, 0, 0}, {way * 0.18, way * 0.26, 0}, {way * 0.18, -way * 0.26, 0}},
               hazardInk());
  }
  drawOblong(front, 0.36, 0.18, hazardInk());
  drawHazardBase(pen, variety);
}

/// Its outline stands where the cart will meet it.
void drawSweeperMark(const Pen& pen, const Paint& paint) {
  for (std::size_t i = 0; i < sweeperOutline.size(); ++i) {
    pen.moved({0, sweeperMiddle, -0.05})
        .tube({0.94 * sweeperOutline.at(i), 0}, {0.94 * sweeperOutline.at((i + 1) % 4), 0}, 0.05,
              {glm::mix(paint.colour, Colour{1}, 0.12), 1});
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

/// A loose wagon, headlamps first, heaped with what its park has.
void makeRunaway(const Pen& pen, int variety) {
  constexpr double x = size::hazardWidth / 2;
  constexpr double brim = 1.16;
  constexpr std::array<Vec2, 4> tub{{{0.16 - x, -0.45}, {x - 0.16, -0.45}, {x, 0.45}, {-x, 0.45}}};
  const Pen body = pen.moved({0, brim - 0.45, hazardFace - runawayLength / 2});
  const Pen front = body.moved((runawayLength / 2 + 0.02) * zAxis);
  body.slab(tub, runawayLength, Paint::livery(1, 0.4));
  const bool plain = variety == plainHazard;
  const Paint load = hazardLoadOf(variety);
  body.moved(0.45 * yAxis)
      .vase({{plain ? 0 : 0.64, 0, load.dimmed(0.5)},
             {0.42, 0.18, load},
             {0, size::runawayHeight - brim + 0.03, load}},
            plain ? 3 : 7);
  for (const double side : {-1.0, 1.0}) {
    const Pen lamp = front.moved({side * 0.29, 0.1, 0});
    const Paint light{rgb(0xfff4b0), 0.92};
    lamp.turned(pi / 2, xAxis)
        .lathe({{0.18, 0, light.dimmed(0.6)}, {0, 0.05, light}}, plain ? 4 : 8);
    if (plain) continue;
    drawOblong(lamp.moved({0, 0.15, 0.06}).turned(side * 0.4, zAxis), 0.46, 0.13, hazardInk());
    for (const double z : {-0.05, -0.95}) {
      pen.moved({side * gauge::rail, 0.2, z})
          .turned(-side * pi / 2, zAxis)
          .lathe({{0.21, -0.08, hazardInk()}, {0.21, 0.08, hazardInk()}, {0, 0.1, marking()}}, 5);
    }
  }
  drawOblong(front.moved(-0.26 * yAxis), 0.76, 0.22, hazardInk());
  if (plain) return;
  drawRim(front, tub, 0.94, 1.02, marking());
  for (int tooth = -2; tooth <= 2; ++tooth) {
    front.moved({0.14 * tooth, -0.17, 0.02})
        .face({{-0.07, 0, 0}, {0, -0.16, 0}, {0.07, 0, 0}}, marking());
  }
}

void drawRunawayBeams(const Pen& pen) {
  for (const double x : {-0.29, 0.29}) pen.halo({x, 0.8, 0.4}, 0.7, 0.5 * rgb(0xfff0b0));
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
  const Paint paint{colourOf(kind).colour, stance.build == Build::Lit ? 0.45 : 0.25};
  const Pen swung = pen.moved({stance.swing, 0, 0});
  if (stance.tall && blocksLanes(kind)) drawSpikes(swung, paint, variety);
  switch (kind) {
    case ObjectKind::Barrier:
      // No two that stand side by side are alike.
      if (stance.detailed && stance.lane == 0 && (stance.joins(-1) || stance.joins(1)))
        return pen.place(madeOnce(makeKeg, variety + (stance.fine ? plainHazard : 0)), paint);
      return pen.place(madeOnce(stance.fine ? makeFineBarrier : makeBarrier, variety), paint);
    case ObjectKind::Beam: return drawBeam(pen, stance, variety, paint);
    case ObjectKind::Sweeper:
      swung.place(madeOnce(makeSweeper, variety), paint);
      return drawSweeperMark(pen, paint);
    case ObjectKind::Hurdle: return pen.place(madeOnce(makeHurdle, variety), paint);
    case ObjectKind::Hole:
    case ObjectKind::Gap: return drawSign(pen, stance);
    case ObjectKind::Runaway:
      if (!stance.detailed) drawRunawayBeams(pen);  // Close by, they would blur its face.
      return pen.turned(stance.still ? 0 : 0.04 * std::sin(17 * stance.clock), zAxis)
          .place(madeOnce(stance.fine ? makeFineRunaway : makeRunaway, variety), paint);
    case ObjectKind::Coin: return drawCoin(pen, stance);
    case ObjectKind::Star: return pen.place(madeOnce(makeStar));
    case ObjectKind::Shield: return pen.place(madeOnce(makeShield));
    case ObjectKind::Magnet: return pen.place(madeOnce(makeMagnet));
    case ObjectKind::Ring: return drawRing(pen, stance);
    case ObjectKind::Gem: return pen.place(madeOnce(makeGem));
  }
}

}  // namespace heartline
