#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>
#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

constexpr double foamDepth = 0.12;  // Metres of water.

/// A corner of the land, with the light that reaches it.
struct Spot {
  Vec3 position;
  Vec3 normal;
  Colour colour;
  double openness;  ///< To the sky.
  double sunless;
  double fromTrack;
};

Spot between(const Spot& from, const Spot& to, double share) {
  return {
      glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share),
      glm::mix(from.colour, to.colour, share),     std::lerp(from.openness, to.openness, share),
      std::lerp(from.sunless, to.sunless, share),  std::lerp(from.fromTrack, to.fromTrack, share)};
}

Random randomAt(const Vec3& point) {
  const glm::ivec2 cell = glm::round(4.0 * planOf(point));
  return Random::at(cell.x, cell.y, 14);
}

Spot spotAt(const Site& site, const glm::ivec2& corner) {
  const Theme& theme = site.theme;
  const auto height = [&](int x, int z) {
    return site.terrain.cornerHeight(corner.x + x, corner.y + z);
  };
  const Vec2 place = Vec2(corner) * Terrain::cellSize;
  const Vec3 point{place.x, height(0, 0), place.y};
  const double hollow = (height(1, 0) + height(-1, 0) + height(0, 1) + height(0, -1)) / 4 - point.y;
  const double dryness =
      0.3 + 0.45 * noise(place, 60, 11) + (point.y - site.terrain.water()) / 60 - hollow / 6;
  const Colour grass =
      glm::mix(glm::mix(theme.lowland, theme.upland, std::clamp(dryness, 0.0, 1.0)), theme.patches,
               0.85 * glm::smoothstep(0.2, 0.4, noise(place, 33, 12)));
  return {
      point,
      glm::normalize(
          Vec3{height(-1, 0) - height(1, 0), 2 * Terrain::cellSize, height(0, -1) - height(0, 1)}),
      grass,
      (1 - 0.3 * glm::smoothstep(0.0, 4.0, hollow)) * (1 - 0.2 * theme.woodland * woodsAt(place)),
      0.8 * sunlessAt(site, point),
      site.terrain.distanceToTrack(place)};
}

/// After dark the ride lights the ground and the water round it.
Paint floodlit(const Theme& theme, const Spot& spot, Paint paint) {
  if (!theme.night) return paint;
  if (paint.gloss == rippling && theme.build == Build::Lit) return paint;
  const double lit = std::pow(
      1 - glm::smoothstep(0.0, theme.build == Build::Lit ? 140.0 : 34.0, spot.fromTrack), 2);
  // A fair's lies in pools, and is cold: a warm lamp would turn its blue lawns grey.
  const double pool = glm::smoothstep(-0.3, 0.35, noise(planOf(spot.position), 17, 18));
  const Colour light =
      theme.build == Build::Lit
          ? glm::mix(Colour{0.005, 0.025, 0.11}, Colour{0.005, 0.13, 0.17}, pool)
          : rgb(theme.skyline == Skyline::Peaks ? 0x5080c0 : 0xa88c7c) * paint.colour;
  paint.colour = glm::mix(paint.colour, light + 0.3 * paint.colour, 0.85 * lit);
  paint.glow = std::max(paint.glow, 0.7 * lit);
  return paint;
}

/// Whether a roof over the track keeps the daylight from there.
bool isRoofed(const Site& site, const Vec2& place) {
  if (!site.nearPlace(place)) return false;
  return std::ranges::any_of(site.tunnels, [&](const Section& tunnel) {
    for (int on = 6; tunnel.from + on < tunnel.to - 6; on += 6) {
      if (glm::distance(planOf(frameAt(site.ride.track, tunnel.from + on).position), place) < 10)
        return true;
    }
    return false;
  });
}

