// The ride's own structure.
#pragma once

#include <cmath>

#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

namespace gauge {
inline constexpr double railRadius = 0.12;
/// From the middle to a rail's centre.
inline double rail(double openness) {
  return std::lerp(size::narrowTrackWidth, size::trackWidth, openness) / 2 - railRadius;
}
inline constexpr double deck = -0.06;  ///< The top of the lane strips.
inline constexpr double decal = deck + 0.025;
inline constexpr double laneWidth = 1.04;
inline constexpr double spine = -0.62;
inline constexpr double spineRadius = 0.3;
}  // namespace gauge

/// Rails, lanes, ties, spine and drives between two distances.
void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail);

/// A support for the track at that distance, if one can reach the ground and miss the ride.
void drawSupport(const Pen& world, const Site& site, double distance, Detail detail);

/// The platforms at the start.
void drawStation(const Pen& world, const Site& site, Detail detail);

void drawFinishGate(const Pen& world, const Site& site);

/// Tunnel walls and hoops between two distances, wherever they hide nothing.
void drawFlyThroughs(const Pen& world, const Site& site, double from, double to, Detail detail);

}  // namespace heartline
