// Finds the points near a place without visiting the others.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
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
    const int firstRow = cellOf(low.z);
    const int lastRow = cellOf(high.z);
    const int lastColumn = cellOf(high.x);
    for (int column = cellOf(low.x); column <= lastColumn; ++column) {
      const std::int64_t last = keyOf(column, lastRow);
      for (const Cell* cell = firstCellFrom(keyOf(column, firstRow)); cell->key <= last; ++cell) {
        for (const Entry& entry : entriesBetween(cell, low.y, high.y)) {
          const Vec3& place = entry.place;
          if (place.x >= low.x && place.x <= high.x && place.z >= low.z && place.z <= high.z &&
              test(entry.point))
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
    Vec3 place;
    std::size_t point;
  };
  /// A square that holds something. Its entries end where the next one's start.
  struct Cell {
    std::int64_t key;
    std::size_t first;
  };

  static std::int64_t keyOf(int column, int row) { return column * 0x1'0000'0000LL + row; }
  const Cell* firstCellFrom(std::int64_t key) const;
  std::span<const Entry> entriesBetween(const Cell* cell, double low, double high) const;

  int cellOf(double coordinate) const {
    return static_cast<int>(std::floor(coordinate / cellSize_));
  }

  double cellSize_;
  std::vector<Entry> entries_;
  std::vector<Cell> cells_;  ///< In order, and then one whose key is above all.
};

}  // namespace heartline
