// A barn that the ride runs through.
#include <cmath>

#include "actor_shapes.hpp"
#include "hall.hpp"

namespace heartline {
namespace {

void drawBarnEnd(const Hall& hall, const Gable& gable, double along, const Paint& boards) {
  constexpr Vec2 door{4.7, 5.7};
  const Paint white{rgb(0xfff8ec), 0.45};
  const double proud = along + (along < 0.5 ? -0.04 : 0.04);
  for (const double side : {-1.0, 1.0}) {
    const auto p = [&](double x, double y) { return Vec2{side * x, y}; };
    const double x = gable[0].x;
    hall.wall({p(door.x, gable[0].y), p(x, gable[0].y), p(x, door.y), p(door.x, door.y)}, along,
              boards);
    hall.wall({p(0, door.y), p(x, door.y), p(gable[3].x, gable[3].y), p(0, gable[4].y)}, along,
              boards);
    hall.wall({p(0, 7.4), p(1.1, 7.4), p(1.1, 9.4), p(0, 9.4)}, proud, {rgb(0xffc860), 0.9});
    for (const auto& [from, to] : std::initializer_list<std::array<Vec2, 2>>{
             {p(door.x, -1.5), p(door.x, door.y)},
             {p(0, door.y), p(x, door.y)},
             {p(x, gable[0].y), p(x, door.y)},
             {p(door.x, -1.2), p(x, door.y)},
             {p(x, -1.2), p(door.x, door.y)},
             {p(x + 0.5, door.y - 0.8), p(gable[3].x, gable[3].y)},
             {p(gable[3].x, gable[3].y), p(0, gable[4].y)},
             {p(1.1, 7.4), p(1.1, 9.4)},
             {p(0, 7.4), p(1.1, 7.4)},
             {p(0, 9.4), p(1.1, 9.4)}})
      hall.beam(from, to, proud, 0.17, white);
  }
}

void drawBale(const Pen& pen, Detail detail) {
  Paint straw{rgb(0xffc848), Grain::Wood};
  straw.sunless = 1;
  straw.glow = 0.75;
  if (detail != Detail::Near) return pen.box(Vec3{0}, {1.9, 1, 2.2}, straw);
  drawBevelled(pen, oblongOf(1.9, 0.96), 2.2, 0.16, straw.dimmed(1.2), straw);
  for (const double x : {-0.45, 0.45}) pen.box(x * xAxis, {0.07, 1, 2.24}, rgb(0x7c4420));
}

/// Daylight between the boards, and straw on the floor. They run its whole length, so they never
/// flash.
void drawBarnLines(const Hall& hall) {
  Paint straw{rgb(0xc08830), 0.55};
  straw.grain = Grain::Wood;
  const auto drawStrip = [&](const Vec2& from, const Vec2& to, const Paint& paint) {
    std::array corners{hall.at(from, 0), hall.at(to, 0), hall.at(to, 1), hall.at(from, 1)};
    hall.site.drawIfClear(hall.world, [&] { hall.world.face(corners, paint); });
  };
  for (const double side : {-1.0, 1.0}) {
    drawStrip({4.3 * side - 1.2, -0.96}, {4.3 * side + 1.2, -0.96}, straw);
    for (const double x : {0.7, 1.9})
      drawStrip({x * side - 0.3, -0.96}, {x * side + 0.3, -0.96}, {rgb(0x6c4020), 0.6});
    for (const Vec2& gap : {Vec2{7.9, 2.2}, {7.9, 3.3}, {7.9, 4.4}, {7.1, 6.9}, {6.2, 8.3}})
      hall.site.drawIfClear(hall.world, [&] {
        hall.world.tube(hall.at(gap * Vec2{side, 1}, 0), hall.at(gap * Vec2{side, 1}, 1), 0.04,
                        {rgb(0xffe0a0), 1});
      });
  }
}

/// A round bale on its side, whose end shows its coils.
void drawRoundBale(const Pen& pen) {
  Paint straw{rgb(0xffc848), 0.9};
  straw.sunless = 1;
  const Paint dark = straw.dimmed(0.4);
  pen.turned(pi / 2, xAxis)
      .vase({{1.05, -0.9, dark},
             {1.1, 0.6, straw.dimmed(0.6)},
             {0.95, 0.85, straw},
             {0.75, 0.85, dark},
             {0.55, 0.9, straw},
             {0.35, 0.9, dark},
             {0, 0.95, straw}},
            10);
}

/// It faces +z, is about 2 tall, and stands behind something.
void drawCow(const Pen& pen) {
  const Paint white{rgb(0xfff4e8), 0.7};
  const Paint black{rgb(0x30202c), 0.7};
  drawEgg(pen, {0, 1, -0.9}, {0.7, 0.7, 1.1}, white.dimmed(0.6), 7);
  drawEgg(pen, {0, 1.7, 0.2}, {0.5, 0.55, 0.48}, white, 10);
  drawEgg(pen, {0, 1.38, 0.55}, {0.46, 0.3, 0.33}, {rgb(0xff98a0), 0.8}, 8);
  drawEgg(pen, {0.2, 1.9, 0.33}, {0.3, 0.32, 0.3}, {rgb(0x985830), 0.7}, 6);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(pen, {0.2 * side, 1.84, 0.62}, {0.07, 0.1, 0.06}, black, 5);
    drawEgg(pen, {0.16 * side, 1.44, 0.85}, Vec3{0.05}, black, 4);
    drawEgg(pen, {0.66 * side, 1.9, 0.1}, {0.26, 0.13, 0.08}, black, 5);
    pen.rod({{0.25 * side, 2.1, 0.15}, white}, {{0.42 * side, 2.5, 0.15}, white}, 0.09, 0, 4);
  }
}

/// Straw and cows along the walls, and flags overhead.
void drawBarnFittings(const Hall& hall, const Bay& bay) {
  const Pen pen = hall.world.in(hall.near);
  for (const double side : {-1.0, 1.0}) {
    const bool cow = bay.detail == Detail::Near && (bay.index + (side > 0 ? 1 : 0)) % 3 == 0;
    const Pen stack = pen.moved({6.6 * side, -1.4, -1.5});
    hall.site.drawIfClear(hall.world, [&] {
      if (cow) drawCow(stack.moved({-0.5 * side, 0.3, 0}).turned(-0.7 * side, yAxis).scaled(1.35));
      for (int bale = 0; bale < (cow ? 1 : 2); ++bale)
        drawBale(stack.moved({0.2 * std::sin(5 * bale + bay.index), bale - 0.1, 0})
                     .turned(0.2 * std::sin(3 * bale), yAxis),
                 bay.detail);
      if (!cow && bay.detail == Detail::Near && bay.index % 2 == 0)
        drawRoundBale(stack.moved(2.4 * yAxis));
    });
  }
  for (int flag = -5; bay.detail == Detail::Near && bay.index % 2 == 0 && flag < 5; ++flag) {
    const auto at = [&](double along, double down) {
      return Vec3{1.1 * along, 5.3 + 0.03 * along * along - down, -1.2};
    };
    hall.site.drawIfClear(hall.world, [&] {
      pen.face({at(flag + 0.1, 0), at(flag + 0.5, 0.75), at(flag + 0.9, 0)},
               {0.7 * hall.site.theme.accent(flag + 5), 0.9});
    });
  }
}

/// A silo beside it, and a cupola with a weathercock on its ridge.
void drawBarnYard(const Hall& hall, double ridge, const Paint& boards) {
  const Pen pen = hall.world.in(hall.near);
  const Paint white{rgb(0xfff8ec), 0.3};
  const Paint roof{rgb(0x38a8b0), 0.3, 0.8};
  const double foot = hall.foot(12) - 2;
  hall.site.drawIfClear(hall.world, [&] {
    const Pen silo = pen.moved({11.6, 0, -3});
    for (int ring = 0; ring < 4; ++ring)
      silo.vase({{3, ring == 0 ? foot : 3.2 * ring, white.dimmed(0.65)},
                 {3, 3.2 * ring + 2.8, white},
                 {3.15, 3.2 * ring + 2.8, boards},
                 {3.15, 3.2 * ring + 3.2, boards}},
                2 * hall.site.preset.sides);
    silo.vase(
        {{3.4, 12.8, roof.dimmed(0.6)}, {2.9, 14.4, roof}, {1.6, 15.6, roof}, {0, 16.1, roof}},
        2 * hall.site.preset.sides);
  });
  hall.site.drawIfClear(hall.world, [&] {
    const Pen top = pen.moved({0, ridge, -2});
    top.lathe(
        {{1.3, -1, white}, {1.3, 1.4, white}, {2, 1.3, roof}, {0.5, 2.3, roof}, {0, 3.4, roof}}, 4);
    const Paint gold{rgb(0xffc030), 0.6, 1};
    top.tube({-0.9, 3.6, 0}, {0.9, 3.6, 0}, 0.06, gold);
    constexpr std::array<Vec2, 8> cock{{{0, 0},
                                        {0.5, 0.4},
                                        {0.55, 0.9},
                                        {0.8, 1},
                                        {0.4, 1.3},
                                        {0.05, 0.6},
                                        {-0.6, 1.1},
                                        {-0.5, 0.3}}};
    top.moved(3.6 * yAxis).slab(cock, 0.1, gold);
  });
}

}  // namespace

