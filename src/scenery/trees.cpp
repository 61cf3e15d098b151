#include "trees.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "actor_shapes.hpp"

namespace heartline {
namespace {

/// It sweeps out along +x from the trunk, and droops to a point `length` away.
void drawBough(const Pen& pen, double length, double half, double droop, const Paint& green,
               bool snowy) {
  const double glow = 1.6 * green.glow;
  const auto at = [&](double out, double across, double lift) {
    return Vec3{out * length, lift - droop * (out * (1.35 - 0.35 * out) + 0.16 * std::abs(across)),
                across * half};
  };
  const Corner root{at(0, 0, 0), green.dimmed(0.22)};
  const Corner tip{at(1, 0, 0), green.dimmed(1.35)};
  if (!snowy) {
    // Five sprays of needles, with pale tips and dark notches between them.
    constexpr std::array<Vec2, 6> outline{
        {{1, 0}, {0.8, 0.2}, {0.9, 0.62}, {0.66, 0.58}, {0.68, 1.15}, {0.4, 0.6}}};
    const auto edge = [&](int i) {
      const Vec2& place = outline.at(std::abs(i));
      return Corner{at(place.x, std::copysign(place.y, i), 0),
                    green.dimmed(i % 2 == 0 ? 1.3 : 0.55)};
    };
    for (int i = -5; i < 5; ++i) pen.blend({root, edge(i + 1), edge(i)});
    return;
  }
  pen.blend({root, {at(0.74, 1, 0), green.dimmed(0.8)}, tip});
  pen.blend({root, tip, {at(0.74, -1, 0), green.dimmed(0.8)}});
  const Paint lit{snow, glow};
  const Paint shaded{Colour{0.6, 0.76, 1}, glow};
  const std::array<Corner, 5> edge{{{at(0.1, 0, 0.004), shaded},
                                    {at(0.56, 0.76, 0.012), lit},
                                    {at(0.74, 0.34, 0.014), lit},
                                    {at(0.74, -0.34, 0.014), lit},
                                    {at(0.56, -0.76, 0.012), lit}}};
  pen.loft(2, edge.size(), [&](int row, int side) {
    return row == 0 ? edge.at(side) : Corner{at(0.52, 0, 0.04), lit};
  });
}

}  // namespace

void drawPine(const Brush& b, const Colour& needles, bool snowy) {
  const Paint green{needles * b.random.between(0.8, 1.5), b.theme.night ? 0 : 0.2};

  if (!b.solid()) return b.picture(snowy ? Sprite::SnowPine : Sprite::Pine, 1.25 * green.colour);
  // From the top down, as the rider sees it, so that the depth test spares what is covered.
  const int tiers = snowy ? b.sides - 2 : b.sides;
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const double share = tier / (tiers - 1.0);
    const int boughs = std::max(4, b.sides + 2 - tier);
    const double length = std::lerp(0.31, 0.06, share);
    const Pen pen =
        b.pen.moved(std::lerp(0.32, 1.0, share) * yAxis).turned(b.random.between(0, pi), yAxis);
    for (int bough = 0; bough < boughs; ++bough) {
      const double droop =
          std::lerp(0.22, 0.14, share) * (snowy ? 1.2 : 1) * b.random.between(0.88, 1.1);
      drawBough(pen.turned(2 * pi * bough / boughs, yAxis), length * b.random.between(0.85, 1.1),
                3.1 * length / boughs, droop, green.dimmed(1.35 + 0.6 * share), snowy);
    }
  }
  b.pen.vase({{0.17, 0.14, green.dimmed(0.2)}, {0, 0.9, green.dimmed(0.3)}}, 5);
  b.trunk(0.25);
}

void drawFoliage(const Brush& b, const Vec3& middle, const Vec3& size, int clumps,
                 const Colour& light) {
  for (int clump = 0; clump < clumps; ++clump) {
    // In a spiral, from the crown down.
    const double rise = clumps == 1 ? 0 : 0.55 - 1.0 * clump / (clumps - 1);
    const Vec2 way = std::min(0.55, 0.34 * std::sqrt(clump)) * aroundCircle(0.382 * clump);
    const SpriteStance stance{.mirrored = b.random.chance(0.5),
                              .turn = b.random.between(-0.3, 0.3),
                              .widening = std::sqrt(size.x / size.y)};
    b.pen.sprite(Sprite::Leaves, middle + size * Vec3{way.x, rise, way.y},
                 size.y * (clumps == 1 ? 2 : b.random.between(1, 1.25)), light * (1 + 0.4 * rise),
                 stance);
  }
}

void drawBroadleaf(const Brush& b) {
  const double brightness = b.random.between(0.85, 1.1);
  const Colour light = b.leaf() * brightness;
  if (!b.solid()) return b.picture(b.random.chance(0.5) ? Sprite::Oak : Sprite::Lime, light);
  drawFoliage(b, {0, 0.6, 0}, {0.4, 0.36, 0.4}, 2 * b.sides - 5, light);
  b.trunk(0.55);
}

void drawPoplar(const Brush& b) {
  b.picture(Sprite::Poplar, b.leaf());
}

void drawCactus(const Brush& b) {
  const Paint light{b.theme.needles * b.random.between(1, 1.4), b.theme.night ? 0 : 0.15};
  if (!b.solid()) return b.picture(Sprite::Cactus, light.colour);
  using Ring = glm::dvec4;  // Where it lies, the way that it leans, and its radius.
  const auto stem = [&](const Pen& pen, std::span<const Ring> rings) {
    constexpr int sides = 16;
    pen.loft(static_cast<int>(rings.size()), sides, [&](int row, int corner) {
      const Ring& ring = rings[row];
      const bool furrow = corner % 2 == 0;
      const Vec2 way = ring.w * (furrow ? 0.84 : 1) * aroundCircle(1.0 * corner / sides);
      return Corner{{ring.x + way.x * std::cos(ring.z), ring.y - way.x * std::sin(ring.z), -way.y},
                    light.dimmed((furrow ? 0.45 : 1.15) * (row == 0 ? 0.5 : 1))};
    });
  };
  stem(b.pen, std::array<Ring, 5>{{{0, -0.1, 0, 0.07},
                                   {0, 0.55, 0, 0.1},
                                   {0, 0.9, 0, 0.092},
                                   {0, 0.97, 0, 0.062},
                                   {0, 1, 0, 0}}});
  for (const double turn : {0.0, 2.8}) {
    const Pen arm = b.pen.turned(turn, yAxis).moved(b.random.between(0.28, 0.55) * yAxis);
    stem(arm, std::array<Ring, 7>{{{0, -0.02, 1.5, 0.05},
                                   {0.14, -0.02, 1.4, 0.06},
                                   {0.22, 0.02, 0.75, 0.066},
                                   {0.25, 0.11, 0.1, 0.068},
                                   {0.25, 0.29, 0, 0.066},
                                   {0.25, 0.34, 0, 0.045},
                                   {0.25, 0.36, 0, 0}}});
    if (turn == 0) drawEgg(arm, {0.25, 0.365, 0}, {0.035, 0.022, 0.035}, {rgb(0xff5890), 0.4}, 6);
  }
}

}  // namespace heartline
