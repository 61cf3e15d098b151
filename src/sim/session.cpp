#include "heartline/sim/session.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include "heartline/track/portable.hpp"

namespace heartline {

Session::Session(Chart chart) : chart_(std::move(chart)) {
  // So that a ride of usual length allocates nothing on the way.
  inputs_.reserve(std::min(chart_.lastTick, 600 * ticksPerSecond));
  log_.reserve(4096);
  restart(firstCountdown);
}

Moment Session::moment() const {
  const auto blend = [&](double Pose::*part) {
    return std::lerp(previousPose_.*part, pose_.*part, share_);
  };
  return {std::max(0.0, state_.tick - 1 + share_),
          overFor_,
          clock_,
          {blend(&Pose::lateral), blend(&Pose::trail), blend(&Pose::crouch), blend(&Pose::arms)},
          hits_.empty() ? std::nullopt : std::optional(hits_.back().state.tick),
          touchedAt_,
          state_};
}

void Session::press(Button button) {
  latch_.press(button);
  if (paused_ || countdown_ > 0) latch_.dropPresses();
}

void Session::advance(double seconds) {
  if (paused_) return;
  clock_ += seconds;
  const double waited = std::min(seconds, countdown_);
  countdown_ -= waited;
  share_ += (seconds - waited) * ticksPerSecond;
  // The margin keeps rounding from deciding which tick a press falls in.
  while (share_ > 1 + 1e-6 && !over()) {
    share_ -= 1;
    const Input pressed = latch_.take();
    apply(pilot_ ? inputAfter(*pilot_, state_.tick) : pressed);
  }
  overFor_ += over() ? secondsOf(std::max(0.0, share_ - 1)) : 0;
  share_ = std::min(share_, 1.0);
}

void Session::restart(double countdown) {
  state_ = {};
  pose_ = previousPose_ = {};
  earned_ = {};
  forgetTheRun();
  resume(countdown);
}

void Session::carryOn(Chart next) {
  chart_ = std::move(next);
  state_.outcome = Outcome::Riding;
  state_.tick = state_.nextThrill = state_.firstInPlay = 0;
  state_.settled = state_.dared = 0;
  forgetTheRun();
}

void Session::forgetTheRun() {
  touchedAt_.assign(chart_.objects.size(), std::nullopt);
  inputs_.clear();
  hits_.clear();
  log_.clear();
  share_ = 1;
  overFor_ = 0;
}

void Session::resume(double countdown) {
  paused_ = false;
  countdown_ = countdown;
  latch_.dropPresses();
}

void Session::stepOnce() {
  const bool wasPaused = paused_;
  resume(0);
  share_ = 1;
  advance(secondsOf(1));
  paused_ = wasPaused;
}

void Session::seek(int tick, std::span<const Input> inputs) {
  const bool wasPaused = paused_;
  restart(0);
  while (state_.tick < tick && !over()) apply(inputAfter(inputs, state_.tick));
  clock_ = secondsOf(state_.tick);
  paused_ = wasPaused;
}

void Session::apply(Input input) {
  if (forgiving_) state_.lives = rules::lives;
  const auto [state, events] = step(chart_, state_, input);
  state_ = state;
  for (std::uint64_t rest = events.collected | events.struck; rest != 0; rest &= rest - 1) {
    touchedAt_[events.first + std::countr_zero(rest)] = state.tick;
  }
  inputs_.push_back(input);
  for (int Points::*part : {&Points::coins, &Points::stars, &Points::dodges, &Points::lateDodges,
                            &Points::thrills, &Points::lives})
    earned_.*part += events.points.*part;
  if (events.hurt)
    hits_.push_back({chart_.objects[events.first + std::countr_zero(events.struck)], state});
  if ((events.collected | events.struck) != 0 || events.points.total() > 0)
    log_.push_back({state.tick, events, state.multiplier, state.chain});

  constexpr double trailSeconds = 0.09;
  previousPose_ = pose_;
  pose_.lateral = lateralOf(state);
  pose_.trail += (pose_.lateral - pose_.trail) * secondsOf(1) / trailSeconds;
  pose_.crouch = static_cast<double>(state.crouch) / rules::duckTicks;
  pose_.arms = static_cast<double>(state.arms) / rules::armTicks;
}

CartState cartAt(const Motion& motion, const Moment& moment) {
  CartState cart = cartAt(motion, moment.tick);
  if (moment.overFor <= 0 || cart.velocity <= 0) return cart;
  const double decay = std::min(0.6, (runOut - 2) / cart.velocity);  // Seconds.
  const double velocity = cart.velocity * portable::exp(-moment.overFor / decay);
  return {cart.distance + (cart.velocity - velocity) * decay, velocity, -velocity / decay};
}

}  // namespace heartline
