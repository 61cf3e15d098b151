// The one great landmark of a ride. Each stands on the origin, and shows its face to +z.
#include <array>
#include <cmath>
#include <vector>

#include "actor_shapes.hpp"
#include "heartline/scenery/land.hpp"
#include "masonry.hpp"
#include "prop_models.hpp"
#include "trees.hpp"

namespace heartline {
namespace {

void drawLighthouse(const Pen& pen, const Theme& theme) {
  const Paint white = masonry(theme, rgb(0xfff8f0), Grain::Masonry);
  const Paint red = masonry(theme, theme.canopy, Grain::Masonry);
  for (int band = 0; band < 6; ++band) {
    const Paint& paint = band % 2 == 0 ? white : red;
    pen.vase({{6.4 - 0.5 * band, 6.0 * band, paint}, {5.9 - 0.5 * band, 6.0 * band + 6, paint}},
             20);
    // The stairs wind up inside.
    for (int window = 0; band > 0 && window < 3; ++window)
      drawPane(pen.turned(2.1 * window + 0.9 * band, yAxis),
               {0, 6.0 * band + 1.8, 6.25 - 0.5 * band}, {1.1, 2.2}, 0.3 * theme.spine);
  }
  const Paint iron = 0.4 * theme.spine;
  pen.vase({{3.4, 34.4, iron},
            {5.3, 36.4, white},
            {5.3, 36.4, iron},
            {5.3, 36.9, iron},
            {5.3, 36.9, iron},
            {0, 36.9, iron}},
           16);
  pen.vase({{2.8, 36.9, windowLight()}, {2.8, 42, windowLight()}}, 12);
  pen.vase({{0, 42, iron},
            {3.7, 42, iron},
            {3.7, 42, red},
            {3, 43.7, red},
            {1.7, 44.9, red},
            {0.3, 45.5, red},
            {0, 47.6, red}},
           16);
  constexpr int posts = 12;
  for (int post = 0; post < posts; ++post) {
    const auto at = [](int corner, double radius, double height) {
      const Vec2 way = radius * aroundCircle(1.0 * corner / posts);
      return Vec3{way.x, height, way.y};
    };
    pen.tube(at(post, 5.1, 36.9), at(post, 5.1, 38.6), 0.09, iron);
    pen.tube(at(post, 5.1, 38.6), at(post + 1, 5.1, 38.6), 0.11, iron);
    pen.tube(at(post, 2.9, 36.9), at(post, 2.9, 42), 0.11, iron);
  }
  pen.halo(40.0 * yAxis, theme.night ? 16 : 9, 0.5 * windowLight().colour);
  const Pen cottage = pen.moved({10, 0, 2});
  cottage.box({0, 2.5, 0}, {8, 5, 11}, white);
  cottage.moved(5.0 * yAxis).slab(std::array<Vec2, 3>{{{-4.8, 0}, {4.8, 0}, {0, 4}}}, 12, red);
  for (const double x : {-2.0, 2.0}) drawPane(cottage, {x, 1.5, 5.6}, {1.4, 2.4}, windowLight());
}

/// A cherry in blossom, with a house in its fork.
void drawGreatTree(const Pen& pen, const Theme& theme) {
  const Paint bark{theme.trunk, Grain::Wood};
  Random random(5);
  pen.lathe({{9, -1, bark.dimmed(0.5)}, {4.4, 3.5, bark}, {3.2, 12, bark}, {4, 22, bark}}, 7);
  for (int bough = 0; bough < 5; ++bough)
    pen.turned(1.26 * bough, yAxis).rod({{1, 14, 0}, bark}, {{13, 28, 0}, bark}, 2.2, 0.8, 4);
  drawFoliage({pen, theme, random, true, 6}, 33.0 * yAxis, {24, 14, 24}, 24,
              theme.leaves.back() * theme.leaves.back());
  const Paint boards = masonry(theme, 2.0 * theme.trunk);
  pen.lathe({{3, 9, bark},
             {8.5, 11.5, boards},
             {8.5, 12.2, boards},
             {5.6, 12.2, boards},
             {5.6, 16.5, boards},
             {7.6, 16.2, theme.canopy},
             {3, 19.5, theme.canopy}},
            6);
  for (int side = 0; side < 6; ++side)
    drawPane(pen.turned((side + 0.5) * pi / 3, yAxis), {0, 13.2, 4.95}, {1.8, 2.4}, windowLight());
}

void drawPyramid(const Pen& pen, const Theme& theme) {
  Paint stone{glm::mix(theme.upland, theme.rock, 0.55), Grain::Masonry};
  stone.glow = 0.15;
  const Paint frieze = masonry(theme, 0.7 * theme.accent(2));
  const Paint gold{rgb(0xffc030), 0.6, 1};
  for (int tier = 0; tier < 5; ++tier) {
    const double radius = 21 - 3.0 * tier;
    const double y = 6.0 * tier;
    pen.lathe({{radius, y, stone.dimmed(0.7)},
               {radius - 1.4, y + 1.8, stone},
               {radius - 1.4, y + 4.6, stone.dimmed(0.5)},
               {radius - 0.4, y + 4.8, frieze},
               {radius - 0.4, y + 5.6, frieze},
               {radius - 0.4, y + 5.6, gold},
               {radius - 0.1, y + 6, gold},
               {radius - 0.1, y + 6, stone},
               {radius - 3, y + 6, stone}},
              4);
    const double wall = 0.71 * (radius - 1.4);
    for (int niche = 0; niche < 16; ++niche) {
      const int along = niche / 4;
      const double x = std::array{-0.8, -0.52, 0.52, 0.8}.at(along) * wall;
      if (std::abs(x) > 3.9)
        drawPane(pen.turned(niche * pi / 2, yAxis), {x, y + 2.2, wall + 0.05}, {1.1, 1.9},
                 windowLight());
    }
  }
  pen.box({0, 32.5, 0}, {8.6, 5, 8.6}, stone);
  pen.lathe({{6.2, 35, frieze}, {7.4, 36.2, frieze}, {7.4, 36.2, stone}, {0, 37.5, stone}}, 4);
  // A golden sun crowns it.
  const Pen sun = pen.moved(42.5 * yAxis);
  const Paint fire{rgb(0xff8818), 0.75, 1};
  drawEgg(sun, Vec3{0}, Vec3{3.3}, gold, 12);
  // They stand out on every side, since the ride goes all round it.
  for (int ray = 0; ray < 22; ++ray) {
    const double up = 1 - (ray + 0.5) / 12;
    const Vec2 out = std::sqrt(1 - up * up) * aroundCircle(0.382 * ray);
    const Vec3 way{out.x, up, out.y};
    sun.rod({2.9 * way, fire}, {(ray % 2 == 0 ? 7.0 : 5.6) * way, gold}, 1, 0, 4);
  }
  for (int side = 0; side < 4; ++side) {
    const Pen face = pen.turned(side * pi / 2, yAxis);
    const auto stair = [](double x, int step, int back) {
      return Vec3{x, 2.5 * step, 18.5 - 1.05 * back};
    };
    for (int step = 0; step < 12; ++step) {
      face.face({stair(-2.4, step, step), stair(2.4, step, step), stair(2.4, step + 1, step),
                 stair(-2.4, step + 1, step)},
                stone.dimmed(0.55));
      face.face({stair(-2.4, step + 1, step), stair(2.4, step + 1, step),
                 stair(2.4, step + 1, step + 1), stair(-2.4, step + 1, step + 1)},
                stone);
    }
    for (const double x : {-2.9, 2.9})
      face.moved(x * xAxis)
          .turned(-pi / 2, yAxis)
          .slab(std::array<Vec2, 4>{{{0, 0}, {20, 0}, {6.8, 31}, {0, 31}}}, 1, theme.rock);
    drawPane(face, {0, 30, 4.4}, {2.8, 4}, windowLight());
  }
}

/// The bones of a long-necked dinosaur, side on.
void drawFossil(const Pen& pen, const Theme& theme) {
  const Paint bone{rgb(0xfff4dc), 0.55};
  const auto spineAt = [](double x) {
    return Vec3{x, 19 + 20 * glm::smoothstep(4.0, 17.0, x) - 15 * glm::smoothstep(-5.0, -25.0, x),
                0};
  };
  for (int joint = -14; joint < 10; ++joint) {
    const Vec3 at = spineAt(1.6 * joint);
    const double girth = 1.5 - 0.085 * std::abs(joint);
    pen.rod({at, bone}, {spineAt(1.6 * joint + 1.7), bone.dimmed(0.7)}, girth, 0.6 * girth, 4);
    pen.tube(at, at + 2.2 * girth * Vec3{-0.3, 1, 0}, 0.3, bone);
    const double rib = 5.4 - 0.16 * (joint + 1) * (joint + 1);
    for (const double z : {-rib, rib}) {
      if (rib < 2.5) break;
      pen.tube(std::array<Corner, 4>{{{at, bone},
                                      {at + Vec3{0, -0.3 * rib, 0.7 * z}, bone},
                                      {at + Vec3{-0.4, -rib, 0.9 * z}, bone},
                                      {at + Vec3{-0.8, -1.7 * rib, 0.45 * z}, bone}}},
               0.36);
    }
  }
  for (const Vec2& hip : {Vec2{-8, -3}, {-8, 3}, {5, -3}, {5, 3}}) {
    const Vec3 knee{hip.x + 0.6 * hip.y, 9, 1.3 * hip.y};
    pen.rod({spineAt(hip.x), bone}, {knee, bone}, 1.6, 0.9, 5);
    pen.rod({{hip.x + 0.4 * hip.y, -1, 1.3 * hip.y}, bone}, {knee, bone}, 1.6, 0.7, 5);
  }
  const Pen skull = pen.moved(spineAt(16)).turned(-1.75, zAxis);
  skull.lathe({{0, -1.6, bone}, {2.3, 0, bone}, {2, 2.5, bone}, {1.2, 6, bone}, {0, 6.4, bone}}, 4);
  skull.box({-0.4, 1, 0}, {1.2, 1.5, 3.3}, 0.2 * theme.rock);
}

/// A tank on a timber trestle.
void drawWaterTower(const Pen& pen, const Theme& theme) {
  const Paint timber = masonry(theme, theme.support);
  const auto post = [](int side, int storey) {
    const Vec2 way = (12 - 1.3 * storey) * aroundCircle((side + 0.5) / 4);
    return Vec3{way.x, 6.5 * storey - 1, way.y};
  };
  for (int side = 0; side < 4; ++side) {
    pen.tube(post(side, 0), post(side, 4), 0.55, timber);
    for (int storey = 0; storey < 4; ++storey) {
      pen.tube(post(side, storey), post(side + 1, storey + 1), 0.22, timber.dimmed(0.7));
      pen.tube(post(side + 1, storey), post(side, storey + 1), 0.22, timber.dimmed(0.7));
    }
  }
  const Paint tank = masonry(theme, theme.accent(2));
  const Paint band = masonry(theme, theme.accent(3));
  pen.lathe({{0, 24, timber},
             {9.6, 25, timber},
             {8, 25.4, tank.dimmed(0.6)},
             {8, 29.5, tank},
             {8, 29.5, band},
             {8, 32.5, band},
             {8, 32.5, tank},
             {8, 37, tank},
             {9.2, 36.8, masonry(theme, theme.canopy)},
             {0, 43, masonry(theme, theme.canopy)}},
            12);
}

void drawObservatory(const Pen& pen, const Theme& theme) {
  const Paint stone{1.3 * theme.rock, Grain::Rock};
  const Paint wall = masonry(theme, theme.canopy, Grain::Masonry);
  const Paint dome{rgb(0xffd060), 0.2, 0.9};
  pen.lathe({{17, -1, stone.dimmed(0.6)}, {13.5, 12, stone}, {15, 13, snow}, {11, 14, snow}}, 7);
  pen.lathe({{11, 13, wall.dimmed(0.6)}, {11, 23, wall}, {12.4, 23.4, snow}, {10.5, 24.4, snow}},
            10);
  pen.vase({{11, 24, dome}, {10.2, 28.5, dome}, {7.6, 32.6, dome}, {4, 35, dome}, {0, 35.8, dome}},
           14);
  for (int side = 0; side < 10; ++side) {
    const Pen bay = pen.turned((side + 0.5) * pi / 5, yAxis);
    drawPane(bay, {0, 16.5, 10.6}, {2.2, 4.4}, windowLight());
    std::vector<Corner> rib;
    for (int i = 0; i <= 4; ++i)
      rib.push_back({Vec3{11.3 * aroundCircle(i / 16.0), 0} + 24.5 * yAxis, dome.dimmed(0.35)});
    bay.tube(rib, 0.2);
    bay.tube({-4.4, 14.6, 13.4}, {4.4, 14.6, 13.4}, 0.2, theme.trunk);
    bay.tube({4.4, 13, 13.4}, {4.4, 14.6, 13.4}, 0.2, theme.trunk);
  }
  pen.moved(27.0 * yAxis)
      .turned(0.9, zAxis)
      .lathe({{2, 8, snow},
              {2.3, 18, snow},
              {2.8, 18, theme.spine},
              {2.8, 20.5, theme.spine},
              {0, 20.5, {theme.shallows, 0.8}}},
             8);
}

void drawSnowman(const Pen& pen, const Theme& theme) {
  const Paint white = masonry(theme, snow);
  const Paint coal = rgb(0x242838);
  const Paint wool = masonry(theme, theme.canopy);
  for (const Vec2& ball : {Vec2{7, 12}, {22, 8.8}, {33.5, 6.4}}) {
    drawEgg(pen, ball.x * yAxis, Vec3{ball.y}, white, 20);
  }
  pen.vase({{5, 27.2, wool}, {7, 28.6, wool}, {5, 30.6, wool}}, 10);
  pen.moved({4, 24, 7.4}).turned(-0.25, xAxis).box(Vec3{0}, {2.8, 9, 0.8}, wool);
  pen.lathe({{0, 38, coal},
             {7, 38.2, coal},
             {4.2, 38.8, wool},
             {4.3, 40.6, wool},
             {4.3, 40.6, coal},
             {4.8, 46, coal},
             {0, 46, coal}},
            10);
  pen.rod({{0, 33.4, 5.6}, rgb(0xff7020)}, {{0, 33, 12}, rgb(0xff9030)}, 1.2, 0, 5);
  for (const Vec3& lump : {Vec3{-2.2, 35.4, 5.5},
                           {2.2, 35.4, 5.5},
                           {0, 24, 8.4},
                           {0, 20, 8.5},
                           {-2.8, 31.9, 5.4},
                           {-1.1, 31.1, 5.7},
                           {1.1, 31.1, 5.7},
                           {2.8, 31.9, 5.4}})
    drawEgg(pen, lump, Vec3{std::abs(lump.y - 31.5) < 1 ? 0.5 : 0.85}, coal, 6);
  for (const double side : {-1.0, 1.0}) {
    const Vec3 wrist{15 * side, 27 + 3 * side, 0};
    pen.tube({7 * side, 24, 0}, wrist, 0.6, theme.trunk);
    for (const double spread : {-2.0, 1.0, 3.5})
      pen.tube(wrist, wrist + Vec3{(3.6 - 0.5 * spread) * side, spread, 0}, 0.35, theme.trunk);
  }
}

/// A church of staves, roof upon roof.
void drawChapel(const Pen& pen, const Theme& theme) {
  const Paint timber = masonry(theme, glm::mix(theme.trunk, theme.canopy, 0.4), Grain::Tiles);
  for (int storey = 0; storey < 4; ++storey) {
    const double radius = 14 - 3.2 * storey;
    const double y = 9.0 * storey;
    pen.lathe({{radius, y - 1, timber},
               {radius, y + 6, timber.dimmed(0.5)},
               {radius + 3, y + 4.6, timber},
               {radius + 3, y + 5.2, snow},
               {radius - (storey == 3 ? 0.6 : 3.2), y + (storey == 3 ? 8 : 10), snow}},
              4);
    for (int pane = 0; pane < 8; ++pane)
      drawPane(pen.turned((pane % 4) * pi / 2, yAxis),
               {(pane < 4 ? 0.25 : -0.25) * radius, y + 1.4, 0.71 * radius + 0.1}, {1.5, 3},
               windowLight());
  }
  // The spire is too steep to hold snow.
  const Paint copper = masonry(theme, theme.canopy, Grain::Tiles);
  pen.lathe({{3.4, 34, copper}, {1.7, 41, copper}, {0, 51, copper}}, 8);
  const Paint gilt{rgb(0xffc840), 0.6, 1};
  pen.vase({{0, 48.6, gilt}, {0.9, 49.6, gilt}, {0, 50.8, gilt}}, 8);
}

void drawNeonRing(const Pen& pen, double radius, double height, const Colour& colour) {
  std::vector<Corner> ring;
  for (int i = 0; i <= 16; ++i) {
    const Vec2 way = radius * aroundCircle(i / 16.0);
    ring.push_back({{way.x, height, way.y}, {colour, 1}});
  }
  pen.tube(ring, 0.35);
}

void drawNeedle(const Pen& pen, const Theme& theme) {
  const Paint steel = masonry(theme, theme.support);
  pen.vase({{5, 0, steel}, {1.8, 24, steel}, {2.6, 42, steel}}, 6);
  for (int leg = 0; leg < 5; ++leg) {
    const Paint neon{theme.accent(1), 1};
    pen.turned(1.257 * leg, yAxis)
        .tube(std::array<Corner, 5>{{{{11, -1, 0}, neon},
                                     {{5.4, 12, 0}, neon},
                                     {{3, 25, 0}, neon},
                                     {{3.8, 35, 0}, neon},
                                     {{8, 42, 0}, neon}}},
              0.35);
  }
  pen.lathe({{2, 40, steel},
             {13, 43.5, steel},
             {12, 43.5, windowLight()},
             {11, 46, windowLight()},
             {12, 46, steel},
             {1.2, 50, steel},
             {0, 62, {theme.canopy, 1}}},
            12);
  drawNeonRing(pen, 14.5, 43.6, theme.canopy);
  drawNeonRing(pen, 5, 25, theme.canopy);
  pen.halo(44.0 * yAxis, 20, 0.25 * theme.canopy);
}

void drawRocket(const Pen& pen, const Theme& theme) {
  const Paint hull{rgb(0xf0e8ff), 0.35, 0.8};
  const Paint trim{theme.canopy, 0.45, 0.8};
  pen.vase({{0, 9, trim},
            {3.6, 9, trim},
            {5.2, 14, trim},
            {5.2, 14, hull.dimmed(0.25)},
            {6.8, 24, hull.dimmed(0.55)},
            {6.4, 33, hull},
            {4.8, 41, hull},
            {4.8, 41, trim},
            {2.6, 47.5, trim},
            {0, 53, trim}},
           12);
  pen.lathe({{0, 0, {theme.accent(3), 1}}, {3, 9, windowLight()}}, 6);
  for (const Vec2& band : {Vec2{5.4, 14}, {7, 24}, {5, 41}})
    drawNeonRing(pen, band.x, band.y, theme.accent(1));
  pen.halo(5.0 * yAxis, 13, 0.8 * theme.accent(3));
  for (int fin = 0; fin < 3; ++fin) {
    const Pen side = pen.turned(2.094 * fin + 0.52, yAxis);
    side.slab(std::array<Vec2, 5>{{{10, 8}, {12.5, -1}, {13, 14}, {6, 25}, {4, 12}}}, 1, trim);
    const Pen port = pen.turned(2.094 * fin, yAxis).moved({0, 32, 6.3});
    port.drum(2.6, 0.8, 10, trim);
    port.drum(1.9, 1, 10, {theme.accent(1), 1});
  }
}

/// Hearts of neon, one within another, on two masts.
void drawHeartSign(const Pen& pen, const Theme& theme) {
  for (int heart = 0; heart < 4; ++heart) {
    std::vector<Corner> outline;
    for (int i = 0; i <= 64; ++i)
      outline.push_back(
          {Vec3{(20 - 4.2 * heart) * aroundHeart(i / 64.0), 1.5 * heart} + 34.0 * yAxis,
           {theme.accent(heart % 2 == 0 ? 0 : 2), 1}});
    pen.tube(outline, 0.6);
  }
  pen.halo(33.0 * yAxis, 26, 0.3 * theme.canopy);
  for (const double side : {-1.0, 1.0}) {
    for (const double z : {-9.0, 5.0})
      pen.tube({13 * side, -1, z}, {9.5 * side, 48, -0.8}, 0.45, masonry(theme, theme.support));
  }
}

/// A terrace, so that it stands level on any ground.
void drawPlinth(const Pen& pen, const Theme& theme) {
  const Paint paving = masonry(theme, glm::mix(theme.shore, theme.rock, 0.5), Grain::Masonry);
  pen.lathe({{landmarkRadius, -22, paving.dimmed(0.3)},
             {20.6, -15, paving.dimmed(0.45)},
             {20.2, -2.2, paving.dimmed(0.8)},
             {20.2, -2.2, paving.dimmed(0.25)},
             {21.5, -1, paving.dimmed(0.45)},
             {21.5, -1, paving},
             {21.5, 0.8, paving},
             {20.6, 0.8, paving},
             {20.6, 0, paving.dimmed(0.5)},
             {17.5, 0, paving},
             {0, 0, paving}},
            14);
  // Crags break up its sides.
  Random random(66);
  for (int crag = 0; crag < 13; ++crag) {
    const Vec2 way = 18.6 * aroundCircle(crag / 13.0);
    const double drop = random.between(4, 10);
    drawButtress(pen.moved({way.x, -5.6 - drop, way.y}).scaled({4, 4.2, 4}), theme, 3 * drop,
                 random);
    pen.turned(2 * pi * crag / 13, yAxis).box({0, 1.3, 20.6}, {4, 1.2, 0.9}, paving);
  }
}

}  // namespace

Vec2 aroundHeart(double turns) {
  const double t = -2 * pi * turns;
  return Vec2{16 * std::pow(std::sin(t), 3),
              13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t)} /
         16.0;
}

void drawMonument(const Pen& pen, const Theme& theme, LandmarkKind kind) {
  constexpr std::array byKind{drawCastle, drawLighthouse, drawGreatTree,   drawPyramid,
                              drawFossil, drawWaterTower, drawObservatory, drawSnowman,
                              drawChapel, drawNeedle,     drawRocket,      drawHeartSign};
  byKind.at(static_cast<int>(kind) - static_cast<int>(LandmarkKind::Castle))(pen, theme);
  drawPlinth(pen, theme);
}

}  // namespace heartline
