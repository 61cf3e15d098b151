#include "heartline/render/scene.hpp"

#include <cmath>

namespace heartline {

Camera playerCamera(const Ride& ride, const Moment& moment) {
  Camera camera = chaseCamera(ride, cartAt(ride.motion, moment), moment.pose.trail);
  if (moment.hurtAt) {
    const double seconds = std::max(0.0, moment.secondsSince(*moment.hurtAt));
    const double jolt = 0.22 * std::exp(-9 * seconds);
    camera.frame.position =
        camera.frame.offset(jolt * std::sin(61 * seconds), 0.6 * jolt * std::sin(47 * seconds));
  }
  return camera;
}

}  // namespace heartline
