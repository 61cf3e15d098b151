#pragma once

#include "heartline/course/camera.hpp"

namespace heartline {

/// A camera that circles a point, always level.
struct Orbit {
  double yaw = 0.6;
  double pitch = 0.35;
  double range = 45;
};

/// `drag` is in window points, `wheel` in clicks.
Orbit steered(Orbit orbit, const Vec2& drag, double wheel, double farthest = 320);

Camera orbitCamera(const Orbit& orbit, const Vec3& target);

}  // namespace heartline
