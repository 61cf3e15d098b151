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
};

Figures figuresOf(const Ride& ride);

}  // namespace heartline
