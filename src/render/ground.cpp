#include <algorithm>
#include <array>

#include "heartline/course/random.hpp"
#include "land.hpp"

namespace heartline {
namespace {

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

void drawFacet(const Pen& world, const Theme& theme, const std::array<Vec3, 3>& p, double tone) {
  const auto [lowest, highest] = std::minmax({p[0].y, p[1].y, p[2].y});
  if (lowest < waterLevel) {
    world.blend({waterAbove(theme, p[0]), waterAbove(theme, p[1]), waterAbove(theme, p[2])});
  }
  if (highest < waterLevel) return;
  const auto corner = [&](const Vec3& at) { return Corner{at, tone * groundColour(theme, at)}; };
  world.blend({corner(p[0]), corner(p[1]), corner(p[2])});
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
