// Every kind of curve as a chain of cubics, so that arc length is worked out in one way.
#pragma once

#include <vector>

#include "heartline/track/curve.hpp"

namespace heartline {

/// Throws std::invalid_argument when the shape has too few or too many points.
std::vector<Cubic> piecesOf(const CurveShape& shape);

}  // namespace heartline
