#include "heartline/course/plan_grid.hpp"

#include <limits>

namespace heartline {

PlanGrid::PlanGrid(const std::vector<Vec3>& points, double cellSize) : cellSize_(cellSize) {
  struct Rank {
    std::int64_t key;
    double height;
    std::size_t point;
  };
  std::vector<Rank> ranks;
  ranks.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    ranks.push_back({keyOf(cellOf(points[i].x), cellOf(points[i].z)), points[i].y, i});
  std::sort(ranks.begin(), ranks.end(), [](const Rank& a, const Rank& b) {
    if (a.key != b.key) return a.key < b.key;
    return a.height != b.height ? a.height < b.height : a.point < b.point;
  });
  entries_.reserve(points.size());
  for (const Rank& rank : ranks) {
    if (cells_.empty() || cells_.back().key != rank.key)
      cells_.push_back({rank.key, entries_.size()});
    entries_.push_back({points[rank.point], rank.point});
  }
  cells_.push_back({std::numeric_limits<std::int64_t>::max(), entries_.size()});
}

const PlanGrid::Cell* PlanGrid::firstCellFrom(std::int64_t key) const {
  return std::partition_point(cells_.data(), &cells_.back(),
                              [key](const Cell& cell) { return cell.key < key; });
}

std::span<const PlanGrid::Entry> PlanGrid::entriesBetween(const Cell* cell, double low,
                                                          double high) const {
  const Entry* first = entries_.data() + cell[0].first;
  const Entry* end = entries_.data() + cell[1].first;
  // Most often a square lies wholly inside the heights.
  if (first->place.y >= low && end[-1].place.y <= high) return {first, end};
  first =
      std::partition_point(first, end, [low](const Entry& entry) { return entry.place.y < low; });
  return {first, std::partition_point(
                     first, end, [high](const Entry& entry) { return entry.place.y <= high; })};
}

}  // namespace heartline
