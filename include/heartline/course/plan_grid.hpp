// Finds the points near a place on the map without visiting the others.
#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "heartline/track/geometry.hpp"

namespace heartline {

class PlanGrid {
 public:
  PlanGrid(const std::vector<Vec3>& points, double cellSize);

  /// Calls `test` with the index of each point within `radius` of `place`, and of some a little
  /// farther off, until it returns true. Returns whether it did.
  template <typename Test>
  bool anyNear(const Vec2& place, double radius, Test test) const {
    const int lastRow = cellOf(place.y + radius);
    for (int column = cellOf(place.x - radius); column <= cellOf(place.x + radius); ++column) {
      const Entry first{column, cellOf(place.y - radius), 0};
      for (auto entry = std::lower_bound(entries_.begin(), entries_.end(), first);
           entry != entries_.end() && entry->column == column && entry->row <= lastRow; ++entry) {
        if (test(entry->point)) return true;
      }
    }
    return false;
  }

  template <typename Visit>
  void forEachNear(const Vec2& place, double radius, Visit visit) const {
    anyNear(place, radius, [&](std::size_t point) {
      visit(point);
      return false;
    });
  }

 private:
  struct Entry {
    int column;
    int row;
    std::size_t point;

    bool operator<(const Entry& other) const {
      return std::tie(column, row, point) < std::tie(other.column, other.row, other.point);
    }
  };

  int cellOf(double coordinate) const {
    return static_cast<int>(std::floor(coordinate / cellSize_));
  }

  double cellSize_;
  std::vector<Entry> entries_;
};

}  // namespace heartline
