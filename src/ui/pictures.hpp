// Small drawings of a ride.
#pragma once

#include "heartline/course/ride.hpp"
#include "heartline/ui/canvas.hpp"

namespace heartline {

/// The whole layout from above and aside, on its supports, turned by `angle` radians.
void drawLayout(const Canvas& canvas, const Rect& rect, const Ride& ride, double angle);

/// The ride's height along its length, as bars, lit between two distances.
void drawProfile(const Canvas& canvas, const Rect& rect, const Ride& ride, double from, double to);

}  // namespace heartline
