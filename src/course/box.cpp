#include "heartline/course/box.hpp"

#include <algorithm>

namespace heartline {

Box boxIn(const Frame& frame, double toRight, double width, double bottom, double top,
          double depth) {
  return {frame.offset(toRight, (bottom + top) / 2),
          {frame.right, frame.up, frame.forward},
          Vec3{width, top - bottom, depth} / 2.0};
}

/// By the separating axis theorem.
bool overlap(const Box& a, const Box& b) {
  const auto separates = [&](const Vec3& axis) {
    return std::abs(glm::dot(b.centre - a.centre, axis)) >
           a.reachAlong(axis) + b.reachAlong(axis) + 1e-9;
  };
  if (std::any_of(a.axes.begin(), a.axes.end(), separates)) return false;
  return std::none_of(b.axes.begin(), b.axes.end(), [&](const Vec3& axis) {
    return separates(axis) || std::any_of(a.axes.begin(), a.axes.end(), [&](const Vec3& other) {
             return separates(glm::cross(axis, other));
           });
  });
}

bool crosses(const Box& box, const Vec3& from, const Vec3& to) {
  double enter = 0;
  double leave = 1;
  for (const int axis : {1, 0, 2}) {
    const double start = glm::dot(from - box.centre, box.axes[axis]);
    const double end = glm::dot(to - box.centre, box.axes[axis]);
    const double half = box.half[axis];
    if (std::min(start, end) > half || std::max(start, end) < -half) return false;
    if (start == end) continue;
    const double a = (-half - start) / (end - start);
    const double b = (half - start) / (end - start);
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
  }
  return enter <= leave;
}

}  // namespace heartline
