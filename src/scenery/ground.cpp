#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

constexpr double foamDepth = 0.35;  // Metres of water.

Colour groundColour(const Theme& theme, const Vec3& point) {
  const Vec2 place = planOf(point);
  const double dryness = 0.35 + 0.4 * noise(place, 60, 11) + point.y / 70;
  const Colour grass =
      glm::mix(glm::mix(theme.lowland, theme.upland, std::clamp(dryness, 0.0, 1.0)), theme.patches,
               0.8 * glm::smoothstep(0.2, 0.6, noise(place, 42, 12)));
  return glm::mix(theme.shore, grass, glm::smoothstep(waterLevel - 0.3, waterLevel + 1.0, point.y));
}

Corner waterAbove(const Theme& theme, const Vec3& bed) {
  const double depth = glm::smoothstep(0.0, 3.0, waterLevel - bed.y);
  return {{bed.x, waterLevel, bed.z},
          {glm::mix(theme.shallows, theme.depths, depth), 0.4, rippling}};
}

Corner foamAbove(const Theme& theme, const Vec3& bed) {
  const double whiteness = (theme.night ? 0.25 : 0.75) * (1 - (waterLevel - bed.y) / foamDepth);
  Corner foam = waterAbove(theme, bed);
  foam.paint.colour = glm::mix(foam.paint.colour, Colour{1}, whiteness);
  return foam;
}

using Facet = std::array<Vec3, 3>;

/// Draws the part of a facet that lies between two heights.
void drawBand(const Pen& world, const Facet& facet, double low, double high, auto cornerAt) {
  std::array<Vec3, 5> outline{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < facet.size(); ++i) {
    const Vec3& from = facet[i];
    const Vec3& to = facet[(i + 1) % facet.size()];
    if (from.y >= low && from.y < high) outline.at(count++) = from;
    // Measured from the lower end, so that the facet next door finds the very same points.
    const bool rising = from.y < to.y;
    const Vec3& bottom = rising ? from : to;
    const Vec3& top = rising ? to : from;
    for (const double level : {rising ? low : high, rising ? high : low}) {
      if (bottom.y < level && level <= top.y)
        outline.at(count++) = glm::mix(bottom, top, (level - bottom.y) / (top.y - bottom.y));
    }
  }
  for (std::size_t i = 2; i < count; ++i)
    world.blend({cornerAt(outline[0]), cornerAt(outline[i - 1]), cornerAt(outline[i])});
}

void drawFacet(const Pen& world, const Theme& theme, const Facet& facet, double tone) {
  drawBand(world, facet, -HUGE_VAL, waterLevel - foamDepth,
           [&](const Vec3& bed) { return waterAbove(theme, bed); });
  drawBand(world, facet, waterLevel - foamDepth, waterLevel,
           [&](const Vec3& bed) { return foamAbove(theme, bed); });
  drawBand(world, facet, waterLevel, HUGE_VAL, [&](const Vec3& at) {
    return Corner{at, tone * groundColour(theme, at)};
  });
}

}  // namespace

void drawGround(const Pen& world, const Site& site, const glm::ivec2& chunk) {
  const glm::ivec2 first = chunk * chunkCells;
  std::array<std::array<Vec3, chunkCells + 1>, chunkCells + 1> corners{};
  for (int x = 0; x <= chunkCells; ++x) {
    for (int z = 0; z <= chunkCells; ++z) {
      const Vec2 place = Vec2(first + glm::ivec2{x, z}) * Terrain::cellSize;
      corners[x][z] = {place.x, site.terrain.cornerHeight(first.x + x, first.y + z), place.y};
    }
  }
  Random random = Random::at(chunk.x, chunk.y, 10);
  for (int x = 0; x < chunkCells; ++x) {
    for (int z = 0; z < chunkCells; ++z) {
      const Vec3& start = corners[x][z];
      const Vec3& end = corners[x + 1][z + 1];
      drawFacet(world, site.theme, {start, corners[x][z + 1], end}, random.between(0.94, 1.04));
      drawFacet(world, site.theme, {start, end, corners[x + 1][z]}, random.between(0.94, 1.04));
    }
  }
}

}  // namespace heartline
