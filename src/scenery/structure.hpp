// The ride's own structure.
#pragma once

#include <cmath>

#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// A lane lies between two rails, and shares each with its neighbour, so there are four in all. In
/// a narrow section the outer two merge into the middle lane's.
namespace gauge {
inline constexpr double rail = size::lanePitch / 2;  ///< From the middle of a lane.
inline constexpr double railRadius = 0.115;          ///< Its top is level with the frame.
inline constexpr double deck = -0.08;  ///< The top of the ties, and of what lies on them.
inline constexpr double decal = deck + 0.025;
inline constexpr double spine = -0.6;
/// From the middle of the track to the outermost rail.
inline double edge(double openness) {
  return size::lanePitch * openness + rail;
}
}  // namespace gauge

Paint railPaint(const Theme& theme);

/// Rails, ties, spines and drives between two distances.
void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail);

/// Supports between two distances, wherever they can reach the ground and miss the ride.
void drawSupports(const Pen& world, const Site& site, double from, double to, Detail detail);

/// Fences and undergrowth between two distances, wherever the ground is near.
void drawVerge(const Pen& world, const Site& site, double from, double to);

/// The platforms at the start.
void drawStation(const Pen& world, const Site& site, Detail detail);

void drawFinishGate(const Pen& world, const Site& site);

/// Tunnel walls and hoops between two distances, wherever they hide nothing.
void drawFlyThroughs(const Pen& world, const Site& site, double from, double to, Detail detail);

}  // namespace heartline
