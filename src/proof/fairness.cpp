#include "heartline/proof/fairness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "heartline/course/sight.hpp"
#include "heartline/proof/solver.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

const char* adviceFor(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::Start: return "it comes too soon after the start; move it on";
    case Obstacle::Window: return "before that it is outside the picture; move it out of the bend";
    case Obstacle::Track: return "before that the track hides it; move it farther from the crest";
    case Obstacle::Ground: return "before that the ground hides it; move it";
    default: return "before that another hazard hides it; spread them out";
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
    group.beam = group.beam || hazard.kind == ObjectKind::Beam;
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
  const auto tilted = [&](const std::string& how) {
    return Finding{"tilted", at,
                   "a hazard stands where the track " + how + "; move it to upright track"};
  };
  if (ride.width.opennessAt(at) < 1)
    return Finding{"narrow", at,
                   "a hazard stands in a narrow section or its taper; move it to wide track"};
  if (frame.up.y < 0.5)
    return tilted(fmt::format("is too steep or overturned (up.y {:.2f}, under 0.5)", frame.up.y));
  if (std::abs(bankOf(frame)) > 45)
    return tilted(fmt::format("banks {:.0f} degrees, over 45", std::abs(bankOf(frame))));
  if (roll >= 60) return tilted(fmt::format("rolls {:.0f} degrees a second, over 60", roll));
  return std::nullopt;
}

std::optional<double> proveSight(const Ride& ride, Findings& problems) {
  const std::vector<CourseObject> hazards = hazardsOf(ride.course);
  if (hazards.empty()) return std::nullopt;
  const double required = requiredWarning(ride.course.difficulty);
  Sight sight(ride);
  std::optional<double> shortest;
  for (const CourseObject& hazard : hazards) {
    if (hazard.at > ride.motion.ticks.back().distance) break;
    const Warning warning =
        sight.warningOf(hazard, hazards, std::max(required, shortest.value_or(longestWarning)));
    shortest = std::min(shortest.value_or(longestWarning), warning.seconds);
    if (warning.seconds >= required - 1e-9) continue;
    problems.push_back({"hidden", hazard.at,
                        fmt::format("this {} is in view for {:.2f} s and needs {:g}: {}",
                                    nameOf(objectKinds, hazard.kind), warning.seconds, required,
                                    adviceFor(warning.hiddenBy))});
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
    return Finding{"impassable", hazard->at,
                   fmt::format("no run gets past this {} with 50 ms to spare; open a lane, or "
                               "leave more track before it",
                               nameOf(objectKinds, hazard->kind))};
  }
  return Finding{"coin", withCoins->at,
                 isHazard(withCoins->kind)
                     ? "no run takes the coins before this hazard and still clears it; move them "
                       "back, or into its open lane"
                     : "no clean run takes this coin and all those before it; move it nearer their "
                       "lane, or farther from a beam"};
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
      found.push_back({"dead-end", placeOf(groups[i]),
                       fmt::format("from the {} lane here there is no way past the hazard at "
                                   "{:.0f} m; block that lane, or move the two apart",
                                   name, placeOf(groups[i + 1]))});
    }
  }
  return found;
}

}  // namespace heartline
