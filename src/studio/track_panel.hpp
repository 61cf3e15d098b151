// The overlay's controls for the curve, the frame mode and the roll keys.
#pragma once

#include <optional>

#include "heartline/course/ride.hpp"

namespace heartline {

/// Draws into the current window. Returns the course as the designer has changed it, if at all.
/// `cursor` is where a new roll key goes.
std::optional<Course> editTrack(const Ride& ride, const Course& original, double cursor);

}  // namespace heartline
