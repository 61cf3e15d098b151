// The fine patterns of surfaces, painted by code into the layers of one texture. A texel holds a
// tone, a paleness, and the slope across and up. Each is 0.5 where the surface is plain.
#pragma once

#include "gl.hpp"

namespace heartline {

inline constexpr int grainUnit = 2;
/// Metres after which every pattern repeats. As in world.vert.
inline constexpr double grainSpan = 48;

/// The layers are those of `Grain`, then bedded rock. With `soilOnly` they stop there.
/// A processor is spared the blending of two levels of detail.
GlName makeGrains(bool forProcessor, bool soilOnly);

}  // namespace heartline
