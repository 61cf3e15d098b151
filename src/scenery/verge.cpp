// What lines the track where it runs near the ground. It flies past close by, and so shows speed.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "drifts.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// The ground `out` metres to the right, if it is dry, open, and about level with the track.
std::optional<Vec3> groundBeside(const Site& site, double distance, double out) {
  const Frame frame = frameAt(site.ride.track, distance);
  Vec3 ground = frame.position + out * levelRightOf(frame);
  ground.y = site.terrain.heightAt(planOf(ground));
  const double below = frame.position.y - ground.y;
  const Place* place = site.placeAt(distance, 2);
  const auto grazed = [&](const Gallop& gallop) {
    return gallop.side * out > 0 && distance > gallop.from - 6 &&
           distance < gallop.from + Gallop::length;
  };
  if (std::ranges::any_of(site.gallops, grazed) || frame.up.y < 0.2 || below < 0 || below > 8 ||
      ground.y < site.terrain.water() + 0.3 || (place != nullptr && hasRoof(place->kind)) ||
      std::abs(site.terrain.heightAt(planOf(ground) + Vec2{1}) - ground.y) > 0.6)
    return std::nullopt;
  return ground;
}

void drawFence(const Pen& world, const Theme& theme, const Vec3& from, const Vec3& to) {
  const bool lit = theme.build == Build::Lit;
  const Paint wood = (theme.build == Build::Truss ? 2.2 : 1.5) * theme.trunk;
  // Each length has both its posts, since the next may be left out.
  for (const Vec3& foot : {from, to})
    world.tube(std::array<Corner, 2>{{{foot - 0.4 * worldUp, wood.dimmed(0.4)},
                                      {foot + 1.2 * worldUp, wood}}},
               0.085);
  world.tube(from + worldUp, to + worldUp, 0.055, lit ? Paint{theme.accent(2), 1} : wood);
  if (!lit) world.tube(from + 0.5 * worldUp, to + 0.5 * worldUp, 0.05, wood.dimmed(0.8));
}

/// A globe on a post, over its pool of light.
void drawBollard(const Pen& pen, const Colour& light) {
  pen.tube(Vec3{0}, 1.5 * yAxis, 0.05, 0.1 * light);
  pen.moved(1.65 * yAxis).scaled(0.2).gem({light, 1}, {Colour{1}, 1});
  pen.halo(1.65 * yAxis, 0.8, 0.7 * light);
  pen.moved(0.3 * yAxis).streak(-2.6 * xAxis, 2.6 * xAxis, 2.6 * zAxis, 0.2 * light);
}

/// Too low to be in any way. They are dry, where there is sand.
void drawTussocks(const Pen& world, const Site& site, const std::optional<Vec3>& spot,
                  Random random) {
  if (!spot || site.theme.build == Build::Lit || site.theme.skyline == Skyline::Peaks) return;
  const Pen pen = world.moved(*spot);
  const Colour blades =
      site.theme.skyline == Skyline::Hills ? 0.8 * site.theme.upland : rgb(0xc89850);
  const bool meadow = site.theme.skyline == Skyline::Hills;
  const Paint petals{glm::mix(site.theme.accent(random.below(60)), Colour{1}, 0.25),
                     site.theme.night ? 0.1 : 0.6};
  for (int tussock = 0; tussock < site.preset.sides - 3; ++tussock) {
    const bool flowers = meadow && tussock % 2 == 0;
    const SpriteStance stance{.mirrored = random.chance(0.5)};
    const double size = random.between(0.6, 0.9);
    pen.sprite(flowers ? Sprite::Flowers : Sprite::Grass,
               {random.between(-1.6, 1.6), 0.25, random.between(-1.6, 1.6)}, size,
               flowers ? petals : blades, stance);
  }
}

/// A fair's lawns have a border of shrubs that shine, outside the fence. It is too low to be in any
/// way, and too dim to flash.
void drawBorder(const Pen& world, const Site& site, double distance, double out, Random random) {
  if (site.theme.build != Build::Lit) return;
  for (int shrub = 0; shrub < site.preset.sides / 2; ++shrub) {
    const double along = 3.4 * (shrub + random.unit()) / (site.preset.sides / 2.0);
    const auto spot = groundBeside(site, distance + along, out * random.between(1.15, 1.45));
    if (!spot || site.onPath(planOf(*spot))) continue;
    const Colour leaves = rgb(noise(planOf(*spot), 9, 33) > 0 ? 0xc03898 : 0x1878b8);
    world.sprite(Sprite::Leaves, *spot + 0.3 * worldUp, random.between(1.1, 1.5),
                 {random.between(0.6, 1) * leaves, site.theme.night ? 0.9 : 0},
                 {.mirrored = random.chance(0.5), .widening = 1.2});
  }
}

/// Beyond every other post.
void drawSnowBank(const Pen& world, const Site& site, const std::optional<Vec3>& post, int index,
                  Random random) {
  if (post && index % 2 == 0 && site.theme.skyline == Skyline::Peaks)
    drawDrift(world, site, planOf(*post), 5.5, random);
}

/// At every fourth post, after dark. A fair has lamps of its own.
void drawFenceLantern(const Pen& world, const Site& site, const std::optional<Vec3>& post,
                      int index) {
  if (post && index % 4 == 0 && site.theme.night && site.theme.build != Build::Lit)
    site.drawIfClear(world, [&] { drawBollard(world.moved(*post), rgb(0xffa840)); });
}

}  // namespace

void drawVerge(const Pen& world, const Site& site, double from, double to) {
  constexpr double pace = 3.4;
  constexpr double fenceOut = 5.2;
  const std::vector<Prop>& kinds = site.theme.lowProps;
  for (auto step = static_cast<int>(std::ceil(from / pace)); step * pace < to; ++step) {
    for (const int side : {-1, 1}) {
      const auto post = groundBeside(site, step * pace, side * fenceOut);
      const auto next = groundBeside(site, (step + 1) * pace, side * fenceOut);
      if (post && next && step * pace > 20)  // The station has fences of its own.
        site.drawIfClear(world, [&] { drawFence(world, site.theme, *post, *next); });
      Random random = Random::at(step, side, 80);
      const double aside = side * random.between(4.4, 9.5);
      const auto spot = groundBeside(site, (step + random.unit()) * pace, aside);
      drawTussocks(world, site, spot, random);
      drawBorder(world, site, step * pace, side * fenceOut, random);
      drawSnowBank(world, site, groundBeside(site, step * pace, side * (fenceOut + 2.6)),
                   step + side, random);
      drawFenceLantern(world, site, post, step + side);
      const Prop prop = kinds.at(random.below(static_cast<int>(kinds.size())));
      const double height = heightOf(prop) * random.between(0.6, 1.1);
      if (site.theme.build == Build::Lit && (step + side) % 3 == 0) {
        if (post)
          site.drawIfClear(world, [&] {
            drawBollard(world.moved(*post), site.theme.accent(step % 2 == 0 ? 0 : 2));
          });
      } else if (spot && !site.corridor.blockedBy(*spot, *spot + 0.3 * height * worldUp,
                                                  reachOf(prop) * height)) {
        const double turn = random.between(0, 2 * pi);
        drawProp(world.moved(*spot).turned(turn, yAxis).scaled(height), prop, site, random,
                 Detail::Near);
      }
    }
  }
}

}  // namespace heartline
