// What the builders of fixed things need to know.
#pragma once

#include <functional>
#include <vector>

#include "heartline/course/sight.hpp"
#include "heartline/course/terrain.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/scenery/mesh.hpp"
#include "heartline/scenery/preset.hpp"

namespace heartline {

enum class Detail { Near, Far, Distant };

struct Landmark {
  LandmarkKind kind;
  Frame base;  ///< On the ground, level, and with its back to the ride.
  int variety;
};

/// The ground that a landmark keeps to itself.
inline constexpr double landmarkRadius = 24;

/// Its holes and its gaps, in order.
std::vector<CourseObject> holesOf(const Course& course);

struct Site {
  /// Takes a copy of the ride, so that a park can be built while another ride is played.
  Site(Ride forRide, Theme inTheme, Quality atQuality);

  /// Runs `draw`, and rubs out what it drew if any of that stands in the sight corridor.
  bool drawIfClear(const Pen& pen, const std::function<void()>& draw) const;
  bool inTunnel(double distance) const;
  bool inGap(double distance) const;

  Ride ride;
  Theme theme;
  Quality quality;
  Terrain terrain;
  SightCorridor corridor;
  std::vector<Section> tunnels;  ///< The course's, or else one where it spoils no view.
  std::vector<Landmark> landmarks;
  PlanGrid landmarkGrid;
  std::vector<CourseObject> holes = holesOf(ride.course);
  Preset preset = presetOf(quality);
};

}  // namespace heartline
