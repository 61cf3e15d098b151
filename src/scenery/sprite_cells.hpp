// Where each sprite lies among the others.
#pragma once

#include <array>

#include "heartline/scenery/mesh.hpp"

namespace heartline {

inline constexpr glm::ivec2 spriteSheetUnits{64, 72};  ///< As in sprite.vert.

/// A sprite's second colour. The order is that of the palette in sprite.vert.
enum class SpriteAccent { Bark = 1, Snow, Grass, Skin };

struct SpriteCell {
  glm::ivec2 corner;
  glm::ivec2 size;
  int taper;  ///< Of each top corner, since a software renderer pays for the empty part too.
  SpriteAccent accent;
  bool upright;  ///< It looks shorter from above.
};

inline SpriteCell cellOf(Sprite sprite) {
  using enum SpriteAccent;
  static constexpr std::array<SpriteCell, 18> cells{{{{0, 0}, {14, 16}, 1, Bark, true},
                                                     {{14, 0}, {14, 16}, 2, Bark, true},
                                                     {{28, 0}, {10, 16}, 4, Bark, true},
                                                     {{38, 0}, {10, 16}, 4, Snow, true},
                                                     {{48, 0}, {6, 16}, 1, Bark, true},
                                                     {{54, 0}, {10, 16}, 0, Bark, true},
                                                     {{0, 16}, {16, 16}, 0, Bark, false},
                                                     {{16, 16}, {12, 8}, 0, Grass, true},
                                                     {{16, 24}, {12, 8}, 0, Grass, true},
                                                     {{28, 16}, {20, 16}, 0, Snow, false},
                                                     {{48, 16}, {8, 8}, 0, Snow, false},
                                                     {{48, 24}, {8, 8}, 0, Snow, false},
                                                     {{56, 16}, {8, 16}, 0, Snow, true},
                                                     {{0, 32}, {32, 20}, 8, Snow, false},
                                                     {{32, 32}, {32, 20}, 8, Snow, false},
                                                     {{0, 52}, {32, 12}, 5, Snow, false},
                                                     {{32, 52}, {32, 12}, 5, Snow, false},
                                                     {{60, 64}, {4, 4}, 0, Snow, false}}};
  if (const int guest = static_cast<int>(sprite) - static_cast<int>(Sprite::Guest); guest >= 0)
    return {{6 * guest, 64}, {6, 8}, 0, Skin, true};
  return cells.at(static_cast<std::size_t>(sprite));
}

}  // namespace heartline
