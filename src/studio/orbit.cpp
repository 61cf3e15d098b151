#include "heartline/studio/orbit.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {

Orbit steered(Orbit orbit, const Vec2& drag, double wheel, double farthest) {
  constexpr double radiansPerPoint = 0.006;
  orbit.yaw += radiansPerPoint * drag.x;
  orbit.pitch = std::clamp(orbit.pitch + radiansPerPoint * drag.y, -0.1, 1.5704);
  orbit.range = std::clamp(orbit.range * std::pow(0.87, wheel), 4.0, farthest);
  return orbit;
}

Camera orbitCamera(const Orbit& orbit, const Vec3& target) {
  const double level = std::cos(orbit.pitch);
  const Vec3 way{level * std::cos(orbit.yaw), std::sin(orbit.pitch), level * std::sin(orbit.yaw)};
  return cameraLookingAt(target + orbit.range * way, target, worldUp);
}

}  // namespace heartline
