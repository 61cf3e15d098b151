// What shines over the park after dark, a cell of land at a time.
#pragma once

#include "heartline/scenery/site.hpp"

namespace heartline {

/// A string of lamps runs round each lake, and the fair's deep water has fountains.
void drawLakeLights(const Pen& world, const Site& site, const glm::ivec2& cell);

/// Paper lanterns, which rise from the fair in shoals.
void drawSkyLanterns(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail);

}  // namespace heartline
