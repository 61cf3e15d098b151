#include <cmath>

#include "air.hpp"
#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// One curved jet of a fan, as far as it has `flown`, and the drops that break from its end.
void drawJetOfSpray(const Pen& world, const Site& site, const Vec3& eye, const Vec3& root,
                    const Vec3& out, double strength, double flown, Random random) {
  const Colour white = (site.theme.night ? 0.35 : 1) * Colour{0.62, 0.78, 0.86};
  const Vec2 throwOf = strength * Vec2{random.between(3, 5.5), random.between(2.6, 4.4)};
  const auto onArc = [&](double share) {
    return root + throwOf.x * share * share * out +
           throwOf.y * share * (2.5 - 1.9 * share) * worldUp;
  };
  const int lengths = site.preset.sides - 2;
  for (int i = 0; i < lengths; ++i) {
    // They overlap, since each fades towards its ends.
    const double along = (i + 0.5) / lengths;
    drawDash(world, eye, onArc(flown * (along - 1.0 / lengths)),
             onArc(flown * (along + 1.0 / lengths)), 0.2 - 0.13 * along,
             (0.5 + 0.4 * along) * white);
  }
  for (int drop = 0; drop < 1 + site.preset.tufts; ++drop) {
    const Vec3 scatter{random.between(-0.5, 0.5), random.between(-0.2, 0.5),
                       random.between(-0.5, 0.5)};
    world.halo(onArc(flown * random.between(0.7, 1.15)) + flown * scatter,
               random.between(0.05, 0.13), 2.0 * white);
  }
}

}  // namespace

void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene) {
  constexpr double spacing = 0.2;
  constexpr double reach = 15;  // Metres of track, most of them ahead, where the camera can see.
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const double water = site.terrain.water();
  const double pace = glm::smoothstep(10.0, 20.0, cart.velocity);
  if (scene.view.reducedMotion || pace == 0 ||
      frameAt(scene.ride.track, cart.distance).position.y > water + 8)
    return;
  // Each jet has its own place on the water, and rises as the car comes by.
  for (auto jet = static_cast<int>((cart.distance - 4) / spacing);
       jet * spacing < cart.distance + reach - 4; ++jet) {
    const Frame frame = frameAt(scene.ride.track, jet * spacing);
    const Vec3 out = (jet % 2 == 0 ? 1.0 : -1.0) * levelRightOf(frame);
    Vec3 root = frame.position + 2.9 * out;
    const double strength = pace * (1 - glm::smoothstep(4.5, 7.0, frame.position.y - water)) *
                            glm::smoothstep(0.0, 0.6, frame.up.y) *
                            glm::smoothstep(0.0, 0.6, water - site.terrain.heightAt(planOf(root)));
    root.y = water;
    if (strength > 0.01)
      drawJetOfSpray(world, site, scene.camera.frame.position, root, out, strength,
                     std::sqrt((cart.distance + reach - 4 - jet * spacing) / reach),
                     Random::at(jet, 0, 47));
  }
}

}  // namespace heartline