void drawBarnBay(const Hall& hall, const Bay& bay) {
  const Gable gable{{{8, hall.foot(8)}, {8, 1}, {8, 5.7}, {5.2, 10}, {0, 12.2}}};
  Paint boards{rgb(0xd83c30), Grain::Wood};
  boards.glow = hall.site.theme.night ? 0.1 : 0.35;
  Paint timber{rgb(0xb87c44), Grain::Wood};
  timber.sunless = 1;
  timber.glow = 0.5;
  for (int i = 0; i < hallPanels; ++i) {
    const bool roof = i >= 2 && i < hallPanels - 2;
    hall.panel(cornerOf(gable, i), cornerOf(gable, i + 1), {0, 1}, timber.dimmed(roof ? 0.45 : 0.7),
               roof ? Paint{rgb(bay.index % 2 == 0 ? 0x56607a : 0x4c566c), Grain::Tiles} : boards);
    hall.beam(0.96 * cornerOf(gable, i), 0.96 * cornerOf(gable, i + 1), 0.5, 0.22, timber);
  }
  hall.panel({-8, -1}, {8, -1}, {0, 1}, timber, boards);
  if (bay.detail == Detail::Near) drawBarnLines(hall);
  hall.beam({-8, 6.1}, {8, 6.1}, 0.5, 0.24, timber.dimmed(0.8));
  drawBarnFittings(hall, bay);
  hall.world.halo(hall.at({0, 5.6}, 0.5), 0.9, 0.6 * rgb(0xffc870));
  if (bay.index % 2 == 0) hall.world.lamp(hall.at({0, 5}, 0.5), 9, 1.8 * rgb(0xff9848));
  drawFooting(hall, bay, gable.front().x);
  if (bay.first) drawBarnEnd(hall, gable, 0, boards);
  if (bay.first) drawBarnYard(hall, gable.back().y, boards);
  if (bay.last) drawBarnEnd(hall, gable, 1, boards);
}

}  // namespace heartline
