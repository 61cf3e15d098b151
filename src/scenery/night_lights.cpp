#include "night_lights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "fairground.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

/// It is 1 tall, and brightest round the flame at its foot.
void drawPaperLantern(const Pen& pen, const Colour& paper, int sides) {
  const Paint flame{rgb(0xfff4b8), 1};
  const Paint waist{glm::mix(paper, flame.colour, 0.25), 1};
  const Paint crown{0.62 * paper * paper, 1};
  if (sides < 5)
    return pen.lathe({{0, 0, flame}, {0.24, 0, flame}, {0.4, 0.8, {paper, 1}}, {0, 1, crown}},
                     sides);
  pen.vase({{0, 0.03, {Colour{1}, 1}},
            {0.23, 0, flame},
            {0.33, 0.35, waist},
            {0.4, 0.72, {paper, 1}},
            {0.3, 0.94, crown},
            {0, 1, crown}},
           sides);
}

}  // namespace

void drawLakeLights(const Pen& world, const Site& site, const glm::ivec2& cell) {
  const double water = site.terrain.water();
  std::vector<Vec3> shore;
  double highest = -HUGE_VAL;
  const auto cornerAt = [&](int i) {
    const glm::ivec2 corner = cell + glm::ivec2{(i + 1) / 2 % 2, i / 2 % 2};
    return Vec3{corner.x * Terrain::cellSize, site.terrain.cornerHeight(corner.x, corner.y),
                corner.y * Terrain::cellSize};
  };
  for (int i = 0; i < 4; ++i) {
    const Vec3 from = cornerAt(i);
    const Vec3 to = cornerAt(i + 1);
    highest = std::max(highest, from.y);
    if ((from.y < water) != (to.y < water))
      shore.push_back(glm::mix(from, to, (water - from.y) / (to.y - from.y)) + 1.2 * worldUp);
  }
  if (shore.size() == 2 && site.theme.build == Build::Lit)
    drawQuay(world, site, planOf(shore[0]), planOf(shore[1]));
  if (shore.size() == 2 && !site.corridor.blockedBy(shore[0], shore[1], 6)) {
    const Colour warm = rgb(0xffc870);
    world.tube(shore[0], shore[1], 0.07, {warm, 1});
    const int bulbs = 1 + static_cast<int>(glm::distance(shore[0], shore[1]) / 5);
    for (int bulb = 0; bulb < bulbs; ++bulb)
      world.halo(glm::mix(shore[0], shore[1], (bulb + 0.5) / bulbs), 1.5, warm);
  }
  const Vec3 jet{cornerAt(0).x + 6, water, cornerAt(0).z + 6};
  if (site.theme.build != Build::Lit || highest > water - 0.5 || (cell.x + 3 * cell.y) % 7 != 0 ||
      site.terrain.distanceToTrack(planOf(jet)) > 45 ||
      site.corridor.blockedBy(jet, jet + 8.0 * worldUp, 7))
    return;
  const Colour light = site.theme.accent(std::abs(cell.x) % 3);
  const bool fine = site.preset.perPixel();
  const auto drawJet = [&](const Vec2& reach, double height) {
    std::array<Vec3, 11> arc{};
    for (int point = 0; point < std::ssize(arc); ++point) {
      const double flown = point / 13.5;
      arc.at(point) =
          jet + Vec3{flown * reach.x, 4 * height * flown * (1 - flown), flown * reach.y};
    }
    drawSwoosh(world, arc, fine ? 0.085 : 0.17, glm::mix(light, Colour{1}, 0.7), light);
    // It breaks into drops as it falls.
    for (int drop = 0; drop < (fine ? 4 : 1); ++drop) {
      const double fallen = 1 + 0.8 * drop;
      world.halo(arc.back() + fallen * (arc.back() - arc[9]) - 0.05 * fallen * fallen * worldUp,
                 fine ? 0.34 : 0.6, light);
    }
  };
  const int jets = fine ? 21 : 6;
  for (int i = 0; i < jets; ++i)
    drawJet((4.8 - 1.7 * (i % 3)) * aroundCircle(1.0 * i / jets), 3.4 + 2.3 * (i % 3));
  world.halo(jet + 1.5 * worldUp, 4, 0.5 * light);
  world.moved(jet + 0.15 * worldUp).streak(-7.0 * xAxis, 7.0 * xAxis, 7.0 * zAxis, 0.4 * light);
}

void drawFairyLights(const Pen& pen, const Site& site, Random& random) {
  const Colour warm = rgb(0xff9828);
  const bool coloured = random.chance(0.35);
  const int bulbs = site.preset.perPixel() ? 26 : 12;
  for (int bulb = 0; bulb < bulbs; ++bulb) {
    // They are evenly spaced along the string, so there are more on the wide boughs.
    const double down = std::sqrt((bulb + 0.5) / bulbs);
    const Vec2 way = 0.31 * down * aroundCircle(0.382 * bulb);
    pen.halo({way.x, 0.98 - 0.8 * down, way.y}, 1.0, coloured ? site.theme.accent(bulb) : warm);
  }
  pen.halo(1.02 * yAxis, 2.4, rgb(0xffc850));
  if (site.preset.perPixel()) pen.halo(0.35 * yAxis, 7, 0.16 * warm);
}

void drawSkyLanterns(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail) {
  const Vec2 middle = (Vec2(cell) + 0.5) * Terrain::cellSize;
  const double thickness = glm::smoothstep(-0.25, 0.35, noise(middle, 70, 83)) *
                           (1 - glm::smoothstep(35.0, 70.0, site.terrain.distanceToTrack(middle)));
  for (int i = 0; i < site.preset.undergrowth; ++i) {
    Random random = Random::at(cell.x, cell.y, 400 + i);
    const Vec2 place = Terrain::cellSize * (Vec2(cell) + Vec2{random.unit(), random.unit()});
    const Vec3 foot{place.x, site.terrain.water() + random.between(16, 62), place.y};
    if (!random.chance(0.07 * thickness) || site.nearPlace(place) ||
        site.corridor.blockedBy(foot, foot + worldUp, 5) || site.spoilsShot(foot, 1.5, 2))
      continue;
    const Colour paper = rgb(random.chance(0.8) ? 0xff8030 : 0xff5070);
    const Pen pen =
        world.moved(foot).turned(random.between(-0.2, 0.2), zAxis).scaled(random.between(2, 2.8));
    drawPaperLantern(pen, paper, detail == Detail::Near ? site.preset.sides : 3);
    pen.halo(0.2 * yAxis, 2.6, 0.22 * paper);
  }
}

}  // namespace heartline
