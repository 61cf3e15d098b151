// What stands along the water's edge, and floats out on it.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {

/// A stone in the shallows; and farther out, lily pads, an ice floe, or a lantern after dark.
void drawShore(const Pen& world, const Site& site, const Vec2& place, Random random);

/// Reeds and stones along as much of the water's edge as crosses that cell of land. They hide how
/// straight it is.
void drawBank(const Pen& world, const Site& site, const glm::ivec2& cell, bool fine);

}  // namespace heartline
