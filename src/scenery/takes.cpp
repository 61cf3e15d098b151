#include "heartline/scenery/takes.hpp"

#include <algorithm>

#include "heartline/scenery/scene.hpp"

namespace heartline {
namespace {

/// Inside the envelope, so that it strikes no scenery, and outside the lanes' hazards.
Camera leadCamera(const Ride& ride, double distance, const Pose& pose, double side) {
  constexpr double ahead = 3.5;
  const double openness = ride.width.opennessAt(distance);
  const Frame here = frameAt(ride.track, distance);
  const Vec3 eye = frameAt(ride.track, distance + ahead)
                       .offset(side * ride.width.blend(distance + ahead, 0.7, 2.35), 1.85);
  const Vec3 rider = here.offset(pose.trail * openness, 1.05 + pose.rise * openness);
  // The rider keeps her size across the lanes, and the track behind her has the rest of the view.
  Camera camera = cameraLookingAt(
      eye, glm::mix(rider, frameAt(ride.track, distance - 6).offset(0, 1), 0.16), here.up);
  camera.fieldOfView = 2 * std::atan(2.1 / glm::distance(eye, rider));
  return camera;
}

Camera droneCamera(const Ride& ride, const CartState& cart, const Take& take) {
  // It flies a smoother line than the track's.
  constexpr int taps = 5;
  Vec3 line{0};
  for (int tap = 0; tap < taps; ++tap) {
    const double seconds = 0.5 * (tap / (taps - 1.0) - 0.5);
    line +=
        frameAt(ride.track, cart.distance + seconds * cart.velocity).offset(0, 1) / double{taps};
  }
  const Vec3 eye = glm::mix(take.centre, line, take.follow) + take.offset;
  // It looks a little ahead of the car, and from above it lifts the horizon into the picture.
  const Vec3 aim = frameAt(ride.track, cart.distance + 1.1).offset(0, 1) +
                   0.3 * std::max(0.0, take.offset.y) * worldUp;
  Camera camera =
      cameraLookingAt(eye, glm::mix(take.centre, aim, std::lerp(0.4, 1.0, take.follow)), worldUp);
  camera.fieldOfView = glm::radians(54.0);
  return camera;
}

}  // namespace

Camera cameraOf(const Take& take, const Ride& ride, const Moment& moment) {
  const CartState cart = cartAt(ride.motion, moment);
  if (take.rig == Rig::Lead) return leadCamera(ride, cart.distance, moment.pose, take.offset.x);
  return take.rig == Rig::Drone ? droneCamera(ride, cart, take) : playerCamera(ride, moment);
}

const Take& takeAt(std::span<const Take> takes, double tick) {
  return *std::partition_point(takes.begin(), takes.end() - 1,
                               [&](const Take& take) { return take.to <= tick; });
}

}  // namespace heartline
