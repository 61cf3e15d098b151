// Pictures that are painted by code, for what has too many edges to be made of triangles.
#pragma once

#include <vector>

#include "heartline/scenery/mesh.hpp"

namespace heartline {

struct Painting {
  glm::ivec2 size{0};
  std::vector<glm::u8vec4> texels{};  ///< From the bottom row up, and multiplied by their alpha.
};

/// Every `Sprite`, with no colours of its own. A texel holds how much light it gets from above, how
/// far it faces to the right, and its share of the sprite's second colour. A `fine` one has twice
/// the texels each way.
Painting paintSprites(bool fine = false);

/// The slopes from the eye of a vista's lowest and highest rows.
inline constexpr Vec2 vistaSlopes{-0.14, 0.38};

/// All that lies beyond the park, once round the horizon, in the colours that the screen shows. It
/// has no gap below the horizon.
Painting paintVista(const Theme& theme, int columns);

}  // namespace heartline
