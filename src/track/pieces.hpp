// Every kind of curve as a chain of cubics, so that arc length is worked out in one way.
#pragma once

#include <vector>

#include "heartline/track/curve.hpp"

namespace heartline {

struct Pieces {
  std::vector<Cubic> cubics;
  /// For each of the shape's points, the cubic that starts nearest to it; one past the last cubic
  /// for a point at the end.
  std::vector<std::size_t> ofPoint;
};

/// Throws std::invalid_argument when the shape has too few or too many points.
Pieces piecesOf(const CurveShape& shape);

}  // namespace heartline
