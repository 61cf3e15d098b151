// What shines over the park after dark, a cell of land at a time.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// A string of lamps runs round each lake, and the fair's deep water has fountains.
void drawLakeLights(const Pen& world, const Site& site, const glm::ivec2& cell);

/// A string of bulbs wound round a fir that is 1 tall, with a star on top.
void drawFairyLights(const Pen& pen, const Site& site, Random& random);

/// Paper lanterns, which rise from the fair in shoals.
void drawSkyLanterns(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail);

}  // namespace heartline
