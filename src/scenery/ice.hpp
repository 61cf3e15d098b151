// Ice with the daylight behind it.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// It keeps its own light, even close to the eye.
Paint icePaint(const Colour& colour);

/// From the origin along +y. A `violet` one stands out from the blue round it.
void drawIceCrystal(const Pen& pen, double length, int variety, bool violet = false);

}  // namespace heartline
