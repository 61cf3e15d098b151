// Where trees, rocks and crags stand.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "drifts.hpp"
#include "fairground.hpp"
#include "fields.hpp"
#include "heartline/scenery/land.hpp"
#include "night_lights.hpp"
#include "prop_models.hpp"
#include "shores.hpp"

namespace heartline {
namespace {

struct Crag {
  Vec3 base;
  double radius;
  double height;
};

/// At most one to a chunk.
std::optional<Crag> cragIn(const Site& site, const glm::ivec2& chunk) {
  struct Habit {
    double odds;
    double radius;
    double height;
    double fromTrack;
  };
  constexpr std::array<Habit, 4> bySkyline{
      {{0.16, 12, 12, 30}, {0.62, 32, 46, 16}, {0.4, 25, 34, 26}, {0.4, 8, 26, 14}}};
  const Habit& habit = bySkyline.at(static_cast<std::size_t>(site.theme.skyline));
  Random random = Random::at(chunk.x, chunk.y, 23);
  const Vec2 place =
      (Vec2(chunk) + Vec2{random.between(0.25, 0.75), random.between(0.25, 0.75)}) * chunkSize;
  const double radius = habit.radius * random.between(0.75, 1.2);
  const double height = habit.height * random.between(0.7, 1.25);
  if (!random.chance(habit.odds) ||
      site.terrain.distanceToTrack(place) < 1.4 * radius + habit.fromTrack ||
      site.nearLandmark(place, radius + landmarkRadius))
    return std::nullopt;
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  if (base.y < site.terrain.water() + 1 || site.spoilsShot(base, height, 0.8 * radius))
    return std::nullopt;
  return Crag{base, radius, height};
}

/// Tall props gather in woods, and each kind keeps mostly to its own patches.
std::optional<Prop> tallPropAt(const Theme& theme, const Vec2& place, double fromTrack,
                               Random& random) {
  const double woods = woodsAt(place);
  const double density =
      theme.build == Build::Lit
          ? std::lerp(1.1, 0.22, glm::smoothstep(35.0, 100.0, fromTrack))
          : std::lerp(0.1 + woods, 0.35 * woods, glm::smoothstep(60.0, Terrain::reach, fromTrack));
  const double mixing = theme.build == Build::Lit ? 0.32 : 0.2;
  const double kind =
      0.5 + (1.5 - 4 * mixing) * noise(place, 120, 22) + random.between(-mixing, mixing);
  if (!random.chance(theme.woodland * density)) return std::nullopt;
  return theme.tallProps[static_cast<std::size_t>(std::clamp(kind, 0.0, 0.999) *
                                                  static_cast<double>(theme.tallProps.size()))];
}

double slopeAt(const Site& site, const Vec3& base) {
  return glm::length(Vec2{site.terrain.heightAt(planOf(base) + Vec2{1, 0}),
                          site.terrain.heightAt(planOf(base) + Vec2{0, 1})} -
                     base.y);
}

bool isFreeGround(const Site& site, const Vec3& base) {
  const Vec2 place = planOf(base);
  return base.y > site.terrain.water() + 0.3 &&
         slopeAt(site, base) < (site.theme.skyline == Skyline::Buttes ? 0.55 : 1.15) &&
         !site.nearPlace(place) && !site.onPath(place);
}

/// It points a prop's z axis along the nearest track, so that a rider sees it from the front.
double turnAlongTrack(const Site& site, const Vec2& place) {
  const Vec2 away = Vec2{site.terrain.distanceToTrack(place + Vec2{3, 0}),
                         site.terrain.distanceToTrack(place + Vec2{0, 3})} -
                    site.terrain.distanceToTrack(place);
  return std::atan2(-away.y, away.x);
}

void plant(const Pen& world, const Site& site, const Vec2& place, Prop prop, double fromTrack,
           Random random, Detail detail) {
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  const bool isFir = prop == Prop::SnowPine || prop == Prop::Larch;
  const double height = heightOf(prop) * random.between(0.7, 1.3) * (1 + fromTrack / 500) *
                        // Conifers stand tallest in the heart of each grove.
                        (isFir ? 1.05 + 0.5 * noise(place, 22, 25) : 1);
  if (!isFreeGround(site, base) ||
      (prop == Prop::Cabin && (fromTrack < 24 || slopeAt(site, base) > 0.35)) ||
      (isAttraction(prop) && slopeAt(site, base) > 0.2))
    return;
  const double reach = reachOf(prop) * height + 0.3;
  if (fromTrack < 60 && (site.corridor.blockedBy(base, base + height * worldUp, reach) ||
                         site.spoilsShot(base, height, reach)))
    return;
  const std::size_t first = world.mesh().vertices.size();
  const double turn = random.between(0, 2 * pi);
  const Pen pen = world.moved(base)
                      .turned(prop == Prop::NeonSign ? turnAlongTrack(site, place) : turn, yAxis)
                      .scaled(height);
  drawProp(pen, prop, site, random, fromTrack < site.preset.detailStrip ? detail : Detail::Far);
  const auto sunless =
      static_cast<std::int8_t>(127 * sunlessAt(site, base + 0.6 * height * worldUp));
  for (Vertex& vertex : std::span(world.mesh().vertices).subspan(first)) vertex.traits.y = sunless;
  if (site.theme.night && isFir && fromTrack < 2 * site.preset.detailStrip &&
      random.chance(std::min(0.7, 22 / fromTrack) * (1 - 0.6 * woodsAt(place))))
    drawFairyLights(pen, site, random);
  if (isAttraction(prop) && fromTrack < 1.5 * site.preset.detailStrip)
    drawPlaza(world, site, place, height, detail, random);
}

/// Blades of grass, too low to be in any way.
void drawTuft(const Pen& world, const Site& site, const Vec2& place, Random random) {
  const Theme& theme = site.theme;
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  if (theme.build == Build::Lit || theme.skyline == Skyline::Peaks || !isFreeGround(site, base))
    return;
  const bool meadow = theme.skyline == Skyline::Hills;
  // Flowers grow in drifts of one colour.
  const double drift = noise(place, 14, 28);
  const bool flowers = meadow && std::abs(drift) > 0.15 && random.chance(0.6);
  Paint paint = glm::mix(meadow ? 1.25 * theme.upland : theme.leaves[0], theme.patches,
                         random.between(0.2, 0.6));
  paint.glow = theme.night ? 0 : 0.25;
  if (flowers) paint = {theme.accent(drift > 0 ? 3 : 1), theme.night ? 0.1 : 0.8};
  paint.sunless = sunlessAt(site, base);
  const double height = random.between(0.5, 0.9);
  world.sprite(flowers ? Sprite::Flowers : Sprite::Grass, base + 0.42 * height * worldUp, height,
               paint, {.mirrored = random.chance(0.5)});
}

Vec2 somewhereIn(const glm::ivec2& cell, Random& random) {
  return Terrain::cellSize *
         (Vec2(cell) + Vec2{random.between(0.05, 0.95), random.between(0.05, 0.95)});
}

/// Sage or gorse that dots the open ground, where it would otherwise be bare from above.
void drawScrub(const Pen& world, const Site& site, const glm::ivec2& cell) {
  const Theme& theme = site.theme;
  if (theme.build == Build::Lit || theme.skyline == Skyline::Peaks) return;
  Random random = Random::at(cell.x, cell.y, 76);
  const Vec2 middle = somewhereIn(cell, random);
  const bool desert = theme.skyline == Skyline::Buttes;
  const double thickness = glm::smoothstep(desert ? 0.02 : -0.05, 0.3, noise(middle, 40, 29));
  Paint paint = desert ? theme.leaves.at(random.next() % theme.leaves.size())
                       : glm::mix(theme.upland, theme.leaves[0], random.unit());
  for (int bush = 0; bush < std::max(3, site.preset.tufts) * thickness; ++bush) {
    const Vec2 bearing = aroundCircle(random.unit());
    const Vec2 place = middle + random.between(1, 2) * bush * bearing;
    const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
    const double height = random.between(1.5, 2.3) / (1 + 0.22 * bush);
    if (!isFreeGround(site, base) || site.spoilsShot(base, height, height) ||
        site.corridor.blockedBy(base, base + height * worldUp, 2 * height))
      continue;
    paint.sunless = sunlessAt(site, base);
    world.sprite(Sprite::Leaves, base + 0.25 * height * worldUp, height, paint,
                 {.mirrored = random.chance(0.5), .widening = 1.25});
  }
}

/// Boulders that break through the turf or the snow, where the land is steep.
void drawOutcrop(const Pen& world, const Site& site, const glm::ivec2& cell, bool fine) {
  Random random = Random::at(cell.x, cell.y, 74);
  const Vec2 middle = somewhereIn(cell, random);
  if (!random.chance(0.8 * barenessOf(site.theme, glm::length(riseAt(site.terrain, middle)))))
    return;
  const double largest = random.between(2.2, 4.2);
  for (int stone = 0; stone < site.preset.sides - 3; ++stone) {
    const double radius = largest / (1 + 0.45 * stone);
    const Vec2 place = middle + (stone == 0 ? 0 : 1.1 * largest) * aroundCircle(random.unit());
    const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
    if (base.y < site.terrain.water() || site.nearPlace(place) ||
        site.spoilsShot(base, radius, radius) ||
        site.corridor.blockedBy(base - radius * worldUp, base + 0.3 * radius * worldUp,
                                1.4 * radius))
      continue;
    StoneLook look = stoneOf(site.theme, base.y, random, fine);
    // Its top is of a piece with the ground, and lies in the same shade.
    look.cover = soilPaint(site, base).dimmed(site.preset.perPixel() ? 1 : 0.7);
    look.covered = site.preset.perPixel() ||
                   site.theme.skyline != Skyline::Hills;  // Or it is lost in the grass.
    look.rock.sunless = look.cover.sunless;
    drawStone(world.moved(base)
                  .turned(random.between(0, 2 * pi), yAxis)
                  .scaled(radius * Vec3{1.15, 0.8, 0.95}),
              look, random);
  }
}

void plantTallProps(const Pen& world, const Site& site, const glm::ivec2& cell, double fromTrack,
                    Detail detail) {
  const Vec2 middle = (Vec2(cell) + 0.5) * Terrain::cellSize;
  const bool fair = site.theme.build == Build::Lit;
  const bool paved = fair && fromTrack < 40 + site.preset.detailStrip;
  if (paved) drawAvenues(world, site, cell, detail);
  // The dearer presets add to what the cheaper ones plant.
  for (int i = 0; i < (fair ? 1 : site.preset.treeShare); ++i) {
    Random random = Random::at(cell.x, cell.y, 200 + i);
    // At a fair they keep off the walks, and only every other cell has room for a building.
    const Vec2 place = glm::mix(middle, somewhereIn(cell, random), fair ? 0.2 : 1);
    const auto prop = tallPropAt(site.theme, place, fromTrack, random);
    if (!prop || (isAttraction(*prop) && (cell.x + cell.y) % 2 != 0)) {
      if (paved) drawGarden(world, site, cell, detail);
    } else if (random.chance(site.preset.treeShare - i)) {
      plant(world, site, place, *prop, fromTrack, random, detail);
    }
  }
}

/// Out in the open, and the longer the farther they are from the track.
void heapDrift(const Pen& world, const Site& site, const glm::ivec2& cell, double fromTrack) {
  const bool sandy = site.theme.skyline == Skyline::Buttes && fromTrack > 26;
  if (site.theme.skyline != Skyline::Peaks && !sandy) return;
  Random random = Random::at(cell.x, cell.y, 77);
  const Vec2 place = somewhereIn(cell, random);
  const double length = random.between(0.7, 1.2) * std::min(24.0, 7 + 0.3 * fromTrack);
  const auto free = [&](const Vec2& way) {
    const Vec2 spot = place + 0.35 * length * way;
    const Vec3 base{spot.x, site.terrain.heightAt(spot), spot.y};
    return isFreeGround(site, base) && !site.spoilsShot(base, 1, 1);
  };
  if (random.chance((1 - 0.7 * woodsAt(place)) * 7.5 / length) &&
      std::ranges::all_of(std::array<Vec2, 5>{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, free))
    drawDrift(world, site, place, length, random);
}

bool isTaken(const Site& site, std::span<const Crag> crags, const Vec2& place) {
  const auto covers = [&](const Crag& crag) {
    return glm::distance(planOf(crag.base), place) < crag.radius + 3;
  };
  return std::ranges::any_of(crags, covers) || site.nearLandmark(place, landmarkRadius);
}

void fillCell(const Pen& world, const Site& site, const glm::ivec2& cell,
              std::span<const Crag> crags, Detail detail) {
  const Vec2 middle = (Vec2(cell) + 0.5) * Terrain::cellSize;
  const double fromTrack = site.terrain.distanceToTrack(middle);
  if (fromTrack < 1.3 * site.preset.detailStrip) {
    const auto drawRock = site.theme.skyline == Skyline::Buttes ? drawLedges : drawOutcrop;
    const bool fine = detail == Detail::Near && site.preset.perPixel();
    drawRock(world, site, cell, fine);
    drawBank(world, site, cell, fine);
  }
  if (isTaken(site, crags, middle)) return;

  if (site.theme.night && fromTrack < std::min(110.0, 1.6 * site.preset.detailStrip))
    drawLakeLights(world, site, cell);
  if (site.theme.build == Build::Lit) drawSkyLanterns(world, site, cell, detail);

  plantTallProps(world, site, cell, fromTrack, detail);
  if (fromTrack < 1.4 * site.preset.detailStrip) heapDrift(world, site, cell, fromTrack);
  if (fromTrack < 1.4 * site.preset.detailStrip) drawScrub(world, site, cell);
  const std::vector<Prop>& kinds = site.theme.lowProps;
  // Undergrowth gathers at the edges of woods, and leaves the open ground clean.
  const double thickness =
      (1 - glm::smoothstep(15.0, 0.45 * site.preset.detailStrip + 25, fromTrack)) *
      (site.theme.build == Build::Lit ? 0.1 : 0.3 + 0.7 * woodsAt(middle));
  for (int i = 0; detail == Detail::Near && i < site.preset.undergrowth; ++i) {
    Random random = Random::at(cell.x, cell.y, 300 + i);
    const Vec2 place = somewhereIn(cell, random);
    const double kind = glm::fract(noise(place, 24, 27) + random.between(0, 0.45));
    const Prop prop =
        kinds[static_cast<std::size_t>(kind * static_cast<double>(kinds.size())) % kinds.size()];
    if (fromTrack < site.preset.detailStrip && random.chance(0.7))
      drawShore(world, site, place, random);
    if (random.chance(0.8 * thickness)) plant(world, site, place, prop, fromTrack, random, detail);
    for (int tuft = 0; fromTrack < 20 && tuft < site.preset.tufts; ++tuft) {
      const Random own(random.next());
      drawTuft(world, site, place + Vec2{random.between(-3, 3), random.between(-3, 3)}, own);
    }
  }
}

}  // namespace

void drawProps(const Pen& world, const Site& site, const glm::ivec2& chunk, Detail detail) {
  std::vector<Crag> crags;
  for (int i = 0; i < 9; ++i) {
    if (const auto crag = cragIn(site, chunk + glm::ivec2{i % 3 - 1, i / 3 - 1}))
      crags.push_back(*crag);
  }
  if (const auto crag = cragIn(site, chunk)) {
    Random random = Random::at(chunk.x, chunk.y, 24);
    const Pen pen = world.moved(crag->base).turned(random.between(0, 2 * pi), yAxis);
    drawCrag(pen.scaled({crag->radius, crag->height, crag->radius}), site, random);
  }
  const auto isOpen = [&](const Vec3& spot) {
    const Vec2 place = planOf(spot);
    return site.terrain.distanceToTrack(place) > 11 && isFreeGround(site, spot) &&
           slopeAt(site, spot) < 0.45 && !isTaken(site, crags, place);
  };
  const std::optional<FlowerField> field = flowerFieldIn(site, chunk);
  if (field) drawFlowerField(world, site, *field, detail, isOpen);
  for (int i = 0; i < chunkCells * chunkCells; ++i) {
    const glm::ivec2 cell = chunk * chunkCells + glm::ivec2{i % chunkCells, i / chunkCells};
    if (!field || !field->holds((Vec2(cell) + 0.5) * Terrain::cellSize, 1))
      fillCell(world, site, cell, crags, detail);
  }
  drawPromenade(world, site, chunk, detail);
}

}  // namespace heartline
