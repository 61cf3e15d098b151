#include "guards.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "guard_kits.hpp"
#include "hazard_parts.hpp"
#include "scowl.hpp"

namespace heartline {
namespace {

constexpr Vec3 guardSkull{0.46, 0.37, 0.36};
constexpr double guardBrow = 1.06;   // The height of the middle of its head.
constexpr double guardDepth = 0.58;  // Of its coat, as a share of the width.

/// The outline of a coat, from the hem up.
using CoatOutline = std::array<Vec2, 6>;

/// The guard with its tool on the left is brawny. The other has its park's figure: a scarecrow's
/// smock, a poncho, two balls of snow, or a clown's pear.
const CoatOutline& guardCoatOf(int build, double hand) {
  static constexpr std::array<CoatOutline, 4> byBuild{
      {{{{0.6, 0.14}, {0.54, 0.26}, {0.42, 0.42}, {0.5, 0.58}, {0.5, 0.73}, {0.2, 0.82}}},
       {{{0.34, 0.2}, {0.68, 0.24}, {0.61, 0.4}, {0.51, 0.58}, {0.4, 0.73}, {0.2, 0.82}}},
       {{{0.5, 0.1}, {0.66, 0.26}, {0.6, 0.44}, {0.46, 0.55}, {0.5, 0.7}, {0.2, 0.84}}},
       {{{0.46, 0.12}, {0.66, 0.24}, {0.67, 0.4}, {0.52, 0.58}, {0.36, 0.73}, {0.2, 0.82}}}}};
  static constexpr CoatOutline brawny{
      {{0.36, 0.2}, {0.42, 0.3}, {0.5, 0.45}, {0.58, 0.62}, {0.55, 0.78}, {0.2, 0.9}}};
  return hand > 0 ? byBuild.at(build) : brawny;
}

Paint guardWhite() {
  return {rgb(0xfff8ec), 0.55, 0.3};
}

/// `ribs` of 1 gives it a pumpkin's furrows.
void drawGuardSkull(const Pen& head, const Paint& skin, double ribs, Carving carving) {
  const int rows = carving.rough() ? 4 : 2 * carving.sides / 3;
  const int sides = carving.fine() ? 36 : carving.sides;
  head.loft(rows, sides, [&](int row, int side) {
    const Vec2 up = aroundCircle((carving.fine() ? 0.43 : 0.4) * row / (rows - 1) - 0.18);
    const double furrow = carving.fine() && side % 3 == 0 ? ribs : 0;
    const Vec2 way = up.x * (1 - 0.06 * furrow) * aroundCircle(0.25 + (side + 0.5) / sides);
    return Corner{{way.x, up.y, -way.y}, skin.dimmed((0.85 + 0.15 * up.y) * (1 - 0.4 * furrow))};
  });
}

/// Its brim turns up at the sides by `curl`.
void drawGuardHat(const Pen& head, double brim, double curl, const Paint& felt, Carving carving) {
  const Paint band = Paint::livery();
  const std::array<Pen::Ring, 8> outline{{{0.5, 0.6, felt.dimmed(0.4)},
                                          {brim, 0.66, felt},
                                          {0.64, 0.74, felt},
                                          {0.64, 0.74, band},
                                          {0.62, 0.94, band},
                                          {0.62, 0.94, felt},
                                          {0.54, 1.3, felt},
                                          {0, 1.36, felt}}};
  const int rows = carving.rough() ? 4 : outline.size();
  const Pen hat = carving.startled ? head.moved(0.3 * yAxis).turned(0.3, zAxis) : head;
  hat.turned(-0.14, xAxis).loft(rows, carving.sides, [&](int row, int side) {
    const Pen::Ring& ring = outline.at(carving.rough() ? std::array{1, 2, 6, 7}.at(row) : row);
    const Vec2 way = ring.radius * aroundCircle(1.0 * side / carving.sides);
    return Corner{
        {way.x, ring.height + curl * std::pow(way.x / brim, 4), -std::clamp(way.y, -1.05, 1.05)},
        ring.paint};
  });
}

/// Points that stand out round the y axis: straw, spines or a ruff.
void drawGuardFrill(const Pen& pen, double from, double to, double droop, int points, double girth,
                    const Paint& paint) {
  for (int point = 0; point < points; ++point) {
    const Vec2 way = aroundCircle((point + 0.5) / points);
    const Vec3 out{way.x, 0, 0.7 * way.y};
    pen.rod({from * out, paint.dimmed(0.7)},
            {to * out - droop * (1 + 0.4 * std::sin(7 * point)) * yAxis, paint}, girth, 0,
            points > 12 ? 7 : 3);
  }
}

void drawScarecrowHead(const Pen& head, Carving carving) {
  const Paint straw{rgb(0xf4cc50), 0.3};
  const Paint candle{rgb(0xfff080), 1};
  drawGuardSkull(head, {rgb(0xff8818), 0.3, 0.4}, 1, carving);
  drawScowlEyes(head, candle, carving);
  drawScowlTeeth(head, candle, carving);
  drawGuardHat(head, 1.35, -0.16, straw, carving);
  if (!carving.rough())
    drawGuardFrill(head.moved(-0.72 * yAxis), 0.5, 1.35, 0.2, carving.sides, 0.16, straw);
}

void drawCactusHead(const Pen& head, Carving carving) {
  drawGuardSkull(head, {rgb(0x48b840), 0.3, 0.2}, 1, carving);
  drawScowlEyes(head, rgb(0xff9020), carving);
  drawScowlTeeth(head, guardWhite(), carving);
  drawGuardHat(head, 1.35, 0.4, {rgb(0x583020), 0.2}, carving);
  for (int spine = 0; !carving.rough() && spine < 6; ++spine)
    head.turned((spine % 2 == 0 ? 1 : -1) * (1.2 + 0.14 * spine), zAxis)
        .rod({0.95 * yAxis, guardWhite()}, {1.3 * yAxis, guardWhite()}, 0.05, 0, 3);
}

void drawSnowmanHead(const Pen& head, Carving carving) {
  const Paint carrot{rgb(0xff7818), 0.4};
  drawGuardSkull(head, {rgb(0xe8f2ff), 0.35}, 0, carving);
  drawScowlEyes(head, {rgb(0x80e0ff), 0.9}, carving);
  drawGuardHat(head, 1.05, 0.1, {rgb(0x282c48), 0.2, 0.6}, carving);
  if (carving.rough()) return;
  head.rod({{0, -0.24, 0.9}, carrot}, {{0.25, -0.4, 1.4}, carrot}, 0.17, 0, carving.few());
  for (int coal = -2; coal <= 2; ++coal)
    drawScowlPatch(head, {0.19 * coal, -0.56 - 0.035 * coal * coal}, Vec2{0.075}, 0, 1.03,
                   hazardInk(), {carving.few() + 4});
  drawHoop(head.moved(-0.78 * yAxis).scaled({1, 1, 0.8}), 0.8, 0.2, {rgb(0x18a878), 0.3},
           carving.sides);
}

void drawClownHead(const Pen& head, Carving carving) {
  drawGuardSkull(head, {rgb(0xf4d8d8), 0.25, 0.4}, 0, carving);
  drawScowlEyes(head, {rgb(0xffe040), 1}, carving);
  drawScowlTeeth(head, guardWhite(), carving);
  const Paint hair{rgb(0x20c8ff), 0.6};
  const Paint gold{rgb(0xffd040), 0.7, 1};
  head.vase({{0.7, 0.62, gold},
             {0.58, 0.82, gold},
             {0.58, 0.82, Paint::livery()},
             {0, 1.45, Paint::livery()}},
            carving.rough() ? 4 : carving.sides);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(head, {side, 0.35, -0.1}, Vec3{0.38}, hair, carving.few());
    if (carving.fine()) drawEgg(head, {1.1 * side, -0.08, -0.1}, Vec3{0.28}, hair, carving.few());
  }
  if (carving.rough()) return;
  drawEgg(head, {0, -0.24, 1}, Vec3{0.2}, Paint::livery(1, 1), carving.few());
  drawGuardFrill(head.moved(-0.8 * yAxis), 0.5, 1.35, 0.1, carving.sides, 0.24, gold);
}

/// Locks of hair, swept back from the forehead.
void drawBeastCrest(const Pen& head, const Paint& mane, Carving carving) {
  if (!carving.fine()) return drawEgg(head, {0, 0.95, 0}, {0.5, 0.5, 0.45}, mane, 6);
  for (int lock = -2; lock <= 2; ++lock) {
    const double tall = 1.55 - 0.13 * std::abs(lock);
    const std::array<Knot, 4> knots{{{{0, 0.6, 0.35}, 0.16, mane.dimmed(0.5)},
                                     {{0, 1, 0.35}, 0.22, mane},
                                     {{-0.04, tall - 0.25, 0.2}, 0.14, mane},
                                     {{0.1, tall, -0.1}, 0, mane}}};
    drawHose(head.turned(0.2 * lock, zAxis).moved(-0.1 * std::abs(lock) * zAxis), knots, 5, xAxis,
             1, true);
  }
}

/// Each park's other guard: a boar, a bull, a yeti or a lion.
void drawBeastHead(const Pen& head, int build, Carving carving) {
  const Paint fur = beastFur(build);
  const Paint muzzle{rgb(std::array{0xf86c88U, 0xf0c098U, 0xd8f0ffU, 0xfff0d0U}.at(build)), 0.4};
  const Paint mane{rgb(std::array{0x78402cU, 0x382018U, 0xffffffU, 0xc03890U}.at(build)), 0.4};
  drawGuardSkull(head, fur, 0, carving);
  drawBeastCrest(head, mane, carving);
  drawScowlEyes(head.turned(-0.15, xAxis), rgb(0xffa020), carving);
  if (carving.rough()) return;
  drawEgg(head, {0, -0.3, 0.88}, {0.4, 0.25, 0.3}, muzzle, carving.sides - 2);
  if (carving.fine())
    drawEgg(head, {0, -0.62, 0.5}, {0.68, 0.26, 0.42}, fur.dimmed(0.8), carving.sides);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(head, {0.15 * side, -0.27, 1.15}, {0.07, 0.09, 0.05}, hazardInk(), carving.few());
    const std::array<Knot, 3> tusk{{{{0.42 * side, -0.58, 0.76}, 0.11, guardWhite().dimmed(0.6)},
                                    {{0.58 * side, -0.4, 0.9}, 0.09, guardWhite()},
                                    {{0.6 * side, -0.12, 0.92}, 0, guardWhite()}}};
    drawHose(head, tusk, 4, zAxis, 1, carving.fine());
    const Paint horn = build == 0 ? fur : guardWhite();
    const std::array<Knot, 3> knots{{{{0.65 * side, 0.45, 0}, build == 0 ? 0.36 : 0.24, horn},
                                     {{1.15 * side, 0.7, 0.05}, 0.18, horn},
                                     {{1.15 * side, 1.25, 0.1}, 0, horn}}};
    if (build != static_cast<int>(Build::Lit))
      drawHose(head, knots, carving.fine() ? 6 : 4, zAxis, 1, carving.fine());
  }
  if (build >= static_cast<int>(Build::Box))
    drawGuardFrill(head.turned(pi / 2, xAxis).scaled({1, 1, 1.4}), 0.75, 1.4, 0.1, carving.sides,
                   0.36, mane);
}

