#include "heartline/proof/fairness.hpp"

#include <algorithm>

#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/solver.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

Say hiddenBy(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::Start: return Say::HiddenByStart;
    case Obstacle::Window: return Say::HiddenByWindow;
    case Obstacle::Track: return Say::HiddenByTrack;
    case Obstacle::Ground: return Say::HiddenByGround;
    default: return Say::HiddenByHazard;
  }
}

/// Hazards so close together that they are passed as one.
struct Group {
  int first;
  int count;
  int leave;
  LaneSet blocked;
  bool beam;
};

std::vector<Group> groupsOf(const Chart& hazards) {
  std::vector<Group> groups;
  for (int i = 0; i < std::ssize(hazards.objects); ++i) {
    const ChartObject& hazard = hazards.objects[i];
    if (groups.empty() || hazard.enter > groups.back().leave)
      groups.push_back({i, 0, 0, {}, false});
    Group& group = groups.back();
    ++group.count;
    group.leave = std::max(group.leave, hazard.leave);
    if (blocksLanes(hazard.kind)) group.blocked.bits |= hazard.lanes.bits;
    group.beam = group.beam || isDuckedUnder(hazard.kind);
  }
  return groups;
}

/// Whether a rider who has just passed one group in that lane can pass the next.
bool leadsOn(const Chart& hazards, const Group& passed, int lane, const Group& next) {
  // More time than it takes to cross the track and duck changes nothing.
  const int tick = std::max(passed.leave, hazards.objects[next.first].enter - 4 * pressGapTicks);
  RunState state{
      .tick = tick, .lane = lane, .slide = lane * rules::laneTicks, .firstInPlay = next.first};
  state.duckHeld = passed.beam;
  state.crouch = passed.beam ? rules::duckTicks : 0;
  return !firstFaultOf(hazards, state, next.leave);
}

/// Whether a rider can get into that lane at all, from some way past the group before.
bool canEnter(const Chart& hazards, const Group* before, const Group& group, int lane) {
  const auto first = hazards.objects.begin() + group.first;
  Chart only{{first, first + group.count}, hazards.lastTick};
  only.rules = hazards.rules;
  only.objects.insert(only.objects.begin(),
                      {ObjectKind::Barrier, LaneSet::allBut(lane), first->enter, group.leave});
  const Group forced{0, group.count + 1, group.leave, {}, false};
  if (!before) return leadsOn(only, {}, 0, forced);
  return std::any_of(everyLane.begin(), everyLane.end(), [&](int from) {
    return !before->blocked.has(from) && leadsOn(only, *before, from, forced);
  });
}

}  // namespace

std::optional<Finding> footingProblem(const Ride& ride, double at) {
  const Frame frame = frameAt(ride.track, at);
  const double roll = std::abs(rollRateAt(ride.track, at)) * speedAt(ride.motion, at);
  const double bank = std::abs(bankOf(frame));
  if (ride.width.opennessAt(at) < 1) return findingOf("narrow", at, say(Say::HazardInNarrow));
  if (frame.up.y < 0.5) return findingOf("tilted", at, say(Say::HazardOnSteep, frame.up.y));
  if (bank > 45) return findingOf("tilted", at, say(Say::HazardOnBank, bank));
  if (roll >= 60) return findingOf("tilted", at, say(Say::HazardInRoll, roll));
  return std::nullopt;
}

std::optional<double> proveSight(const Ride& ride, Findings& problems) {
  const std::vector<CourseObject> hazards = hazardsOf(ride.course);
  if (hazards.empty()) return std::nullopt;
  const double required = requiredWarning(ride.course.difficulty);
  Sight sight(ride);
  std::optional<double> shortest;
  for (const CourseObject& hazard : hazards) {
    checkpoint(hazard.at / ride.curve.length());
    if (hazard.at > ride.motion.ticks.back().distance) break;
    const Warning warning =
        sight.warningOf(hazard, hazards, std::max(required, shortest.value_or(longestWarning)));
    shortest = std::min(shortest.value_or(longestWarning), warning.seconds);
    if (warning.seconds >= required - 1e-9) continue;
    problems.push_back(findingOf(
        "hidden", hazard.at,
        say(hiddenBy(warning.hiddenBy), traitsOf(hazard.kind).name, warning.seconds, required)));
  }
  return shortest;
}

std::optional<Finding> cleanRunProblem(const Ride& ride, const Chart& chart) {
  const auto faultIn = [&](bool withCoins) -> const CourseObject* {
    const Chart tight = withSlack(stripped(chart, withCoins), slackTicks);
    const auto fault =
        tight.objects.empty() ? std::nullopt : firstFaultOf(tight, {}, tight.lastTick);
    return fault ? &ride.course.objects[tight.objects[*fault].source] : nullptr;
  };
  const CourseObject* withCoins = faultIn(true);
  if (!withCoins) return std::nullopt;
  if (const CourseObject* hazard = faultIn(false)) {
    return findingOf("impassable", hazard->at, say(Say::Impassable, traitsOf(hazard->kind).name));
  }
  return findingOf("coin", withCoins->at,
                   say(isHazard(withCoins->kind) ? Say::CoinsLeadIntoHazard : Say::CoinOutOfReach));
}

Findings deadEnds(const Ride& ride, const Chart& chart) {
  const Chart hazards = withSlack(stripped(chart, false), slackTicks);
  const std::vector<Group> groups = groupsOf(hazards);
  const auto placeOf = [&](const Group& group) {
    return ride.course.objects[hazards.objects[group.first].source].at;
  };
  Findings found;
  for (std::size_t i = 0; i + 1 < groups.size(); ++i) {
    if (groups[i + 1].blocked == LaneSet::all()) continue;  // Rule 4 has the say there.
    for (const auto& [lane, name] : laneNames) {
      if (groups[i].blocked.has(lane) || leadsOn(hazards, groups[i], lane, groups[i + 1]) ||
          !canEnter(hazards, i == 0 ? nullptr : &groups[i - 1], groups[i], lane))
        continue;
      found.push_back(findingOf("dead-end", placeOf(groups[i]),
                                say(Say::DeadEnd, name, placeOf(groups[i + 1]))));
    }
  }
  return found;
}

}  // namespace heartline
