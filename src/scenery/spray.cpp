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
    const auto dash = [&](const Vec3& from, const Vec3& to, double width, double brightness) {
      const Vec3 across = glm::cross(to - from, scene.camera.frame.position - from);
      world.streak(from, to, width * glm::normalize(across + 1e-9), brightness * white);
    };
    // Plumes make a sheet at its foot, and drops fly on along the arc.
    const double flown = std::max(0.0, age) * random.between(0.3, 1);
    dash(onArc(-0.08 * age), onArc(0.1 + 0.5 * flown), 0.07 + 0.1 * age, 2);
    for (int drop = 0; drop < 1 + site.preset.tufts; ++drop) {
      const Vec3 scatter{random.between(-0.5, 0.5), random.between(-0.3, 0.3),
                         random.between(-0.5, 0.5)};
      world.halo(onArc(flown * random.between(0.4, 1)) + flown * scatter,
                 random.between(0.07, 0.17), 4.0 * white);
    }
  }
}

}  // namespace heartline
