#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

constexpr double foamDepth = 0.2;  // Metres of water.

/// A corner of the land, with the light that reaches it.
struct Spot {
  Vec3 position;
  Vec3 normal;
  Colour colour;
  double openness;  ///< To the sky.
  double sunless;
  double lamplit;
};

Spot between(const Spot& from, const Spot& to, double share) {
  return {glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share),
          glm::mix(from.colour, to.colour, share),     std::lerp(from.openness, to.openness, share),
          std::lerp(from.sunless, to.sunless, share),  std::lerp(from.lamplit, to.lamplit, share)};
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
      theme.night ? 1 - glm::smoothstep(8.0, 40.0, site.terrain.distanceToTrack(place)) : 0};
}

Corner waterAbove(const Site& site, const Spot& bed) {
  const Theme& theme = site.theme;
  const double depth = site.terrain.water() - bed.position.y;
  const Colour open = glm::mix(theme.shallows, theme.depths, glm::smoothstep(0.0, 2.6, depth));
  const double foam = (theme.night ? 0.2 : 0.6) * std::max(0.0, 1 - depth / foamDepth);
  return {bed.position + depth * worldUp,
          {glm::mix(open, Colour{1}, foam),
           theme.build == Build::Lit ? 0.8 : (theme.night ? 0.15 : 0.45), rippling}};
}

using Facet = std::array<Spot, 3>;

/// Draws the part of a facet that lies between two heights. `smoothness` rounds off its shading.
void drawBand(const Pen& world, const Facet& facet, double low, double high, double smoothness,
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
    world.blend({cornerAt(outline[0]), cornerAt(outline[i - 1]), cornerAt(outline[i])});
    auto vertex = world.mesh().vertices.end() - 3;
    for (const std::size_t k : {std::size_t{0}, i - 1, i}) {
      glm::i8vec4& normal = (vertex++)->normal;
      normal = {glm::mix(Vec3(normal), 127.0 * outline[k].normal, smoothness), normal.w};
    }
  }
}

void drawFacet(const Pen& world, const Site& site, const Facet& facet) {
  const Theme& theme = site.theme;
  const double water = site.terrain.water();
  const auto wet = [&](const Spot& bed) { return waterAbove(site, bed); };
  drawBand(world, facet, -HUGE_VAL, water - foamDepth, 0, wet);
  drawBand(world, facet, water - foamDepth, water, 0, wet);
  const Vec3 normal = glm::normalize(
      glm::cross(facet[1].position - facet[0].position, facet[2].position - facet[0].position));
  const bool cliff = normal.y < (theme.skyline == Skyline::Buttes ? 0.8 : 0.68);
  // Mostly of one colour, since a facet that blended into the next would look blurred.
  const Spot middle = between(between(facet[0], facet[1], 0.5), facet[2], 1.0 / 3);
  const double tone = 1 + 0.09 * noise(planOf(middle.position), 3, 13);
  drawBand(world, facet, water, HUGE_VAL, cliff ? 0 : 0.45, [&](const Spot& spot) {
    const double y = spot.position.y;
    const Colour soil = glm::mix(theme.shore, glm::mix(spot.colour, middle.colour, 0.55),
                                 glm::smoothstep(water - 0.1, water + 0.45, y));
    Paint paint = cliff ? rockPaint(theme, y) : Paint{soil, Grain::Soil};
    paint.sunless = spot.sunless;
    // After dark the ride and its paths light the ground round them.
    paint.glow = 0.3 * spot.lamplit;
    paint.colour = glm::mix(paint.colour, 0.5 * theme.shore, 0.5 * spot.lamplit);
    return Corner{spot.position, paint.dimmed(tone * spot.openness)};
  });
}

}  // namespace

double woodsAt(const Vec2& place) {
  return glm::smoothstep(-0.02, 0.2, noise(place, 62, 21) + 0.45 * noise(place, 30, 26));
}

double sunlessAt(const Site& site, const Vec3& point) {
  double hidden = 0;
  for (const double away : {14.0, 28.0, 45.0, 70.0}) {
    const Vec3 onRay = point + away * site.theme.toSun();
    hidden = std::max(hidden,
                      glm::smoothstep(-2.0, 4.0, site.terrain.heightAt(planOf(onRay)) - onRay.y));
  }
  return hidden;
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
      drawFacet(world, site, {corners[x][z], corners[x][z + 1], corners[x + 1][z + 1]});
      drawFacet(world, site, {corners[x][z], corners[x + 1][z + 1], corners[x + 1][z]});
    }
  }
}

}  // namespace heartline
