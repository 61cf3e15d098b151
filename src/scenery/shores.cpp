#include "shores.hpp"

#include <cmath>
#include <optional>
#include <vector>

#include "ice.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

/// Notched pads, of which the largest has a flower.
void drawLilies(const Pen& pen, const Theme& theme, int sides, Random& random) {
  for (int pad = 0; pad < sides - 4; ++pad) {
    std::vector<Vec3> outline{Vec3{0}};
    for (int side = 0; side <= sides + 2; ++side) {
      const Vec2 way = aroundCircle(0.9 * side / (sides + 2));
      outline.emplace_back(way.x, 0, -way.y);
    }
    pen.turned(2.1 * pad, yAxis)
        .moved({pad == 0 ? 0 : 1.5, 0.06, 0})
        .scaled(pad == 0 ? 0.8 : random.between(0.35, 0.6))
        .face(outline, {theme.leaves.at(pad % theme.leaves.size()), 0.2});
  }
  pen.lathe({{0.05, 0.06, {theme.accent(3), 0.5}},
             {0.3, 0.32, {Colour{1}, 0.6}},
             {0, 0.2, {theme.accent(1), 0.7}}},
            sides);
}

/// It heels a little, and is about 4 long.
void drawSailboat(const Pen& pen, const Colour& colour) {
  const Paint white{rgb(0xfff8ec), 0.55};
  const Paint bright{colour, 0.5};
  pen.scaled({0.8, 1, 2})
      .vase({{0.6, -0.3, bright.dimmed(0.5)},
             {1, 0.5, bright},
             {1, 0.5, white},
             {0.8, 0.55, white},
             {0.8, 0.55, rgb(0xc88848)},
             {0, 0.5, rgb(0xc88848)}},
            7);
  const Pen rig = pen.turned(0.14, zAxis);
  rig.tube(0.4 * yAxis, 5.2 * yAxis, 0.05, rgb(0x8c6040));
  const auto sail = [&](const Vec3& clew, double head, const Paint& paint) {
    rig.face({yAxis, clew, head * yAxis}, paint);
    rig.face({clew, yAxis, head * yAxis}, paint);
  };
  sail({0.9, 1.1, 2}, 5.1, white);
  sail({0.3, 0.9, -1.9}, 4.2, bright);
}

/// Where the water's edge lies between the two, if only one of them is dry.
std::optional<Vec2> watersEdgeBetween(const Terrain& terrain, Vec2 from, Vec2 to) {
  const auto isDry = [&](const Vec2& place) { return terrain.heightAt(place) > terrain.water(); };
  if (isDry(from) == isDry(to)) return std::nullopt;
  for (int halving = 0; halving < 5; ++halving) {
    const Vec2 middle = (from + to) / 2.0;
    (isDry(middle) == isDry(from) ? from : to) = middle;
  }
  return from;
}

void drawReeds(const Pen& world, const Site& site, const Vec3& foot, Random& random) {
  const Theme& theme = site.theme;
  for (int clump = 0; clump < site.preset.sides - 3; ++clump) {
    const double height = random.between(1.7, 2.6) / (1 + 0.15 * clump);
    const Vec2 aside = 0.8 * std::sqrt(clump) * aroundCircle(0.382 * clump);
    Paint paint = glm::mix(theme.leaves[0], theme.patches, random.between(0.1, 0.6));
    paint.sunless = sunlessAt(site, foot);
    world.sprite(Sprite::Grass, foot + Vec3{aside.x, 0.42 * height, aside.y}, height, paint,
                 {.mirrored = random.chance(0.5)});
  }
}

}  // namespace

void drawShore(const Pen& world, const Site& site, const Vec2& place, Random random) {
  const Theme& theme = site.theme;
  const double depth = site.terrain.water() - site.terrain.heightAt(place);
  const Vec3 surface{place.x, site.terrain.water(), place.y};
  if (depth < -0.3 || site.corridor.blockedBy(surface, surface + 1.5 * worldUp, 2)) return;
  const Pen pen = world.moved(surface).turned(random.between(0, 2 * pi), yAxis);
  if (depth < 0.6 && theme.build == Build::Lit) return;  // It has quays.
  if (depth < 0.6) {
    const Prop prop =
        random.chance(0.6) || theme.skyline == Skyline::Peaks ? Prop::Rock : Prop::Agave;
    const double size = random.between(1.5, 3.6);
    return drawProp(pen.scaled(size), prop, site, random, Detail::Near);
  }
  if (theme.night && random.chance(0.2)) {
    const Paint paper{glm::mix(theme.accent(random.below(4)), rgb(0xffd890), 0.4), 1};
    pen.lathe({{0.25, 0, paper}, {0.32, 0.55, paper}, {0, 0.6, paper}}, 4);
    return pen.halo(0.9 * yAxis, 1.1, 0.5 * paper.colour);
  }
  const bool ice = theme.skyline == Skyline::Peaks;
  if (!ice && !theme.night && depth > 2 && random.chance(0.11 / site.preset.undergrowth)) {
    if (!site.nearPlace(place) && !site.spoilsShot(surface, 5.5, 2.5) &&
        !site.corridor.blockedBy(surface, surface + 5.5 * worldUp, 8))
      drawSailboat(pen, theme.accent(random.below(3)));
    return;
  }
  if (!random.chance(ice ? 0.3 : (depth < 2 && !theme.night ? 0.5 : 0))) return;
  if (!ice) return drawLilies(pen, theme, site.preset.sides, random);
  // Its penguin watches the ride.
  const auto nearerBy = [&](const Vec2& step) {
    return site.terrain.distanceToTrack(place - step) - site.terrain.distanceToTrack(place + step);
  };
  drawFloe(world.moved(surface).turned(std::atan2(nearerBy({4, 0}), nearerBy({0, 4})), yAxis),
           theme, site.preset.sides, random);
}

void drawBank(const Pen& world, const Site& site, const glm::ivec2& cell, bool fine) {
  const Theme& theme = site.theme;
  if (theme.build == Build::Lit) return;
  Random random = Random::at(cell.x, cell.y, 75);
  const auto anywhere = [&] {
    return Terrain::cellSize * (Vec2(cell) + Vec2{random.unit(), random.unit()});
  };
  for (int i = 0; i < 2 * site.preset.undergrowth + 2; ++i) {
    const Vec2 from = anywhere();
    const std::optional<Vec2> place = watersEdgeBetween(site.terrain, from, anywhere());
    if (!place) continue;
    const Vec3 foot{place->x, site.terrain.water(), place->y};
    if (site.nearPlace(*place) || site.corridor.blockedBy(foot, foot + 2.6 * worldUp, 3) ||
        site.spoilsShot(foot, 2.6, 3))
      continue;
    if (theme.skyline != Skyline::Peaks && random.chance(0.6)) {
      drawReeds(world, site, foot, random);
      continue;
    }
    StoneLook look = stoneOf(theme, foot.y, random, fine);
    look.covered = theme.skyline == Skyline::Peaks;
    const Pen pen = world.moved(foot).turned(random.between(0, 2 * pi), yAxis);
    drawStone(pen.scaled(random.between(0.8, 1.7) * Vec3{1.3, 0.75, 1}), look, random);
  }
}

}  // namespace heartline
