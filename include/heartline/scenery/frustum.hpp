// What a camera sees in a window of some size.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/gtc/matrix_transform.hpp>

#include "heartline/course/camera.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

inline constexpr double skyRadius = 3000;

/// A window narrower than this gets a taller view, so that it loses nothing at the sides.
inline constexpr double narrowestAspect = 4.0 / 3;

class Frustum {
 public:
  Frustum(const Camera& camera, const glm::ivec2& size)
      : frame_(camera.frame),
        aspect_(1.0 * size.x / size.y),
        rise_(std::tan(camera.fieldOfView / 2) * std::max(1.0, narrowestAspect / aspect_)) {}

  const Vec3& eye() const { return frame_.position; }

  /// The same view from another place.
  Frustum from(const Vec3& place) const {
    Frustum moved = *this;
    moved.frame_.position = place;
    return moved;
  }

  /// The same view, which no longer `sees` what lies wholly in that share of it, from the left.
  Frustum covered(double share) const {
    Frustum cropped = *this;
    cropped.leftShare_ = 1 - 2 * share;
    return cropped;
  }

  /// For positions measured from the eye.
  Mat4 viewProjection() const {
    return glm::perspective(2 * std::atan(rise_), aspect_, 0.25, 1.1 * skyRadius) *
           glm::lookAt(Vec3{0}, frame_.forward, frame_.up);
  }

  /// Half the view's width and height, one metre ahead.
  Vec2 lens() const { return {rise_ * aspect_, rise_}; }

  /// A direction as so much to the right, up and ahead.
  Vec3 seen(const Vec3& way) const {
    return {glm::dot(way, frame_.right), glm::dot(way, frame_.up), glm::dot(way, frame_.forward)};
  }

  /// Metres across a pixel, one metre ahead.
  double pixelSize(const glm::ivec2& size) const { return 2 * rise_ / size.y; }

  /// Where a point is in the picture, from (0, 0) at the top left to (1, 1), unless it is behind.
  std::optional<Vec2> placeOf(const Vec3& point) const {
    const Vec3 offset = point - eye();
    const double half = rise_ * glm::dot(offset, frame_.forward);
    if (half < 1e-3) return std::nullopt;
    return 0.5 + Vec2{glm::dot(offset, frame_.right) / aspect_, -glm::dot(offset, frame_.up)} /
                     (2 * half);
  }

  /// The way from the eye through that place.
  Vec3 rayThrough(const Vec2& place) const {
    return frame_.forward +
           2 * rise_ * ((place.x - 0.5) * aspect_ * frame_.right - (place.y - 0.5) * frame_.up);
  }

  bool sees(const Box& box) const {
    const auto inside = [&](const Vec3& axis, double slope) {
      const Vec3 outwards = axis - slope * frame_.forward;
      return glm::dot(box.centre - eye(), outwards) < box.reachAlong(outwards);
    };
    return inside(frame_.up, rise_) && inside(-frame_.up, rise_) &&
           inside(frame_.right, rise_ * aspect_) &&
           inside(-frame_.right, leftShare_ * rise_ * aspect_);
  }

 private:
  Frame frame_;
  double aspect_;
  double rise_;
  double leftShare_ = 1;  ///< Of the left half.
};

}  // namespace heartline