Corner waterAbove(const Site& site, const Spot& bed) {
  const Theme& theme = site.theme;
  const double depth = site.terrain.water() - bed.position.y;
  // A fair's colours are chosen for the night, and any other park's for the day.
  const Colour hour = theme.night && theme.build != Build::Lit ? Colour{0.2, 0.24, 0.3} : Colour{1};
  const Colour open =
      hour * glm::mix(theme.shallows, theme.depths, glm::smoothstep(0.0, 2.6, depth));
  const double foam = (theme.night ? 0.04 : 0.4) * std::max(0.0, 1 - depth / foamDepth);
  Paint paint = floodlit(theme, bed,
                         {isRoofed(site, planOf(bed.position)) ? 0.4 * theme.depths * theme.depths
                                                               : glm::mix(open, Colour{1}, foam),
                          theme.build == Build::Lit ? 0.8 : (theme.night ? 0.15 : 0.45), rippling});
  paint.sunless = std::clamp(depth / 3, 0.0, 1.0);  // Water has its depth there. See water.vert.
  return {bed.position + depth * worldUp, paint};
}

Paint soilOf(const Site& site, const Spot& spot) {
  const double water = site.terrain.water();
  Paint paint{glm::mix(site.theme.shore, spot.colour,
                       glm::smoothstep(water - 0.1, water + 0.45, spot.position.y)),
              Grain::Soil};
  paint.sunless = spot.sunless;
  return floodlit(site.theme, spot, paint.dimmed(spot.openness));
}

using Facet = std::array<Spot, 3>;

/// Draws the part of a facet that lies between two heights.
void drawBand(const Pen& world, const Facet& facet, double low, double high, auto facingAt,
              auto cornerAt) {
  std::array<Spot, 5> outline{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < facet.size(); ++i) {
    const Spot& from = facet[i];
    const Spot& to = facet[(i + 1) % facet.size()];
    if (from.position.y >= low && from.position.y < high) outline.at(count++) = from;
    // Measured from the lower end, so that the facet next door finds the very same points.
    const bool rising = from.position.y < to.position.y;
    const Spot& bottom = rising ? from : to;
    const Spot& top = rising ? to : from;
    for (const double level : {rising ? low : high, rising ? high : low}) {
      if (bottom.position.y < level && level <= top.position.y)
        outline.at(count++) = between(
            bottom, top, (level - bottom.position.y) / (top.position.y - bottom.position.y));
    }
  }
  for (std::size_t i = 2; i < count; ++i) {
    const std::array spots{outline[0], outline[i - 1], outline[i]};
    world.blend({cornerAt(spots[0]), cornerAt(spots[1]), cornerAt(spots[2])});
    const auto drawn = std::span(world.mesh().vertices).last(spots.size());
    for (std::size_t k = 0; k < spots.size(); ++k)
      drawn[k].normal = {127.0 * facingAt(spots.at(k)), drawn[k].normal.w};
  }
}

void drawFacet(const Pen& world, const Site& site, const Facet& facet) {
  const Theme& theme = site.theme;
  const double water = site.terrain.water();
  const auto wet = [&](const Spot& bed) { return waterAbove(site, bed); };
  const auto level = [](const Spot&) { return worldUp; };
  drawBand(world, facet, -HUGE_VAL, water - foamDepth, level, wet);
  drawBand(world, facet, water - foamDepth, water, level, wet);
  const auto facingAt = [](const Spot& spot) { return glm::normalize(spot.normal); };
  drawBand(world, facet, water, HUGE_VAL, facingAt, [&](const Spot& spot) {
    const double slope = glm::length(planOf(spot.normal)) / spot.normal.y;
    Paint paint = soilOf(site, spot);
    // Scree shows through as the land steepens.
    paint.colour =
        glm::mix(paint.colour, bedPaint(theme, 1).colour * spot.openness,
                 (theme.skyline == Skyline::Buttes ? 0.8 : 0.3) * barenessOf(theme, slope - 0.1));
    return Corner{spot.position, paint};
  });
}

/// How many times longer the edge is, on the map, than it should be.
double excessOf(const Site& site, const Spot& from, const Spot& to) {
  if (std::max(from.position.y, to.position.y) < site.terrain.water()) return 0;

  const double away = (from.fromTrack + to.fromTrack) / 2;
  return glm::distance(planOf(from.position), planOf(to.position)) /
         (site.preset.facetSize * std::max(1.0, away / 16));
}

