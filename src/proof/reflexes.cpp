#include "reflexes.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/sight.hpp"
#include "jump_search.hpp"
#include "routes.hpp"

namespace heartline {
namespace {

/// The line that it means to take, with the moments and gems that it has the nerve for.
std::vector<Input> intendedInputs(Chart chart, Random& random) {
  std::erase_if(chart.marks, [&](const Mark& /*mark*/) { return random.chance(0.15); });
  std::erase_if(chart.objects, [&](const ChartObject& object) {
    return object.kind == ObjectKind::Gem && random.chance(0.4);
  });
  for (ChartObject& object : chart.objects) {
    if (!isHazard(object.kind)) object.enter = object.leave = (object.enter + object.leave) / 2;
  }
  Route route;
  for (const int room : {14, 6, 0}) {
    route = searchWithJumps(withRoom(chart, room), {}, chart.lastTick, {Goal::CalmScore, false});
    if (!route.firstFault) break;
  }
  return route.inputs;
}

/// Each press is moved by an error of its own, and none comes before what it is for is noticed.
std::vector<Input> mistimed(std::span<const Input> meant, const Chart& chart,
                            std::span<const int> noticed, Random& random) {
  constexpr int quickest = 8;  // Ticks between two presses.
  std::vector<Input> inputs(meant.size());
  const int end = static_cast<int>(inputs.size());
  std::size_t next = 0;
  int last = -quickest;
  for (int tick = 0; tick < end; ++tick) {
    const Input input = meant[tick];
    const bool ducks = input.duck && (tick == 0 || !meant[tick - 1].duck);
    if (input.steer == 0 && !input.raise && !ducks) continue;
    while (next + 1 < chart.objects.size() && chart.objects[next].enter < tick) ++next;
    const bool awaited = next < chart.objects.size() && isHazard(chart.objects[next].kind);
    const int aimed = awaited ? std::max(tick, noticed[next]) : tick;
    // Meeting a mark is harder than getting out of the way.
    last =
        std::max(last + quickest, aimed + normalTicks(random, 0, input.steer != 0 ? 0.03 : 0.045));
    if (last >= end) break;
    inputs[last].steer = input.steer;
    inputs[last].raise = input.raise;
    if (!ducks) continue;
    const auto held =
        std::find_if(meant.begin() + tick, meant.end(), [](auto& later) { return !later.duck; });
    const int release = static_cast<int>(held - meant.begin()) + normalTicks(random, 0.05, 0.05);
    for (int down = last; down < std::min(end, std::max(release, last + quickest / 2)); ++down)
      inputs[down].duck = true;
  }
  return inputs;
}

/// A second or so after the meter fills, whatever lies ahead.
void spendHeartbeats(const Chart& chart, std::vector<Input>& inputs, Random& random) {
  int due = 0;
  for (RunState state; state.outcome == Outcome::Riding;) {
    inputs[state.tick].heartbeat =
        state.meter == rules2::fullMeter && state.heartbeatLeft == 0 && state.tick >= due;
    const Stepped next = step(chart, state, inputs[state.tick]);
    if (next.events.meterFilled) due = state.tick + normalTicks(random, 1.2, 0.3);
    state = next.state;
  }
}

}  // namespace

/// The sum of twelve uniform numbers: near enough to normal, and the same with any maths library.
int normalTicks(Random& random, double mean, double deviation) {
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += random.unit();
  return static_cast<int>(std::lround((mean + deviation * sum) * ticksPerSecond));
}

std::vector<int> noticedAt(const Ride& ride, const Chart& chart, Random& random) {
  Sight sight(ride);
  const std::vector<CourseObject> hazards = hazardsOf(ride.course);
  std::vector<int> ticks;
  ticks.reserve(chart.objects.size());
  for (const ChartObject& object : chart.objects) {
    const double seen = sight.warningOf(objectAt(ride.course, object.source), hazards).seconds;
    ticks.push_back(object.enter - static_cast<int>(seen * ticksPerSecond) +
                    normalTicks(random, 0.4, 0.06));
  }
  return ticks;
}

std::vector<Input> thrillSeekerInputs(const Ride& ride, const Chart& chart, std::uint64_t seed) {
  Random random(seed);
  const std::vector<int> noticed = noticedAt(ride, chart, random);
  std::vector<Input> inputs = mistimed(intendedInputs(chart, random), chart, noticed, random);
  spendHeartbeats(chart, inputs, random);
  return inputs;
}

}  // namespace heartline
