// Finds the points near a place without visiting the others.
#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "heartline/track/geometry.hpp"

namespace heartline {

/// Points sorted into the squares of the map, and by height within each square.
class PlanGrid {
 public:
  PlanGrid(const std::vector<Vec3>& points, double cellSize);

  /// Calls `test` with the index of each point in the box between two corners, until it returns
  /// true. Returns whether it did.
  template <typename Test>
  bool anyWithin(const Vec3& low, const Vec3& high, Test test) const {
    for (int column = cellOf(low.x); column <= cellOf(high.x); ++column) {
      for (int row = cellOf(low.z); row <= cellOf(high.z); ++row) {
        for (auto entry =
                 std::lower_bound(entries_.begin(), entries_.end(), Entry{column, row, low});
             entry != entries_.end() && entry->column == column && entry->row == row &&
             entry->place.y <= high.y;
             ++entry) {
          if (glm::clamp(entry->place, low, high) == entry->place && test(entry->point))
            return true;
        }
      }
    }
    return false;
  }

  /// The same for the points within `radius` of `place` on the map, at any height, and for some a
  /// little farther off.
  template <typename Test>
  bool anyNear(const Vec2& place, double radius, Test test) const {
    const Vec3 centre{place.x, 0, place.y};
    const Vec3 half{radius, HUGE_VAL, radius};
    return anyWithin(centre - half, centre + half, test);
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
    Vec3 place;
    std::size_t point = 0;

    bool operator<(const Entry& other) const {
      return std::tie(column, row, place.y, point) <
             std::tie(other.column, other.row, other.place.y, other.point);
    }
  };

  int cellOf(double coordinate) const {
    return static_cast<int>(std::floor(coordinate / cellSize_));
  }

  double cellSize_;
  std::vector<Entry> entries_;
};

}  // namespace heartline
