// The ride's own structure.
#pragma once

#include "heartline/course/dimensions.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/course/terrain.hpp"
#include "heartline/render/mesh.hpp"

namespace heartline {

enum class Detail { Near, Far };

/// What the builders of fixed things need to know.
struct Site {
  const Ride& ride;
  const Theme& theme;
  const Terrain& terrain;
  const SightCorridor& corridor;
};

namespace gauge {
inline constexpr double railRadius = 0.12;
/// From the middle to a rail's centre.
inline double rail(double openness) {
  return std::lerp(size::narrowTrackWidth, size::trackWidth, openness) / 2 - railRadius;
}
inline constexpr double deck = -0.06;  ///< The top of the lane strips.
inline constexpr double laneWidth = 1.04;
inline constexpr double spine = -0.62;
inline constexpr double spineRadius = 0.3;
}  // namespace gauge

/// Rails, lanes, ties, spine and drives between two distances.
void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail);

/// A support for the track at that distance, if one can reach the ground and miss the ride.
void drawSupport(const Pen& world, const Site& site, double distance, Detail detail);

/// The platforms at the start.
void drawStation(const Pen& world, const Site& site);

void drawFinishGate(const Pen& world, const Site& site);

}  // namespace heartline
