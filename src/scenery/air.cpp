#include "air.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/course/random.hpp"

namespace heartline {
namespace {

void drawFirework(const Pen& world, const Scene& scene, const Vec3& middle, double age,
                  const Colour& colour) {
  constexpr int stars = 34;
  const double bright = glm::smoothstep(0.0, 0.12, age) * (1 - glm::smoothstep(0.55, 1.0, age));
  for (int star = 0; star < stars; ++star) {
    const double up = 1 - 2 * (star + 0.5) / stars;
    const Vec2 out = std::sqrt(1 - up * up) * aroundCircle(0.382 * star);
    const auto at = [&](double flown) {
      return middle + 17 * (1 - std::exp(-5 * flown)) * Vec3{out.x, up, out.y} -
             6 * flown * flown * worldUp;
    };
    drawDash(world, scene.camera.frame.position, at(0.22 * age), at(age), 0.42, bright * colour);
    world.halo(at(age), 0.9, bright * glm::mix(colour, Colour{1}, 0.6));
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
    drawFirework(world, scene, middle, (distance + 140 - shell * apart) / 105,
                 theme.accent(shell % 4));
  }
}

void drawFlame(const Pen& jet, double strength, double clock) {
  if (strength < 0.02) return;
  jet.halo(0.3 * strength * zAxis, 0.6, 0.2 * std::min(1.0, strength) * rgb(0xffb040));
  // Beads in a row: thin red ones, then yellow within those, and a white heart.
  constexpr std::array<std::uint32_t, 3> heat{0xff7030, 0xffd840, 0xffffff};
  const int beads = 4 + static_cast<int>(9 * strength);
  for (std::size_t layer = 0; layer < heat.size(); ++layer) {
    const double share = 1 - 0.22 * static_cast<double>(layer);
    for (int bead = 0; bead < beads; ++bead) {
      const double along = std::pow(1.0 * bead / beads, 0.7);  // Small ones must lie closer.
      const double flicker = 0.06 * along * std::sin(31 * clock - 13 * along + 5 * share);
      jet.sprite(
          Sprite::Mist, {0, flicker, 0.08 + share * strength * along},
          0.36 * share * (1 - 0.85 * along * along), {rgb(heat.at(layer)), 1},
          {.opacity = std::min(1.0, 2 * strength) * (0.16 + 0.38 * static_cast<double>(layer))});
    }
  }
}

}  // namespace heartline
