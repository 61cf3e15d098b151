#include "heartline/proof/rideable.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/corridor.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/terrain.hpp"
#include "heartline/sim/forces.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

/// The worst index of each stretch in which `excess` is positive. Stretches less than `gap`
/// indices apart count as one.
template <typename Excess>
std::vector<std::size_t> worstPlaces(std::size_t count, double gap, Excess excess) {
  std::vector<std::size_t> places;
  std::size_t lastBad = 0;
  double worst = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double amount = excess(i);
    if (amount <= 0) continue;
    if (places.empty() || static_cast<double>(i - lastBad) > gap) {
      places.push_back(i);
      worst = amount;
    } else if (amount > worst) {
      places.back() = i;
      worst = amount;
    }
    lastBad = i;
  }
  return places;
}

constexpr double sameFault = 6;  // Metres.

void findFlips(const Ride& ride, Findings& found) {
  const Track& track = ride.track;
  // Samples far apart would spread a half turn thinly enough to pass.
  const double limit = std::min(flipRollRate, 90 / track.line.spacing);
  const auto excess = [&](std::size_t i) { return std::abs(rollRate(track, i)) - limit; };
  const Say flip = ride.course.frames.mode == FrameMode::Force ? Say::FlipInForceMode : Say::Flip;
  for (const std::size_t i :
       worstPlaces(track.line.spans(), sameFault / track.line.spacing, excess)) {
    found.push_back(
        findingOf("flip", track.line.distanceOf(i), say(flip, std::abs(rollRate(track, i)))));
  }
}

/// A bend tighter than the envelope is wide or tall folds the envelope through itself.
void findKinks(const Ride& ride, Findings& found) {
  const Centreline line = sampleCurve(ride.curve, sampleCountFor(ride.curve, 0.5));
  const auto excess = [&](std::size_t i) {
    const Vec3 bend = line.points[i + 1 < line.size() ? i + 1 : 0].forward - line.points[i].forward;
    return glm::length(bend) / line.spacing * envelopeTopAt(ride, line.distanceOf(i)) - 1;
  };
  for (const std::size_t i : worstPlaces(line.spans(), sameFault / line.spacing, excess)) {
    found.push_back(
        findingOf("kink", line.distanceOf(i),
                  say(Say::Kink, envelopeTopAt(ride, line.distanceOf(i)) / (excess(i) + 1))));
  }
}

void findClashes(const Corridor& corridor, Findings& found) {
  const auto depth = [&](std::size_t i) { return groundLevel - corridor.lowestPoint(i) - 1e-9; };
  for (const std::size_t i : worstPlaces(corridor.size(), sameFault, depth)) {
    found.push_back(findingOf("ground", corridor.distanceOf(i),
                              say(Say::InGround, std::ceil(10 * depth(i)) / 10)));
  }
  const auto meetsLaterTrack = [&](std::size_t i) { return corridor.overlapOf(i) > i ? 1.0 : 0.0; };
  for (const std::size_t i : worstPlaces(corridor.size(), sameFault, meetsLaterTrack)) {
    found.push_back(
        findingOf("overlap", corridor.distanceOf(i),
                  say(Say::MeetsItself, corridor.distanceOf(corridor.overlapOf(i).value_or(i)))));
  }
}

}  // namespace

Findings forceWarnings(const Ride& ride) {
  const std::vector<Feel> feel = feelOf(ride);
  Findings found;
  const auto find = [&](Say what, double limit, auto forceOf) {
    const auto excess = [&](std::size_t tick) { return forceOf(feel[tick]) - limit; };
    for (const std::size_t tick : worstPlaces(feel.size(), ticksPerSecond, excess))
      found.push_back(findingOf("force", ride.motion.ticks[tick].distance,
                                say(what, forceOf(feel[tick]), limit)));
  };
  find(Say::TooMuchForce, mostNormal, [](const Feel& now) { return now.normal; });
  find(Say::TooLittleForce, -leastNormal, [](const Feel& now) { return -now.normal; });
  find(Say::TooMuchLateral, mostLateral, [](const Feel& now) { return std::abs(now.lateral); });
  std::stable_sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.at < b.at; });
  return found;
}

Findings stopProblems(const Motion& motion) {
  const double at = motion.ticks.back().distance;
  switch (motion.ending) {
    case Ending::Stalled: return {findingOf("stall", at, say(Say::Stall))};
    case Ending::RolledBack: return {findingOf("rollback", at, say(Say::Rollback))};
    case Ending::TimedOut: return {findingOf("stall", at, say(Say::TimedOut))};
    case Ending::Arrived: break;
  }
  return {};
}

Findings rideabilityProblems(const Ride& ride) {
  Findings found = stopProblems(ride.motion);
  findFlips(ride, found);
  findKinks(ride, found);
  findClashes(Corridor(ride), found);
  std::stable_sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.at < b.at; });
  return found;
}

}  // namespace heartline
