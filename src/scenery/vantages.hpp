// The places from which a film's cameras that stand off from the track see the rider best.
#pragma once

#include <optional>

#include "heartline/scenery/site.hpp"

namespace heartline {

/// The track's frame under the car at that tick.
Frame frameOn(const Ride& ride, int tick);

/// The best flight for that take, if any is clear. It keeps `range` metres off, and looks along
/// `bearing` radians from the track's own way, more or less, from either side.
std::optional<Take> flightFor(const Site& site, Take take, double bearing, double range);

/// The best place beside the track from which to watch the car come and go, if any is clear.
std::optional<Take> standFor(const Site& site, Take take);

/// A flight round a loop. A roll gets none, since it is better seen from the track.
std::optional<Take> loopFlightFor(const Site& site, Take take);

/// A flight that has the rider in front and the giant beyond her, `range` metres off, if any is
/// clear.
std::optional<Take> twoShotFor(const Site& site, const Visit& visit, Take take, double range);

}  // namespace heartline
