// A loose engine that rolls towards the player.
#pragma once

#include "models.hpp"

namespace heartline {

/// Its nose is over the pen's origin, and faces +z.
void drawRunaway(const Pen& pen, const Stance& stance, const Paint& paint);

}  // namespace heartline
