// What the car does in the air to celebrate a Perfect jump. None of it feeds back into the rules.
#pragma once

#include "heartline/sim/session.hpp"

namespace heartline {

/// Angles are in radians, as in CarPlace.
struct Trick {
  double depth = 0;  ///< How far into it she is: 0 at either end, and 1 in the middle.
  double yaw = 0;
  double pitch = 0;
  double roll = 0;
  double drawnIn = 0;  ///< The share of the way from an outer lane that keeps it in the envelope.
  double holding = 0;  ///< 1 if she needs both hands for it, and the wings must be out of the way.
};

/// The four take turns: a swing of the tail, a roll about the heartline, rearing up, and a spin.
Trick trickAt(const Moment& moment);

}  // namespace heartline
