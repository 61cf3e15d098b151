#include "heartline/proof/par.hpp"

#include <algorithm>

#include "heartline/proof/bots.hpp"
#include "jump_search.hpp"
#include "routes.hpp"

namespace heartline {
namespace {

/// The ticks on which to spend the meter so that it doubles the most of that run's points.
std::vector<int> bestHeartbeats(const Chart& chart, std::span<const Input> inputs) {
  // By the end of each tick: the points won, and all that has gone into the meter.
  std::vector<std::int64_t> won{0};
  std::vector<int> filled{0};
  for (RunState state; state.outcome == Outcome::Riding;) {
    const Stepped next = step(chart, state, inputAfter(inputs, state.tick));
    state = next.state;
    won.push_back(state.score - next.events.points.lives);
    filled.push_back(state.perfects * rules2::perfectFill + state.goods * rules2::goodFill);
  }
  const int end = static_cast<int>(won.size());
  const auto readyAfter = [&](int tick) {
    const auto full =
        std::lower_bound(filled.begin(), filled.end(), filled[tick] + rules2::fullMeter);
    return std::min(end, static_cast<int>(full - filled.begin()) + 1);
  };
  const auto lastDoubled = [&](int press) {
    return std::min(end, press + rules2::heartbeatTicks) - 1;
  };
  const auto nextAfter = [&](int press) {
    return std::max(readyAfter(press - 1), lastDoubled(press) + 1);
  };

  // With a full meter at each tick: the most that is still to gain, and when to press for it.
  std::vector<std::pair<std::int64_t, int>> best(end + 1, {0, end});
  for (int tick = end - 1; tick > 0; --tick) {
    const std::int64_t gain = won[lastDoubled(tick)] - won[tick - 1] + best[nextAfter(tick)].first;
    best[tick] = std::max(best[tick + 1], {gain, tick});
  }
  std::vector<int> presses;
  for (int tick = best[readyAfter(0)].second; tick < end; tick = best[nextAfter(tick)].second)
    presses.push_back(tick);
  return presses;
}

}  // namespace

std::vector<Input> parInputs(const Chart& chart) {
  std::vector<Input> best = perfectInputs(chart);
  const auto consider = [&](const std::vector<Input>& inputs) {
    if (playThrough(chart, inputs).score > playThrough(chart, best).score) best = inputs;
  };
  const auto richest = [&](std::span<const int> heartbeats) {
    return searchWithJumps(chart, {}, chart.lastTick, {Goal::Score, false, false, heartbeats})
        .inputs;
  };
  std::vector<Input> inputs = richest({});
  if (!hasJump(chart.rules)) {
    raiseHands(chart, inputs);
    consider(inputs);
    return best;
  }
  const std::vector<int> heartbeats = bestHeartbeats(chart, inputs);
  for (const int tick : heartbeats) inputs[tick - 1].heartbeat = true;
  consider(inputs);
  // With those fixed, another line may pay more: hazards that shatter are in nobody's way.
  if (!heartbeats.empty()) consider(richest(heartbeats));
  return best;
}

}  // namespace heartline
