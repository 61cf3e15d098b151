// Suits the picture to the display, and to the machine behind it.
#pragma once

#include <optional>

#include "heartline/course/quality.hpp"

namespace heartline {

inline constexpr double largestScale = 3;

/// For a display with that many dots an inch.
double scaleForDensity(double dots);

/// Judges the frames a few seconds at a time, by their median, so that no stall counts.
class FramePace {
 public:
  /// Whether that frame ends a spell that was too slow to play well.
  bool endsSlowSpell(double seconds, int refreshRate);

 private:
  double elapsed_ = 0;
  int frames_ = 0;
  int slowFrames_ = 0;
};

/// None below the lowest.
std::optional<Quality> qualityBelow(Quality quality);

}  // namespace heartline
