// A ride's beats, in ticks.
#pragma once

#include <cmath>

#include "heartline/course/ride.hpp"

namespace heartline {

class Rhythm {
 public:
  static constexpr double half = 0.5;

  explicit Rhythm(const Course& course) : beats_(beatsOf(course.music, course.theme)) {}

  /// The first tick from that one on that is a whole number of `division` beats.
  int from(int tick, double division = half) const {
    const double beat = division * std::ceil(beats_.beatAt(secondsOf(tick - 0.49)) / division);
    return std::max(tick, static_cast<int>(std::lround(ticksPerSecond * beats_.secondsAt(beat))));
  }

  /// Of the coin after one on that tick: a half beat on, or what is nearest to that in a very slow
  /// or a very fast song.
  int nextCoin(int tick) const {
    const double beat = beats_.lengthAt(beats_.beatAt(secondsOf(tick)));
    return from(tick + 23, beat > 0.78 ? half / 2 : half);
  }

 private:
  BeatGrid beats_;
};

}  // namespace heartline
