// Makes whole rides from a seed. The same seed gives the same course with any compiler.
#pragma once

#include <cstdint>

#include "heartline/course/ride.hpp"

namespace heartline {

/// A shared seed names this. The functions below are generator 1, whatever comes after it.
inline constexpr int generatorVersion = 1;

/// A circuit that passes `check` with no warning.
Ride generateRide(std::uint64_t seed, int difficulty);

/// Endless is a chain of legs. Each starts and ends in a straight, level tunnel of this length, at
/// this speed, so that one takes over from another unseen.
inline constexpr double portalLength = 60;
inline constexpr double portalSpeed = 22;

/// That leg, from 0, of the endless ride with that seed. They get harder, and the themes take
/// turns.
Ride generateLeg(std::uint64_t seed, int leg);

}  // namespace heartline
