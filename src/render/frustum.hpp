// What a camera sees in a window of some size.
#pragma once

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "heartline/course/camera.hpp"
#include "land.hpp"

namespace heartline {

/// A window narrower than this gets a taller view, so that it loses nothing at the sides.
inline constexpr double narrowestAspect = 4.0 / 3;

class Frustum {
 public:
  Frustum(const Camera& camera, const glm::ivec2& size)
      : frame_(camera.frame),
        aspect_(1.0 * size.x / size.y),
        rise_(std::tan(camera.fieldOfView / 2) * std::max(1.0, narrowestAspect / aspect_)) {}

  const Vec3& eye() const { return frame_.position; }

  /// For positions measured from the eye.
  Mat4 viewProjection() const {
    return glm::perspective(2 * std::atan(rise_), aspect_, 0.25, 1.1 * skyRadius) *
           glm::lookAt(Vec3{0}, frame_.forward, frame_.up);
  }

  bool sees(const Sphere& sphere) const {
    const Vec3 offset = sphere.centre - eye();
    const double ahead = glm::dot(offset, frame_.forward);
    const auto inside = [&](const Vec3& axis, double slope) {
      return std::abs(glm::dot(offset, axis)) - slope * ahead <
             sphere.radius * std::hypot(1, slope);
    };
    return inside(frame_.up, rise_) && inside(frame_.right, rise_ * aspect_);
  }

 private:
  Frame frame_;
  double aspect_;
  double rise_;
};

}  // namespace heartline
