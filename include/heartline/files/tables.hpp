// Rides as tables, for other programs.
#pragma once

#include <string>

#include "heartline/course/ride.hpp"

namespace heartline {

/// NoLimits 2 track CSV, a row a frame.
std::string noLimitsCsv(std::span<const Frame> frames);

/// CSV, a row a tick.
std::string motionCsv(const Ride& ride);

}  // namespace heartline
