// The colour of the sky, and what hangs in it.
#pragma once

#include "heartline/scenery/land.hpp"

namespace heartline {

inline constexpr double skylineFoot = -3;  ///< Degrees.
inline constexpr double skylineRadius = 0.6 * skyRadius;
inline constexpr double lowestSaddle = 0.25;  ///< Of a range's height.

/// In degrees.
double skylineHeight(const Theme& theme);
/// Ranges have no gaps, so what lies behind them is left out: a software renderer pays for each
/// pixel that is painted over.
inline bool hasRanges(const Theme& theme) {
  return theme.skyline != Skyline::City;
}

/// `turns` round the horizon, `elevation` degrees above it.
Vec3 towards(double turns, double elevation);
/// The colour of the horizon in that direction. The fog in world.vert works out the same.
Colour hazeTowards(const Theme& theme, const Vec3& way);
Colour skyColour(const Theme& theme, const Vec3& way);

/// The sun or the moon, and any stars, aurora, wisps and searchlights.
void drawSkyLights(const Pen& pen, const Theme& theme);
void drawClouds(const Pen& pen, const Theme& theme, int sides);

}  // namespace heartline