/// From one hip to the other shoulder.
void drawGuardBelt(const Pen& pen, double side, const CoatOutline& coat, Carving carving) {
  if (carving.rough())
    return drawOblong(pen.moved({0, 0.44, 0.39 + 0.005 * side}).turned(0.55 * side, zAxis), 1.05,
                      0.16, guardWhite());
  const auto at = [&](int step, double edge) {
    const double across = side * (step / 2.0 - 1);
    const Vec2 ring = coat.at(step);
    const double x = 0.85 * across * ring.x;
    return Vec3{x, ring.y + 0.04 + edge,
                guardDepth * std::sqrt(ring.x * ring.x - x * x) + 0.045 + 0.005 * side};
  };
  if (carving.fine()) {
    std::array<Knot, 6> strap{};
    for (int step = 0; step < 5; ++step)
      strap.at(step) = {at(step, 0) - 0.025 * zAxis, 0.07, guardWhite()};
    strap[5] = {strap[4].position * Vec3{1, 1.08, -0.3}, 0.07, guardWhite()};
    return drawHose(pen, strap, 6, {-0.6 * side, 1, 0}, 0.3, true);
  }
  for (int step = 0; step < 4; ++step)
    pen.face({at(step, -0.08 * side), at(step + 1, -0.08 * side), at(step + 1, 0.08 * side),
              at(step, 0.08 * side)},
             guardWhite());
}

