#include "air.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

void drawFirework(const Pen& world, const Vec3& middle, double age, const Colour& colour) {
  constexpr int stars = 34;
  const double bright = glm::smoothstep(0.0, 0.12, age) * (1 - glm::smoothstep(0.55, 1.0, age));
  for (int star = 0; bright > 0.02 && star < stars; ++star) {
    const double up = 1 - 2 * (star + 0.5) / stars;
    const Vec2 out = std::sqrt(1 - up * up) * aroundCircle(0.382 * star);
    const auto at = [&](double flown) {
      return middle + 17 * (1 - std::exp(-5 * flown)) * Vec3{out.x, up, out.y} -
             6 * flown * flown * worldUp;
    };
    drawSwoosh(world,
               std::array{at(age), at(0.7 * age), at(0.48 * age), at(0.32 * age), at(0.2 * age)},
               0.01 + 0.2 * bright, glm::mix(colour, Colour{1}, 0.45), colour);
    world.halo(at(age), 0.9, bright * glm::mix(colour, Colour{1}, 0.6 * bright * bright));
  }
}

}  // namespace

void drawDash(const Pen& pen, const Vec3& eye, const Vec3& from, const Vec3& to, double width,
              const Colour& colour) {
  pen.streak(from, to, width * glm::normalize(glm::cross(to - from, eye - from) + 1e-9), colour);
}

void drawMotes(const Pen& world, const Scene& scene, const Theme& theme) {
  constexpr double box = 24;
  constexpr double shutter = 0.007;  // Seconds.
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const Vec3 smear =
      (0.08 +
       (scene.rig == Rig::Drone || scene.rig == Rig::Trackside ? 0 : shutter * cart.velocity)) *
      frameAt(scene.ride.track, cart.distance).forward;
  const Frame& camera = scene.camera.frame;
  const Vec3 middle = camera.offset(0, 0, box / 2);
  Random random(43);
  for (int mote = 0; mote < theme.moteCount; ++mote) {
    const Vec3 home = box * Vec3{random.unit(), random.unit(), random.unit()};
    const Vec3 drifted = home + scene.moment.clock * Vec3{0.7, -1.1, 0.3} +
                         0.5 * std::sin(scene.moment.clock + mote);
    const Vec3 offset = glm::mod(drifted - middle, box) - box / 2;
    // One close to the lens would be a great smear.
    const double shown = (1 - glm::smoothstep(0.4 * box, 0.5 * box, glm::length(offset))) *
                         glm::smoothstep(3.0, 6.0, glm::distance(middle + offset, camera.position));
    if (shown > 0)
      drawDash(world, scene.camera.frame.position, middle + offset - smear, middle + offset + smear,
               0.06, shown * theme.motes);
  }
}

void drawFireworks(const Pen& world, const Scene& scene, const Theme& theme) {
  constexpr double apart = 42;
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  // Each has its place beside the track, and opens as the car comes towards it.
  for (auto shell = static_cast<int>((distance + 35) / apart) + 1; shell * apart < distance + 140;
       ++shell) {
    Random random = Random::at(shell, 0, 48);
    const Frame frame = frameAt(scene.ride.track, shell * apart);
    const Vec3 aside = levelRightOf(frame);
    Vec3 middle = frame.position + (shell % 2 == 0 ? 1 : -1) * random.between(28, 48) * aside;
    // Against the sky, even from a crest.
    middle.y = std::max(middle.y, frameAt(scene.ride.track, shell * apart - 90).position.y) +
               random.between(24, 38);
    drawFirework(world, middle, (distance + 140 - shell * apart) / 105, theme.accent(shell % 4));
  }
}

}  // namespace heartline
