#include "guard_kits.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"

namespace heartline {
namespace {

Paint kitGold() {
  return {rgb(0xffc020), 0.4, 1};
}

Paint kitSteel() {
  return chromePaint(rgb(0xc8d4e8), 0.2);
}

/// Points that fan out round +y, `spread` radians from it.
void drawKitTuft(const Pen& pen, int points, double spread, double girth, const Paint& paint) {
  for (int point = 0; point < points; ++point)
    pen.turned(2.4 * point, yAxis)
        .turned(spread * std::sqrt((point + 0.5) / points), xAxis)
        .rod({0.3 * yAxis, paint.dimmed(0.6)}, {(1.9 + 0.3 * std::sin(5 * point)) * yAxis, paint},
             girth, 0, 4);
}

void drawStrawShoulder(const Pen& pen, Carving carving) {
  drawKitTuft(pen, carving.fine() ? 11 : 3, 0.9, 0.26, {rgb(0xf4cc50), 0.3});
}

void drawSunflowerBadge(const Pen& pen, Carving carving) {
  drawStarBoss(pen, carving.fine() ? 10 : 6, {1, 0.62}, 0.3, {rgb(0xffd820), 0.5},
               {rgb(0xff9010), 0.4});
  drawEgg(pen, 0.2 * zAxis, {0.42, 0.42, 0.2}, {rgb(0x583018), 0.2}, carving.few());
}

void drawPauldron(const Pen& pen, Carving carving) {
  const Paint steel = kitSteel();
  pen.vase({{1.35, 0.1, steel.dimmed(0.5)}, {1.15, 0.8, steel}, {0.4, 1.3, steel}, {0, 2.2, steel}},
           carving.few() + 2);
}

void drawShieldBadge(const Pen& pen, Carving /*carving*/) {
  constexpr std::array<Vec2, 5> shield{
      {{0, -1.1}, {0.75, -0.3}, {0.8, 0.8}, {-0.8, 0.8}, {-0.75, -0.3}}};
  drawBoss(pen, shield, 0.35, kitSteel().dimmed(0.6), kitSteel());
}

void drawCactusFlower(const Pen& pen, Carving carving) {
  drawKitTuft(pen.moved(0.5 * yAxis).scaled(0.55), carving.fine() ? 8 : 3, 1.2, 0.55,
              {rgb(0xff78c8), 0.4});
}

void drawSheriffBadge(const Pen& pen, Carving /*carving*/) {
  drawStarBoss(pen.scaled(1.15), 5, {1, 0.48}, 0.3, kitGold().dimmed(0.6), kitGold());
}

void drawHideShoulder(const Pen& pen, Carving carving) {
  const Paint hide{rgb(0x402418), 0.2, 0.3};
  drawEgg(pen, 0.7 * yAxis, {1.25, 0.55, 1.3}, hide, carving.few() + 2);
  for (int stud = -1; carving.fine() && stud <= 1; ++stud)
    drawEgg(pen, {0.6 * stud, 0.85, 1.1}, Vec3{0.2}, kitGold(), 6);
}

void drawHorseshoeBadge(const Pen& pen, Carving carving) {
  std::array<Knot, 6> shoe{};
  for (int i = 0; i < std::ssize(shoe); ++i)
    shoe.at(i) = {{0.7 * aroundCircle(0.36 + 0.156 * i), 0.1}, 0.24, kitGold()};
  drawHose(pen, shoe, 4, zAxis, 1, carving.fine());
}

void drawSnowShoulder(const Pen& pen, Carving carving) {
  drawEgg(pen, 0.4 * yAxis, {1, 0.7, 1.1}, {rgb(0xe8f2ff), 0.35}, carving.few() + 2);
}

void drawCoalButtons(const Pen& pen, Carving carving) {
  for (const double up : {-1.3, 0.0, 1.3})
    drawEgg(pen, {0, up, -0.25 * up}, Vec3{0.42}, {rgb(0x202030), 0.1, 1}, carving.few());
}

void drawShaggyShoulder(const Pen& pen, Carving carving) {
  drawKitTuft(pen, carving.fine() ? 12 : 3, 1.5, 0.6, {Colour{1}, 0.4});
}

void drawSnowflakeBadge(const Pen& pen, Carving /*carving*/) {
  drawStarBoss(pen.scaled(1.2), 6, {1, 0.4}, 0.3, {rgb(0x20a0ff), 0.7, 1}, {rgb(0xc8f8ff), 0.8, 1});
}

void drawPuffedShoulder(const Pen& pen, Carving carving) {
  drawEgg(pen, 0.3 * yAxis, Vec3{1.15}, {rgb(0x20c8ff), 0.5}, carving.few() + 2);
}

void drawPompoms(const Pen& pen, Carving carving) {
  drawEgg(pen, {0, 0.3, 0}, Vec3{0.6}, {rgb(0xffe040), 0.6}, carving.few());
  drawEgg(pen, {0, -1.1, 0.15}, Vec3{0.6}, {rgb(0x20c8ff), 0.6}, carving.few());
}

void drawEpaulette(const Pen& pen, Carving carving) {
  drawEgg(pen, 0.85 * yAxis, {1.05, 0.32, 1.05}, kitGold(), carving.few() + 2);
  for (int tassel = 0; carving.fine() && tassel < 10; ++tassel) {
    const Vec2 way = aroundCircle(tassel / 10.0);
    drawEgg(pen, {way.x, 0.55, way.y}, {0.2, 0.36, 0.2}, kitGold().dimmed(0.7), 6);
  }
}

void drawMedalBadge(const Pen& pen, Carving carving) {
  drawEgg(pen, Vec3{0}, {0.7, 0.7, 0.25}, kitGold(), carving.few() + 2);
  if (carving.fine()) drawHoop(pen.turned(pi / 2, xAxis), 0.75, 0.17, kitGold().dimmed(0.7), 16);
}

}  // namespace

Paint beastFur(int build) {
  return {rgb(std::array{0xff9ca0U, 0x8c5030U, 0x58b0f0U, 0xffc050U}.at(build)), 0.3};
}

GuardKit guardKitOf(Build build, bool brawny) {
  const Paint fur = beastFur(static_cast<int>(build));
  const std::array<GuardKit, 4> beasts{{{fur, 1, drawPauldron, drawShieldBadge},
                                        {fur, 1, drawHideShoulder, drawHorseshoeBadge},
                                        {fur, 1, drawShaggyShoulder, drawSnowflakeBadge},
                                        {fur, 1, drawEpaulette, drawMedalBadge}}};
  const std::array<GuardKit, 4> figures{
      {{Paint::livery(), 1, drawStrawShoulder, drawSunflowerBadge},
       {{rgb(0x48b840), 0.3, 0.2}, 1.05, drawCactusFlower, drawSheriffBadge},
       {{rgb(0x6c4428), 0.2}, 0.4, drawSnowShoulder, drawCoalButtons},
       {Paint::livery(), 1, drawPuffedShoulder, drawPompoms}}};
  return (brawny ? beasts : figures).at(static_cast<std::size_t>(build));
}

}  // namespace heartline
