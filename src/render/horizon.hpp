// How the far land curves down out of sight. world.vert does the bending.
#pragma once

#include "heartline/scenery/frustum.hpp"

namespace heartline {

class Horizon {
 public:
  /// The fog is solid at `fogRange` from the eye, on the map.
  Horizon(const Frustum& frustum, double fogRange, double water)
      : frustum_(frustum), fogRange_(fogRange), water_(water) {}

  /// For what is drawn with no fog, and so does not sink.
  static Horizon flat(const Frustum& frustum) { return {frustum, 1e9, 0}; }

  const Vec3& eye() const { return frustum_.eye(); }

  /// Radians below level. The land covers every line of sight that is steeper.
  double dip() const;

  /// Whether any of the box shows, once it has sunk with the land.
  bool sees(const Box& box) const;

 private:
  double slope() const;
  double sinkAt(double range) const;

  Frustum frustum_;
  double fogRange_;
  double water_;
};

}  // namespace heartline
