#include "heartline/design/bots.hpp"

#include "heartline/design/solver.hpp"

namespace heartline {

std::vector<Input> perfectInputs(const Chart& chart) {
  const int lastTick = chart.objects.empty() ? 0 : chart.lastTick;
  for (const int slack : {18, 6, 0}) {
    Route route = findRoute(withSlack(chart, slack), {}, lastTick);
    if (!route.firstFault) return std::move(route.inputs);
  }
  // Something has to go, and it should be a coin rather than a life.
  Route greedy = findRoute(chart, {}, lastTick);
  if (playThrough(chart, greedy.inputs).hits == 0) return std::move(greedy.inputs);
  Chart hazards = chart;
  std::erase_if(hazards.objects, [](auto& object) { return !isHazard(object.kind); });
  return findRoute(hazards, {}, lastTick).inputs;
}

}  // namespace heartline
