// Rides as tables, for other programs.
#pragma once

#include <string>

#include "heartline/course/ride.hpp"

namespace heartline {

/// NoLimits 2 track CSV, a row a frame.
std::string noLimitsCsv(const Track& track);

/// CSV, a row a tick.
std::string motionCsv(const Ride& ride);

}  // namespace heartline
