#include "heartline/sim/explain.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace heartline {
namespace {

constexpr int hindsight = 40;  // Ticks after a hit in which a press still counts as an attempt.

/// How many ticks after the hit the presses that were really made would have cleared the hazard.
std::optional<int> ticksLate(const Hit& hit, std::span<const Input> inputs) {
  const Chart empty{{}, maxRideTicks};
  ChartObject hazard = hit.hazard;
  if (isJumped(hazard.kind)) hazard.kind = ObjectKind::Barrier;  // Only steering is asked about.
  RunState state = hit.state;
  state = {.tick = state.tick,
           .lane = state.lane,
           .slide = state.slide,
           .crouch = state.crouch,
           .tapLeft = state.tapLeft,
           .arms = state.arms,
           .duckHeld = state.duckHeld};
  for (int late = 1; late <= hindsight; ++late) {
    Input input = inputAfter(inputs, state.tick);
    if (isDuckedUnder(hit.hazard.kind)) input.steer = 0;
    state = step(empty, state, input).state;
    if (!touches(state, hazard)) return late;
  }
  return std::nullopt;
}

Sentence mistakeInDucking(const Hit& hit, std::span<const Input> inputs) {
  if (hit.state.inAir() && hit.state.tapLeft == 0) return say(Say::StillInAir);
  if (hit.state.inAir())
    return say(Say::SlammedLate, millisecondsOf(hit.state.landsAt - hit.state.tick));
  if (const auto late = ticksLate(hit, inputs))
    return say(hit.state.arms > 0 ? Say::HandsStillUp : Say::DuckedLate, millisecondsOf(*late));
  for (int tick = std::max(0, hit.state.tick - ticksPerSecond); tick < hit.state.tick; ++tick) {
    if (inputAfter(inputs, tick).duck) return say(Say::RoseTooSoon);
  }
  return say(Say::DidNotDuck, traitsOf(hit.hazard.kind).name);
}

Sentence mistakeInSteering(const Hit& hit, std::span<const Input> inputs) {
  if (hit.state.tick > hit.hazard.enter) return say(Say::MovedBackTooSoon);
  if (const auto late = ticksLate(hit, inputs)) return say(Say::MovedLate, millisecondsOf(*late));
  if (hit.state.inAir()) return say(Say::TooTallToJump, traitsOf(hit.hazard.kind).name);
  if (traitsOf(hit.hazard.kind).rolls > 0) return say(Say::RunawayInLane);
  std::vector<Sentence::Term> open;
  for (const auto& [lane, name] : laneNames) {
    if (!hit.hazard.lanes.has(lane)) open.emplace_back(name);
  }
  if (open.empty()) return say(Say::NoLaneOpen);
  return {open.size() == 1 ? Say::OneLaneOpen : Say::TwoLanesOpen, open};
}

/// The tick of the first press of jump from `from` on, within hindsight of the hit.
std::optional<int> jumpPressed(const Hit& hit, std::span<const Input> inputs, int from) {
  for (int tick = std::max(1, from); tick <= hit.state.tick + hindsight; ++tick) {
    if (inputAfter(inputs, tick - 1).raise && (tick == 1 || !inputAfter(inputs, tick - 2).raise))
      return tick;
  }
  return std::nullopt;
}

Sentence mistakeInJumping(const Hit& hit, std::span<const Input> inputs) {
  const RunState& state = hit.state;
  const char* name = traitsOf(hit.hazard.kind).name;
  const bool cameDown = state.landsAt > hit.hazard.enter - hindsight / 2;
  if (!cameDown && state.tick > hit.hazard.enter) return say(Say::MovedBackTooSoon);
  const auto steeredLate = ticksLate(hit, inputs);
  if (!hit.takeOff) {
    if (steeredLate && !cameDown) return say(Say::MovedLate, millisecondsOf(*steeredLate));
    const bool hopeless = hit.hazard.leave - hit.hazard.enter >= rules2::longestHang;
    return say(hopeless ? Say::TooLongToJump : Say::TooHeavyToJump, name);
  }
  if (cameDown && state.tookOff <= hit.takeOff->last) {
    if (state.tookOff >= hit.takeOff->first && state.slammed) return say(Say::SlammedTooSoon);
    return say(Say::JumpedEarly, millisecondsOf(hit.takeOff->first - state.tookOff));
  }
  if (cameDown) return say(Say::JumpedLate, millisecondsOf(state.tookOff - hit.takeOff->last));
  if (const auto pressed = jumpPressed(hit, inputs, state.tick))
    return say(Say::JumpedLate, millisecondsOf(*pressed - hit.takeOff->last));
  if (steeredLate) return say(Say::MovedLate, millisecondsOf(*steeredLate));
  return say(Say::DidNotJump, name);
}

}  // namespace

Sentence titleOf(const Mark& mark) {
  constexpr std::array<Say, featureNames.size()> titles{
      Say::Airtime,   Say::Ejector,  Say::Force,     Say::Loop,
      Say::Immelmann, Say::DiveLoop, Say::ZeroGRoll, Say::Corkscrew};
  return say(titles.at(static_cast<std::size_t>(mark.feature)), mark.tenths / 10.0);
}

int millisecondsOf(int ticks) {
  return 10 * std::max(1, (100 * ticks + ticksPerSecond / 2) / ticksPerSecond);
}

Sentence mistakeOf(const Hit& hit, std::span<const Input> inputs) {
  if (isJumped(hit.hazard.kind)) return mistakeInJumping(hit, inputs);
  return isDuckedUnder(hit.hazard.kind) ? mistakeInDucking(hit, inputs)
                                        : mistakeInSteering(hit, inputs);
}

}  // namespace heartline
