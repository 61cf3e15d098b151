// What the wind heaps up: snow in the peaks, and sand in the canyon.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// A crescent with a sharp crest, `length` metres from horn to horn, unless it would be in the way.
/// All of a park's lie across the same wind, which turns one face from the sun.
void drawDrift(const Pen& world, const Site& site, const Vec2& place, double length, Random random);

}  // namespace heartline
