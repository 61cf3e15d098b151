#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {

void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene) {
  constexpr double spacing = 0.16;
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
    Random random = Random::at(jet, 0, 47);
    Vec3 root = frame.position + random.between(3, 3.7) * out;
    const double strength = pace * (1 - glm::smoothstep(4.5, 7.0, frame.position.y - water)) *
                            glm::smoothstep(0.0, 0.6, water - site.terrain.heightAt(planOf(root)));
    if (strength == 0) continue;
    root.y = water;
    const double age = (cart.distance + reach - 4 - jet * spacing) / reach;
    const Colour white =
        Colour{0.42, 0.5, 0.56} * (site.theme.night ? 0.3 : 1) * glm::smoothstep(0.0, 0.15, age);
    const Vec2 throwOf{random.between(2, 6.5), random.between(2.2, 5)};
    const auto onArc = [&](double flown) {
      return root + strength * (throwOf.x * flown * out +
                                throwOf.y * flown * (2.6 - 1.8 * flown) * worldUp);
    };
    // A sheet of mist at its foot, and drops drawn out along the arc.
    if (jet % 3 == 0) world.halo(onArc(0.2 * age), 0.6 + age, 0.5 * white);
    for (int drop = 0; drop < 2; ++drop) {
      const double flown = std::max(0.0, age) * random.between(0.3, 1);
      const Vec3 from = onArc(flown);
      const Vec3 to = onArc(flown + random.between(0.04, 0.16));
      world.streak(
          from, to,
          random.between(0.04, 0.11) *
              glm::normalize(glm::cross(to - from, scene.camera.frame.position - from) + 1e-9),
          2.0 * white);
    }
  }
}

}  // namespace heartline
