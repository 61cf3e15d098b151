// What the builders of fixed things need to know.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "heartline/course/sight.hpp"
#include "heartline/course/terrain.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/scenery/mesh.hpp"
#include "heartline/scenery/preset.hpp"
#include "heartline/scenery/takes.hpp"
#include "heartline/scenery/visit.hpp"

namespace heartline {

enum class Detail { Near, Far, Distant };

struct Landmark {
  LandmarkKind kind;
  Frame base;  ///< On the ground, level, and with its back to the ride.
  int variety;
};

/// The ground that a landmark keeps to itself.
inline constexpr double landmarkRadius = 24;

/// A stretch of the ride that passes through a set piece.
struct Place {
  SetPieceKind kind;
  double from;
  double to;
  /// Of a cutting, to the right and the left. Other track through a wall would leave only shards.
  std::array<bool, 2> walled{true, true};
};

/// In metres.
double lengthOf(SetPieceKind kind);

/// A step along a footpath.
struct Pace {
  Vec2 place;
  Vec2 outwards;  ///< Across the path, away from the track.
  bool joined;    ///< To the one before.
};

/// A stretch of open ground beside the track, where a herd runs.
struct Gallop {
  static constexpr double length = 64;
  double from;
  double side;  ///< 1 for the right, or -1.
};

/// Its holes and its gaps, in order.
std::vector<CourseObject> holesOf(const Course& course);

struct Site {
  /// Takes a copy of the ride, so that a park can be built while another ride is played.
  Site(Ride forRide, Theme inTheme, Quality atQuality);

  /// Runs `draw`, and rubs out what it drew if any of that stands in the sight corridor.
  bool drawIfClear(const Pen& pen, const std::function<void()>& draw) const;
  /// The one at that distance, or within `slack` of it.
  const Place* placeAt(double distance, double slack = 0) const;
  /// Whether a place has the ground there to itself.
  bool nearPlace(const Vec2& spot) const;
  /// On a footpath, or among its stalls.
  bool onPath(const Vec2& spot) const;
  bool nearLandmark(const Vec2& spot, double room) const;
  /// Under any roof.
  bool inTunnel(double distance) const;
  /// From 0 in the open and at a mouth, to 1 well under a roof.
  double depthIndoors(double distance) const;
  bool inGap(double distance) const;
  /// Whether something of that size, standing there, would hide the car from a drone or be in the
  /// way of a giant or a herd.
  bool spoilsShot(const Vec3& base, double height, double reach) const;

  Ride ride;
  Theme theme;
  Quality quality;
  SightCorridor corridor;
  std::vector<Place> places;
  Terrain terrain;
  std::vector<Section> tunnels;  ///< The places that have a roof.
  std::vector<Landmark> landmarks;
  PlanGrid landmarkGrid;
  std::vector<CourseObject> holes = holesOf(ride.course);
  Preset preset = presetOf(quality);
  std::vector<Pace> paths;
  PlanGrid pathGrid;
  PlanGrid placeGrid;  ///< Of points along the places.
  std::vector<Gallop> gallops;
  std::vector<Visit> visits;
  std::vector<Take> takes;
  PlanGrid shotGrid;
};

}  // namespace heartline
