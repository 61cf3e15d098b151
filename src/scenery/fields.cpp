#include "fields.hpp"

#include <cmath>

#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

constexpr double rowsApart = 2.6;
constexpr double ridgeLength = 6;
constexpr double ridgeHeight = 0.55;

Vec3 onField(const Site& site, const FlowerField& field, double along, double across) {
  const Vec2 place =
      field.middle + along * field.along + across * Vec2{-field.along.y, field.along.x};
  return {place.x, site.terrain.heightAt(place), place.y};
}

/// `aside` is from its crown to its foot. An even one would look like a strip of plastic.
void drawRidge(const Pen& world, const Vec3& from, const Vec3& to, const Vec3& aside,
               const Paint& petals, const Paint& leaves) {
  const Vec3 crown = ridgeHeight * worldUp;
  const Paint thin = petals.dimmed(0.5);
  world.blend(
      {{from + crown, petals}, {from + aside, leaves}, {to + aside, leaves}, {to + crown, thin}});
  world.blend(
      {{to + crown, thin}, {to - aside, leaves}, {from - aside, leaves}, {from + crown, petals}});
}

void drawBlooms(const Pen& world, const Vec3& from, const Vec3& to, int count, const Paint& petals,
                Random& random) {
  for (int bloom = 0; bloom < count; ++bloom) {
    const Vec3 stray{random.between(-0.2, 0.2), 0.5, random.between(-0.2, 0.2)};
    const SpriteStance stance{.mirrored = random.chance(0.5)};
    const double size = random.between(1.3, 1.7);
    world.sprite(Sprite::Leaves, glm::mix(from, to, (bloom + random.unit()) / count) + stray, size,
                 petals, stance);
  }
}

}  // namespace

bool FlowerField::holds(const Vec2& place, double margin) const {
  const Vec2 off = place - middle;
  return std::abs(glm::dot(off, along)) < half.x + margin &&
         std::abs(glm::dot(off, Vec2{-along.y, along.x})) < half.y + margin;
}

std::optional<FlowerField> flowerFieldIn(const Site& site, const glm::ivec2& chunk) {
  if (site.theme.skyline != Skyline::Hills) return std::nullopt;
  Random random = Random::at(chunk.x, chunk.y, 81);
  for (int attempt = 0; attempt < 4; ++attempt) {
    const Vec2 middle =
        (Vec2(chunk) + Vec2{random.between(0.36, 0.64), random.between(0.36, 0.64)}) * chunkSize;
    const Vec2 rise = riseAt(site.terrain, middle);
    if (woodsAt(middle) > 0.97 || glm::length(rise) > 0.3 ||
        site.terrain.heightAt(middle) < site.terrain.water() + 1 ||
        site.terrain.distanceToTrack(middle) > 75)
      continue;
    return FlowerField{middle, aroundCircle(random.unit()), {27, 21}};
  }
  return std::nullopt;
}

void drawFlowerField(const Pen& world, const Site& site, const FlowerField& field, Detail detail,
                     const std::function<bool(const Vec3&)>& isFree) {
  const Theme& theme = site.theme;
  const std::uint64_t salt =
      Random::at(static_cast<int>(field.middle.x), static_cast<int>(field.middle.y), 82).next();
  const int firstColour = Random(salt).below(60);
  const bool near = detail == Detail::Near;
  const Vec3 aside = 0.36 * rowsApart * Vec3{-field.along.y, 0, field.along.x};
  const int ridges = static_cast<int>(2 * field.half.x / ridgeLength);
  for (int i = 0; i < ridges * static_cast<int>(2 * field.half.y / rowsApart); ++i) {
    const int row = i / ridges;
    const double along = i % ridges * ridgeLength - field.half.x;
    const Vec3 from = onField(site, field, along, row * rowsApart - field.half.y);
    const Vec3 to = onField(site, field, along + ridgeLength, row * rowsApart - field.half.y);
    if (!isFree(from) || !isFree(to)) continue;
    Random random = Random::at(i, 0, salt);  // Its own, so that it keeps its tone as it comes near.
    Paint petals{random.between(0.72, 1) * theme.accent(firstColour + row / 3),
                 theme.night ? 0.05 : 0.4};
    petals.sunless = sunlessAt(site, from);
    Paint leaves = petals;
    leaves.glow = 0;
    leaves.colour = glm::mix(0.5 * theme.lowland, petals.colour, 0.12);
    drawRidge(world, from, to, aside, petals, leaves);
    petals.glow = theme.night ? 0.1 : 0.45;
    drawBlooms(world, from, to, near ? site.preset.sides - 2 : site.preset.sides / 2 - 1, petals,
               random);
  }
}

}  // namespace heartline
