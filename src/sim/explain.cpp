#include "heartline/sim/explain.hpp"

#include <algorithm>
#include <optional>

namespace heartline {
namespace {

constexpr int hindsight = 40;  // Ticks after a hit in which a press still counts as an attempt.

/// How many ticks after the hit the presses that were really made would have cleared the hazard.
std::optional<int> ticksLate(const Hit& hit, std::span<const Input> inputs) {
  const Chart empty{{}, maxRideTicks};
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
    if (!touches(state, hit.hazard)) return late;
  }
  return std::nullopt;
}

int milliseconds(int ticks) {
  return 10 * std::max(1, (100 * ticks + ticksPerSecond / 2) / ticksPerSecond);
}

Sentence mistakeInDucking(const Hit& hit, std::span<const Input> inputs) {
  if (const auto late = ticksLate(hit, inputs))
    return say(hit.state.arms > 0 ? Say::HandsStillUp : Say::DuckedLate, milliseconds(*late));
  for (int tick = std::max(0, hit.state.tick - ticksPerSecond); tick < hit.state.tick; ++tick) {
    if (inputAfter(inputs, tick).duck) return say(Say::RoseTooSoon);
  }
  return say(Say::DidNotDuck, traitsOf(hit.hazard.kind).name);
}

Sentence mistakeInSteering(const Hit& hit, std::span<const Input> inputs) {
  if (hit.state.tick > hit.hazard.enter) return say(Say::MovedBackTooSoon);
  if (const auto late = ticksLate(hit, inputs)) return say(Say::MovedLate, milliseconds(*late));
  std::vector<Sentence::Term> open;
  for (const auto& [lane, name] : laneNames) {
    if (!hit.hazard.lanes.has(lane)) open.emplace_back(name);
  }
  if (open.empty()) return say(Say::NoLaneOpen);
  return {open.size() == 1 ? Say::OneLaneOpen : Say::TwoLanesOpen, open};
}

}  // namespace

Sentence mistakeOf(const Hit& hit, std::span<const Input> inputs) {
  return isDuckedUnder(hit.hazard.kind) ? mistakeInDucking(hit, inputs)
                                        : mistakeInSteering(hit, inputs);
}

}  // namespace heartline
