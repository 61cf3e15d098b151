#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {

void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene) {
  constexpr double spacing = 0.3;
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
    const Vec3 out =
        (jet % 2 == 0 ? 1.0 : -1.0) * directionAcross(frame.right, worldUp).value_or(xAxis);
    Random random = Random::at(jet, 0, 47);
    Vec3 root = frame.position + random.between(3, 3.7) * out;
    const double strength = pace * (1 - glm::smoothstep(4.5, 7.0, frame.position.y - water)) *
                            glm::smoothstep(0.0, 0.6, water - site.terrain.heightAt(planOf(root)));
    if (strength == 0) continue;
    root.y = water;
    const double age = (cart.distance + reach - 4 - jet * spacing) / reach;
    const Vec3 flight =
        strength * (random.between(2.5, 7) * std::sqrt(std::max(0.0, age)) * worldUp +
                    random.between(1, 4) * age * out);
    const Colour white =
        Colour{0.5, 0.6, 0.66} * (site.theme.night ? 0.35 : 1) * glm::smoothstep(0.0, 0.2, age);
    const Vec3 across =
        glm::normalize(glm::cross(flight, scene.camera.frame.position - root) + 1e-6);
    world.streak(root - 0.2 * flight, root + flight, (0.07 + 0.2 * age) * across, 0.6 * white);
    world.halo(root + random.between(0.9, 1.3) * flight + random.between(-0.5, 0.5) * across, 0.13,
               1.5 * white);
  }
}

}  // namespace heartline
