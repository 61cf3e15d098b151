// The back of the car, which is all that a player sees of it for most of a ride.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// The deck, the jets and the lamps, from the car's floor.
void drawTail(const Pen& pen, bool plain);

}  // namespace heartline
