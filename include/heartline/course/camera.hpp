// Where the player sees the ride from. It only reads the frames: a tilted picture is a wrong frame.
#pragma once

#include "heartline/course/ride.hpp"

namespace heartline {

struct Camera {
  Frame frame;
  double fieldOfView;  ///< Vertical, in radians.
};

Camera cameraLookingAt(const Vec3& eye, const Vec3& target, const Vec3& roughlyUp);

/// Rides the track behind the cart, which is `lateral` metres right of the middle and `lift` of the
/// way up a jump. It keeps no state, so a screenshot, a scrubbed ride and a played one all show the
/// same picture.
Camera chaseCamera(const Ride& ride, const CartState& cart, double lateral, double lift = 0);

}  // namespace heartline
