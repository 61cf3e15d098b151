// All that a quality setting changes, as numbers.
#pragma once

#include <array>

#include "heartline/course/quality.hpp"

namespace heartline {

struct Preset {
  double viewRange;    ///< Metres on the map. Nothing fixed is drawn beyond it.
  double nearRange;    ///< Metres from the eye within which things have all their detail.
  double inkRange;     ///< And within which the car and the objects have a line round them.
  double detailStrip;  ///< Metres from the track within which props have it.
  double facetSize;    ///< Metres along the longest edge of the ground beside the track.
  double treeShare;    ///< Of the trees that the theme asks for.
  int undergrowth;     ///< Tries at a low prop in each cell of land.
  int tufts;           ///< Of grass round each of those, beside the track.
  int crowd;           ///< Tries at a guest on each pace of path.
  int sides;           ///< Of a round thing near by.
  int vistaColumns;    ///< Of texels, round the horizon.

  int clouds;
  int lamps;         ///< That light their surroundings at once.
  int samples;       ///< A pixel, on a graphics card. A processor cannot afford more than one.
  double shadeTile;  ///< Metres across a tile of baked shade.
  int shadeTexels;   ///< Across that tile.
  int shadowTexels;  ///< Across a shadow map. With none, light is worked out for each vertex.

  constexpr bool perPixel() const { return shadowTexels > 0; }
};

constexpr Preset presetOf(Quality quality) {
  constexpr std::array<Preset, 3> presets{
      {{250, 32, 15, 36, 10, 1.1, 2, 0, 1, 5, 4096, 8, 3, 1, 60, 128, 0},
       {380, 50, 26, 64, 7.5, 1.2, 3, 0, 1, 6, 4096, 9, 8, 4, 96, 256, 0},
       {460, 80, 45, 110, 5.5, 2.6, 6, 5, 2, 8, 5120, 18, 12, 4, 0, 0, 1536}}};
  return presets.at(static_cast<std::size_t>(quality));
}

}  // namespace heartline
