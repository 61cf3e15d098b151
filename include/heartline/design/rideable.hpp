// Fairness rule 1: the cart gets round, the frames never flip, and the envelope is clear.
#pragma once

#include "heartline/course/ride.hpp"
#include "heartline/design/finding.hpp"

namespace heartline {

/// Degrees a metre. Several times what any real coaster rolls, and well under a true flip.
inline constexpr double flipRollRate = 30;

/// Empty when the cart arrives.
Findings stopProblems(const Motion& motion);

/// One finding for each stretch at fault, in order along the track.
Findings rideabilityProblems(const Ride& ride);

}  // namespace heartline
