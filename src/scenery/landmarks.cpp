#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

constexpr double hubHeight = 27;
constexpr double wheelRadius = 22;
constexpr double millHeight = 19;
constexpr double towerHeight = 46;

/// Paint that is a lamp after dark.
Paint festive(const Theme& theme, int index) {
  return {theme.accent(index), theme.night ? 1 : 0.25};
}

void drawWheelLegs(const Pen& pen, const Theme& theme) {
  for (const double z : {-1.0, 1.0}) {
    for (const double x : {-11.0, 11.0})
      pen.tube({x, -6, 6 * z}, {0, hubHeight, 1.6 * z}, 0.42, theme.support);
  }
  const Pen hub = pen.moved({0, hubHeight, 0});
  hub.drum(3.4, 3.6, 16, festive(theme, 2));
  for (const double turn : {0.0, pi})
    drawHeartBoss(hub.turned(turn, yAxis).moved(1.85 * zAxis).scaled(2.4),
                  festive(theme, 0).dimmed(0.5), festive(theme, 0));
}

/// From afar it is only a tub with a lit window.
void makeFarGondola(const Pen& pen, int /*variety*/) {
  pen.vase({{1.1, -3.3, Paint::livery(0.5)},
            {1.7, -2.3, Paint::livery()},
            {1.7, -1.3, {rgb(0xffe8b0), 0.6}},
            {0, -0.5, Paint::livery()}},
           4);
}

void drawGondolaAt(const Pen& pen, const Paint& paint, Detail detail) {
  detail == Detail::Near ? drawGondola(pen, paint, false)
                         : pen.place(madeOnce(makeFarGondola), paint);
}

void drawWheel(const Pen& pen, const Theme& theme, double clock, Detail detail) {
  constexpr int cars = 16;
  const Pen hub = pen.moved({0, hubHeight, 0});
  const auto at = [&](double car, double share) {
    return Vec3{share * wheelRadius * aroundCircle(car / cars + clock / 70), 0};
  };
  const Paint steel = theme.night ? festive(theme, 2).dimmed(0.6) : Paint{theme.support, 0.3};
  for (int car = 0; car < cars; ++car) {
    // The spokes cross, like the petals of a flower. In one plane they would sparkle where they do.
    for (const double way : {-1.0, 1.0})
      hub.tube(at(car + 3 * way, 0.1) + 1.7 * way * zAxis, at(car, 1) + 0.3 * way * zAxis, 0.1,
               steel);
    const auto arc = [&](double share, double radius, const Paint& paint) {
      hub.tube(std::array<Corner, 3>{{{at(car, share), paint},
                                      {at(car + 0.5, share), paint},
                                      {at(car + 1, share), paint}}},
               radius);
    };
    arc(1, 0.36, festive(theme, 0));
    arc(0.86, 0.2, festive(theme, 1));
    hub.tube(at(car, 0.5), at(car + 1, 0.5), 0.2, festive(theme, 0));
    hub.tube(
        std::array<Corner, 3>{
            {{at(car, 1), steel}, {at(car + 0.5, 0.86), steel}, {at(car + 1, 1), steel}}},
        0.1);
    drawGondolaAt(hub.moved(at(car, 1)), festive(theme, car % 4), detail);
    for (const double along : {0.0, 0.5}) {
      if (theme.night) hub.halo(at(car + along, 1), 1.5, rgb(0xffd8a0));
    }
  }
}

