// A coaster as another tool describes it: a line in space, with no objects.
#pragma once

#include <string>
#include <vector>

#include "heartline/track/curve.hpp"

namespace heartline {

/// A lift, launch, brake or station, as its designer set it. Metres, m/s and m/s^2.
struct Machine {
  double from = 0;
  double to = 0;
  double speed = 0;  ///< It brings a slower train up to this.
  double acceleration = HUGE_VAL;
  double limit = HUGE_VAL;  ///< It brings a faster one down to this.
  double deceleration = HUGE_VAL;
  bool station = false;

  /// On a track that many times the size, where it gives the same forces.
  Machine scaled(double factor) const {
    const double faster = std::sqrt(factor);
    return {factor * from,  factor * to,  faster * speed, acceleration,
            faster * limit, deceleration, station};
  }
};

struct Trace {
  std::string name{};
  CurveShape shape{};       ///< Y up. Closed only if the file says so.
  std::vector<Vec3> ups{};  ///< One for each point, or none.
  bool unitless = false;
  std::vector<Machine> machines{};      ///< In order, and apart.
  std::vector<std::string> notes{};     ///< How its file was read.
  std::vector<std::string> warnings{};  ///< What was left out of it.
};

}  // namespace heartline
