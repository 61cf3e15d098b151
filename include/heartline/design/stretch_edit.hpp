// Edits to all the objects between two distances.
#pragma once

#include <cstdint>

#include "heartline/course/ride.hpp"

namespace heartline {

// A stretch is in metres, from x to y. What would leave the track is refused.

Course clearStretch(const Ride& ride, const Vec2& stretch);
/// Left for right.
Course mirrorStretch(const Ride& ride, const Vec2& stretch);
Course shiftStretch(const Ride& ride, const Vec2& stretch, double metres);
/// In place of whatever stands where the copy goes.
Course copyStretch(const Ride& ride, const Vec2& stretch, double to);

/// Replaces what earlier fills have placed with fair objects. Those placed by hand stay, and the
/// new ones keep clear of them.
Course refillStretch(const Ride& ride, const Vec2& stretch, std::uint64_t seed);

}  // namespace heartline
