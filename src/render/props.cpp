#include "heartline/course/random.hpp"
#include "land.hpp"

namespace heartline {
namespace {

// Each prop stands on the origin and is about 1 tall.

void drawTrunk(const Pen& pen, const Theme& theme, double height, int sides) {
  pen.lathe({{0.05, -0.12, 0.6 * theme.trunk}, {0.03, height, theme.trunk}}, sides);
}

void drawPine(const Pen& pen, const Theme& theme, Random& random, Detail detail) {
  const Colour light = theme.needles * random.between(0.9, 1.5);
  const Colour dark = 0.5 * light;
  if (detail == Detail::Far) {
    pen.lathe({{0.26, -0.06, dark}, {0, 1, light}}, 5);
    return;
  }
  drawTrunk(pen, theme, 0.2, 4);
  pen.lathe({{0, 0.2, dark}, {0.28, 0.14, dark}, {0.12, 0.48, light}}, 6);
  pen.turned(0.5, yAxis).lathe({{0.22, 0.41, dark}, {0.07, 0.73, light}}, 6);
  pen.lathe({{0.15, 0.66, dark}, {0, 1.02, 1.2 * light}}, 6);
}

void drawBroadleaf(const Pen& pen, const Theme& theme, Random& random, Detail detail) {
  const int kind = random.chance(0.78) ? random.below(2) : 2 + random.below(2);
  const Colour light = theme.leaves.at(kind) * random.between(0.9, 1.15);
  const Colour dark = light * Colour{0.45, 0.5, 0.6};
  if (detail == Detail::Far) {
    pen.lathe({{0.16, -0.05, dark}, {0.36, 0.42, light}, {0, 0.78, light}}, 5);
    return;
  }
  drawTrunk(pen, theme, 0.45, 4);
  pen.moved({0, 0.6, 0}).turned(0.4, xAxis).scaled({0.36, 0.34, 0.36}).gem(dark, light);
  pen.moved({0.22, 0.44, 0.05}).scaled(0.21).gem(dark, light);
}

void drawUndergrowth(const Pen& pen, const Theme& theme, Random& random) {
  const Colour paint = random.chance(0.4) ? theme.rock : theme.leaves.at(random.below(2));
  pen.turned(random.between(0, 0.6), xAxis).scaled({1.2, 0.8, 1}).gem(0.4 * paint, paint);
}

void drawProp(const Pen& world, const Site& site, const Vec2& place, Random& random) {
  const double fromTrack = site.terrain.distanceToTrack(place);
  const Detail detail = fromTrack < 60 ? Detail::Near : Detail::Far;
  const double forest = glm::smoothstep(-0.1, 0.45, noise(place, 110, 21));
  const double density = fromTrack < Terrain::reach ? 0.16 + 0.7 * forest : 0.3 * forest;
  const bool tree = random.chance(density);
  if (!tree && !(detail == Detail::Near && random.chance(0.25))) return;

  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  const double height = tree ? random.between(8, 14) * (1 + fromTrack / 500) : random.between(1, 2);
  // Room for the crown, and for the player to see round the inside of a bend.
  const double clearance = 0.4 * height + 3;
  if (base.y < waterLevel + 0.7) return;
  if (detail == Detail::Near &&
      site.corridor.blockedBy(base, base + 0.7 * height * worldUp, clearance)) {
    return;
  }
  const Pen pen = world.moved(base).turned(random.between(0, 2 * pi), yAxis).scaled(height);
  if (!tree) {
    drawUndergrowth(pen, site.theme, random);
  } else if (random.chance(0.5 + 0.9 * noise(place, 150, 22))) {
    drawPine(pen, site.theme, random, detail);
  } else {
    drawBroadleaf(pen, site.theme, random, detail);
  }
}

}  // namespace

void drawProps(const Pen& world, const Site& site, const glm::ivec2& chunk) {
  for (int x = 0; x < chunkCells; ++x) {
    for (int z = 0; z < chunkCells; ++z) {
      const glm::ivec2 cell = chunk * chunkCells + glm::ivec2{x, z};
      Random random = Random::at(cell.x, cell.y, 20);
      const Vec2 within{random.between(0.1, 0.9), random.between(0.1, 0.9)};
      drawProp(world, site, (Vec2(cell) + within) * Terrain::cellSize, random);
    }
  }
}

}  // namespace heartline
