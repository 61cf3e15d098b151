#include "heartline/sim/pose.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

/// A tick's worth of the way, with that lag in seconds.
double eased(double from, double to, double lag) {
  return from + (to - from) * secondsOf(1) / lag;
}

/// Every jump leaves the track as briskly as any other, so a long one is flat at the top.
double liftIn(const RunState& state, double before) {
  constexpr double ticksToRise = 11;  // If it kept its first speed.
  if (!state.inAir()) return 0;
  const int left = state.landsAt - state.tick;
  if (state.slammed) return before * left / (left + 1.0);
  const double hang = state.landsAt - state.tookOff + 1;
  return 1 - portable::pow(std::abs(1 - 2 * left / hang), std::max(2.0, hang / ticksToRise / 2));
}

/// A spring let go from 1, that many ticks ago.
double wobble(int ticks) {
  return portable::exp(-ticks / 11.0) * portable::cos(ticks / 6.5);
}

}  // namespace

Pose poseAfter(const Pose& before, const RunState& state, int rules) {
  Pose pose = before;
  pose.lateral = lateralOf(state);
  pose.trail = eased(pose.trail, pose.lateral, 0.09);
  pose.crouch = static_cast<double>(state.crouch) / rules::duckTicks;
  if (!hasJump(rules)) {
    pose.arms = static_cast<double>(state.arms) / rules::armTicks;
    return pose;
  }
  pose.lift = liftIn(state, before.lift);
  pose.rise = eased(pose.rise, pose.lift, 0.12);
  pose.arms = eased(pose.arms, state.inAir() && state.tapLeft == 0 ? 1 : 0, 0.05);
  const int sinceChange =
      std::min(state.tick - (state.inAir() ? state.tookOff : state.landsAt), ticksPerSecond);
  pose.stretch = (state.inAir() ? 1 : -1) * wobble(sinceChange);
  pose.surge = eased(pose.surge, state.heartbeatLeft > 0 ? 1 : 0, 0.1);
  return pose;
}

Pose blended(const Pose& from, const Pose& to, double share) {
  Pose pose;
  for (double Pose::*part : {&Pose::lateral, &Pose::trail, &Pose::crouch, &Pose::arms, &Pose::lift,
                             &Pose::rise, &Pose::stretch, &Pose::surge})
    pose.*part = std::lerp(from.*part, to.*part, share);
  return pose;
}

}  // namespace heartline
