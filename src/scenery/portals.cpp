// What frames the mouth of a tunnel through rock.
#include <array>
#include <cmath>

#include "ice.hpp"
#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

constexpr double springLine = 1.9;  // The height of an arch's centre.

void drawPortalLantern(const Pen& pen) {
  pen.scaled({0.24, 0.36, 0.24}).gem({rgb(0xffb860), 1}, {Colour{1}, 1});
  pen.halo(Vec3{0}, 1.5, 0.6 * rgb(0xffb860));
}

/// Dressed stones, long and short in turn, with a keystone.
void drawMasonry(const Pen& pen, const Site& site, double swell) {
  constexpr int stones = 15;
  const double radius = 4.3 * swell;
  for (int i = 0; i < stones; ++i) {
    const auto at = [&](double share, double out) {
      return (radius + out) * aroundCircle(std::lerp(-0.1, 0.6, (i + share) / stones)) +
             Vec2{0, springLine};
    };
    const bool key = i == stones / 2;
    const double depth = key ? 2.5 : 1.4 + 0.5 * (i % 2);
    const std::array outline{at(0.03, 0), at(0.03, depth), at(0.97, depth), at(0.97, 0)};
    const Paint stone = Paint{rgb(0xe8d0a8), Grain::Rock}.dimmed(0.7 + 0.2 * std::sin(2.4 * i));
    site.drawIfClear(pen, [&] { pen.slab(outline, key ? 3.4 : 2.6 + 0.3 * (i % 2), stone); });
  }
}

/// It hangs in strands over the stones, between two lanterns.
void drawIvy(const Pen& pen, const Site& site, double swell) {
  constexpr int strands = 27;
  Random random(66);
  for (int strand = 0; strand < strands; ++strand) {
    const Vec2 way = aroundCircle(std::lerp(0.02, 0.48, strand / (strands - 1.0)));
    const Vec3 root{(4.3 * swell + 1.9) * way + Vec2{0, springLine}, 2};
    // Those at the sides are the longest.
    const int clumps = 1 + static_cast<int>(7 * std::abs(way.x) * random.between(0.2, 1.1));
    for (int clump = 0; clump < clumps; ++clump) {
      const Vec3 place = root + Vec3{random.between(-0.2, 0.2), -0.36 * clump, 0};
      const Colour green = site.theme.leaves[0] * random.between(0.4, 0.9);
      site.drawIfClear(pen, [&] {
        pen.sprite(Sprite::Leaves, place, 1.1 - 0.1 * clump, green, {.mirrored = clump % 2 == 0});
      });
    }
  }
  for (const double side : {-1.0, 1.0}) {
    const Vec3 lantern{side * (4.3 * swell + 0.7), springLine, 2};
    site.drawIfClear(pen, [&] { drawPortalLantern(pen.moved(lantern)); });
  }
}

/// Great crystals that fan out round the mouth.
void drawIceCrown(const Pen& pen, const Site& site, double swell) {
  const int crystals = 5 * site.preset.sides - 2;
  Random random(65);
  for (int i = 0; i < crystals; ++i) {
    const double turns = std::lerp(-0.06, 0.56, i / (crystals - 1.0));
    const double length = std::array{6.0, 2.6, 4.0}.at(i % 3) * random.between(0.7, 1.25);

    const Pen crystal =
        pen.moved({4.9 * swell * aroundCircle(turns) + Vec2{0, springLine}, 0.6})
            .turned(2 * pi * (0.25 - turns) * -0.7 + random.between(-0.3, 0.3), zAxis)
            .turned(random.between(0.1, 0.4) + 0.25 * (i % 3), xAxis);
    site.drawIfClear(pen, [&] {
      drawIceCrystal(crystal, length, i);
      if (i % 3 == 0) crystal.halo(length * yAxis, 0.7, Colour{0.8});
    });
  }
}

/// A false front of planks with crossed picks, on two stout posts with lanterns.
void drawPitHead(const Pen& pen, const Site& site, double swell) {
  constexpr int planks = 9;
  const Vec2 corner{3.9 * swell, springLine + 3.3 * swell};
  Paint timber{rgb(0xe8b070), Grain::Wood};
  timber.glow = 0.35;
  const Pen front = pen.moved({0, corner.y, 1.4});
  site.drawIfClear(pen, [&] {
    for (int i = 0; i < planks; ++i) {
      const double across = (i + 0.5) * 2 / planks - 1;
      const double height = 3.4 - 1.7 * std::abs(across);
      front.box({across * corner.x, height / 2, 0}, {1.88 * corner.x / planks, height, 0.2},
                Paint{rgb(0x38d0d0), 0.2}.dimmed(0.5 + 0.1 * std::sin(2.4 * i)));
    }
    front.box({0, 0, 0.2}, {2 * corner.x + 2.2, 0.75, 0.9}, timber);
    for (const double side : {-1.0, 1.0}) {
      front.box({side * corner.x, -corner.y / 2 - 1.2, 0.1}, {0.8, corner.y + 2.4, 0.8}, timber);
      front.rod({side * corner.x, -1.5, 0.3}, {side * (corner.x - 1.2), -0.2, 0.3}, 0.24, 4,
                timber);
      for (const double y : {0.0, -2.2, -4.6})
        front.box({side * corner.x, y, 0.2}, {0.9, 0.34, 1}, {rgb(0x485878), 0.3, 0.6});
      const Pen pick = front.moved({0, 1.65, 0.25}).turned(0.7 * side, zAxis);
      const Paint steel{rgb(0xfff4dc), 0.5};
      pick.box(Vec3{0}, {0.16, 2.1, 0.1}, steel);
      pick.face({{0, 0.85, 0.1}, {0.8, 0.65, 0.1}, {0, 1.15, 0.1}, {-0.8, 0.65, 0.1}}, steel);
      drawPortalLantern(front.moved({side * (corner.x + 0.8), -0.9, 0.6}));
    }
  });
}

}  // namespace

void drawPortal(const Pen& pen, const Site& site, SetPieceKind kind, double swell) {
  if (kind == SetPieceKind::Cave) {
    drawMasonry(pen, site, swell);
    drawIvy(pen, site, swell);
  }
  if (kind == SetPieceKind::IceCave) drawIceCrown(pen, site, swell);
  if (kind == SetPieceKind::Mine) drawPitHead(pen, site, swell);
}

}  // namespace heartline
