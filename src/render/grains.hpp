// The fine patterns of surfaces, made by code: one texture that wraps, with a channel for each.
#pragma once

#include "gl.hpp"

namespace heartline {

inline constexpr int grainUnit = 2;

/// A processor is spared the blending of two levels of detail.
GlName makeGrains(bool forProcessor);

}  // namespace heartline
