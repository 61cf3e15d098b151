// Makes whole rides from a seed. The same seed gives the same course with any compiler, on any
// system.
#pragma once

#include <cstdint>

#include "heartline/course/ride.hpp"

namespace heartline {

/// A shared seed names its generator. Generator 1 makes rides for rules 1, and 2 for rules 2.
inline constexpr int newestGenerator = 2;
/// The one that is meant where a function is given none.
inline constexpr int generatorVersion = 1;

/// A circuit that passes `check` with no warning.
Ride generateRide(std::uint64_t seed, int difficulty, int generator = generatorVersion);

/// Endless is a chain of legs. Each starts and ends in a straight, level tunnel of this length, at
/// this speed, so that one takes over from another unseen.
inline constexpr double portalLength = 60;
inline constexpr double portalSpeed = 22;

/// How far past the hardest difficulty that leg goes. It grows from 0 with every leg, towards 1.
double heatOf(int leg);

/// That leg, from 0, of the endless ride with that seed. They get harder, and the themes take
/// turns.
Ride generateLeg(std::uint64_t seed, int leg, int generator = generatorVersion);

}  // namespace heartline
