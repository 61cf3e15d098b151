// Finds how late a player hears the sound, from taps that they make in time with a click.
#pragma once

#include <optional>
#include <vector>

namespace heartline {

struct Calibration {
  static constexpr double period = 0.75;  ///< Seconds from click to click, from 0.
  static constexpr double longest = 120;
  static constexpr int tapsWanted = 12;

  double clock = -period;
  std::vector<double> taps{};  ///< How long after its click each came.

  void tap(double at);
  bool complete() const { return taps.size() >= tapsWanted; }
  /// Of a complete one. None if the taps were too uneven to tell.
  std::optional<double> latency() const;
};

}  // namespace heartline
