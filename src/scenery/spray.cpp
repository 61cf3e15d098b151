#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// A slice across the wave that curls away from one side of the track.
struct Breaker {
  Vec3 root;
  Vec3 out;
  double height;

  Vec3 at(const Vec2& place) const { return root + height * (place.x * out + place.y * worldUp); }
};

/// `age` runs from 0 where the wave rises to 1 where it has fallen. It stays low wherever it would
/// hide a hazard.
Breaker breakerAt(const Site& site, double distance, double side, double age, double pace) {
  const Frame frame = frameAt(site.ride.track, distance);
  const double water = site.terrain.water();
  Breaker breaker{frame.position + 2.9 * side * levelRightOf(frame), side * levelRightOf(frame), 0};
  breaker.root.y = water - 0.05;
  breaker.height = 2.4 * pace * glm::smoothstep(0.3, 0.8, frame.up.y) *
                   (1 - glm::smoothstep(4.5, 7.0, frame.position.y - water)) *
                   glm::smoothstep(0.0, 0.6, water - site.terrain.heightAt(planOf(breaker.root))) *
                   glm::smoothstep(0.0, 0.6, age) * (1 - glm::smoothstep(0.7, 1.0, age));
  if (breaker.height > 0 &&
      site.corridor.blockedBy(breaker.at({0.5, 0.8}), breaker.at({0.9, 1}), 0.3))
    breaker.height *= 0.3;
  return breaker;
}

}  // namespace

void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene) {
  constexpr int slices = 36;
  constexpr double spacing = 0.5;
  constexpr double lead = 10;  // Metres ahead of the car, where the camera can see it rise.
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const double pace = glm::smoothstep(10.0, 20.0, cart.velocity);
  if (scene.view.reducedMotion || pace == 0 ||
      frameAt(scene.ride.track, cart.distance).position.y > site.terrain.water() + 8)
    return;
  const Theme& theme = site.theme;
  const Colour foam = theme.night ? 0.8 * theme.sunlight : Colour{1};
  // Out and up: over the crest, and back under the curl. The last figure is how pale it is.
  constexpr std::array<Vec3, 8> curl{{{-0.15, 0, 0},
                                      {0.1, 0.4, 0.1},
                                      {0.5, 0.95, 0.3},
                                      {0.5, 0.95, 1},
                                      {0.58, 1.02, 1},
                                      {0.68, 0.98, 1},
                                      {0.45, 0.6, 0.3},
                                      {0.4, 0, 0}}};
  // Each slice has its own place on the water, and rises as the car comes by.
  const auto front = static_cast<int>((cart.distance + lead) / spacing);
  for (const int side : {-1, 1}) {
    std::array<Breaker, slices> wave{};
    double highest = 0;
    for (int i = 0; i < slices; ++i) {
      const int slice = front - (side > 0 ? i : slices - 1 - i);
      const double age = (cart.distance + lead - slice * spacing) / (spacing * (slices - 1));
      Breaker& breaker = wave.at(i) = breakerAt(site, slice * spacing, side, age, pace);
      Random random = Random::at(slice, side, 47);
      breaker.height *= random.between(0.9, 1) + (slice % 3 == 0 ? 0.16 : 0);
      highest = std::max(highest, breaker.height);
      for (int drop = 0; breaker.height > 0.3 && drop < 2 + site.preset.tufts; ++drop)
        world.halo(breaker.at({random.between(0.4, 1.1), random.between(0.95, 1.4)}),
                   random.between(0.06, 0.17), foam);
    }
    if (highest == 0) continue;
    world.loft(slices, curl.size(), [&](int row, int corner) {
      Vec3 point = curl.at(curl.size() - 1 - corner);
      // Foam runs down it in streaks.
      const double streak =
          Random::at(front - (side > 0 ? row : slices - 1 - row), side, 49).unit();
      if (point.x == 0.5) point -= streak * streak * Vec3{0.3, 0.41, 0};
      const Colour water = glm::mix(theme.depths, theme.shallows,
                                    std::min(1.0, 3 * point.z * streak + 0.5 * point.y));
      return Corner{wave.at(row).at(point), {point.z == 1 ? foam : water, 0.7, 1}};
    });
  }
}

}  // namespace heartline
