// What the car must jump.
#pragma once

#include "models.hpp"

namespace heartline {

/// `variety` is that of hazard_parts.hpp.
void drawHurdle(const Pen& pen, const Stance& stance, int variety, const Paint& paint);

}  // namespace heartline
