// Turns button events, which come at any time, into one Input a tick without losing any.
#pragma once

#include <deque>

#include "heartline/sim/step.hpp"

namespace heartline {

enum class Button { Left, Right, Duck, Raise, Heartbeat };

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
  /// A button that the rules see as held, however briefly it was down.
  struct Hold {
    int keysDown = 0;  ///< Several keys can stand for one button.
    bool pressed = false;
    bool held = false;

    bool take();
  };

  std::deque<int> steers_;
  Hold duck_;
  Hold raise_;
  bool heartbeat_ = false;
};

}  // namespace heartline
