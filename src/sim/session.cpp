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
  return {std::max(0.0, state_.tick - 1 + share_),
          overFor_,
          clock_,
          blended(previousPose_, pose_, share_),
          hits_.empty() ? std::nullopt : std::optional(hits_.back().state.tick),
          touchedAt_,
          state_,
          perfectAt_};
}

Pose Session::poseAt(double tick) const {
  const auto kept = static_cast<int>(latePoses_.size());
  const double held = std::clamp<double>(tick, std::max(0, state_.tick - kept + 1), state_.tick);
  const auto before = static_cast<int>(held);
  return blended(latePoses_[before % kept], latePoses_[(before + 1) % kept], held - before);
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
  state_ = startState_;
  pose_ = previousPose_ = {lateralOf(state_), lateralOf(state_)};
  earned_ = startEarned_;
  forgetTheRun();
  resume(countdown);
}

void Session::startOn(Chart next) {
  chart_ = std::move(next);
  startState_ = {};
  startEarned_ = {};
  restart(0);
}

void Session::carryOn(Chart next, Boon boon) {
  chart_ = std::move(next);
  state_ = withBoon(state_, boon);
  state_.outcome = Outcome::Riding;
  for (int* tick : {&state_.tookOff, &state_.landsAt})
    *tick = std::max(longAgo, *tick - state_.tick);
  state_.tick = state_.nextThrill = state_.nextMark = state_.firstInPlay = 0;
  state_.tuck = Grade::None;
  state_.settled = state_.dared = 0;
  startState_ = state_;
  startEarned_ = earned_;
  forgetTheRun();
}

void Session::forgetTheRun() {
  touchedAt_.assign(chart_.objects.size(), std::nullopt);
  latePoses_.assign(2 * ticksPerSecond + 1, pose_);
  inputs_.clear();
  hits_.clear();
  log_.clear();
  perfectAt_.reset();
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
  const int rings = std::exchange(state_, state).ringsInSet;
  const std::uint64_t touched = events.collected | events.struck | events.shattered;
  for (std::uint64_t rest = touched; rest != 0; rest &= rest - 1) {
    touchedAt_[events.first + std::countr_zero(rest)] = state.tick;
  }
  inputs_.push_back(input);
  for (int Points::*part :
       {&Points::coins, &Points::stars, &Points::dodges, &Points::lateDodges, &Points::thrills,
        &Points::lives, &Points::gems, &Points::rings, &Points::moments, &Points::heartbeat})
    earned_.*part += events.points.*part;
  if (events.hurt)
    hits_.push_back(
        hitOn(chart_, chart_.objects[events.first + std::countr_zero(events.struck)], state));
  if (events.grade == Grade::Perfect) perfectAt_ = state.tick;
  if (touched != 0 || events.points.total() > 0 || events.grade != Grade::None || events.jumped ||
      events.slammed || events.landed || events.heartbeatBegan)
    log_.push_back({state.tick, events, state.multiplier, state.chain, rings});
  previousPose_ = std::exchange(pose_, poseAfter(pose_, state, chart_.rules));
  latePoses_[state.tick % latePoses_.size()] = pose_;
}

CartState cartAt(const Motion& motion, const Moment& moment) {
  CartState cart = cartAt(motion, moment.tick);
  cart.distance += moment.shift;
  if (moment.overFor <= 0 || cart.velocity <= 0) return cart;
  const double decay = std::min(0.6, (runOut - 2) / cart.velocity);  // Seconds.
  const double velocity = cart.velocity * portable::exp(-moment.overFor / decay);
  return {cart.distance + (cart.velocity - velocity) * decay, velocity, -velocity / decay};
}

}  // namespace heartline
