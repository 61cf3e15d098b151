#include "heartline/course/camera.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"

namespace heartline {
namespace {

constexpr double restingView = glm::radians(60.0);
constexpr double widening = glm::radians(8.0);
constexpr double smoothingSeconds = 0.12;
constexpr double lookAhead = 6;
constexpr double lookHeight = 1.3;
/// Following only part of the way keeps the lanes still while the cart visibly moves across them.
constexpr double followShare = 0.4;

}  // namespace

Camera cameraLookingAt(const Vec3& eye, const Vec3& target, const Vec3& roughlyUp) {
  const Vec3 way = target - eye;
  const Vec3 forward = glm::length(way) > 1e-9 ? glm::normalize(way) : Vec3{0, 0, -1};
  return {frameFrom({eye, forward}, roughlyUp), restingView};
}

Camera chaseCamera(const Ride& ride, const CartState& cart, double lateral, double lift) {
  const Track& track = ride.track;
  // The future is known, so the smoothing window is centred and adds no lag.
  constexpr int taps = 5;
  const double side =
      followShare * lateral * ride.width.opennessAt(cart.distance - size::cameraBehind);
  // Other track may pass just over a narrow section, so the camera sinks into the envelope.
  const double above = ride.width.blend(cart.distance - size::cameraBehind, size::narrowCameraAbove,
                                        size::cameraAbove);
  const double rise =
      lift * size::cameraRise * ride.width.opennessAt(cart.distance - size::cameraBehind);
  Vec3 eye{0};
  Vec3 target{0};
  Vec3 up{0};
  for (int tap = 0; tap < taps; ++tap) {
    const double seconds = smoothingSeconds * (tap / (taps - 1.0) - 0.5);
    const double distance = cart.distance + cart.velocity * seconds;
    const Frame behind = frameAt(track, distance - size::cameraBehind);
    const Frame here = frameAt(track, distance);
    eye += behind.offset(side, above + rise);
    // Where the track climbs away, as in a loop, aiming far ahead would lose the cart.
    const double climb = std::max(0.0, glm::dot(here.forward, behind.up));
    const double ahead = lookAhead / (1 + 7 * climb * climb);
    target += glm::mix(here.offset(side, lookHeight + rise / 2, ahead),
                       frameAt(track, distance + ahead).offset(side, lookHeight + rise / 2), 0.4);
    up += behind.up + here.up;
  }
  Camera camera = cameraLookingAt(eye / double{taps}, target / double{taps}, up);
  camera.fieldOfView += widening * glm::smoothstep(12.0, 32.0, cart.velocity);
  return camera;
}

}  // namespace heartline