/// Somewhere near the middle, and the same from either end.
Spot splitOf(const Site& site, Spot from, Spot to) {
  if (std::tie(to.position.x, to.position.z) < std::tie(from.position.x, from.position.z))
    std::swap(from, to);
  Random random = randomAt(from.position + to.position);
  Spot split = between(from, to, random.between(0.36, 0.64));
  // At a shore it sinks to fit both ends' slopes, or a lake would have corners.
  const Vec3 edge = to.position - from.position;
  const double bow =
      glm::dot(to.normal / to.normal.y - from.normal / from.normal.y, Vec3{edge.x, 0, edge.z}) / 8;
  split.position.y +=
      std::clamp(bow, -0.5, 0.0) *
      (1 - glm::smoothstep(1.5, 3.0, std::abs(split.position.y - site.terrain.water())));
  split.colour = glm::mix(split.colour, site.theme.patches,
                          0.6 * glm::smoothstep(0.1, 0.5, noise(planOf(split.position), 9, 13)));
  return split;
}

/// Breaks it into smaller ones near the ride. Only an edge decides whether it is split, so
/// neighbours always meet.
void drawBroken(const Pen& world, const Site& site, const Facet& whole) {
  std::vector<Facet> left{whole};
  while (!left.empty()) {
    Facet facet = left.back();
    left.pop_back();
    std::array<double, 3> excess{};
    for (std::size_t i = 0; i < facet.size(); ++i)
      excess[i] = excessOf(site, facet[i], facet[(i + 1) % facet.size()]);
    auto* const worst = std::max_element(excess.begin(), excess.end());
    if (*worst <= 1) {
      drawFacet(world, site, facet);
      continue;
    }
    std::rotate(facet.begin(), facet.begin() + (worst - excess.begin()), facet.end());
    const Spot split = splitOf(site, facet[0], facet[1]);
    left.push_back({facet[0], split, facet[2]});
    left.push_back({split, facet[1], facet[2]});
  }
}

}  // namespace

double woodsAt(const Vec2& place) {
  return glm::smoothstep(-0.02, 0.2, noise(place, 62, 21) + 0.45 * noise(place, 30, 26));
}

double sunlessAt(const Site& site, const Vec3& point) {
  // The shadows of clouds leave the sun in pools.
  double hidden = 0.55 * glm::smoothstep(0.3, 0.5, noise(planOf(point), 75, 17));
  for (const double away : {14.0, 28.0, 45.0, 70.0}) {
    const Vec3 onRay = point + away * site.theme.toSun();
    hidden = std::max(hidden,
                      glm::smoothstep(-2.0, 4.0, site.terrain.heightAt(planOf(onRay)) - onRay.y));
  }
  return 0.99 * hidden;  // Wholly sunless is indoors.
}

Paint soilPaint(const Site& site, const Vec3& point) {
  const Vec2 onGrid = planOf(point) / Terrain::cellSize;
  const glm::ivec2 cell = glm::floor(onGrid);
  const Vec2 within = onGrid - Vec2(cell);
  const auto row = [&](int z) {
    return between(spotAt(site, cell + glm::ivec2{0, z}), spotAt(site, cell + glm::ivec2{1, z}),
                   within.x);
  };
  return soilOf(site, between(row(0), row(1), within.y));
}

Paint rockPaint(const Theme& theme, double height) {
  const double bed = 0.5 + 0.5 * std::sin(0.55 * height) * std::sin(0.19 * height + 1);
  return {
      glm::mix(0.7 * theme.rock,
               theme.skyline == Skyline::Buttes ? paleRock(theme) : 1.2 * theme.rock, bed * bed),
      Grain::Rock};
}

void drawGround(const Pen& world, const Site& site, const glm::ivec2& chunk) {
  std::array<std::array<Spot, chunkCells + 1>, chunkCells + 1> corners{};
  for (int x = 0; x <= chunkCells; ++x) {
    for (int z = 0; z <= chunkCells; ++z)
      corners[x][z] = spotAt(site, chunk * chunkCells + glm::ivec2{x, z});
  }
  for (int x = 0; x < chunkCells; ++x) {
    for (int z = 0; z < chunkCells; ++z) {
      drawBroken(world, site, {corners[x][z], corners[x][z + 1], corners[x + 1][z + 1]});
      drawBroken(world, site, {corners[x][z], corners[x + 1][z + 1], corners[x + 1][z]});
    }
  }
}

}  // namespace heartline
