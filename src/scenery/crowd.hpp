// The pictures of the park's guests.
#pragma once

#include "easel.hpp"

namespace heartline {

/// One of `guestKinds`. The second colour is skin or fur, and its darkest tone is hair and eyes.
void paintGuest(Easel& easel, int kind);

/// A bunch on strings. The second colour is white.
void paintBalloons(Easel& easel);

}  // namespace heartline
