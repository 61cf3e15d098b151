// The pictures of leaves, grass, spray and clouds.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "crowd.hpp"
#include "heartline/course/random.hpp"
#include "sprite_cells.hpp"

namespace heartline {
namespace {

/// A line of dabs that is lit as a round stem is.
void paintStem(Easel& easel, const Vec2& from, const Vec2& to, const Vec2& radii, Dab dab) {
  const int steps = 1 + static_cast<int>(3 * glm::distance(from, to) / radii.y);
  const double tone = dab.tone;
  for (int step = 0; step <= steps; ++step) {
    const double share = 1.0 * step / steps;
    dab.middle = glm::mix(from, to, share);
    dab.radii = Vec2{std::lerp(radii.x, radii.y, share)};
    dab.tone = tone + 0.15 * share;
    easel.add(dab);
  }
}

/// A ball of leaves, from its rim in. `lean` is how the whole tree faces there.
void paintClump(Easel& easel, const Vec2& middle, double radius, double leaf, const Vec2& lean,
                Random& random) {
  easel.add({middle, Vec2{0.86 * radius}, 0, 0.32 + 0.25 * lean.y, lean.x, 0, 0.25});
  // A dark line runs round it, heaviest underneath.
  const int rim = static_cast<int>(5 * radius / leaf);
  for (int i = 0; i < rim; ++i) {
    const Vec2 way = aroundCircle(1.0 * i / rim);
    easel.add({middle + (radius - (0.8 + 0.2 * way.y) * leaf) * way, Vec2{0.9 * leaf}, 0,
               0.1 + 0.1 * way.y});
  }
  const int leaves = static_cast<int>(2.4 * radius * radius / (leaf * leaf));
  for (int i = 0; i < leaves; ++i) {
    const Vec2 way =
        std::sqrt(1 - 1.0 * i / leaves) * aroundCircle(0.382 * i + 0.04 * random.unit());
    const double size = leaf * random.between(0.8, 1.25);
    const double angle = std::atan2(way.y - 0.45, way.x) + random.between(-0.5, 0.5);
    const double lit = glm::smoothstep(-0.1, 0.1, way.y + random.between(-0.15, 0.15));
    easel.add(
        {.middle = middle + (radius - 0.8 * leaf) * way,
         .radii = size * Vec2{1, 0.62},
         .angle = angle,
         .tone = 0.42 + 0.3 * lit + 0.14 * way.y + 0.22 * lean.y + random.between(-0.02, 0.04),
         .side = 0.45 * way.x + 0.6 * lean.x,
         .bulge = 0.05,
         .pointed = 0.8});
  }
}

/// Each clump is x, y and radius, from the back to the front.
void paintBroadleaf(Easel& easel, std::span<const Vec3> clumps, Random& random) {
  const Dab bark{.tone = 0.25, .accent = 1, .bulge = 0.2};
  paintStem(easel, {0, 0.4}, {0.01, 0.02}, {0.022, 0.036}, bark);
  for (const double x : {-0.17, 0.15}) paintStem(easel, {0, 0.22}, {x, 0.44}, {0.02, 0.012}, bark);
  for (const Vec3& clump : clumps)
    paintClump(easel, clump, clump.z - 0.003, 0.036, (Vec2(clump) - Vec2{0, 0.58}) / 0.3, random);
}

void paintOak(Easel& easel, Random& random) {
  constexpr std::array<Vec3, 8> clumps{{{0.02, 0.79, 0.18},
                                        {-0.2, 0.68, 0.16},
                                        {0.22, 0.66, 0.16},
                                        {-0.27, 0.46, 0.14},
                                        {0.28, 0.45, 0.135},
                                        {0.1, 0.42, 0.15},
                                        {-0.1, 0.45, 0.16},
                                        {0.03, 0.62, 0.17}}};
  paintBroadleaf(easel, clumps, random);
}

void paintLime(Easel& easel, Random& random) {
  constexpr std::array<Vec3, 7> clumps{{{-0.03, 0.84, 0.14},
                                        {0.14, 0.68, 0.16},
                                        {-0.15, 0.63, 0.17},
                                        {0.23, 0.44, 0.15},
                                        {-0.24, 0.4, 0.135},
                                        {0, 0.38, 0.16},
                                        {0.02, 0.56, 0.15}}};
  paintBroadleaf(easel, clumps, random);
}

/// Tiers of drooping boughs, each over the one below.
void paintPine(Easel& easel, Random& random) {
  constexpr int tiers = 8;
  paintStem(easel, {0, 0.3}, {0, 0.02}, {0.02, 0.026}, {.tone = 0, .accent = 1});
  for (int tier = 0; tier < tiers; ++tier) {
    const double share = 1.0 * tier / (tiers - 1);
    const double width = std::lerp(0.275, 0.03, share);
    const Vec2 root{0, std::lerp(0.33, 0.985, share)};
    const double droop = std::lerp(0.21, 0.13, share);
    easel.add({root - Vec2{0, 0.75 * droop}, {0.62 * width, 0.06}, 0, 0.1 + 0.2 * share});
    const int boughs = 11 - tier;
    for (int bough = 0; bough < boughs; ++bough) {
      // From the sides in, so that those in front lie on top.
      const int pair = bough / 2;
      const double side = (bough % 2 == 0 ? 1 : -1) * (1 - 2.0 * pair / (boughs - 1));
      const Vec2 way =
          random.between(0.88, 1.04) * Vec2{side * width, (0.25 * side * side - 1.1) * droop};
      Dab dab{.middle = root + 0.55 * way,
              .radii = {0.5 * glm::length(way), 0.042 - 0.02 * share},
              .angle = std::atan2(way.y, way.x),
              .tone = 0.42 + 0.3 * share + random.between(-0.06, 0.06),
              .side = 0.9 * side,
              .bulge = -0.2,
              .pointed = 1};
      easel.add(dab);
    }
  }
}

/// A few dark tiers, each under a thick quilt of snow that hangs in lobes.
void paintSnowPine(Easel& easel, Random& random) {
  constexpr int tiers = 5;
  paintStem(easel, {0, 0.3}, {0, 0.02}, {0.022, 0.028}, {.tone = 0});
  for (int tier = 0; tier < tiers; ++tier) {
    const double share = 1.0 * tier / (tiers - 1);
    const double width = std::lerp(0.26, 0.045, share);
    const Vec2 root{0.012 * std::sin(2.4 * tier), std::lerp(0.42, 0.97, std::pow(share, 0.92))};
    const double droop = std::lerp(0.31, 0.17, share);
    // From the sides in, so that those in front lie on top.
    const auto fan = [&](int count, auto paint) {
      for (int i = 0; i < count; ++i) {
        const int pair = i / 2;
        const double side = (i % 2 == 0 ? 1 : -1) * (1 - 2.0 * pair / (count - 1));
        paint(side, Vec2{side * width, (0.22 * side * side - 1.08) * droop});
      }
    };
    fan(13 - 2 * tier, [&](double side, const Vec2& way) {
      paintStem(easel, root + 0.4 * way, root + random.between(0.92, 1.04) * way,
                {0.045 - 0.02 * share, 0.008}, {.tone = random.between(0.28, 0.52), .side = side});
    });
    fan(tier < 3 ? 5 : 3, [&](double side, const Vec2& way) {
      const double lobe = 0.044 - 0.018 * share;
      const Vec2 end = root + random.between(0.5, 0.64) * way;
      paintStem(easel, root, end, {0.012, lobe}, {.tone = 0.2, .side = side, .accent = 1});
      paintStem(easel, root, end + Vec2{0, 0.014}, {0.008, 0.8 * lobe},
                {.tone = 0.68, .side = side, .accent = 1, .blur = 0.12});
    });
  }
}

void paintPoplar(Easel& easel, Random& random) {
  paintStem(easel, {0, 0.2}, {0, 0.02}, {0.014, 0.02}, {.tone = 0.2, .accent = 1});
  // Clumps of leaves up a spire, the lower in front.
  constexpr int clumps = 17;
  for (int clump = 0; clump < clumps; ++clump) {
    const double up = 1 - 1.0 * clump / (clumps - 1);
    const double width = 0.14 * std::sin(pi * (0.22 + 0.7 * up));
    const double side = std::sin(2.4 * clump);
    paintClump(easel, {0.42 * side * width, 0.23 + 0.7 * up}, 0.018 + 0.56 * width, 0.02,
               {0.8 * side, 1.2 * up - 0.3}, random);
  }
}

void paintCactus(Easel& easel, Random& /*random*/) {
  // Each rib is a narrower stem over the last.
  for (const double rib : {0.0, -0.66, 0.66, -0.05}) {
    const Dab dab{.tone = rib == 0 ? 0.15 : 0.42, .side = 1.3 * rib};
    const double girth = rib == 0 ? 1 : 0.31;
    for (const Vec2& elbow : {Vec2{-0.22, 0.4}, {0.22, 0.53}}) {
      const Vec2 bend = elbow + Vec2{0.055 * rib, 0.03 * rib * (elbow.x < 0 ? 1 : -1)};
      paintStem(easel, {0, bend.y - 0.04}, bend, girth * Vec2{0.05, 0.057}, dab);
      paintStem(easel, bend, {bend.x, elbow.y + 0.26}, girth * Vec2{0.057, 0.054}, dab);
    }
    paintStem(easel, {0.07 * rib, 0}, {0.075 * rib, 0.92 - 0.07 * girth + 0.05},
              girth * Vec2{0.072, 0.08}, dab);
  }
}

void paintLeaves(Easel& easel, Random& random) {
  for (int lobe = 0; lobe < 6; ++lobe) {
    const Vec2 way = aroundCircle(0.25 + lobe / 6.0 + 0.05 * random.unit());
    paintClump(easel, Vec2{0, 0.5} + 0.25 * way, random.between(0.19, 0.23), 0.056, 0.85 * way,
               random);
  }
  paintClump(easel, {0, 0.52}, 0.27, 0.056, {0, 0.2}, random);
}

void paintBlades(Easel& easel, int blades, double tallest, double accent, Random& random) {
  for (int blade = 0; blade < blades; ++blade) {
    const double side = random.between(-1, 1);
    const double length = tallest * random.between(0.6, 1) * (1 - 0.45 * side * side);
    const double angle = pi / 2 - 0.5 * side + random.between(-0.15, 0.15);
    easel.add({Vec2{0.4 * side, 0} + 0.45 * length * Vec2{std::cos(angle), std::sin(angle)},
               {0.52 * length, 0.038},
               angle,
               random.between(0.5, 0.72),
               0.3 * side,
               accent,
               0.26,
               1});
  }
}

void paintGrass(Easel& easel, Random& random) {
  paintBlades(easel, 34, 0.98, 0, random);
}

void paintFlowers(Easel& easel, Random& random) {
  paintBlades(easel, 30, 0.75, 1, random);
  for (int flower = 0; flower < 9; ++flower) {
    const double side = (flower - 4) / 4.0;
    const Vec2 head{0.55 * side,
                    (flower % 2 == 0 ? 0.78 : 0.45) - 0.28 * side * side + 0.05 * random.unit()};
    for (int petal = 0; petal < 5; ++petal)
      easel.add({head + 0.07 * aroundCircle(petal / 5.0 + side), Vec2{0.052}, 0, 0.9, 0, 0, 0.1});
    easel.add({head, Vec2{0.035}, 0, 0.1});
  }
}

void paintBunch(Easel& easel, Random& /*random*/) {
  paintBalloons(easel);
}

/// Along one tongue of a splash, from the upright one at a `share` of 0 to the flattest at 1.
Vec2 onSplash(double share, double flown) {
  const double angle = std::lerp(1.38, 0.5, share);
  const double reach = 1.02 + 0.1 * std::sin(19 * share);
  return Vec2{-0.5 + 0.1 * share - 0.22 * flown * (1 - 2 * flown), 0.02 - 0.62 * flown * flown} +
         flown * reach * Vec2{std::cos(angle), 1.3 * std::sin(angle)};
}

/// Jets of water that fan out from the left-hand corner, and arch over.
void paintSplash(Easel& easel, Random& random) {
  // Mist hangs where the jets give out.
  for (int wisp = 0; wisp < 40; ++wisp) {
    easel.add({.middle = onSplash(glm::fract(0.618 * wisp), random.between(0.25, 0.6)),
               .radii = Vec2{random.between(0.09, 0.14)},
               .tone = 0.8,
               .accent = 0.6,
               .blur = 0.5,
               .opacity = 0.11});
  }
  // Each jet is clear at its root, whitens, and breaks into shorter and shorter dashes.
  constexpr int jets = 46;
  constexpr int dabs = 40;
  for (int jet = 0; jet < jets; ++jet) {
    const double share = glm::fract(0.618 * jet);
    const double reach = random.between(0.42, 0.84);
    const double girth = random.between(0.008, 0.019);
    const double phase = random.between(0, 2 * pi);
    for (int dab = 2; dab <= dabs; ++dab) {
      const double along = 1.0 * dab / dabs;
      if (std::sin(38 * along * along + phase) < 3.2 * along - 2.6) continue;
      const Vec2 middle = onSplash(share, reach * along);
      const Vec2 way = onSplash(share, reach * along + 0.01) - middle;
      easel.add({.middle = middle,
                 .radii = {0.022, girth * (1.25 - 0.7 * along)},
                 .angle = std::atan2(way.y, way.x),
                 .tone = 0.6 + 0.4 * along,
                 .accent = glm::smoothstep(0.1, 0.75, along),
                 .blur = 0.2,
                 .opacity = 0.14 + 0.8 * along * along});
    }
  }
  easel.fadeDown(0.2, 0);
}

void paintGlow(Easel& easel, Random& /*random*/) {
  easel.add({.middle = {0, 0.5}, .radii = Vec2{0.46}, .blur = 0.5});
}

/// A billow whose top and sides carry smaller ones. `whole` is the size of the cloud.
void paintBillows(Easel& easel, const Vec3& first, const Vec2& whole, Random& random) {
  const auto paint = [&](const Vec2& middle, double radius) {
    const Vec2 facing = (middle - Vec2(first)) / first.z;
    easel.add({.middle = middle,
               .radii = radius * Vec2{1.12, 1},
               .tone = 0.16 + 0.72 * middle.y / whole.y + 0.2 * facing.y,
               .side = 0.5 * middle.x / whole.x + 0.35 * facing.x,
               .bulge = 0.2 * radius / first.z + 0.04,
               .blur = 0.02,
               .melt = 1});
  };
  for (int bud = 0; bud < 9; ++bud) {
    const double turns = (bud + random.unit()) / 14 - 0.07;
    const double radius = first.z * random.between(0.2, 0.42);
    const Vec2 middle = Vec2(first) + (first.z - 0.45 * radius) * aroundCircle(turns);
    for (const double by : {-0.13, 0.02, 0.15})
      paint(middle + 0.8 * radius * aroundCircle(turns + by), radius * random.between(0.25, 0.5));
    paint(middle, radius);
  }
  paint(first, first.z);
}

void paintPuff(Easel& easel, Random& random) {
  for (const Vec3& billow :
       {Vec3{0, 0.58, 0.24}, {-0.17, 0.38, 0.2}, {0.17, 0.36, 0.2}, {0, 0.28, 0.2}})
    paintBillows(easel, billow, {0.5, 0.7}, random);
}

/// A ball of fire, hottest in each billow's heart, from which tongues curl up.
void paintFlame(Easel& easel, Random& random) {
  constexpr int dabs = 28;
  for (const int lick : {-1, 1, 0}) {
    const double reach = lick == 0 ? 0.64 : random.between(0.46, 0.54);
    for (const double heart : {0.0, 1.0}) {
      for (int dab = dabs; dab >= 0; --dab) {
        const double along = 1.0 * dab / dabs;
        const double turns =
            0.25 + 0.1 * lick * (1 - 0.45 * along) + 0.035 * std::sin(7 * along + lick);
        easel.add(
            {.middle = Vec2{0, 0.3} + (1 - 0.25 * heart) * reach * along * aroundCircle(turns),
             .radii = Vec2{(0.21 - 0.07 * heart) * std::pow(1 - along, 1.3) + 0.008},
             .tone = std::lerp(0.5 - 0.5 * along, 1.0, heart),
             .blur = 0.25 * heart,
             .opacity = 1 - 0.4 * heart});
      }
    }
  }
}

/// Rows of billows over a flat base, the highest first.
void paintCloud(Easel& easel, double half, int rows, Random& random) {
  const double peak = (random.chance(0.5) ? 0.28 : -0.2) * half;
  for (int row = 0; row < rows; ++row) {
    const double low = (row + 0.0) / (rows - 1);
    const int billows = 2 + 2 * row + (rows < 4 ? 2 * row : 0);
    for (int i = 0; i < billows; ++i) {
      const double across = 2 * glm::fract(0.05 + 0.618 * i) - 1;
      const double radius =
          random.between(0.8, 1.1) * (0.72 / rows) * (1 - 0.5 * low * std::abs(across));
      paintBillows(
          easel,
          {peak * (1 - low) + half * (0.14 + 0.68 * low) * across,
           std::lerp(0.64, 0.16, std::pow(low, 0.8)) + random.between(-0.1, 0.05) * (1.2 - low),
           radius},
          {half, 0.8}, random);
    }
  }
  easel.fadeDown(0.2, 0.06);
}

void paintTallCloud(Easel& easel, Random& random) {
  paintCloud(easel, 0.78, 4, random);
}
void paintLongCloud(Easel& easel, Random& random) {
  paintCloud(easel, 1.3, 3, random);
}

}  // namespace

Painting paintSprites(bool fine) {
  const int unit = fine ? 32 : 16;
  const glm::ivec2 size = unit * spriteSheetUnits;
  constexpr std::array painters{
      paintOak,    paintLime,      paintPine,      paintSnowPine,  paintPoplar,    paintCactus,
      paintLeaves, paintGrass,     paintFlowers,   paintSplash,    paintPuff,      paintFlame,
      paintBunch,  paintTallCloud, paintTallCloud, paintLongCloud, paintLongCloud, paintGlow};
  Painting sheet{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
  for (int i = 0; i < spriteKinds; ++i) {
    const auto sprite = static_cast<Sprite>(i);
    const SpriteCell cell = cellOf(sprite);
    Easel easel(unit * cell.size);
    Random random(i);
    if (sprite < Sprite::Guest) {
      painters.at(i)(easel, random);
    } else {
      paintGuest(easel, i - static_cast<int>(Sprite::Guest));
    }
    for (int pass = 0; pass < unit / 16; ++pass) {
      if (sprite >= Sprite::Pine && sprite <= Sprite::Cactus) easel.outline(0);
      if (sprite >= Sprite::Guest) easel.outline(1);
    }
    easel.copyTo(sheet, unit * cell.corner);
  }
  return sheet;
}

}  // namespace heartline
