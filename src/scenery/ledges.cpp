// Beds of rock that stand out of steep land. Each follows a contour, so a hillside is a flight of
// ledges, and they taper away where it eases.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

/// A bed lies at one height throughout a park.
struct Stratum {
  int index;
  double top;
  double thickness;
};

double usualThicknessOf(const Site& site) {
  return site.preset.perPixel() ? 6.2 : 6.8;
}

Stratum stratumOf(const Site& site, int index) {
  const auto topOf = [&](int i) {
    return site.terrain.water() +
           usualThicknessOf(site) * (i + 0.6 + Random::at(i, 0, 70).between(-0.36, 0.36));
  };
  return {index, topOf(index), topOf(index) - topOf(index - 1)};
}

/// A cut through a ledge. It depends on its place alone, so neighbouring cells' ledges meet.
struct LedgeCut {
  Vec3 root;
  Vec3 outwards;
  double tread;  ///< Metres. With none, there is no ledge here.
  double drop;   ///< From its edge to the land.
  double tone;
  Paint soil;
};

LedgeCut ledgeCutAt(const Site& site, const Stratum& bed, const Vec2& place) {
  const Vec2 rise = riseAt(site.terrain, place);
  const double slope = glm::length(rise) + 1e-6;
  const glm::ivec2 key = glm::round(3.0 * place);
  Random random = Random::at(key.x, key.y, 71);
  const double share = barenessOf(site.theme, slope + 0.16 * noise(place, 17, 72 + bed.index));
  LedgeCut cut{{place.x, bed.top, place.y},
               -Vec3{rise.x, 0, rise.y} / slope,
               share * bed.thickness / std::max(slope, 0.75) *
                   (random.between(0.76, 0.92) + 0.2 * noise(place, 8, 73 + bed.index)),
               0,
               random.between(0.9, 1.1),
               {}};
  const auto edge = [&] { return cut.root + cut.tread * cut.outwards; };
  const auto inTheWay = [&] {
    const Vec3 foot = edge() - cut.tread * slope * worldUp;
    return site.nearPlace(planOf(edge())) || site.corridor.blockedBy(foot, edge(), 2.8) ||
           site.spoilsShot(edge() - worldUp, 1, 0.5);
  };
  while (cut.tread > 0.3 && inTheWay()) cut.tread *= 0.6;
  if (cut.tread <= 0.3) cut.tread = 0;
  cut.drop = std::max(0.0, bed.top - site.terrain.heightAt(planOf(edge())));
  cut.soil = soilPaint(site, cut.root);
  return cut;
}

/// A point of a ledge's outline, from its back over its edge to its foot.
struct Moulding {
  double out;   ///< A share of its tread,
  double down;  ///< and of its drop.
  double light;
  bool soil;  ///< On the band that ends here.
};

void drawLedgeLength(const Pen& world, const Site& site, const Stratum& bed, const LedgeCut& from,
                     const LedgeCut& to, std::span<const Moulding> outline) {
  const Paint rock = bedPaint(site.theme, bed.index);
  const auto cornerOf = [&](const LedgeCut& cut, const Moulding& at, bool soil) {
    Paint paint = soil ? cut.soil : rock.dimmed(cut.tone);
    paint.sunless = cut.soil.sunless;
    return Corner{cut.root + at.out * cut.tread * cut.outwards - at.down * cut.drop * worldUp,
                  paint.dimmed(at.light)};
  };
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const bool soil = outline[i].soil;
    Moulding upper = outline[i - 1];
    if (upper.soil && !soil) upper.light *= outline.size() > 3 ? 0.6 : 1.3;  // Under the lip.
    world.blend({cornerOf(from, upper, soil), cornerOf(to, upper, soil),
                 cornerOf(to, outline[i], soil), cornerOf(from, outline[i], soil)});
  }
}

/// The same as a block of its own, set back by its own amount, between two dark joints.
void drawLedgeBlock(const Pen& world, const Site& site, const Stratum& bed, const LedgeCut& from,
                    const LedgeCut& to, std::span<const Moulding> outline) {
  const glm::ivec2 key = glm::round(3.0 * planOf(from.root));
  Random random = Random::at(key.x, key.y, 75);
  const double proud = random.between(0.8, 1);
  const double stain = random.between(0.85, 1.25);
  const auto cutAt = [&](double along, double tread, double tone) {
    LedgeCut cut = along < 0.5 ? from : to;
    cut.root = glm::mix(from.root, to.root, along);
    cut.outwards = glm::mix(from.outwards, to.outwards, along);
    cut.tread = tread * std::lerp(from.tread, to.tread, along);
    cut.drop = std::lerp(from.drop, to.drop, along);
    cut.tone *= tone;
    return cut;
  };
  // A cheap one has a single arris.
  const bool cheap = !site.preset.perPixel();
  std::vector cuts{cutAt(0, 0.72, cheap ? 0.55 : 0.4),
                   cutAt(cheap ? random.between(0.2, 0.8) : 0.16, proud, stain)};
  if (!cheap) cuts.push_back(cutAt(0.84, proud, stain));
  cuts.push_back(cutAt(1, 0.72, cheap ? 0.9 : 0.4));
  for (std::size_t i = 1; i < cuts.size(); ++i)
    drawLedgeLength(world, site, bed, cuts.at(i - 1), cuts.at(i), outline);
}

