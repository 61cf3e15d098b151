#include "heartline/player/display.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {

double scaleForDensity(double dots) {
  constexpr double usual = 96;
  // Displays state their size loosely, so a small excess is ignored.
  return dots < 1.4 * usual ? 1 : std::min(largestScale, std::round(2 * dots / usual) / 2);
}

bool FramePace::endsSlowSpell(double seconds, int refreshRate) {
  constexpr double spell = 3;
  const double slowestRate = std::min(45.0, 0.75 * refreshRate);
  ++frames_;
  slowFrames_ += static_cast<int>(seconds * slowestRate > 1);
  if ((elapsed_ += seconds) < spell) return false;
  const bool slow = 2 * slowFrames_ > frames_;
  *this = {};
  return slow;
}

std::optional<Quality> qualityBelow(Quality quality) {
  if (quality == Quality::Low) return std::nullopt;
  return quality == Quality::High ? Quality::Medium : Quality::Low;
}

}  // namespace heartline
