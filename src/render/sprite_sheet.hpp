// The sprites on the graphics card.
#pragma once

#include "gl.hpp"
#include "heartline/scenery/paintings.hpp"

namespace heartline {

inline constexpr int spriteUnit = 6;

/// A processor is spared the blending of two levels of detail.
GlName makeSpriteSheet(const Painting& sprites, bool forProcessor);

/// It reads only the finest level of detail.
GlName makePlainSampler();

/// A program that draws sprites as the sun sees them, for their shadows.
Program spriteCaster();

/// For the program in use. Sprites that hide what is drawn later need a firm edge.
void setSpriteColours(const Program& program, const Theme& theme, bool firm);

}  // namespace heartline
