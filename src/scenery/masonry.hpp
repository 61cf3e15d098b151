// What the park's buildings are made of, and the castle.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

Paint windowLight();

/// Floodlit after dark.
Paint masonry(const Theme& theme, const Colour& colour, Grain grain = Grain::None);

/// Arched, and set in a dark surround.
void drawPane(const Pen& pen, const Vec3& foot, const Vec2& size, const Paint& paint);

void drawCastle(const Pen& pen, const Theme& theme);

/// A gate 18 m wide between two turrets, with their feet down to the height `foot`.
void drawGatehouse(const Pen& pen, const Theme& theme, double foot);

}  // namespace heartline
