#include "heartline/proof/bots.hpp"

#include <algorithm>

#include "heartline/proof/solver.hpp"
#include "routes.hpp"

namespace heartline {
namespace {

std::vector<Input> cleanestRoute(const Chart& full) {
  const Chart chart = stripped(full, true);
  const int lastTick = chart.objects.empty() ? 0 : chart.lastTick;
  for (const int slack : {18, 6}) {
    Route route = sketchRoute(withRoom(chart, slack), {}, lastTick);
    if (!route.firstFault) return std::move(route.inputs);
  }
  Route greedy = findRoute(chart, {}, lastTick);
  if (playThrough(chart, greedy.inputs).hits == 0) return std::move(greedy.inputs);
  // Something has to go, and it should be a coin rather than a life.
  return findRoute(stripped(full, false), {}, lastTick).inputs;
}

}  // namespace

std::vector<Input> perfectInputs(const Chart& chart) {
  std::vector<Input> inputs = cleanestRoute(chart);
  inputs.resize(chart.lastTick);
  if (!hasJump(chart.rules)) raiseHands(chart, inputs);
  return inputs;
}

bool losesWithoutSkill(const Chart& chart) {
  const std::array<Input, 5> habits{{{}, {-1}, {1}, {0, true}, {0, false, true}}};
  return std::all_of(habits.begin(), habits.end(), [&](Input held) {
    return playThrough(chart, std::vector(chart.lastTick, held)).outcome == Outcome::OutOfLives;
  });
}

}  // namespace heartline