/// A `brawny` guard's is a boxing glove, and the other's `free` one is spread.
void drawGuardHand(const Pen& pen, bool brawny, bool free, Carving carving) {
  const int sides = carving.fine() ? 16 : 6;
  if (brawny) return drawEgg(pen, Vec3{0}, Vec3{0.17}, Paint::livery(1, 1), sides);
  drawEgg(pen, Vec3{0}, Vec3{0.12}, guardWhite(), sides);
  for (int finger = -1; carving.fine() && free && finger <= 1; ++finger)
    drawEgg(pen.turned(0.45 * finger, zAxis), 0.16 * yAxis, {0.042, 0.09, 0.045}, guardWhite(), 8);
}

/// One fist is round the tool. The portly guard's other hand says stop, and the brawny one's is
/// clenched.
void drawGuardLimbs(const Pen& pen, const GuardKit& kit, double hand, Carving carving) {
  const bool brawny = hand < 0;
  const double free = carving.startled ? 1.15 : std::array{0.92, 0.45}.at(static_cast<int>(brawny));
  for (const double side : {-1.0, 1.0}) {
    drawEgg(pen, {0.3 * side, 0.17, brawny ? 0.14 : 0.3}, {0.2, 0.12, 0.19},
            {rgb(0x30283c), 0.2, 1}, carving.few() + 2);
    const Vec3 glove{0.62 * side, side == hand ? 0.72 : free, 0.26};
    const Vec3 shoulder{0.4 * side, brawny ? 0.76 : 0.62, 0};
    const double girth = (brawny ? 0.22 : 0.16) * kit.girth;
    const std::array<Knot, 3> sleeve{
        {{shoulder, girth, kit.arm},
         {{0.63 * side, 0.3 + 0.45 * glove.y, 0.1}, 0.8 * girth, kit.arm},
         {glove - 0.06 * zAxis, 0.1 * kit.girth, kit.arm}}};
    drawHose(pen, sleeve, carving.fine() ? 8 : 5, zAxis, 1, carving.fine());
    kit.drawShoulder(
        pen.moved(shoulder + Vec3{0.08 * side, 0.03, 0.05}).turned(-0.6 * side, zAxis).scaled(0.16),
        carving);
    drawGuardHand(pen.moved(glove), brawny, side != hand, carving);
  }
}

