#pragma once

#include <array>

#include "heartline/track/track.hpp"

namespace heartline {

/// A box at any angle.
struct Box {
  Vec3 centre;
  std::array<Vec3, 3> axes;  ///< Right, up and forward.
  Vec3 half;

  double reachAlong(const Vec3& direction) const {
    return half.x * std::abs(glm::dot(axes[0], direction)) +
           half.y * std::abs(glm::dot(axes[1], direction)) +
           half.z * std::abs(glm::dot(axes[2], direction));
  }
};

/// A box that is square to the axes of the world.
inline Box uprightBox(const Vec3& centre, const Vec3& half) {
  return {centre, {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}, half};
}

/// Centred `toRight` of the frame, between two heights above it.
Box boxIn(const Frame& frame, double toRight, double width, double bottom, double top,
          double depth);

bool overlap(const Box& a, const Box& b);

/// Whether the straight line between two points passes through the box.
bool crosses(const Box& box, const Vec3& from, const Vec3& to);

}  // namespace heartline
