// Fairness rule 1: the cart gets round, the frames never flip, and the envelope is clear.
#pragma once

#include "heartline/course/ride.hpp"
#include "heartline/proof/finding.hpp"

namespace heartline {

/// Degrees a metre. More than real coasters roll, and less than the gentlest flip seen.
inline constexpr double flipRollRate = 25;

/// The felt force that a ride should stay within, in g.
inline constexpr double leastNormal = -1.5;
inline constexpr double mostNormal = 5.5;
inline constexpr double mostLateral = 1.8;

/// One for each stretch that passes those.
Findings forceWarnings(const Ride& ride);

/// Empty when the cart arrives.
Findings stopProblems(const Motion& motion);

/// One finding for each stretch at fault, in order along the track.
Findings rideabilityProblems(const Ride& ride);

}  // namespace heartline
