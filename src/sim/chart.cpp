#include "heartline/sim/chart.hpp"

#include <algorithm>
#include <utility>

#include "heartline/sim/step.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

std::vector<Thrill> thrillsOf(const Ride& ride) {
  constexpr double airtime = 0.35;  // g
  constexpr int stride = 4;
  constexpr int shortest = 24;
  std::vector<Thrill> thrills;
  for (int tick = 0; tick <= ride.motion.lastTick(); tick += stride) {
    const CartState& cart = ride.motion.ticks[tick];
    if (frameAt(ride.track, cart.distance).up.y >= 0 &&
        feltForce(ride.track, cart, ride.course.physics.gravity).normal >= airtime)
      continue;
    if (thrills.empty() || tick > thrills.back().last + shortest) thrills.push_back({tick});
    thrills.back().last = tick;
  }
  std::erase_if(thrills,
                [](const Thrill& thrill) { return thrill.last - thrill.first < shortest; });
  return thrills;
}

void sortByEnter(std::vector<ChartObject>& objects) {
  std::stable_sort(objects.begin(), objects.end(),
                   [](auto& a, auto& b) { return a.enter < b.enter; });
}

void closeRingSets(std::vector<ChartObject>& objects) {
  ChartObject* last = nullptr;
  for (ChartObject& object : objects) {
    if (object.kind != ObjectKind::Ring) continue;
    const bool follows = last != nullptr && object.enter - last->enter <= rules2::ringSetTicks;
    object.closesSet = 1 + (follows ? std::exchange(last->closesSet, 0) : 0);
    last = &object;
  }
}

/// The shortest at which the coins of the ride's first part cannot raise the multiplier to its top.
int chainLengthFor(const Chart& chart) {
  const auto early = std::count_if(chart.objects.begin(), chart.objects.end(), [&](auto& object) {
    return object.kind == ObjectKind::Coin &&
           object.enter < rules2::topMultiplierShare * chart.lastTick;
  });
  return std::max(rules::chainLength, 1 + static_cast<int>(early) / (rules::topMultiplier - 1));
}

}  // namespace

ChartObject charted(const Ride& ride, const CourseObject& object) {
  const bool stretches = traitsOf(object.kind).stretches;
  const double reach = stretches ? -size::holeGrace : reachOf(object.kind);
  int enter = tickAt(ride.motion, object.at - reach);
  int leave = tickAt(ride.motion, object.at + object.length + reach);
  if (hasJump(ride.course.rules) && !isHazard(object.kind)) {
    const int middle = tickAt(ride.motion, object.at);
    enter = std::max(enter, middle - rules2::pickupTicks);
    leave = std::min(leave, middle + rules2::pickupTicks);
  }
  enter = std::max(1, enter);
  return {object.kind, object.lanes, enter, std::max(enter, leave), 0, object.height};
}

Chart objectsChartOf(const Ride& ride) {
  const Motion& motion = ride.motion;
  Chart chart{{}, motion.lastTick(), motion.ending == Ending::Arrived, {}, ride.course.rules};
  for (const std::size_t source : sourcesOf(ride.course)) {
    const CourseObject object = objectAt(ride.course, source);
    if (object.at - reachOf(object.kind) > motion.ticks.back().distance) continue;
    ChartObject met = charted(ride, object);
    met.source = static_cast<int>(source);
    if (isHazard(object.kind)) {
      chart.objects.push_back(met);
      continue;
    }
    const bool merged = ride.width.opennessAt(object.at) < 0.5;
    for (const int lane : everyLane) {
      met.lanes = merged ? LaneSet::all() : LaneSet::of(lane);
      if (object.lanes.has(lane)) chart.objects.push_back(met);
    }
  }
  sortByEnter(chart.objects);
  return chart;
}

Chart chartOf(const Ride& ride) {
  Chart chart = objectsChartOf(ride);
  if (!hasJump(chart.rules)) {
    chart.thrills = thrillsOf(ride);
    return chart;
  }
  const std::vector<Feel> feel = feelOf(ride);
  chart.hang = hangOf(feel);
  chart.marks = marksOf(feel);
  chart.chainLength = chainLengthFor(chart);
  closeRingSets(chart.objects);
  return chart;
}

std::optional<TakeOff> takeOffFor(const Chart& chart, const ChartObject& hazard) {
  const int rise = traitsOf(hazard.kind).stretches ? 0 : rules2::riseTicks;
  std::optional<TakeOff> takeOff;
  for (int tick = std::max(1, hazard.leave - rules2::longestHang); tick <= hazard.enter - rise;
       ++tick) {
    if (tick + chart.hang.at(tick) - rise > hazard.leave)
      takeOff = {takeOff ? takeOff->first : tick, tick};
  }
  return takeOff;
}

std::optional<std::size_t> firstCrowded(const Chart& chart) {
  for (std::size_t i = maxObjectsAtOnce; i < chart.objects.size(); ++i) {
    if (chart.objects[i].enter <= chart.objects[i - maxObjectsAtOnce].leave) return i;
  }
  return std::nullopt;
}

int countOf(const Chart& chart, ObjectKind kind) {
  return static_cast<int>(std::count_if(chart.objects.begin(), chart.objects.end(),
                                        [&](auto& object) { return object.kind == kind; }));
}

Chart stripped(Chart chart, bool keepCoins) {
  std::erase_if(chart.objects, [&](const ChartObject& object) {
    return !isHazard(object.kind) && !(keepCoins && object.kind == ObjectKind::Coin);
  });
  chart.thrills.clear();
  chart.marks.clear();
  return chart;
}

Chart withSlack(Chart chart, int ticks) {
  for (ChartObject& object : chart.objects) {
    if (!isHazard(object.kind)) continue;
    object.enter = std::max(1, object.enter - ticks);
    object.leave = std::min(chart.lastTick, object.leave + ticks);
  }
  sortByEnter(chart.objects);
  return chart;
}

}  // namespace heartline
