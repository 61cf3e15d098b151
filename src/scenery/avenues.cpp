// The ground of a fair: quays, a grid of lit walks, and a plaza round each attraction.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "fairground.hpp"
#include "heartline/course/terrain.hpp"

namespace heartline {
namespace {

/// Paving of any kind has one colour at one place, and lies over every kerb. So walks, paths and
/// plazas that meet run together, within a single line of light.
Corner pavedAt(const Site& site, const Vec2& place, double proud = 0.2) {
  const double ground = std::max(site.terrain.heightAt(place), site.terrain.water());
  // It runs from violet to rose. A plain dimming would go brown.
  const double light = std::clamp(0.5 + noise(place, 30, 32), 0.0, 1.0);
  Paint paint{glm::mix(rgb(0x542898), rgb(0xb43c80), light),
              site.preset.perPixel() ? Grain::Chequer : Grain::Masonry};
  paint.glow = site.theme.night ? 0.9 : 0;
  return {{place.x, ground + proud, place.y}, paint};
}

void drawKerb(const Pen& world, const Site& site, const Vec2& from, const Vec2& to) {
  world.tube(pavedAt(site, from, 0.07).position, pavedAt(site, to, 0.07).position, 0.08,
             {rgb(0xffc060), site.theme.night ? 0.98 : 0, 1});
}

/// A round bed of flowers that shine, in rings of two colours.
void drawFlowerBed(const Pen& world, const Site& site, const Vec2& middle, Random& random) {
  const int colour = random.below(60);
  const int flowers = 3 * site.preset.sides - 6;
  for (int flower = 0; flower < flowers; ++flower) {
    const double out = std::sqrt((flower + 0.5) / flowers);
    const Vec2 place = middle + 0.36 * site.preset.sides * out * aroundCircle(0.382 * flower);
    const Vec3 foot{place.x, site.terrain.heightAt(place), place.y};
    if (foot.y < site.terrain.water() + 0.6 || site.nearPlace(place) || site.onPath(place) ||
        site.corridor.blockedBy(foot, foot + worldUp, 1.2) || site.spoilsShot(foot, 1, 1))
      continue;
    world.sprite(Sprite::Leaves, foot + (0.75 - 0.45 * out) * worldUp, 1.6,
                 {(out < 0.6 ? 0.8 : 0.45) * site.theme.accent(out < 0.6 ? colour : 4),
                  site.theme.night ? 0.9 : 0},
                 {.mirrored = random.chance(0.5)});
  }
}

void drawGuestsIfClear(const Pen& world, const Site& site, const Vec3& foot, Random& random) {
  if (!site.corridor.blockedBy(foot, foot + 2.2 * worldUp, 7.5) && !site.spoilsShot(foot, 2.2, 1))
    drawGuests(world, site.theme, foot, random);
}

/// From one corner of a cell to the next, with a lamp and its pool of light halfway.
void drawWalk(const Pen& world, const Site& site, const Vec2& from, const Vec2& way,
              Detail detail) {
  const Vec2 across{-way.y, way.x};
  const auto placeAt = [&](double along, double out) {
    return from + along * Terrain::cellSize * way + out * across;
  };
  const Vec3 middle = pavedAt(site, placeAt(0.5, 0)).position;
  for (const double end : {0.0, 1.0}) {
    const double height = pavedAt(site, placeAt(end, 0)).position.y;
    if (height < site.terrain.water() + 0.4 || std::abs(height - middle.y) > 1.2) return;
  }
  constexpr double half = 1.7;
  site.drawIfClear(world, [&] {
    for (const double start : {0.0, 0.5})
      drawPavedLength(world, site, {placeAt(start, 0), half * across},
                      {placeAt(start + 0.5, 0), half * across}, detail);
  });
  const Vec3 foot = pavedAt(site, placeAt(0.5, half)).position;
  const Vec3 lamp = foot + 3.4 * worldUp;
  if (site.corridor.blockedBy(foot, lamp, 1.5) || site.spoilsShot(foot, 3.4, 0)) return;
  if (site.nearPlace(planOf(foot))) return;
  world.halo(lamp, 1.1, 0.55 * bulbLight);
  if (detail != Detail::Near) return;
  world.tube(foot, lamp, 0.06, site.theme.support);
  if (site.theme.night && site.preset.perPixel())
    world.moved(foot + 0.3 * worldUp)
        .streak(-6.5 * xAxis, 6.5 * xAxis, 6.5 * zAxis, Colour{0.16, 0.02, 0.07});
  Random random = Random::at(static_cast<int>(middle.x), static_cast<int>(middle.z), 199);
  for (int party = 0; party < site.preset.crowd; ++party) {
    const double aside = random.between(-1.2, 1);
    drawGuestsIfClear(world, site,
                      pavedAt(site, placeAt(random.between(0.25, 0.75), aside)).position, random);
  }
}

}  // namespace

void drawPavedLength(const Pen& world, const Site& site, const Crossing& from, const Crossing& to,
                     Detail detail) {
  const auto edge = [](const Crossing& end, double side) {
    return end.middle + side * end.toRight;
  };
  world.blend({pavedAt(site, edge(from, -1)), pavedAt(site, edge(from, 1)),
               pavedAt(site, edge(to, 1)), pavedAt(site, edge(to, -1))});
  if (detail != Detail::Near && !site.preset.perPixel()) return;
  for (const double side : {-1.05, 1.05}) drawKerb(world, site, edge(from, side), edge(to, side));
}

void drawAvenues(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail) {
  const Vec2 corner = Vec2(cell) * Terrain::cellSize;
  if (cell.x % 2 == 0) drawWalk(world, site, corner, {0, 1}, detail);
  if (cell.y % 3 == 0) drawWalk(world, site, corner, {1, 0}, detail);
}

void drawGarden(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail) {
  const Vec2 middle = (Vec2(cell) + 0.5) * Terrain::cellSize;
  // Each kind keeps to its own groves.
  const double kind = noise(middle, 55, 31);
  const Colour leaves = rgb(kind > 0.2 ? 0xf860b0 : (kind > -0.15 ? 0x0c8490 : 0x3c54d0));
  const int trees = site.preset.perPixel() ? 3 : 1;
  const int bulbs = detail == Detail::Near ? site.preset.sides - 1 : trees - 1;
  Random random = Random::at(cell.x, cell.y, 198);
  const double turn = random.unit();
  // Trees would be in the ride's way here, and the lawn would be bare.
  if (detail == Detail::Near && site.terrain.distanceToTrack(middle) < 13)
    drawFlowerBed(world, site, middle, random);
  for (int tree = 0; tree < trees; ++tree) {
    const Vec2 place = middle + (trees == 1 ? 1.0 : 3.0) * aroundCircle(turn + 1.0 * tree / trees);
    const Vec3 foot{place.x, site.terrain.heightAt(place), place.y};
    const double height = random.between(7, 9.5) / (1 + 0.18 * tree);
    if (foot.y < site.terrain.water() + 0.6 || site.nearPlace(place) || site.onPath(place) ||
        site.corridor.blockedBy(foot, foot + height * worldUp, 0.6 * height) ||
        site.spoilsShot(foot, height, 0.6 * height))
      continue;
    const double tone = random.between(0.6, 1);
    world.sprite(tree % 2 == 0 ? Sprite::Oak : Sprite::Lime, foot + 0.48 * height * worldUp, height,
                 {tone * leaves, site.theme.night ? 0.85 : 0}, {.mirrored = random.chance(0.5)});
    for (int bulb = 0; site.theme.night && bulb < bulbs; ++bulb) {
      const Vec2 way = 0.44 * std::sqrt((bulb + 1.0) / bulbs) * aroundCircle(turn + 0.382 * bulb);
      world.halo(foot + height * Vec3{way.x, 1 - 0.5 * bulb / bulbs, way.y}, 0.6, bulbLight);
    }
  }
}

void drawQuay(const Pen& world, const Site& site, Vec2 from, Vec2 to) {
  const auto inlandAt = [&](const Vec2& place) {
    const auto riseOver = [&](const Vec2& step) {
      return site.terrain.heightAt(place + step) - site.terrain.heightAt(place - step);
    };
    return glm::normalize(Vec2{riseOver({4, 0}), riseOver({0, 4})} + 1e-6);
  };
  if (glm::dot(inlandAt(from) + inlandAt(to), Vec2{from.y - to.y, to.x - from.x}) > 0)
    std::swap(from, to);
  struct Edge {
    double inland;
    double height;
    std::optional<Colour> colour{};  ///< With none, it is paved.
  };
  const Colour kerb = 0.3 * site.theme.accent(1);
  const std::array<Edge, 6> section{{{-1.3, -0.1, 0.1 * site.theme.spine},
                                     {-1.2, 0.75, 0.5 * site.theme.spine},
                                     {-1.2, 0.75, kerb},
                                     {-0.8, 0.75, kerb},
                                     {-0.8, 0.75},
                                     {1.8, 0.6}}};
  const auto at = [&](const Vec2& shore, const Edge& edge) {
    const Vec2 place = shore + edge.inland * inlandAt(shore);
    Corner corner = pavedAt(site, place);
    if (edge.colour) corner.paint = {*edge.colour, corner.paint.glow};
    const double overWater = site.terrain.water() + edge.height;
    corner.position.y = edge.inland > 0 ? std::max(corner.position.y, overWater) : overWater;
    return corner;
  };
  site.drawIfClear(world, [&] {
    for (std::size_t i = 0; i < section.size(); i += 2)
      world.blend({at(from, section.at(i)), at(to, section.at(i)), at(to, section.at(i + 1)),
                   at(from, section.at(i + 1))});
  });
}

void drawPlaza(const Pen& world, const Site& site, const Vec2& middle, double height, Detail detail,
               Random random) {
  const bool near = detail == Detail::Near;
  const int rays = near ? 2 * site.preset.sides + 4 : 6;
  const auto placeAt = [&](double ray, double radius) {
    return middle + radius * aroundCircle(-ray / rays);
  };
  const double rim = 0.95 * height;
  site.drawIfClear(world, [&] {
    for (int ray = 0; ray < rays; ++ray) {
      // The attraction's own lamps light the middle.
      const auto lit = [&](int edge) {
        Corner corner = pavedAt(site, placeAt(edge, 0.35 * height), 0.3);
        corner.paint.colour = rgb(0xffa860);
        return corner;
      };
      world.blend({lit(ray), pavedAt(site, placeAt(ray, rim)), pavedAt(site, placeAt(ray + 1, rim)),
                   lit(ray + 1)});
      if (near) drawKerb(world, site, placeAt(ray, rim + 0.1), placeAt(ray + 1, rim + 0.1));
    }
  });
  const double door = random.between(0, rays);
  for (int party = 0; near && party < 2 * site.preset.crowd; ++party) {
    const double ray = door + 0.05 * rays * party * (party % 2 == 0 ? 1 : -1.6);
    drawGuestsIfClear(world, site,
                      pavedAt(site, placeAt(ray, random.between(0.74, 0.92) * height)).position,
                      random);
  }
}

}  // namespace heartline