/// Along a contour, with the higher land on its right.
void drawLedge(const Pen& world, const Site& site, const Stratum& bed, const Vec2& from,
               const Vec2& to, bool fine) {
  constexpr std::array<Moulding, 3> plain{
      {{-0.1, 0, 0.62, true}, {0.94, 0.04, 0.82, true}, {1.1, 1.3, 0.35, false}}};
  constexpr std::array<Moulding, 6> worn{{{-0.1, 0, 0.75, true},
                                          {0.84, 0.02, 1.05, true},
                                          {0.98, 0.13, 1, true},
                                          {0.93, 0.2, 1, false},
                                          {1, 0.45, 1.1, false},
                                          {0.94, 1.3, 0.5, false}}};
  const int lengths = 1 + static_cast<int>(glm::distance(from, to) / 5.5);
  LedgeCut last = ledgeCutAt(site, bed, from);
  for (int i = 1; i <= lengths; ++i) {
    const LedgeCut next = ledgeCutAt(site, bed, glm::mix(from, to, 1.0 * i / lengths));
    if (last.tread + next.tread > 0)
      drawLedgeBlock(world, site, bed, last, next,
                     fine ? std::span<const Moulding>(worn) : std::span<const Moulding>(plain));
    last = next;
  }
}

/// Its corners run anticlockwise as seen from above.
void drawLedgesOn(const Pen& world, const Site& site, const std::array<Vec3, 3>& facet, bool fine) {
  const auto [low, high] = std::minmax({facet[0].y, facet[1].y, facet[2].y});
  if (high - low < 2) return;
  const int first = static_cast<int>((low - site.terrain.water()) / usualThicknessOf(site)) - 1;
  for (int index = std::max(0, first); stratumOf(site, index).top < high; ++index) {
    const Stratum bed = stratumOf(site, index);
    if (bed.top <= low) continue;
    std::array<Vec2, 2> ends{};
    for (std::size_t i = 0; i < facet.size(); ++i) {
      const Vec3& a = facet.at(i);
      const Vec3& b = facet.at((i + 1) % facet.size());
      if ((a.y < bed.top) != (b.y < bed.top))
        ends.at(a.y < bed.top ? 0 : 1) = planOf(glm::mix(a, b, (bed.top - a.y) / (b.y - a.y)));
    }
    drawLedge(world, site, bed, ends[0], ends[1], fine);
  }
}

}  // namespace

Vec2 riseAt(const Terrain& terrain, const Vec2& place) {
  constexpr double step = 4;
  const auto along = [&](const Vec2& way) {
    return (terrain.heightAt(place + way) - terrain.heightAt(place - way)) / (2 * step);
  };
  return {along({step, 0}), along({0, step})};
}

double barenessOf(const Theme& theme, double slope) {
  const double gentlest = theme.skyline == Skyline::Buttes ? 0.36 : 0.6;
  return glm::smoothstep(gentlest, gentlest + 0.22, slope);
}

Paint bedPaint(const Theme& theme, int bed) {
  constexpr std::array<double, 5> paleness{0, 0.35, 0.08, 0.62, 0.2};
  const double pale = paleness.at(std::abs(bed) % paleness.size());
  Paint paint{theme.skyline == Skyline::Buttes
                  ? glm::mix(theme.rock, paleRock(theme), pale)
                  : glm::mix(Colour{0.62, 0.6, 0.78}, Colour{1.25}, pale) * theme.rock,
              Grain::Rock};
  paint.glow = theme.night ? 0 : 0.24;  // Light from the ground keeps its shaded side warm.
  return paint;
}

void drawLedges(const Pen& world, const Site& site, const glm::ivec2& cell, bool fine) {
  const auto at = [&](int x, int z) {
    return Vec3{(cell.x + x) * Terrain::cellSize, site.terrain.cornerHeight(cell.x + x, cell.y + z),
                (cell.y + z) * Terrain::cellSize};
  };
  drawLedgesOn(world, site, {at(0, 0), at(0, 1), at(1, 1)}, fine);
  drawLedgesOn(world, site, {at(0, 0), at(1, 1), at(1, 0)}, fine);
}

}  // namespace heartline
