// The numbers that describe a ride. docs/check.md defines each.
#pragma once

#include <optional>

#include "heartline/course/ride.hpp"

namespace heartline {

struct Figures {
  double length = 0;
  double duration = 0;
  int hazards = 0;
  int coins = 0;
  double coverage = 0;
  std::optional<double> firstObject;  ///< A share of the length.
  std::optional<double> firstHazardTime;
  double minUpY = 1;
  double maxLevelLean = 0;  ///< Degrees.
  double maxRollRate = 0;   ///< Degrees a metre.
  int gems = 0;
  int rings = 0;
  int gaps = 0;
  int moments = 0;
  int inversions = 0;
  double maxG = 1;
  double minG = 1;
  double maxLateralG = 0;
  double topSpeed = 0;
  double thrillShare = 0;  ///< Of the time: in airtime, or inverted.
};

Figures figuresOf(const Ride& ride);

/// The share of the hazards that are reached within 30 ms of a beat or a half beat, counted from
/// the start at that many beats a minute.
std::optional<double> onBeatShare(const Ride& ride, double tempo);
/// The same for the ride's own music.
std::optional<double> onBeatShare(const Ride& ride);

}  // namespace heartline
