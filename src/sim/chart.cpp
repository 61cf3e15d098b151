#include "heartline/sim/chart.hpp"

#include <algorithm>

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

}  // namespace

Chart chartOf(const Ride& ride) {
  const Motion& motion = ride.motion;
  Chart chart{{}, motion.lastTick(), motion.ending == Ending::Arrived, thrillsOf(ride)};
  for (int i = 0; i < std::ssize(ride.course.objects); ++i) {
    const CourseObject& object = ride.course.objects[i];
    const double reach = reachOf(object.kind);
    if (object.at - reach > motion.ticks.back().distance) continue;
    const int enter = std::max(1, tickAt(motion, object.at - reach));
    const int leave = std::max(enter, tickAt(motion, object.at + reach));
    if (isHazard(object.kind)) {
      chart.objects.push_back({object.kind, object.lanes, enter, leave, i});
      continue;
    }
    const bool merged = ride.width.opennessAt(object.at) < 0.5;
    for (const int lane : everyLane) {
      if (!object.lanes.has(lane)) continue;
      chart.objects.push_back(
          {object.kind, merged ? LaneSet::all() : LaneSet::of(lane), enter, leave, i});
    }
  }
  sortByEnter(chart.objects);
  return chart;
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
