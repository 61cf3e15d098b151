// What a track's frames do, in numbers. A level horizon can hide a rolled track; these cannot.
#pragma once

#include "heartline/track/motion.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

/// Degrees a metre over the span after `sample`: how far the next up is from this one carried
/// forward by the smallest rotation. Positive to the right.
double rollRate(const Track& track, std::size_t sample);

/// The roll rate of the span that holds `distance`.
double rollRateAt(const Track& track, double distance);

/// Degrees, -180 to 180, between the frame's up and an unbanked one. 0 on vertical track.
double bankOf(const Frame& frame);

/// In g. At rest on level track normal is 1; lateral is positive when the rider is thrown right.
struct FeltForce {
  double normal = 0;
  double lateral = 0;
};

FeltForce feltForce(const Track& track, const CartState& cart, double gravity);
/// For a caller that has the frame under the cart already.
FeltForce feltForceIn(const Frame& frame, const Track& track, const CartState& cart,
                      double gravity);

}  // namespace heartline
