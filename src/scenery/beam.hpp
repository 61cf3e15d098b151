// The bar that is ducked, dressed for its park.
#pragma once

#include "models.hpp"

namespace heartline {

/// One lane of it. Its posts stand on a girder under the rails. What is strung over it shows that
/// it must not be jumped, and is sparse, so that the next hazard is seen through it.
void drawBeam(const Pen& pen, const Stance& stance, int variety, const Paint& paint);

}  // namespace heartline
