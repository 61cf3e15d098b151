// The good line through a ride, and the coins that draw it.
#pragma once

#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/course/ride.hpp"

namespace heartline {

/// From `first` to `last` tick the rider is busy in that lane, and no other coin comes.
struct Waypoint {
  int first;
  int last;
  int lane;
};

/// In the tunnel at either end of a leg of Endless, which stays empty.
bool inPortal(const Ride& ride, double at);

/// Where the cart is at that tick, in as few digits as will do.
double distanceAt(const Ride& ride, int tick);

/// Runs of coins, in rhythm, that lead from each waypoint to the next, with magnets and shields
/// among them.
std::vector<CourseObject> coinsAlong(const Ride& ride, const std::vector<Waypoint>& line,
                                     Random& random);

}  // namespace heartline
