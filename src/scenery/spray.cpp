#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// A fan of water that leans `out` from its root, and has `flown` from 0 to 1.
void drawSplash(const Pen& world, const Vec3& eye, const Vec3& root, const Vec3& out,
                double strength, double flown, const Paint& foam, Random random) {
  const Vec3 right = directionAcross(glm::cross(root - eye, worldUp), worldUp).value_or(xAxis);
  const double side = glm::dot(out, right) < 0 ? -1 : 1;
  // One close to the lens would be a great blot, and would flash as it passed. A weak one fades,
  // since small ones would stand apart like flowers.
  const double height = (0.5 + 0.5 * strength) * random.between(4.2, 5.8) * (0.2 + 0.8 * flown) *
                        glm::smoothstep(0.0, 10.0, glm::distance(eye, root)) *
                        (1 - 0.7 * glm::smoothstep(0.8, 1.0, flown));
  const double opacity = glm::smoothstep(0.1, 0.7, strength) * glm::smoothstep(0.0, 0.2, flown) *
                         (1 - glm::smoothstep(0.9, 1.0, flown));
  if (opacity < 0.02 || height < 0.2) return;
  world.sprite(Sprite::Splash, root + height * (0.52 * out + 0.45 * worldUp), height, foam,
               {.mirrored = side < 0,
                .turn = side * random.between(-0.2, 0.3),
                .opacity = opacity,
                .widening = random.between(0.8, 1.1)});
}

}  // namespace

void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene) {
  constexpr double reach = 17;  // Metres of track, most of them ahead, where the camera can see.
  const double spacing = site.preset.perPixel() ? 1.1 : 1.6;
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const double water = site.terrain.water();
  const double pace = glm::smoothstep(10.0, 20.0, cart.velocity);
  if (scene.view.reducedMotion || pace == 0 ||
      frameAt(scene.ride.track, cart.distance).position.y > water + 8)
    return;
  // Against dark water, white fans would flash as they passed.
  const Paint foam{site.theme.night ? Colour{0.05, 0.22, 0.5}
                                    : glm::mix(site.theme.shallows, Colour{0.3, 0.8, 1}, 0.7),
                   site.theme.night ? 0.95 : 0.75};
  // Fans that stayed where they rose would flash as they flew past, so they drift back more slowly.
  const double drifted = 4.5 * scene.moment.clock;
  const double front = cart.distance + reach - 5;
  for (auto fan = static_cast<int>(std::floor(drifted / spacing)); drifted - fan * spacing < reach;
       --fan) {
    const double behind = drifted - fan * spacing;
    const Frame frame = frameAt(scene.ride.track, front - behind);
    if (site.inTunnel(front - behind)) continue;
    const double skim = pace * (1 - glm::smoothstep(4.5, 7.0, frame.position.y - water)) *
                        glm::smoothstep(0.35, 0.65, frame.up.y);
    // The sides take turns. On a bank the low one has them all, so that they run together.
    const double banked = glm::smoothstep(0.2, 0.45, std::abs(frame.right.y));
    for (const double side : {-1.0, 1.0}) {
      const double share = std::lerp((fan % 2 == 0) == (side > 0) ? 1.0 : 0.0,
                                     side * frame.right.y < 0 ? 1.0 : 0.0, banked);
      if (share * skim == 0) continue;
      const Vec3 out = side * levelRightOf(frame);
      Vec3 root = frame.position + 2.9 * out;
      const double strength =
          share * skim * glm::smoothstep(0.0, 0.6, water - site.terrain.heightAt(planOf(root)));
      root.y = water;
      if (strength > 0.01)
        drawSplash(world, scene.camera.frame.position, root, out, strength,
                   std::pow(behind / reach, 0.7), foam, Random::at(fan, 0, 47));
    }
  }
}

}  // namespace heartline
