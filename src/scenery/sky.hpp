// The colour of the sky, and what hangs in it.
#pragma once

#include "heartline/scenery/land.hpp"

namespace heartline {

/// `turns` round the horizon, `elevation` degrees above it.
Vec3 towards(double turns, double elevation);
/// The colour of the horizon in that direction. The fog in air.vert works out the same.
Colour hazeTowards(const Theme& theme, const Vec3& way);
Colour skyColour(const Theme& theme, const Vec3& way);

/// The sun or the moon, and any stars, aurora and searchlights.
void drawSkyLights(const Pen& pen, const Theme& theme);
void drawClouds(const Pen& pen, const Theme& theme, int clouds);

}  // namespace heartline
