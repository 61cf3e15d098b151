// What stands in a mine.
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "grotto_light.hpp"
#include "grottoes.hpp"
#include "heartline/course/random.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

Paint pitIron() {
  return rgb(0x6878a0);
}

/// A squared log with worn edges. It has rings of corners, on which the lanterns' light can fall.
void drawPitTimber(const Pen& pen, const Vec3& from, const Vec3& to, double girth, bool fine) {
  const Vec3 along = glm::normalize(to - from);
  const Vec3 across = glm::cross(zAxis, along);
  const Paint wood{rgb(0xfff0a8), Grain::Wood};
  const int rows = fine ? 6 : 3;
  const int sides = fine ? 8 : 4;
  pen.loft(rows, sides, [&](int row, int side) {
    const Vec2 way =
        girth * aroundCircle(0.125 + (fine ? side / 8.0 - 0.04 - 0.045 * (side % 2) : side / 4.0));
    return Corner{glm::mix(from, to, row / (rows - 1.0)) + way.x * across + way.y * zAxis, wood};
  });
}

void drawPitProps(const Pen& pen, double swell, bool fine) {
  constexpr double girth = 0.33;
  const Vec3 corner{3.9 * swell, 1.9 + 3.3 * swell, 0};
  drawPitTimber(pen, corner * Vec3{-1.25, 1, 1}, corner * Vec3{1.25, 1, 1}, girth, fine);
  for (const double side : {-1.0, 1.0}) {
    const Vec3 top = corner * Vec3{side, 1, 1};
    drawPitTimber(pen, {top.x, -1.4, 0}, top, 0.94 * girth, fine);
    drawPitTimber(pen, top - 1.25 * yAxis, top - 1.15 * side * xAxis, 0.6 * girth, false);
    for (const double y : {0.9, top.y - 1.3}) {
      pen.box({top.x, y, 0}, {0.56, 0.24, 0.56}, pitIron());
      if (fine) drawEgg(pen, {top.x, y, 0.28}, Vec3{0.07}, Colour{1}, 6);
    }
  }
}

/// It hangs by a hook from `height` metres over the pen's origin.
void drawPitLantern(const Pen& pen, double height, const Colour& light) {
  const Paint iron{rgb(0x301820), 1};
  pen.vase({{0, -0.36, iron},
            {0.2, -0.33, iron},
            {0.15, -0.24, iron},
            {0.15, -0.24, {light, 1}},
            {0.22, 0, {Colour{1, 0.95, 0.7}, 1}},
            {0.15, 0.22, {light, 1}},
            {0.15, 0.22, iron},
            {0.29, 0.22, iron},
            {0, 0.46, iron}},
           8);
  pen.tube(0.4 * yAxis, height * yAxis, 0.02, {iron.colour, 0.9});
  pen.halo(Vec3{0}, 1.0, 0.25 * light);
  pen.lamp(Vec3{0}, 8, 3.5 * light);
}

void drawNuggets(const Pen& pen, int count, Random& random) {
  for (int nugget = 0; nugget < count; ++nugget) {
    const Vec2 way = 0.2 * std::sqrt(nugget) * aroundCircle(0.382 * nugget);
    const Pen own = pen.moved({way.x, 0.35 - 0.6 * glm::length(way), 1.4 * way.y})
                        .turned(nugget, xAxis)
                        .scaled(random.between(0.2, 0.3));
    const std::size_t first = pen.mesh().vertices.size();
    own.gem({Colour{1}, 1}, {Colour{1}, 1});
    // Each facet has its own shine.
    for (Vertex& vertex : std::span(pen.mesh().vertices).subspan(first)) {
      const double lit = glm::smoothstep(-60.0, 120.0, vertex.normal.y + 0.4 * vertex.normal.x);
      vertex.paint = {65535.0 * glm::mix(rgb(0xb84800), rgb(0xfff070), lit * lit), UINT16_MAX};
    }
  }
  pen.halo({-0.2, 0.55, 0.3}, 0.3, rgb(0xfff0b0));
}

/// On four wheels, along z. Its rim is 1.5 over the pen's origin.
void drawOreTub(const Pen& pen) {
  const Paint side{rgb(0x60e0e0)};
  const Pen body = pen.scaled({0.9, 1, 1.35});
  body.lathe({{0, 0.45, side},
              {0.62, 0.45, side.dimmed(0.4)},
              {0.86, 1.35, side},
              {0.96, 1.35, pitIron()},
              {0.96, 1.52, Colour{1}},
              {0, 1.5, rgb(0xffa020)}},
             4);
  for (const double x : {-0.5, 0.5}) {
    for (const double z : {-0.45, 0.45})
      pen.moved({x, 0.3, z}).turned(pi / 2, yAxis).drum(0.3, 0.1, 8, pitIron());
  }
}

void drawPitBarrel(const Pen& pen) {
  const Paint stave{rgb(0xf0c080), Grain::Wood};
  pen.vase({{0.4, 0, stave},
            {0.52, 0.45, stave},
            {0.5, 0.85, stave},
            {0.52, 0.85, pitIron()},
            {0.49, 1, pitIron()},
            {0.47, 1, stave},
            {0.4, 1.25, stave},
            {0.4, 1.25, stave.dimmed(0.5)},
            {0, 1.2, stave.dimmed(0.5)}},
           10);
}

void drawFestoon(const Pen& world, const Vec3& from, const Vec3& to) {
  std::array<Corner, 5> flex{};
  for (int i = 0; i < std::ssize(flex); ++i) {
    flex.at(i) = {glm::mix(from, to, i / 4.0) - 0.11 * i * (4 - i) * worldUp, {rgb(0x804828), 0.8}};
    if (i % 2 == 1) world.halo(flex.at(i).position - 0.08 * worldUp, 0.3, rgb(0xffd080));
  }
  world.tube(flex, 0.02);
}

}  // namespace

void drawMineFittings(const Pen& world, const Site& site, const RockFace& near, const RockFace& far,
                      int bay) {
  const bool fine = site.preset.perPixel();
  const Pen pen = world.in(near.frame);
  Random random = Random::at(bay, 0, 79);
  const Gleam gold = floorGleamOf(SetPieceKind::Mine, bay, near.swell);
  const Pen foot = pen.moved(gold.place * Vec3{0.95, 1, 1} + (bay % 2 == 0 ? 1.4 : 0) * zAxis);
  site.drawIfClear(world, [&] {
    if (bay % 3 == 2) {
      for (int i = 0; i < (fine ? 2 : 1); ++i) drawPitBarrel(foot.moved({0, 0.1, -1.05 * i}));
      return;
    }
    drawOreTub(foot);
    drawNuggets(foot.moved(1.5 * yAxis), fine ? 9 : 3, random);
  });
  for (const double round : {2.8, vaultCorners - 3.8})
    site.drawIfClear(
        world, [&] { drawFestoon(world, onGrottoWall(near, round), onGrottoWall(far, round)); });
  if (bay % 2 != 0) return;
  site.drawIfClear(world, [&] { drawPitProps(pen, near.swell, fine); });
  const Gleam lantern = wallGleamOf(SetPieceKind::Mine, bay, near.swell);
  site.drawIfClear(world, [&] {
    drawPitLantern(pen.moved(lantern.place), 1.9 + 3.3 * near.swell - lantern.place.y,
                   lantern.colour);
  });
}

}  // namespace heartline
