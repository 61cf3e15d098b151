// Each park has a giant, which flies beside the car for a few seconds of a ride.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/course/theme.hpp"

namespace heartline {

/// It swoops in behind the car, draws ahead and looks back at the rider, and then crosses the track
/// and climbs away.
struct Visit {
  static constexpr int stride = 12;  ///< Ticks between two points of its line.
  static constexpr double seconds = 12;

  int from = 0;                 ///< A tick.
  double side = 1;              ///< Of the track: 1 for the right, and -1 for the left.
  std::vector<Vec3> line{};     ///< That its head flies along.
  std::vector<double> flown{};  ///< Metres to each point of that.
};

/// The one that is under way at that tick, if any.
const Visit* visitAt(std::span<const Visit> visits, double tick);

struct GiantPose {
  static constexpr double joint = 1;  ///< Metres from one frame of the spine to the next.

  std::array<Frame, 40> spine{};  ///< From the nape to the tail.
  Frame head{};
  double size = 1;  ///< It grows out of nothing far off, and shrinks to it.
  double beat = 0;  ///< Of its wings, in radians.
  double roar = 0;  ///< From 0 to 1.
};

/// A park's build tells which giant it has.
GiantPose giantPoseOf(const Visit& visit, const Ride& ride, Build build, double tick);

struct Ball {
  Vec3 middle;
  double radius;
};

/// Together they hold all of it, however its wings beat.
std::array<Ball, 12> roomOfGiant(const GiantPose& pose, Build build);

}  // namespace heartline
