// A sweeper is a winged pest of its park. Its wings make a diamond, and point both
// ways.
#pragma once

#include "models.hpp"

namespace heartline {

/// The pen's origin is where the cart will meet it. Its outline stands there while it swings.
void drawSweeper(const Pen& pen, const Stance& stance, const Paint& paint);

}  // namespace heartline
