#include "heartline/audio/follower.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace heartline {

Playback Follower::next(double time, double seconds) {
  // A delay-locked loop, which passes what is slower than this and smooths away the rest.
  constexpr double bandwidth = 2 * pi * 0.4;
  if (std::abs(time - expected_) > 0.1) expected_ = time;
  const double late = time - expected_;
  const double now = expected_ + std::numbers::sqrt2 * bandwidth * seconds * late;
  pace_ = std::clamp(pace_ + bandwidth * bandwidth * seconds * late, 0.5, 2.0);
  expected_ = now + pace_ * seconds;

  Playback playback = fix_.playback;
  const double since = now - fix_.time;
  playback.seconds += playback.rate * (since + fix_.latency);
  if (since > Session::longestFrame) playback.rate = 0;  // The ride is waiting too.
  return playback;
}

}  // namespace heartline
