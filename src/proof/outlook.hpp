// Which presses are worth trying at a tick. Leaving out the others is what makes a search quick.
#pragma once

#include "heartline/sim/step.hpp"

namespace heartline {

struct Outlook {
  bool steer = false;
  bool duck = false;
  bool hold = false;  ///< A duck, past its tap.
  bool rise = false;
  bool jump = false;
  bool keepJump = false;  ///< Pressing it just before landing.
  int lastToJump = 0;     ///< When the last thing near that calls for a jump is behind the car.
};

/// For the presses that the tick after `tick` takes in, from the chart's object `first` on. A
/// `thorough` outlook leaves out only presses that can gain nothing. The other keeps to those that
/// a person would make.
Outlook outlookAt(const Chart& chart, int first, int tick, bool thorough);

}  // namespace heartline
