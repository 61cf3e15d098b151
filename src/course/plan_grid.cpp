#include "heartline/course/plan_grid.hpp"

namespace heartline {

PlanGrid::PlanGrid(const std::vector<Vec3>& points, double cellSize) : cellSize_(cellSize) {
  entries_.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    entries_.push_back({cellOf(points[i].x), cellOf(points[i].z), points[i], i});
  }
  std::sort(entries_.begin(), entries_.end());
}

}  // namespace heartline
