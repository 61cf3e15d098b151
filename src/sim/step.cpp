#include "heartline/sim/step.hpp"

#include <algorithm>
#include <cstdlib>

#include "heartline/course/dimensions.hpp"

namespace heartline {
namespace {

// The hit boxes in the rules' own units, worked out by the compiler.
constexpr int slideWithin(double metres) {
  return static_cast<int>(metres / size::lanePitch * rules::laneTicks);
}
constexpr int crouchBelow(double height) {
  return 1 + static_cast<int>((size::seatedHead - height) / (size::seatedHead - size::duckedHead) *
                              rules::duckTicks);
}
constexpr int hazardReach =
    slideWithin(size::hazardShare * (size::carWidth + size::hazardWidth) / 2);
constexpr int pickupReach = slideWithin(size::carWidth / 2 + size::pickupShare * size::coinRadius);
constexpr int underBeams = crouchBelow(
    size::beamUnderside + (1 - size::hazardShare) * (size::beamTop - size::beamUnderside) / 2);
constexpr int underCoins = crouchBelow(size::coinHeight - size::pickupShare * size::coinRadius);
static_assert(2 * hazardReach >= rules::laneTicks, "no squeezing between two blocked lanes");
static_assert(underBeams <= underCoins && underCoins <= rules::duckTicks);

void move(RunState& state, Input input) {
  state.lane = std::clamp(state.lane + input.steer, -1, 1);
  state.slide += std::clamp(state.lane * rules::laneTicks - state.slide, -1, 1);

  if (input.duck && !state.duckHeld) state.tapLeft = rules::tapTicks;
  state.duckHeld = input.duck;
  const bool ducking = input.duck || state.tapLeft > 0;
  state.tapLeft = std::max(0, state.tapLeft - 1);
  state.crouch = std::clamp(state.crouch + (ducking ? 1 : -1), 0, rules::duckTicks);
}

bool overLanes(const RunState& state, LaneSet lanes, int reach) {
  return std::any_of(everyLane.begin(), everyLane.end(), [&](int lane) {
    return lanes.has(lane) && std::abs(state.slide - lane * rules::laneTicks) <= reach;
  });
}

bool touches(const RunState& state, const ChartObject& object) {
  switch (object.kind) {
    case ObjectKind::Barrier: return overLanes(state, object.lanes, hazardReach);
    case ObjectKind::Beam:
      return state.crouch < underBeams && overLanes(state, object.lanes, hazardReach);
    case ObjectKind::Coin: break;
  }
  return state.crouch < underCoins && overLanes(state, object.lanes, pickupReach);
}

void strike(RunState& state, Events& events) {
  if (state.safeLeft > 0) return;
  events.hurt = true;
  state.safeLeft = rules::safetyTicks;
  ++state.hits;
  --state.lives;
}

/// Settles the object if the car touches it, or leaves it behind untouched.
void meet(const ChartObject& object, std::uint64_t bit, RunState& state, Events& events) {
  const bool touched = touches(state, object);
  if (!touched && state.tick < object.leave) return;
  state.settled |= bit;
  if (isHazard(object.kind) && touched) {
    events.struck |= bit;
    strike(state, events);
  } else if (isHazard(object.kind)) {
    events.dodged |= bit;
    state.score += rules::hazardScore;
  } else if (touched) {
    events.collected |= bit;
    ++state.coins;
    state.score += rules::coinScore;
  } else {
    events.missed |= bit;
  }
}

}  // namespace

Stepped step(const Chart& chart, const RunState& state, Input input) {
  Stepped next{state, {state.firstInPlay}};
  RunState& run = next.state;
  if (run.outcome != Outcome::Riding) return next;

  ++run.tick;
  run.safeLeft = std::max(0, run.safeLeft - 1);
  move(run, input);

  const int inPlay =
      std::min(maxObjectsAtOnce, static_cast<int>(chart.objects.size()) - run.firstInPlay);
  for (int i = 0; i < inPlay && chart.objects[run.firstInPlay + i].enter <= run.tick; ++i) {
    const std::uint64_t bit = std::uint64_t{1} << i;
    if ((run.settled & bit) == 0) meet(chart.objects[run.firstInPlay + i], bit, run, next.events);
  }
  for (; (run.settled & 1U) != 0; run.settled >>= 1U) ++run.firstInPlay;

  if (run.lives == 0) {
    run.outcome = Outcome::OutOfLives;
  } else if (run.tick >= chart.lastTick) {
    run.outcome = chart.arrives ? Outcome::Finished : Outcome::Stopped;
    if (chart.arrives) run.score += run.lives * rules::lifeScore;
  }
  return next;
}

Input inputAfter(std::span<const Input> inputs, int tick) {
  return tick < std::ssize(inputs) ? inputs[tick] : Input{};
}

RunState playThrough(const Chart& chart, std::span<const Input> inputs) {
  RunState state;
  while (state.outcome == Outcome::Riding) {
    state = step(chart, state, inputAfter(inputs, state.tick)).state;
  }
  return state;
}

double lateralOf(const RunState& state) {
  return size::lanePitch * state.slide / rules::laneTicks;
}

}  // namespace heartline
