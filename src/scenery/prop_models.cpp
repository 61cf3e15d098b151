#include "prop_models.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "fairground.hpp"
#include "trees.hpp"

namespace heartline {
namespace {

/// A chalet under a thick quilt of snow, with lit windows at both ends.
void drawCabin(const Brush& b) {
  constexpr std::array<Vec2, 5> gable{
      {{-0.34, -0.25}, {0.34, -0.25}, {0.34, 0.33}, {0, 0.66}, {-0.34, 0.33}}};
  constexpr std::array<Vec2, 6> roof{
      {{0, 0.65}, {0.42, 0.24}, {0.47, 0.35}, {0, 0.83}, {-0.47, 0.35}, {-0.42, 0.24}}};
  Paint logs{glm::mix(1.8 * b.theme.trunk, b.theme.canopy, b.random.between(0, 0.5)),
             Grain::Masonry};
  logs.glow = b.theme.night ? 0.1 : 0.3;
  const Paint lit{rgb(0xffc060), 1};
  const Paint frame{snow, 0.4};
  b.pen.slab(gable, 0.76, logs);
  b.pen.slab(roof, 0.9, {snow, 0.15});
  b.pen.box({0.17, 0.7, 0.15}, {0.1, 0.34, 0.1}, b.theme.rock);
  const auto window = [&](const Pen& wall) {
    drawOblong(wall.moved(0.008 * zAxis), 0.12, 0.13, lit);
    if (!b.near) return;
    drawOblong(wall.moved(0.002 * zAxis), 0.25, 0.15, {b.theme.needles, 0.4});
    drawOblong(wall.moved(0.012 * zAxis), 0.014, 0.13, frame);
    drawOblong(wall.moved(0.012 * zAxis), 0.12, 0.014, frame);
    drawOblong(wall.moved({0, -0.075, 0.012}), 0.18, 0.03, frame);
  };
  for (const double turn : {0.0, pi}) {
    const Pen end = b.pen.turned(turn, yAxis);
    window(end.moved({0, 0.42, 0.382}));
    for (const double x : {-0.17, 0.17}) {
      window(end.moved({x, 0.15, 0.382}));
      window(end.turned(pi / 2, yAxis).moved({x, 0.13, 0.342}));
      if (b.near) end.tube({0, 0.65, 0.45}, {2.5 * x, 0.24, 0.45}, 0.14, b.theme.canopy);
    }
  }
}

/// A big stone, with smaller ones at its foot.
void drawBoulders(const Brush& b) {
  StoneLook look = stoneOf(b.theme, 8, b.random, false);
  look.covered = b.theme.skyline != Skyline::Hills;
  for (int stone = 0; stone < b.sides / 2 - 1; ++stone) {
    const Vec2 way = (stone == 0 ? 0 : 0.42) * aroundCircle(b.random.unit());
    const Vec3 size =
        Vec3{0.5, b.random.between(0.2, 0.36), b.random.between(0.32, 0.45)} / (1.0 + 1.2 * stone);
    look.fine = stone == 0 && b.solid();
    drawStone(b.pen.moved({way.x, 0.4 * size.y, way.y}).scaled(size), look, b.random);
  }
}

/// Spikes that lean out from one root.
void drawSpray(const Brush& b, int spikes, double lean, double girth, const Paint& foot,
               const Paint& tip) {
  for (int spike = 0; spike < spikes; ++spike) {
    const Pen pen = b.pen.turned(2.4 * spike, yAxis)
                        .turned(lean * spike / spikes, xAxis)
                        .scaled(1 - 0.3 * spike / spikes);
    pen.lathe({{girth, -0.15, foot}, {0, 1, tip}}, 3);
  }
}

/// Prisms of ice with bevelled tips.
void drawCrystals(const Brush& b) {
  const Paint foot{b.theme.depths, 0.4, 1};
  const Paint tip{b.theme.night ? b.accent() : glm::mix(b.theme.shallows, snow, 0.4), 0.6, 1};
  for (int prism = 0; prism < b.sides - 2; ++prism)
    b.pen.turned(2.4 * prism, yAxis)
        .turned(prism == 0 ? 0.1 : 0.4 + 0.08 * prism, xAxis)
        .scaled(1 - 0.1 * prism)
        .lathe({{0.09, -0.15, foot}, {0.15, 0.75, tip}, {0, 1, {snow, 0.7}}}, b.solid() ? 5 : 3);
}

/// A drift of one colour, among blades of grass.
void drawFlowers(const Brush& b) {
  const double paleness = b.random.chance(0.35) ? 0.9 : 0.1;
  const Paint petal{glm::mix(b.accent(), Colour{1}, paleness),
                    b.theme.build == Build::Lit ? 1 : (b.theme.night ? 0.1 : 0.7)};
  for (int clump = 0; clump < b.sides - 3; ++clump) {
    const Vec2 way = 0.2 * std::sqrt(clump) * aroundCircle(0.382 * clump);
    b.pen.sprite(Sprite::Flowers, {way.x, 0.17, way.y}, b.random.between(0.3, 0.42), petal,
                 {.mirrored = clump % 2 == 0});
  }
}

}  // namespace

void drawProp(const Pen& pen, Prop prop, const Site& site, Random random, Detail detail) {
  const Theme& theme = site.theme;
  const Brush b{pen, theme, random, detail == Detail::Near, site.preset.sides};
  switch (prop) {
    case Prop::Pine: return drawPine(b, theme.needles, false);
    case Prop::SnowPine: return drawPine(b, theme.needles, true);
    case Prop::Larch: return drawPine(b, theme.leaves.back(), theme.skyline == Skyline::Peaks);
    case Prop::Broadleaf: return drawBroadleaf(b);
    case Prop::Poplar: return drawPoplar(b);
    case Prop::Cactus: return drawCactus(b);
    case Prop::Hoodoo: return drawHoodoo(pen, theme, b.near ? b.sides : 4, b.solid(), random);
    case Prop::Cabin: return drawCabin(b);
    case Prop::Tent: return drawTent(b);
    case Prop::Lamp: return drawLamp(b);
    case Prop::LightTree: return drawLightTree(b);
    case Prop::Bush:
      if (theme.build == Build::Lit) return drawBalloons(b);
      if (theme.skyline == Skyline::Peaks)
        return drawPine({pen, theme, random, false, site.preset.sides}, theme.needles,
                        true);  // A sapling.
      return drawFoliage(b, {0, 0.28, 0}, {0.6, 0.45, 0.6}, b.sides / 2 - 1, 0.9 * theme.leaves[0]);
    case Prop::Rock: return drawBoulders(b);
    case Prop::Flowers: return drawFlowers(b);
    case Prop::Agave: return drawSpray(b, 6, 0.95, 0.12, 0.6 * theme.needles, theme.leaves[0]);
    case Prop::Crystal: return drawCrystals(b);
    case Prop::Stall: return drawStall(b);
    case Prop::Carousel: return drawCarousel(b);
    case Prop::Pavilion: return drawPavilion(b);
    case Prop::NeonSign: return drawNeonSign(b);
  }
}

double heightOf(Prop prop) {
  switch (prop) {
    case Prop::Hoodoo:
    case Prop::Poplar: return 14;
    case Prop::Cactus: return 7;
    case Prop::Cabin:
    case Prop::Tent:
    case Prop::Carousel:
    case Prop::Lamp: return 8.5;
    case Prop::Pavilion:
    case Prop::NeonSign: return 11;
    case Prop::Stall: return 3.6;
    case Prop::Larch: return 10;
    case Prop::Agave:
    case Prop::Crystal: return 1.5;
    default: return prop >= Prop::Bush ? 2.5 : 11;
  }
}

}  // namespace heartline