/// Straw, a fringe, a drift of snow or a ruff.
void drawGuardHem(const Pen& pen, Build build, Carving carving) {
  const Pen flat = pen.scaled({1, 1, guardDepth / 0.7});
  const int points = carving.fine() ? 22 : 10;
  switch (build) {
    case Build::Truss:
      return drawGuardFrill(flat.moved(0.2 * yAxis), 0.5, 0.76, 0.12, points, 0.08,
                            {rgb(0xf4cc50), 0.3});
    case Build::Timber:
      return drawGuardFrill(flat.moved(0.27 * yAxis), 0.64, 0.7, 0.16, points, 0.07,
                            {rgb(0x20c0b0), 0.4});
    case Build::Box:
      return drawHoop(pen.moved(0.16 * yAxis).scaled({1, 1, guardDepth}), 0.6, 0.11, guardWhite(),
                      carving.sides);
    case Build::Lit:
      return drawGuardFrill(flat.moved(0.24 * yAxis), 0.56, 0.8, 0.05, points, 0.11,
                            {rgb(0x20c8ff), 0.6});
  }
}

/// Its variety is its park's build, plus 4 if it is left-handed, plus 8 if it is startled, plus 16
/// for each of its sides.
void makeGuard(const Pen& pen, int variety) {
  const Carving carving{variety / 16, variety % 16 >= 8};
  const double hand = variety % 8 < 4 ? 1 : -1;
  const CoatOutline& coat = guardCoatOf(variety % 4, hand);
  drawRounded(pen, carving.fine(), carving.rough() ? 3 : 6, carving.fine() ? 14 : carving.sides,
              [&](int row, int side) {
                const Vec2 ring = coat.at(carving.rough() ? 2 * row : row);
                const Vec2 way =
                    ring.x * aroundCircle(1.0 * side / (carving.fine() ? 14 : carving.sides));
                // Its hem and its chin shade it.
                const double tone =
                    carving.rough() ? 1 : std::array{0.4, 0.75, 1.0, 1.0, 0.85, 0.3}.at(row);
                return Corner{{way.x, ring.y, -guardDepth * way.y}, Paint::livery(tone, 0.7)};
              });
  for (const double side : {-1.0, 1.0}) drawGuardBelt(pen, side, coat, carving);
  if (!carving.rough()) {
    const GuardKit kit = guardKitOf(static_cast<Build>(variety % 4), hand < 0);
    kit.drawBadge(pen.moved({0, 0.47, 0.07 + guardDepth * coat[2].x}).scaled(0.15), carving);
    drawGuardLimbs(pen, kit, hand, carving);
    if (hand > 0) drawGuardHem(pen, static_cast<Build>(variety % 4), carving);
  }
  constexpr std::array byBuild{drawScarecrowHead, drawCactusHead, drawSnowmanHead, drawClownHead};
  const Pen head = pen.moved(guardBrow * yAxis).turned(0.07 * hand, zAxis).scaled(guardSkull);
  hand > 0 ? byBuild.at(variety % 4)(head, carving) : drawBeastHead(head, variety % 4, carving);
}

