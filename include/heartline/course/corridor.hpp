// The space that a ride needs: its envelope, and above that the room for the camera.
#pragma once

#include <optional>
#include <vector>

#include "heartline/course/plan_grid.hpp"
#include "heartline/course/ride.hpp"

namespace heartline {

/// How far the envelope reaches above the rails there.
double envelopeTopAt(const Ride& ride, double distance);

/// The ride cut into slices of about a metre, which do not depend on its sample count.
class Corridor {
 public:
  explicit Corridor(const Ride& ride);

  std::size_t size() const { return slices_.size(); }
  double distanceOf(std::size_t slice) const { return static_cast<double>(slice) * thickness_; }

  /// The height of the lowest corner of that slice's envelope.
  double lowestPoint(std::size_t slice) const;

  /// A slice from another part of the ride whose envelope overlaps this one's.
  std::optional<std::size_t> overlapOf(std::size_t slice) const;

  /// Whether a rod of that radius would stand in the way of the cart or the camera.
  bool blockedBy(const Vec3& from, const Vec3& to, double radius) const;

 private:
  bool closed_;
  std::vector<Frame> slices_;
  double thickness_;
  std::vector<Vec2> sizes_;  ///< The width and the top of each envelope.
  PlanGrid grid_;
};

}  // namespace heartline
