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
    if (hit.hazard.kind == ObjectKind::Beam) input.steer = 0;
    state = step(empty, state, input).state;
    if (!touches(state, hit.hazard)) return late;
  }
  return std::nullopt;
}

std::string milliseconds(int ticks) {
  return std::to_string(10 * std::max(1, (100 * ticks + ticksPerSecond / 2) / ticksPerSecond)) +
         " ms";
}

std::string explainBeam(const Hit& hit, std::span<const Input> inputs) {
  if (const auto late = ticksLate(hit, inputs)) {
    return hit.state.arms > 0 ? "Your hands were still up: ducked " + milliseconds(*late) + " late"
                              : "Ducked " + milliseconds(*late) + " late";
  }
  for (int tick = std::max(0, hit.state.tick - ticksPerSecond); tick < hit.state.tick; ++tick) {
    if (inputAfter(inputs, tick).duck) return "Came up too soon: hold the duck until it has passed";
  }
  return "Duck under beams";
}

std::string explainBarrier(const Hit& hit, std::span<const Input> inputs) {
  if (hit.state.tick > hit.hazard.enter) return "Moved back too soon";
  if (const auto late = ticksLate(hit, inputs)) return "Moved " + milliseconds(*late) + " late";
  std::vector<std::string> open;
  for (const auto& [lane, name] : laneNames) {
    if (!hit.hazard.lanes.has(lane)) open.emplace_back(name);
  }
  if (open.empty()) return "No lane was open";
  return open.size() == 1 ? "The " + open[0] + " lane was open"
                          : "The " + open[0] + " and " + open[1] + " lanes were open";
}

}  // namespace

std::string explain(const Hit& hit, std::span<const Input> inputs) {
  return hit.hazard.kind == ObjectKind::Beam ? explainBeam(hit, inputs)
                                             : explainBarrier(hit, inputs);
}

}  // namespace heartline
