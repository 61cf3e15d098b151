#include "routes.hpp"

#include <algorithm>
#include <utility>

#include "heartline/proof/fairness.hpp"

namespace heartline {

Chart withRoom(const Chart& chart, int ticks) {
  if (!hasJump(chart.rules)) return withSlack(chart, ticks);
  constexpr int crossing = 32;  // Ticks from one side to the other, and a stride of the search.
  const Chart hazards = stripped(chart, false);
  const auto roomBetween = [&](std::ptrdiff_t first) {
    if (first < 0 || first + 1 >= std::ssize(hazards.objects)) return ticks;
    const int gap = hazards.objects[first + 1].enter - hazards.objects[first].leave;
    return gap < 0 ? ticks : (gap - crossing) / 2;
  };
  Chart roomy = chart;
  std::ptrdiff_t index = 0;
  for (ChartObject& object : roomy.objects) {
    if (!isHazard(object.kind)) continue;
    int room = std::min(roomBetween(index - 1), roomBetween(index));
    ++index;
    if (const auto takeOff = isJumped(object.kind) ? takeOffFor(chart, object) : std::nullopt)
      room = std::min(room, (takeOff->last - takeOff->first - 8) / 2);
    room = std::min(ticks, std::max(slackTicks, room));
    object.enter = std::max(1, object.enter - room);
    object.leave = std::min(chart.lastTick, object.leave + room);
  }
  return withSlack(std::move(roomy), 0);  // Which puts them back in order.
}

void raiseHands(const Chart& chart, std::vector<Input>& inputs) {
  const auto hold = [&](int first, int last, bool raise) {
    for (int tick = std::max(0, first); tick < std::min(last, chart.lastTick); ++tick)
      inputs[tick].raise = raise;
  };
  for (const Thrill& thrill : chart.thrills)
    hold(thrill.first - rules::armTicks, thrill.last, true);
  for (const ChartObject& object : chart.objects) {
    if (traitsOf(object.kind).answer == Answer::RaiseHands)
      hold(object.enter - rules::armTicks, object.leave, true);
  }
  for (int tick = 0; tick < chart.lastTick; ++tick) {
    if (inputs[tick].duck) hold(tick - rules::armTicks, tick + 1, false);
  }
}

}  // namespace heartline
