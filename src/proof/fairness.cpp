#include "heartline/proof/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/solver.hpp"
#include "heartline/track/measures.hpp"
#include "jump_search.hpp"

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

/// For a hazard with its slack, which no run gets past.
Sentence whyImpassable(const Chart& tight, const ChartObject& hazard) {
  const ObjectTraits& traits = traitsOf(hazard.kind);
  if (!isJumped(hazard.kind) || takeOffFor(tight, hazard)) return say(Say::Impassable, traits.name);
  const int needed =
      hazard.leave - hazard.enter + 1 + (traits.stretches ? 0 : 2 * rules2::riseTicks);
  return say(Say::TooHeavy, secondsOf(tight.hang[hazard.enter]), traits.name, secondsOf(needed));
}

/// Each gem, and each set of rings, in order of their first objects.
std::vector<std::vector<ChartObject>> prizesOf(const Chart& chart) {
  std::vector<std::vector<ChartObject>> prizes;
  std::optional<std::size_t> openSet;
  for (const ChartObject& object : chart.objects) {
    if (object.kind == ObjectKind::Gem) prizes.push_back({object});
    if (object.kind != ObjectKind::Ring) continue;
    if (!openSet) {
      openSet = prizes.size();
      prizes.emplace_back();
    }
    prizes[*openSet].push_back(object);
    if (object.closesSet > 0) openSet.reset();
  }
  return prizes;
}

/// A run leaves the safe line a few seconds before each prize, and rides on as long after it. From
/// there rule 5 has the say.
Findings prizeProblems(const Ride& ride, const Chart& chart, std::span<const Input> safeLine) {
  constexpr int detour = 2 * ticksPerSecond;
  const Chart hazards = withSlack(stripped(chart, false), slackTicks);
  Chart nearby = hazards;
  Findings found;
  RunState state;
  for (const std::vector<ChartObject>& prize : prizesOf(chart)) {
    while (state.tick < prize.front().enter - detour)
      state = step(hazards, state, inputAfter(safeLine, state.tick)).state;
    const int until = prize.back().leave + detour;
    const auto from = hazards.objects.begin() + state.firstInPlay;
    const auto to = std::partition_point(from, hazards.objects.end(),
                                         [&](auto& o) { return o.enter <= until; });
    nearby.objects.clear();
    std::merge(from, to, prize.begin(), prize.end(), std::back_inserter(nearby.objects),
               [](auto& a, auto& b) { return a.enter < b.enter; });
    RunState start = state;
    start.firstInPlay = 0;
    start.settled = 0;
    std::erase_if(nearby.objects, [&](auto& object) { return object.leave <= state.tick; });
    const auto fault = firstFaultOf(nearby, start, until);
    if (!fault) continue;
    const int faultAt = nearby.objects[*fault].enter;
    const auto blamed =
        std::find_if(prize.begin(), prize.end() - 1, [&](auto& o) { return o.enter >= faultAt; });
    const bool gem = blamed->kind == ObjectKind::Gem;
    found.push_back(findingOf(gem ? "gem" : "ring", objectAt(ride.course, blamed->source).at,
                              say(gem ? Say::GemOutOfReach : Say::RingsOutOfReach)));
  }
  return found;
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

std::optional<Finding> footingProblem(const Ride& ride, const CourseObject& hazard) {
  const double reach =
      hazard.length + placeOf(hazard, requiredWarning(ride.course.difficulty)) - hazard.at;
  const int steps = static_cast<int>(std::ceil(reach / 2));
  for (int i = 0; i <= steps; ++i) {
    if (auto problem = footingProblem(ride, hazard.at + reach * i / std::max(1, steps))) {
      problem->at = hazard.at;
      return problem;
    }
  }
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
  Chart tight;
  const auto faultIn = [&](bool withCoins) -> std::optional<ChartObject> {
    tight = withSlack(stripped(chart, withCoins), slackTicks);
    const auto fault =
        tight.objects.empty() ? std::nullopt : firstFaultOf(tight, {}, tight.lastTick);
    return fault ? std::optional(tight.objects[*fault]) : std::nullopt;
  };
  const auto withCoins = faultIn(true);
  if (!withCoins) return std::nullopt;
  if (const auto hazard = faultIn(false))
    return findingOf("impassable", objectAt(ride.course, hazard->source).at,
                     whyImpassable(tight, *hazard));
  return findingOf("coin", objectAt(ride.course, withCoins->source).at,
                   say(isHazard(withCoins->kind) ? Say::CoinsLeadIntoHazard : Say::CoinOutOfReach));
}

Findings runProblems(const Ride& ride, const Chart& chart) {
  if (hasJump(chart.rules)) {
    const Route safe = searchWithJumps(withSlack(stripped(chart, true), slackTicks), {},
                                       chart.lastTick, {.stopsAtFault = true});
    if (!safe.firstFault) return prizeProblems(ride, chart, safe.inputs);
  }
  const auto problem = cleanRunProblem(ride, chart);
  return problem ? Findings{*problem} : Findings{};
}

}  // namespace heartline
