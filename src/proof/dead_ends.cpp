// Fairness rule 5: each way past a hazard leads on to a way past the next.
#include <algorithm>

#include "heartline/proof/fairness.hpp"
#include "heartline/proof/solver.hpp"

namespace heartline {
namespace {

/// Hazards so close together that they are passed as one.
struct Group {
  int first;
  int count;
  int leave;
};

std::vector<Group> groupsOf(const Chart& hazards) {
  std::vector<Group> groups;
  for (int i = 0; i < std::ssize(hazards.objects); ++i) {
    const ChartObject& hazard = hazards.objects[i];
    if (groups.empty() || hazard.enter > groups.back().leave) groups.push_back({i, 0, 0});
    ++groups.back().count;
    groups.back().leave = std::max(groups.back().leave, hazard.leave);
  }
  return groups;
}

std::span<const ChartObject> membersOf(const Chart& hazards, const Group& group) {
  return std::span(hazards.objects).subspan(group.first, group.count);
}

/// The rider who has just passed the group in that lane, if one can. One who jumped did so as late
/// as will do, and so has the longest still to fall.
std::optional<RunState> justPast(const Chart& hazards, const Group& group, int lane) {
  RunState state{.tick = group.leave, .lane = lane, .slide = lane * rules::laneTicks};
  std::optional<TakeOff> jump;
  bool beamInLane = false;
  for (const ChartObject& hazard : membersOf(hazards, group)) {
    state.duckHeld |= isDuckedUnder(hazard.kind);
    if (!hazard.lanes.has(lane)) continue;
    if (blocksLanes(hazard.kind)) return std::nullopt;
    beamInLane |= isDuckedUnder(hazard.kind);
    if (!isJumped(hazard.kind)) continue;
    const auto own = takeOffFor(hazards, hazard);
    if (!own) return std::nullopt;
    jump =
        jump ? TakeOff{std::max(jump->first, own->first), std::min(jump->last, own->last)} : *own;
  }
  if (jump) {
    if (beamInLane || jump->first > jump->last) return std::nullopt;
    state.duckHeld = false;
    state.tookOff = jump->last;
    state.landsAt = jump->last + hazards.hang[jump->last];
  } else if (state.duckHeld) {
    state.crouch = rules::duckTicks;
    state.tapLeft = hasJump(hazards.rules) ? 1 : 0;
  }
  return state;
}

/// Whether a rider who makes straight for that lane, and then ducks or not, is clean until `last`.
bool passesPlainly(const Chart& hazards, RunState state, int last, int lane, bool ducks) {
  for (int since = 0; state.tick < last && state.outcome == Outcome::Riding; ++since) {
    const bool mayPress = since % pressGapTicks == 0;
    const int steer = mayPress ? std::clamp(lane - state.lane, -1, 1) : 0;
    const Stepped next =
        step(hazards, state, {steer, ducks && (state.duckHeld || (mayPress && steer == 0))});
    if (next.events.struck != 0) return false;
    state = next.state;
  }
  return true;
}

bool leadsOn(const Chart& hazards, RunState state, const Group& next) {
  // More time than it takes to land, cross the track and duck or jump changes nothing.
  const auto members = membersOf(hazards, next);
  const bool jumps = state.inAir() || std::any_of(members.begin(), members.end(),
                                                  [](auto& o) { return isJumped(o.kind); });
  const int lead = (jumps ? 6 : 4) * pressGapTicks;
  state.tick = std::max(state.tick, hazards.objects[next.first].enter - lead);
  state.firstInPlay = next.first;
  // Most are passed in a plain way, which is far quicker to try than to search for.
  const bool ducks =
      std::any_of(members.begin(), members.end(), [](auto& o) { return isDuckedUnder(o.kind); });
  return std::any_of(
             everyLane.begin(), everyLane.end(),
             [&](int lane) { return passesPlainly(hazards, state, next.leave, lane, ducks); }) ||
         !firstFaultOf(hazards, state, next.leave);
}

/// Whether a rider can get into that lane at all, from some way past the group before. `only` is a
/// copy of `hazards` to work in.
bool canEnter(const Chart& hazards, const Group* before, const Group& group, int lane,
              Chart& only) {
  const auto members = membersOf(hazards, group);
  only.objects = {{ObjectKind::Barrier, LaneSet::allBut(lane), members.front().enter, group.leave}};
  only.objects.insert(only.objects.end(), members.begin(), members.end());
  const Group forced{0, group.count + 1, group.leave};
  if (!before) return leadsOn(only, {}, forced);
  return std::any_of(everyLane.begin(), everyLane.end(), [&](int from) {
    const auto state = justPast(hazards, *before, from);
    return state && leadsOn(only, *state, forced);
  });
}

}  // namespace

Findings deadEnds(const Ride& ride, const Chart& chart) {
  const Chart hazards = withSlack(stripped(chart, false), slackTicks);
  const std::vector<Group> groups = groupsOf(hazards);
  const auto startOf = [&](const Group& group) {
    return objectAt(ride.course, hazards.objects[group.first].source).at;
  };
  Chart scratch = hazards;
  Findings found;
  for (std::size_t i = 0; i + 1 < groups.size(); ++i) {
    // Where no lane leads straight through, rule 4 has the say.
    if (std::none_of(everyLane.begin(), everyLane.end(),
                     [&](int lane) { return justPast(hazards, groups[i + 1], lane).has_value(); }))
      continue;
    for (const auto& [lane, name] : laneNames) {
      const auto state = justPast(hazards, groups[i], lane);
      if (!state || leadsOn(hazards, *state, groups[i + 1]) ||
          !canEnter(hazards, i == 0 ? nullptr : &groups[i - 1], groups[i], lane, scratch))
        continue;
      found.push_back(findingOf("dead-end", startOf(groups[i]),
                                say(Say::DeadEnd, name, startOf(groups[i + 1]))));
    }
  }
  return found;
}

}  // namespace heartline
