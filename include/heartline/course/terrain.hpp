// The land round a ride. It is shaped to the track, so any course gets hills that it does not hit.
#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "heartline/course/plan_grid.hpp"
#include "heartline/track/curve.hpp"

namespace heartline {

/// Track that stays above this height is clear of the land.
inline constexpr double groundLevel = 0;
inline constexpr double waterLevel = -1.2;

class Terrain {
 public:
  /// The land is a grid of flat triangles. A cell's diagonal joins its two corners where x - z is
  /// the same.
  static constexpr double cellSize = 12;
  /// Farther from the track than this, the land takes no notice of it.
  static constexpr double reach = 170;

  /// The plain land that `check` looks over.
  explicit Terrain(const Curve& curve);
  /// Any other, by the height of its water and of each corner.
  Terrain(const Curve& curve, double water, std::function<double(const Vec2&)> shape);

  double water() const { return water_; }
  double cornerHeight(int column, int row) const;
  double heightAt(const Vec2& place) const;
  /// On the map, to within a few metres; `reach` at the most.
  double distanceToTrack(const Vec2& place) const;

 private:
  double shapedCorner(const Vec2& place) const;

  mutable std::unordered_map<std::int64_t, double> corners_;  ///< Those worked out lately.
  std::vector<Vec3> trackPoints_;
  PlanGrid grid_;
  double water_ = waterLevel;
  std::function<double(const Vec2&)> shape_;
};

}  // namespace heartline