/// A platform wagon with buffers, whose deck is of straw, planks, snow or velvet. Its variety is
/// its park's build, plus 4 for each side of a wheel. With none it is the deck alone.
void makeGuardWagon(const Pen& pen, int kind) {
  const int variety = kind % 4;
  const int sides = kind / 4;
  const bool fine = sides > 8;
  const Paint top{rgb(std::array{0xf0c448U, 0xc08048U, 0xf0f6ffU, 0x482890U}.at(variety)), 0.3};
  const Paint edge{rgb(std::array{0xa86428U, 0x583018U, 0x3890d8U, 0xffd040U}.at(variety)),
                   static_cast<Build>(variety) == Build::Lit ? 0.8 : 0.3, 0.6};
  const Paint iron{rgb(0x303858), 0.15, 0.8};
  const Paint steel{rgb(0xd8e0f0), 0.3, 1};
  // A ring of four sides is a box. It takes the room of whatever is left off.
  pen.scaled({sides == 0 ? 1.0 : 0.8, 1, fine ? 0.6 : 0.76})
      .lathe({{1, -0.12, edge.dimmed(0.6)},
              {1, 0.06, edge},
              {1, 0.06, top},
              {0, 0.1, top.dimmed(0.2)}},
             4);
  if (sides == 0) return;
  for (const double side : {-1.0, 1.0}) {
    const Pen buffer = pen.moved({0.38 * side, -0.03, 0.38}).turned(pi / 2, xAxis);
    if (fine)
      buffer.vase({{0.05, 0, iron}, {0.05, 0.1, iron}, {0.11, 0.12, steel}, {0, 0.17, steel}},
                  sides);
    for (int axle = 0; axle < (fine ? 2 : 1); ++axle) {
      pen.moved({0.58 * side, 0.13, 0.26 - 0.52 * axle})
          .turned(-side * pi / 2, zAxis)
          .vase({{0, -0.01, steel},
                 {0.15, -0.01, steel},
                 {0.22, 0, iron},
                 {0.21, 0.11, iron},
                 {0.15, 0.12, steel},
                 {0, 0.14, steel}},
                sides);
    }
  }
}