/// Its variety is twice its pattern, and one more if it is near.
void makeBalloon(const Pen& pen, int variety) {
  const int near = variety % 2;
  const Paint cream{{1, 0.93, 0.8}, 0.4};
  const Paint gold{rgb(0xffc838), 0.4};
  const Paint own = Paint::livery(1, 0.3);
  const std::array<std::array<Paint, 4>, 3> patterns{{{own, cream, own, cream},
                                                      {own, gold, {rgb(0x18b8c0), 0.35}, cream},
                                                      {own, own.dimmed(0.55), own, gold}}};
  constexpr int gores = 12;
  const int rows = near != 0 ? 10 : 7;
  const int edges = 2 + near;
  // A ball, which tapers to a neck.
  const auto outlineAt = [&](int row) {
    if (row == 0) return Vec2{1.2, 3};
    return Vec2{0, 12.5} + 6.8 * aroundCircle(std::lerp(-0.095, 0.25, (row - 1.0) / (rows - 2)));
  };
  pen.loft(rows, edges * gores, [&](int row, int side) {
    const int gore = side / edges;
    const int edge = side % edges * (2 - near);
    // The burner shines through its neck.
    const Paint cloth =
        row == 0 ? Paint{rgb(0xffd878), 0.95} : patterns.at(variety / 2).at(gore % 4);
    // Each gore bellies out between its seams.
    const Vec2 way =
        outlineAt(row).x * (edge == 1 ? 1.03 : 1) * aroundCircle((gore + edge / 2.0) / gores);
    return Corner{{way.x, outlineAt(row).y, -way.y},
                  cloth.dimmed(row == 0 ? 1 : 0.7 + 0.3 * row / rows)};
  });
  const Paint wicker = rgb(0x9c6a3c);
  pen.lathe({{0, 0, wicker}, {1.1, 0, wicker}, {1.2, 1.3, wicker}, {0, 1.3, wicker}}, 4);
  for (int rider = 0; near != 0 && rider < 2; ++rider) {
    const Paint coat{rgb(rider == 0 ? 0x3880f0 : 0xff5878), 0.4};
    const Paint skin{rgb(0xffc4a0), 0.5};
    pen.moved({0.8 * rider - 0.4, 1.3, 0})
        .vase(
            {{0.34, 0, coat}, {0.2, 0.5, coat}, {0.2, 0.5, skin}, {0.3, 0.8, skin}, {0, 1.1, coat}},
            6);
  }
}

void drawBalloon(const Pen& pen, const Theme& theme, int variety, double clock, Detail detail) {
  const Pen craft =
      pen.moved({0, 26 + 9 * (variety % 3) + 2.5 * std::sin(0.3 * clock + variety), 0})
          .turned(0.05 * clock, yAxis);
  craft.place(madeOnce(makeBalloon, 2 * (variety % 3) + static_cast<int>(detail == Detail::Near)),
              {theme.accent(variety / 2), theme.night ? 0.6 : 0.3});
  for (const double x : {-0.8, 0.8}) craft.tube({x, 1.2, 0}, {1.4 * x, 3.1, 0}, 0.056, theme.trunk);
}

void drawMill(const Pen& pen, const Theme& theme) {
  const Colour& wall = theme.support;
  pen.lathe({{5.6, -4, {0.7 * wall, Grain::Masonry}},
             {3.2, millHeight - 1, {wall, Grain::Masonry}},
             {4.1, millHeight - 1.2, theme.canopy},
             {2.8, millHeight + 2.5, theme.canopy},
             {0, millHeight + 4.5, theme.canopy}},
            8);
  // A gallery runs round it, under the sweep of the sails.
  pen.lathe({{4.7, 1.6, theme.trunk},
             {6.2, 2.6, theme.trunk},
             {6.2, 3.1, theme.canopy},
             {4.4, 3.1, theme.trunk}},
            8);
  pen.box({0, -0.6, 4.6}, {2, 3.6, 1}, theme.trunk);
  pen.box({0, 10, 3.4}, {1.3, 1.7, 1}, theme.lane);
  pen.moved({0, millHeight, 4}).drum(0.8, 3, 6, theme.trunk);
}

