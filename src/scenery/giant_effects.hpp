// A giant's fire, lightning, spout or pearl, and the wake that it leaves in the air.
#pragma once

#include "heartline/scenery/land.hpp"

namespace heartline {

/// `head` is the pen that its head was placed with.
void drawGiantEffects(const Pen& world, const Pen& head, const Site& site, const GiantPose& pose,
                      const Scene& scene, bool fine);

}  // namespace heartline
