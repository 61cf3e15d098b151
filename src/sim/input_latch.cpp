#include "heartline/sim/input_latch.hpp"

#include <algorithm>

namespace heartline {

void InputLatch::press(Button button) {
  if (button == Button::Duck) {
    ++duckKeysDown_;
    duckPressed_ = true;
  } else if (button == Button::Raise) {
    ++raiseKeysDown_;
  } else {
    steers_.push_back(button == Button::Left ? -1 : 1);
  }
}

void InputLatch::release(Button button) {
  if (button == Button::Duck) duckKeysDown_ = std::max(0, duckKeysDown_ - 1);
  if (button == Button::Raise) raiseKeysDown_ = std::max(0, raiseKeysDown_ - 1);
}

void InputLatch::dropPresses() {
  steers_.clear();
  duckPressed_ = false;
}

Input InputLatch::take() {
  Input input;
  if (!steers_.empty()) {
    input.steer = steers_.front();
    steers_.pop_front();
  }
  // The rules see a new press only after a tick with the button up. Coming down from a duck takes
  // several ticks, so that one tick exposes nobody.
  const bool needsGap = duckPressed_ && ducked_;
  input.duck = !needsGap && (duckPressed_ || duckKeysDown_ > 0);
  duckPressed_ = needsGap;
  ducked_ = input.duck;
  input.raise = raiseKeysDown_ > 0;
  return input;
}

}  // namespace heartline