void drawSails(const Pen& pen, const Theme& theme, double clock) {
  for (int sail = 0; sail < 4; ++sail) {
    const Pen arm = pen.moved({0, millHeight, 5.2}).turned(0.5 * clock + sail * pi / 2, zAxis);
    arm.tube(Vec3{0}, 14.0 * yAxis, 0.17, theme.trunk);
    const std::array<Vec2, 4> cloth{{{0.2, 3.4}, {2.4, 3.4}, {3.5, 13.8}, {0.2, 13.8}}};
    arm.moved(-0.2 * zAxis).slab(cloth, 0.1, {theme.support, 0.45});
    arm.tube({cloth[1], 0}, {cloth[2], 0}, 0.1, theme.trunk);
    for (int bar = 0; bar <= 5; ++bar) {
      const Vec3 end{glm::mix(cloth[1], cloth[2], bar / 5.0), 0};
      arm.tube({-0.6, end.y, 0}, end, 0.09, theme.trunk);
    }
  }
}

void drawArch(const Pen& pen, const Theme& theme, int variety) {
  drawBeddedArch(pen.scaled({0.82, 1.8, 1}), theme, -2, 6, Random(variety));
}

/// Paint that stays white under a coloured night.
Paint limewash(const Theme& theme) {
  return {rgb(0xfff2dc), theme.night ? 0.55 : 0.2};
}

/// It tapers, and a stripe winds up it.
void drawMast(const Pen& pen, const Theme& theme) {
  constexpr int rows = 10;
  const auto at = [](double height, double turns, double proud) {
    const Vec2 way =
        (proud + std::lerp(2.3, 0.9, std::sqrt(height))) * aroundCircle(turns + 1.5 * height);
    return Vec3{way.x, 4 + height * (towerHeight - 4), -way.y};
  };
  pen.loft(rows, 12, [&](int row, int side) {
    const int edge = side - (side + 1) / 3;  // One that is given twice parts two stripes.
    return Corner{at(row / (rows - 1.0), edge / 8.0, 0),
                  (side + 1) / 3 % 2 == 0 ? limewash(theme) : festive(theme, 0).dimmed(0.7)};
  });
  for (int bulb = 0; theme.night && bulb < 16; ++bulb)
    pen.halo(at(bulb / 16.0, bulb / 2.0, 0.4), 1.3, rgb(0xffd8a0));
  pen.lathe({{7, -4, theme.support},
             {7, 2.6, theme.support},
             {8.2, 2.6, festive(theme, 0)},
             {0, 6.5, theme.canopy}},
            8);
}

/// A striped dome with a scalloped hem, and a gilt finial.
void makeCrown(const Pen& pen, int /*variety*/) {
  constexpr int gores = 12;
  constexpr std::array<Vec2, 5> outline{{{8, -1.4}, {8, 0}, {6, 2.4}, {2, 4.2}, {0, 7}}};
  const Paint gilt{rgb(0xffc840), 0.7, 1};
  pen.loft(outline.size(), 3 * gores, [&](int row, int side) {
    const int gore = side / 3;
    const Vec2 way = outline.at(row).x * aroundCircle((gore + side % 3 / 2.0) / gores);
    return Corner{{way.x, outline.at(row).y - (row == 0 && side % 3 == 1 ? 0.9 : 0), -way.y},
                  gore % 2 == 0 ? Paint::livery() : Paint{rgb(0xfff2dc), 0.55}};
  });
  pen.vase({{0.9, -4, gilt}, {3, -1.6, gilt.dimmed(0.6)}, {7.9, -1, gilt.dimmed(0.3)}}, gores);
  drawEgg(pen, 7.2 * yAxis, Vec3{0.8}, gilt, 6);
}

/// Cars on chains, flung out round the top of the mast.
void drawFlyer(const Pen& pen, const Theme& theme, double clock, Detail detail) {
  constexpr int chairs = 8;
  const Pen top = pen.moved({0, towerHeight, 0}).turned(0.6 * clock, yAxis);
  top.place(madeOnce(makeCrown), festive(theme, 0));
  for (int chair = 0; chair < chairs; ++chair) {
    const Pen arm = top.turned(2 * pi * chair / chairs, yAxis);
    const Paint paint = festive(theme, chair);
    arm.tube({6.8, -1, 0}, {13, -10, 0}, 0.12, festive(theme, 0));
    drawGondolaAt(arm.moved({12.7, -9.6, 0}).turned(0.6, zAxis).scaled(0.75), paint, detail);
    if (!theme.night) continue;
    arm.halo({13, -10.4, 0}, 2.5, 0.4 * paint.colour);
    arm.halo({8.4, 0, 0}, 1.5, rgb(0xffd8a0));
  }
}

