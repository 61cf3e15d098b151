// Floes, cornices, and what grows in an ice cave.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/site.hpp"
#include "rock_face.hpp"

namespace heartline {

/// Afloat at the origin. Some carry a penguin, which faces +z.
void drawFloe(const Pen& pen, const Theme& theme, int sides, Random& random);

/// Snow that overhangs a ledge towards +z, with a fringe of icicles.
void drawCornice(const Pen& pen, int sides, Random& random);

/// From the origin along +y. A `violet` one stands out from the blue round it, and light catches
/// the ridges of an `edged` one.
void drawIceCrystal(const Pen& pen, double length, int variety, bool violet = false,
                    bool edged = false);

/// Sheaves of crystals that grow from the foot of the walls, and icicles that fringe the roof.
void drawIceGrowth(const Pen& world, const Site& site, const RockFace& face, int bay);

}  // namespace heartline