/// From afar only its colour, its cross and the ball of its head can be made out. Its variety is
/// its park's build.
void makeFarGuard(const Pen& pen, int variety) {
  const Paint coat = Paint::livery();
  const Paint face{rgb(std::array{0xff8818U, 0x48b840U, 0xe8f2ffU, 0xf4d8d8U}.at(variety)), 0.4};
  pen.scaled({1, 1, guardDepth})
      .vase({{0.62, 0.08, coat},
             {0.7, 0.36, coat},
             {0.46, 0.8, coat},
             {0.3, 0.82, face},
             {0.52, 1.1, face},
             {0.34, 1.4, coat},
             {0, 1.44, coat}},
            6);
  for (const double side : {-1.0, 1.0}) drawGuardBelt(pen, side, {}, {0});
}

}  // namespace

double handOf(const Stance& stance) {
  return stance.lane < 0 || (stance.lane == 0 && stance.lanes.has(1)) ? -1 : 1;
}

void drawGuard(const Pen& pen, const Stance& stance, const Paint& coat) {
  if (!stance.detailed)
    return pen.place(madeOnce(makeFarGuard, static_cast<int>(stance.build)), coat);
  // It keeps its nerve until the car is upon it, and the brawny one for longer.
  const bool startled = stance.close && stance.secondsAway < (handOf(stance) > 0 ? 0.26 : -0.25);
  const int variety =
      static_cast<int>(stance.build) + (handOf(stance) < 0 ? 4 : 0) + (startled ? 8 : 0);
  const double time = stance.still || stance.loose ? 0 : 1;
  const double beat = 5 * stance.clock + 2 * stance.lane + 0.9 * variety;
  // The brawny one bobs and weaves like a boxer, and the other rocks on its base and looks about.
  const bool brawny = handOf(stance) < 0;
  const double breath = time * (brawny ? 0.06 * std::sin(2 * beat) : 0.02 * std::sin(beat));
  const double rock = time * (brawny ? 0.06 : 0.11) * std::sin(beat);
  const double turn = time * (0.32 * std::cos(0.5 * beat) - 0.18 * stance.lane * stance.facing);
  const int sides = stance.fine ? 16 : (stance.close ? 5 : 0);
  if (!stance.loose)
    pen.place(madeOnce(makeGuardWagon, static_cast<int>(stance.build) + 4 * sides));
  // As the car comes the brawny one lunges at it, and the other starts back.
  const double nearness = time * glm::smoothstep(0.42, 0.16, stance.secondsAway);
  pen.moved((brawny ? 0 : 0.14 * nearness) * yAxis)
      .turned(nearness * (brawny ? 0.28 : -0.2), xAxis)
      .turned(rock + 0.16 * nearness * handOf(stance), zAxis)
      .turned(turn, yAxis)
      .scaled({1 - breath / 2, 1 + breath, 1})
      .place(madeOnce(makeGuard, variety + 16 * carvingOf(stance).sides), coat);
}

}  // namespace heartline