/// A tub with a gilt rail, under a striped parasol. Variety 0 is plain, and is glazed.
void makeGondola(const Pen& pen, int variety) {
  const Paint pane{rgb(0xffe8b0), 0.8};
  if (variety == 0)
    return pen.vase({{0, -3.3, Paint::livery(0.5)},
                     {1.25, -3.2, Paint::livery(0.6)},
                     {1.5, -2.2, Paint::livery()},
                     {1.4, -2.2, pane},
                     {1.4, -1.1, pane.dimmed(0.5)},
                     {1.7, -1.1, Paint::livery()},
                     {0, -0.5, Paint::livery()}},
                    6);
  const Paint gilt{rgb(0xffc840), 0.5, 1};
  pen.vase({{0, -3.4, Paint::livery(0.4)},
            {1, -3.25, Paint::livery(0.6)},
            {1.4, -2.4, Paint::livery()},
            {1.4, -2.4, gilt},
            {1.48, -2.25, gilt},
            {1.3, -2.2, gilt},
            {1.3, -2.2, Paint::livery(0.2)},
            {0, -2.8, Paint::livery(0.1)}},
           10);
  pen.rod({0, -2.8, 0}, Vec3{0}, 0.08, 4, gilt);
  constexpr int gores = 10;
  for (int gore = 0; gore < gores; ++gore) {
    const auto at = [&](double edge, double radius, double height) {
      const Vec2 way = radius * aroundCircle((gore + edge) / gores);
      return Vec3{way.x, height, -way.y};
    };
    const Paint cloth = gore % 2 == 0 ? Paint::livery() : pane;
    pen.face({at(0.5, 1.65, -1.4), at(1, 1.65, -1.1), at(1, 0, -0.3), at(0, 1.65, -1.1)}, cloth);
    pen.face({at(1, 1.65, -1.1), at(0, 1.65, -1.1), at(0, 0, -0.8)}, cloth.dimmed(0.6));
  }
  for (const double side : {-1.0, 1.0})
    drawEgg(pen, {0.62 * side, -1.95, 0}, Vec3{0.4}, {rgb(side > 0 ? 0xffc4a0 : 0xc88050), 0.5}, 6);
}

}  // namespace

void drawGondola(const Pen& pen, const Paint& paint, bool fine) {
  pen.place(madeOnce(makeGondola, static_cast<int>(fine)), paint);
}

void drawLandmarkBase(const Pen& world, const Theme& theme, const Landmark& landmark) {
  const Pen pen = world.in(landmark.base);
  if (landmark.kind == LandmarkKind::Wheel) drawWheelLegs(pen, theme);
  if (landmark.kind == LandmarkKind::Windmill) drawMill(pen, theme);
  if (landmark.kind == LandmarkKind::Arch) drawArch(pen, theme, landmark.variety);
  if (landmark.kind == LandmarkKind::Tower) drawMast(pen, theme);
  if (landmark.kind >= LandmarkKind::Castle) drawMonument(pen, theme, landmark.kind);
}

void drawLandmarkMotion(const Pen& world, const Theme& theme, const Landmark& landmark,
                        double clock, Detail detail) {
  const Pen pen = world.in(landmark.base);
  if (landmark.kind == LandmarkKind::Wheel) drawWheel(pen, theme, clock, detail);
  if (landmark.kind == LandmarkKind::Balloon)
    drawBalloon(pen, theme, landmark.variety, clock, detail);
  if (landmark.kind == LandmarkKind::Windmill) drawSails(pen, theme, clock);
  if (landmark.kind == LandmarkKind::Tower) drawFlyer(pen, theme, clock, detail);
}

}  // namespace heartline
