// The ground of a fair: quays, a grid of lit walks, and a plaza round each attraction.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "fairground.hpp"
#include "heartline/course/terrain.hpp"

namespace heartline {
namespace {

/// `proud` metres over the ground.
Corner pavedAt(const Site& site, const Vec2& place, double proud, const Colour& colour) {
  Paint paint{colour, site.theme.night ? 0.9 : 0};
  paint.grain = Grain::Masonry;
  const double ground = std::max(site.terrain.heightAt(place), site.terrain.water());
  return {{place.x, ground + proud, place.y}, paint};
}

void drawGuestsIfClear(const Pen& world, const Site& site, const Vec3& foot, Random& random) {
  if (!site.corridor.blockedBy(foot, foot + 2.2 * worldUp, 4.5) && !site.spoilsShot(foot, 2.2, 1))
    drawGuests(world, site.theme, foot, random);
}

/// From one corner of a cell to the next, with a lamp and its pool of light halfway.
void drawWalk(const Pen& world, const Site& site, const Vec2& from, const Vec2& way,
              Detail detail) {
  const auto at = [&](double along, double out, const Colour& colour) {
    return pavedAt(site, from + along * Terrain::cellSize * way + out * Vec2{-way.y, way.x},
                   0.05 + 0.02 * way.x, colour);
  };
  const Vec3 middle = at(0.5, 0, {}).position;
  for (const double end : {0.0, 1.0}) {
    const double height = at(end, 0, {}).position.y;
    if (height < site.terrain.water() + 0.4 || std::abs(height - middle.y) > 1.2) return;
  }
  constexpr double half = 1.7;
  site.drawIfClear(world, [&] {
    for (const double end : {0.0, 1.0}) {
      const double side = end == 0 ? half : -half;
      const auto stretch = [&](double first, double last) {
        const auto lit = [&](double along, double out) {
          return at(along, out,
                    lamplitPaving(1.15 - 1.7 * std::abs(along - 0.5) - (out < 0 ? 0.2 : 0)));
        };
        world.blend({lit(first, -side), lit(first, side), lit(last, side), lit(last, -side)});
      };
      if (detail != Detail::Near) {
        stretch(end, 0.5);
        continue;
      }
      stretch(end, 0.25 + 0.5 * end);
      stretch(0.25 + 0.5 * end, 0.5);
    }
  });
  const Vec3 foot = at(0.5, half, {}).position;
  const Vec3 lamp = foot + 3.4 * worldUp;
  if (site.corridor.blockedBy(foot, lamp, 1.5) || site.spoilsShot(foot, 3.4, 0)) return;
  if (site.nearPlace(planOf(foot))) return;
  world.halo(lamp, 1.1, 0.55 * bulbLight);
  if (detail != Detail::Near) return;
  world.tube(foot, lamp, 0.06, site.theme.support);
  if (site.theme.night && site.preset.perPixel())
    world.moved(foot + 0.3 * worldUp)
        .streak(-6.5 * xAxis, 6.5 * xAxis, 6.5 * zAxis, 0.2 * bulbLight * bulbLight);
  Random random = Random::at(static_cast<int>(middle.x), static_cast<int>(middle.z), 199);
  for (int party = 0; party < site.preset.crowd; ++party) {
    const double aside = random.between(-1.2, 1);
    drawGuestsIfClear(world, site, at(random.between(0.25, 0.75), aside, {}).position, random);
  }
}

}  // namespace

Colour lamplitPaving(double light) {
  const Colour dusky = glm::mix(rgb(0x401c80), rgb(0xc03880), std::clamp(2 * light, 0.0, 1.0));
  return glm::mix(dusky, rgb(0xffb858), std::clamp(2 * light - 1, 0.0, 1.0));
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
    Colour colour;
  };
  const Colour kerb = 0.3 * site.theme.accent(1);
  const Colour deck = lamplitPaving(0.9);
  const std::array<Edge, 6> section{{{-1.3, -0.1, 0.1 * site.theme.spine},
                                     {-1.2, 0.75, 0.5 * site.theme.spine},
                                     {-1.2, 0.75, kerb},
                                     {-0.8, 0.75, kerb},
                                     {-0.8, 0.75, deck},
                                     {1.8, 0.6, lamplitPaving(0.4)}}};
  const auto at = [&](const Vec2& shore, const Edge& edge) {
    const Vec2 place = shore + edge.inland * inlandAt(shore);
    Corner corner = pavedAt(site, place, 0.06, edge.colour);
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
  const double proud = random.between(0.1, 0.24);  // Two that overlap must not flicker.
  const auto at = [&](double ray, double share, const Colour& colour) {
    return pavedAt(site, middle + share * height * aroundCircle(-ray / rays), proud, colour);
  };
  site.drawIfClear(world, [&] {
    for (int ray = 0; ray < rays; ++ray) {
      const double stripe = ray % 2 == 0 || !near ? 0 : 0.16;
      const auto lit = [&](int edge, double share) {
        return at(edge, share, lamplitPaving(1.7 - 1.4 * share + stripe));
      };
      world.blend({lit(ray, 0.3), lit(ray, 0.95), lit(ray + 1, 0.95), lit(ray + 1, 0.3)});
    }
  });
  const double door = random.between(0, rays);
  for (int party = 0; near && party < 2 * site.preset.crowd; ++party) {
    const double ray = door + 0.05 * rays * party * (party % 2 == 0 ? 1 : -1.6);
    drawGuestsIfClear(world, site, at(ray, random.between(0.74, 0.92), {}).position, random);
  }
}

}  // namespace heartline
