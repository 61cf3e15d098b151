// Keeps the sound with the ride. The ride runs by the system's clock and never asks the sound
// device; the device has a clock of its own, and calls at uneven times.
#pragma once

#include "heartline/audio/sounds.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

/// Where the ride was at a time of the system's clock.
struct Fix {
  Playback playback{};
  double time = 0;
  double latency = 0;  ///< Seconds by which the sound must be made early, to be heard on time.
};

class Follower {
 public:
  void set(const Fix& fix) { fix_ = fix; }

  /// For a buffer of that many seconds, which the device asks for at that time.
  Playback next(double time, double seconds);

 private:
  Fix fix_;
  double expected_ = -HUGE_VAL;  ///< When the device would next call, if it called evenly.
  double pace_ = 1;              ///< Real seconds to one of the device's.
};

}  // namespace heartline
