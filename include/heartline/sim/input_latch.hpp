// Turns button events, which come at any time, into one Input a tick without losing any.
#pragma once

#include <deque>

#include "heartline/sim/step.hpp"

namespace heartline {

enum class Button { Left, Right, Duck, Raise };

class InputLatch {
 public:
  void press(Button button);
  void release(Button button);

  /// Forgets presses that no tick has used. Held buttons stay held.
  void dropPresses();
  void releaseAll() { *this = {}; }

  /// The input for the next tick. Two quick lane presses take a tick each.
  Input take();

 private:
  std::deque<int> steers_;
  int duckKeysDown_ = 0;  ///< Several keys can stand for one button.
  int raiseKeysDown_ = 0;
  bool duckPressed_ = false;
  bool ducked_ = false;
};

}  // namespace heartline
