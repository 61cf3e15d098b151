#include "heartline/sim/input_latch.hpp"

#include <algorithm>
#include <utility>

namespace heartline {

void InputLatch::press(Button button) {
  if (button == Button::Duck || button == Button::Raise) {
    Hold& hold = button == Button::Duck ? duck_ : raise_;
    ++hold.keysDown;
    hold.pressed = true;
  } else if (button == Button::Heartbeat) {
    heartbeat_ = true;
  } else {
    steers_.push_back(button == Button::Left ? -1 : 1);
  }
}

void InputLatch::release(Button button) {
  if (button == Button::Duck) duck_.keysDown = std::max(0, duck_.keysDown - 1);
  if (button == Button::Raise) raise_.keysDown = std::max(0, raise_.keysDown - 1);
}

void InputLatch::dropPresses() {
  steers_.clear();
  duck_.pressed = raise_.pressed = heartbeat_ = false;
}

bool InputLatch::Hold::take() {
  // The rules see a new press only after a tick with the button up. Rising from a duck takes
  // several ticks, so that one tick exposes nobody.
  const bool needsGap = pressed && held;
  held = !needsGap && (pressed || keysDown > 0);
  pressed = needsGap;
  return held;
}

Input InputLatch::take() {
  Input input{0, duck_.take(), raise_.take(), std::exchange(heartbeat_, false)};
  if (!steers_.empty()) {
    input.steer = steers_.front();
    steers_.pop_front();
  }
  return input;
}

}  // namespace heartline
