// Where trees, rocks and crags stand.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

struct Crag {
  Vec3 base;
  double radius;
  double height;
};

bool nearLandmark(const Site& site, const Vec2& place, double room) {
  return site.landmarkGrid.anyNear(place, room, [&](std::size_t i) {
    return glm::distance(planOf(site.landmarks[i].base.position), place) < room;
  });
}

/// At most one to a chunk.
std::optional<Crag> cragIn(const Site& site, const glm::ivec2& chunk) {
  struct Habit {
    double odds;
    double radius;
    double height;
    double fromTrack;
  };
  constexpr std::array<Habit, 4> bySkyline{
      {{0.16, 12, 12, 30}, {0.62, 32, 46, 16}, {0.5, 52, 66, 26}, {0.55, 19, 60, 60}}};
  const Habit& habit = bySkyline.at(static_cast<std::size_t>(site.theme.skyline));
  Random random = Random::at(chunk.x, chunk.y, 23);
  const Vec2 place =
      (Vec2(chunk) + Vec2{random.between(0.25, 0.75), random.between(0.25, 0.75)}) * chunkSize;
  const double radius = habit.radius * random.between(0.75, 1.2);
  const double height = habit.height * random.between(0.7, 1.25);
  if (!random.chance(habit.odds) ||
      site.terrain.distanceToTrack(place) < 1.4 * radius + habit.fromTrack ||
      nearLandmark(site, place, radius + landmarkRadius))
    return std::nullopt;
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  return base.y < waterLevel + 1 ? std::nullopt : std::optional(Crag{base, radius, height});
}

/// Tall props gather in woods, and each kind keeps mostly to its own patches.
std::optional<Prop> tallPropAt(const Theme& theme, const Vec2& place, double fromTrack,
                               Random& random) {
  const double forest = glm::smoothstep(-0.1, 0.45, noise(place, 110, 21));
  const double density = std::lerp(0.2 + 0.8 * forest, 0.22 * forest,
                                   glm::smoothstep(70.0, Terrain::reach, fromTrack));
  const double kind = 0.5 + 0.6 * noise(place, 150, 22) + random.between(-0.3, 0.3);
  if (!random.chance(theme.woodland * density)) return std::nullopt;
  return theme.tallProps[static_cast<std::size_t>(std::clamp(kind, 0.0, 0.999) *
                                                  static_cast<double>(theme.tallProps.size()))];
}

void plant(const Pen& world, const Site& site, const Vec2& place, Prop prop, double fromTrack,
           Random random, Detail detail) {
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  const double height = heightOf(prop) * random.between(0.75, 1.25) * (1 + fromTrack / 500);
  if (base.y < waterLevel + 0.7) return;
  if (fromTrack < 60 &&
      site.corridor.blockedBy(base, base + height * worldUp, propReach * height + 0.5))
    return;
  constexpr std::array<double, 3> detailWithin{42, 90, 150};
  const bool near = fromTrack < detailWithin.at(static_cast<std::size_t>(site.quality));
  const Pen pen = world.moved(base).turned(random.between(0, 2 * pi), yAxis).scaled(height);
  drawProp(pen, prop, site.theme, random, near ? detail : Detail::Far);
}

void fillCell(const Pen& world, const Site& site, const glm::ivec2& cell,
              std::span<const Crag> crags, Detail detail) {
  Random random = Random::at(cell.x, cell.y, 20);
  const auto somewhere = [&] {
    return (Vec2(cell) + Vec2{random.between(0.1, 0.9), random.between(0.1, 0.9)}) *
           Terrain::cellSize;
  };
  const Vec2 place = somewhere();
  const auto covers = [&](const Crag& crag) {
    return glm::distance(planOf(crag.base), place) < crag.radius + 3;
  };
  if (std::any_of(crags.begin(), crags.end(), covers) || nearLandmark(site, place, landmarkRadius))
    return;
  const double fromTrack = site.terrain.distanceToTrack(place);
  // The low preset thins the woods by a quarter.
  const bool thinned = site.quality == Quality::Low && Random::at(cell.x, cell.y, 25).chance(0.25);
  if (const auto prop = tallPropAt(site.theme, place, fromTrack, random); prop && !thinned)
    plant(world, site, place, *prop, fromTrack, random, detail);
  if (detail == Detail::Far) return;

  // The dearer presets add to the undergrowth of the cheaper ones.
  const int level = static_cast<int>(site.quality);
  const std::vector<Prop>& kinds = site.theme.lowProps;
  for (int i = 0; i <= level && fromTrack < 40 + 20 * level; ++i) {
    const Vec2 spot = somewhere();
    const Prop prop = kinds[random.below(static_cast<int>(kinds.size()))];
    if (random.chance(0.3)) plant(world, site, spot, prop, fromTrack, random, detail);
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
    drawCrag(pen.scaled({crag->radius, crag->height, crag->radius}), site.theme, random);
  }
  for (int i = 0; i < chunkCells * chunkCells; ++i)
    fillCell(world, site, chunk * chunkCells + glm::ivec2{i % chunkCells, i / chunkCells}, crags,
             detail);
}

}  // namespace heartline
