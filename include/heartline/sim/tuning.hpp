// Every figure that rules 2 adds. Times are in ticks, and forces in g.
#pragma once

#include "heartline/track/motion.hpp"

namespace heartline::rules2 {

/// A jump hangs for `hangAtOneG` over the root of the mean force in the `hangWindow` ahead.
inline constexpr int hangAtOneG = 66;
inline constexpr int hangWindow = 60;
inline constexpr int shortestHang = 36;
inline constexpr int longestHang = 144;
inline constexpr int riseTicks = 4;  ///< At each end of a jump the car is too low for a hurdle.
inline constexpr int slamTicks = 14;
inline constexpr int keptTicks = 12;  ///< A jump pressed this long before landing still happens.

inline constexpr double valleyForce = 2.5;
inline constexpr double crestForce = 0.3;
inline constexpr int shortestMoment = 36;
inline constexpr int longestTuck = 150;
inline constexpr int perfectTicks = 6;  ///< Either side of the mark.
inline constexpr int goodTicks = 15;
inline constexpr int attemptTicks = 30;  ///< A press this near is the one try, so mashing fails.

inline constexpr int fullMeter = 100;
inline constexpr int perfectFill = 34;
inline constexpr int goodFill = 20;
inline constexpr int heartbeatTicks = 6 * ticksPerSecond;

/// The most ticks, either side of a pick-up, in which it can be taken. With `gemReach`, this leaves
/// no time at any speed to take both a gem and a coin that is level with it two lanes away.
inline constexpr int pickupTicks = 6;
inline constexpr int gemReach = 6;        ///< Ticks of sideways travel from the middle of its lane.
inline constexpr int ringSetTicks = 150;  ///< Rings no farther apart are of one set.
inline constexpr double topMultiplierShare = 0.4;  ///< Of the ride, before any run can reach it.

// All are multiplied.
inline constexpr int perfectScore = 300;
inline constexpr int goodScore = 120;
inline constexpr int ringSetScore = 500;
inline constexpr int shatterScore = 60;

}  // namespace heartline::rules2
