#include "prop_models.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace heartline {
namespace {

/// What each model is handed.
struct Brush {
  const Pen& pen;
  const Theme& theme;
  Random& random;
  bool near;

  Colour leaf() const { return theme.leaves[random.below(static_cast<int>(theme.leaves.size()))]; }
  Colour accent() const { return theme.accent(random.below(60)); }
  void trunk(double height) const {
    pen.lathe({{0.045, -0.12, 0.6 * theme.trunk}, {0.028, height, theme.trunk}}, 4);
  }
};

constexpr Colour coolShade{0.45, 0.52, 0.62};

void drawPine(const Brush& b, bool snowy) {
  const Colour green = b.theme.needles * b.random.between(0.9, 1.5);
  const Colour dark = 0.55 * green;
  if (!b.near)
    return b.pen.lathe({{0.26, -0.06, snowy ? green : dark},
                        {0, 1, snowy ? glm::mix(2.2 * green, snow, 0.25) : green}},
                       4);
  // From the top down, as the rider sees it, so that the depth test spares what is covered.
  for (int tier = 2; tier >= 0; --tier) {
    const double radius = 0.28 - 0.065 * tier;
    const double foot = 0.14 + 0.26 * tier;
    const double top = std::min(1.0, foot + 0.5);
    const Pen pen = b.pen.turned(0.6 * tier, yAxis);
    const double hem = std::lerp(foot, top, 0.27);
    if (snowy) {
      pen.lathe({{radius, foot, dark},
                 {0.8 * radius, hem, green},
                 {0.8 * radius, hem, snow},
                 {0, top, snow}},
                5);
    } else {
      pen.lathe({{radius, foot, dark}, {0, top, green}}, 6);
    }
  }
  b.trunk(0.25);
}

void drawBroadleaf(const Brush& b) {
  const Colour light = b.leaf() * 1.05;
  const Colour dark = light * coolShade;
  if (!b.near) {
    b.pen.lathe({{0, 0.2, dark},
                 {0.37, 0.48, glm::mix(dark, light, 0.7)},
                 {0.25, 0.82, light},
                 {0, 0.92, light}},
                4);
    return b.pen.lathe({{0.07, -0.1, b.theme.trunk}, {0, 0.7, b.theme.trunk}}, 3);
  }
  b.trunk(0.45);
  b.pen.moved({0, 0.64, 0}).turned(0.4, xAxis).scaled({0.33, 0.32, 0.33}).gem(dark, light);
  b.pen.moved({0.23, 0.48, 0.05}).scaled(0.21).gem(dark, light);
  b.pen.moved({-0.18, 0.46, -0.13}).turned(1, zAxis).scaled(0.19).gem(0.8 * light, 0.8 * light);
}

void drawPoplar(const Brush& b) {
  const Colour light = b.leaf();
  if (b.near) b.trunk(0.2);
  b.pen.lathe(
      {{0.02, b.near ? 0.1 : -0.1, light * coolShade}, {0.14, 0.36, 0.85 * light}, {0, 1, light}},
      b.near ? 6 : 3);
}

void drawCactus(const Brush& b) {
  const Colour light = b.theme.needles * b.random.between(0.9, 1.4);
  const Colour dark = 0.6 * light;
  const int sides = b.near ? 5 : 3;
  const auto limb = [&](double x, double foot, double top, double radius) {
    b.pen.moved({x, 0, 0}).lathe(
        {{radius, foot, dark}, {radius, top - radius, light}, {0, top, light}}, sides);
  };
  limb(0, -0.1, 1, 0.085);
  for (const double side : {-1.0, 1.0}) {
    const double elbow = b.random.between(0.35, 0.58);
    b.pen.rod({0, elbow - 0.07, 0}, {side * 0.26, elbow + 0.02, 0}, 0.055, 3, dark);
    limb(side * 0.23, elbow - 0.02, elbow + 0.32, 0.06);
  }
}

void drawHoodoo(const Brush& b) {
  const Colour red = b.theme.rock * b.random.between(0.85, 1.15);
  const Colour pale = paleRock(b.theme);
  const Pen pen = b.pen.scaled({1, b.random.between(0.6, 1), b.random.between(0.7, 1)});
  if (!b.near) return pen.lathe({{0.3, -0.15, red}, {0.12, 0.9, pale}, {0, 1, pale}}, 4);
  pen.lathe({{0.36, -0.2, 0.7 * red},
             {0.19, 0.25, red},
             {0.19, 0.25, pale},
             {0.2, 0.42, pale},
             {0.2, 0.42, red},
             {0.1, 0.78, red},
             {0.2, 0.84, pale},
             {0.15, 0.97, pale},
             {0, 1, pale}},
            5);
}

void drawCabin(const Brush& b) {
  constexpr std::array<Vec2, 5> gable{
      {{-0.34, -0.25}, {0.34, -0.25}, {0.34, 0.33}, {0, 0.66}, {-0.34, 0.33}}};
  constexpr std::array<Vec2, 6> roof{
      {{0, 0.65}, {0.42, 0.24}, {0.46, 0.3}, {0, 0.77}, {-0.46, 0.3}, {-0.42, 0.24}}};
  b.pen.slab(gable, 0.76, glm::mix(b.theme.trunk, b.theme.canopy, b.random.between(0, 0.6)));
  b.pen.slab(roof, 0.9, snow);
  if (!b.near) return;
  b.pen.box({0.17, 0.66, 0.15}, {0.1, 0.34, 0.1}, b.theme.rock);
  for (const double x : {-0.15, 0.15})
    b.pen.box({x, 0.22, 0}, {0.13, 0.15, 0.79}, {rgb(0xffd27a), 1});
}

/// Striped canvas, lit from inside at night.
void drawTent(const Brush& b) {
  const Colour bright = b.accent();
  const int sides = b.near ? 10 : 6;
  for (int side = 0; side < sides; ++side) {
    const Colour cloth = side % 2 == 0 ? bright : glm::mix(bright, Colour{1}, 0.6);
    const auto at = [&](int edge, double radius, double height, double glow) {
      const Vec2 way = radius * aroundCircle(1.0 * (side + edge) / sides);
      return Corner{{way.x, height, -way.y}, {cloth, glow}};
    };
    b.pen.blend({at(0, 0.56, -0.2, 0.8), at(1, 0.56, -0.2, 0.8), at(1, 0.56, 0.32, 0.1),
                 at(0, 0.56, 0.32, 0.1)});
    b.pen.blend({at(0, 0.64, 0.3, 0.55), at(1, 0.64, 0.3, 0.55), at(0, 0, 0.8, 0.05)});
  }
  if (b.theme.night) b.pen.halo({0, 0.86, 0}, 1.8, bright);
}

void drawLamp(const Brush& b) {
  const Paint bulb{b.accent(), 1};
  b.pen.lathe({{0.02, -0.1, b.theme.support}, {0.01, 0.88, b.theme.support}}, 3);
  b.pen.lathe({{0, 0.85, bulb}, {0.06, 0.92, bulb}, {0, 1, bulb}}, 4);
  b.pen.halo({0, 0.92, 0}, 3.2, 0.6 * bulb.colour);
}

void drawLightTree(const Brush& b) {
  const Paint lit{b.accent(), 1};
  const Colour dark = 0.5 * b.theme.needles;
  if (!b.near) return b.pen.lathe({{0.25, -0.06, dark}, {0, 1, {lit.colour, 0.7}}}, 4);
  b.trunk(0.2);
  for (int tier = 0; tier < 3; ++tier) {
    const double radius = 0.27 - 0.065 * tier;
    const double foot = 0.14 + 0.25 * tier;
    b.pen.lathe({{radius, foot, lit},
                 {0.94 * radius, foot + 0.022, lit},
                 {0.94 * radius, foot + 0.022, {lit.colour, 0.1}},
                 {0, foot + 0.36, dark}},
                5);
  }
}

void drawLump(const Brush& b, const Colour& foot, const Colour& top) {
  const Pen pen = b.pen.moved({0, 0.12, 0}).scaled({0.62, 0.5, b.random.between(0.45, 0.6)});
  pen.turned(b.random.between(0, 0.5), xAxis).gem(foot, top);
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

void drawFlowers(const Brush& b) {
  const Paint petal{b.accent(), 0.3};
  for (int flower = 0; flower < 5; ++flower) {
    const Pen pen = b.pen.turned(2.4 * flower, yAxis).moved({0.1 + 0.1 * flower, 0, 0});
    const double height = b.random.between(0.18, 0.32);
    pen.lathe({{0, -0.2, b.theme.lowland}, {0.085, height, petal}, {0, height + 0.05, petal}}, 3);
  }
}

void drawStall(const Brush& b) {
  const Colour bright = b.accent();
  const Paint warm{rgb(0xffdca0), 1};
  b.pen.lathe({{0.5, -0.25, b.theme.spine},
               {0.5, 0.25, b.theme.spine},
               {0.44, 0.25, warm},
               {0.44, 0.6, warm},
               {0.65, 0.56, {bright, 0.7}},
               {0, 0.95, {bright, 0.2}}},
              4);
}

}  // namespace

void drawProp(const Pen& pen, Prop prop, const Theme& theme, Random random, Detail detail) {
  const Brush b{pen, theme, random, detail == Detail::Near};
  switch (prop) {
    case Prop::Pine: return drawPine(b, false);
    case Prop::SnowPine: return drawPine(b, true);
    case Prop::Broadleaf: return drawBroadleaf(b);
    case Prop::Poplar: return drawPoplar(b);
    case Prop::Cactus: return drawCactus(b);
    case Prop::Hoodoo: return drawHoodoo(b);
    case Prop::Cabin: return drawCabin(b);
    case Prop::Tent: return drawTent(b);
    case Prop::Lamp: return drawLamp(b);
    case Prop::LightTree: return drawLightTree(b);
    case Prop::Bush: return drawLump(b, theme.leaves[0] * coolShade, theme.leaves[0]);
    case Prop::Rock: return drawLump(b, 0.5 * theme.rock, 1.2 * theme.rock);
    case Prop::Flowers: return drawFlowers(b);
    case Prop::Agave: return drawSpray(b, 6, 0.95, 0.12, 0.6 * theme.needles, theme.leaves[0]);
    case Prop::Crystal:
      return drawSpray(b, 4, 0.7, 0.2, {theme.depths, 0.5, 1},
                       {theme.night ? b.accent() : snow, 0.9});
    case Prop::Stall: return drawStall(b);
  }
}

double heightOf(Prop prop) {
  switch (prop) {
    case Prop::Hoodoo:
    case Prop::Poplar: return 14;
    case Prop::Cactus: return 7;
    case Prop::Cabin:
    case Prop::Tent:
    case Prop::Lamp: return 8.5;
    case Prop::Stall: return 3.6;
    default: return prop >= Prop::Bush ? 2.5 : 11;
  }
}

}  // namespace heartline
