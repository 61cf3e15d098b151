// What a rider sees who is looking up, as she does on a lift and on the way into a loop.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// It is opaque, so it goes straight after the sky.
void drawMilkyWay(const Pen& pen, const Theme& theme);
/// Among them are a planet, and a constellation in the shape of a heart.
void drawStars(const Pen& pen);

void drawCloudsOverhead(const Pen& pen, const Theme& theme);
/// A heart of smoke.
void drawSkywriting(const Pen& pen, const Theme& theme);

}  // namespace heartline
