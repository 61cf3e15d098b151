#include "heartline/design/generate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "heartline/files/course_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

namespace {

// The generator accepts a ride by `check` and `feltForce`, so these use neither.

/// From the cart's own path: the least and most g through the seat, and the most across it.
Vec3 forcesOnPath(const Ride& ride) {
  constexpr int span = 8;
  const auto frameOn = [&](int tick) {
    return frameAt(ride.track, ride.motion.ticks[tick].distance);
  };
  Vec3 extremes{1, 1, 0};
  for (int tick = span; tick + span < ride.motion.lastTick(); tick += 4) {
    const Frame here = frameOn(tick);
    const Vec3 bend =
        frameOn(tick - span).position + frameOn(tick + span).position - 2.0 * here.position;
    const Vec3 felt = bend / std::pow(secondsOf(span), 2) / 9.80665 + worldUp;
    extremes = {std::min(extremes.x, glm::dot(felt, here.up)),
                std::max(extremes.y, glm::dot(felt, here.up)),
                std::max(extremes.z, std::abs(glm::dot(felt, here.right)))};
  }
  return extremes;
}

/// The nearest that the rails come to another part of the ride, by trying every pair of places.
double closestPass(const Ride& ride) {
  const Centreline line = sampleCurve(ride.curve, sampleCountFor(ride.curve, 3));
  constexpr std::size_t neighbours = 6;
  double closest = HUGE_VAL;
  for (std::size_t i = 0; i < line.size(); ++i) {
    for (std::size_t j = i + neighbours; j < std::min(line.size(), line.size() + i - neighbours);
         ++j)
      closest = std::min(closest, glm::distance(line.points[i].position, line.points[j].position));
  }
  return closest;
}

int shortestGapBetweenPresses(const std::vector<Input>& inputs, bool jumps) {
  int shortest = maxRideTicks;
  int last = -maxRideTicks;
  for (int tick = 1; tick < std::ssize(inputs); ++tick) {
    if (inputs[tick].steer != 0 || (jumps && inputs[tick].raise) ||
        (inputs[tick].duck && !inputs[tick - 1].duck))
      shortest = std::min(shortest, tick - std::exchange(last, tick));
  }
  return shortest;
}

void checkComfort(const Ride& ride) {
  const Vec3 forces = forcesOnPath(ride);
  CHECK(forces.x >= -1.5);
  CHECK(forces.y > (ride.course.rules > 1 && ride.course.difficulty > 1 ? 3.4 : 1.5));
  CHECK(forces.y <= 5.5);
  CHECK(forces.z <= 1.8);
  CHECK(closestPass(ride) > 5.2);
}

void checkCleanRun(const Ride& ride, const Chart& chart) {
  const Report report = check(ride);
  CHECK(report.ok());
  CHECK(report.warnings.empty());
  CHECK(losesWithoutSkill(chart));
  const std::vector<Input> inputs = perfectInputs(chart);
  CHECK(shortestGapBetweenPresses(inputs, hasJump(chart.rules)) >= 0.12 * ticksPerSecond);
  CHECK(playThrough(chart, inputs).coins == countOf(chart, ObjectKind::Coin));
  // With every press 33 ms late, too.
  std::vector<Input> late(4);
  late.insert(late.end(), inputs.begin(), inputs.end());
  CHECK(playThrough(chart, late).hits == 0);
}

/// As a player gets it: through its file.
Ride generatedAndSaved(int seed, int difficulty, int generator) {
  return parseCourse(courseText(generateRide(seed, difficulty, generator).course), "").ride;
}

/// Whether some gem is level with a coin on the far side, with no magnet near enough to draw that.
bool forcesAChoice(const Chart& chart) {
  int magnetUntil = 0;
  return std::any_of(chart.objects.begin(), chart.objects.end(), [&](const ChartObject& gem) {
    if (gem.kind == ObjectKind::Magnet) magnetUntil = gem.leave + rules::magnetTicks;
    return gem.kind == ObjectKind::Gem && gem.enter > magnetUntil &&
           std::any_of(chart.objects.begin(), chart.objects.end(), [&](const ChartObject& coin) {
             return coin.kind == ObjectKind::Coin && coin.enter == gem.enter &&
                    coin.lanes.bits + gem.lanes.bits == 0b101;
           });
  });
}

/// A gap that only its crest carries the car over, and a hurdle in a valley.
void checkPhrases(Chart chart) {
  const auto any = [&](auto test) {
    return std::any_of(chart.objects.begin(), chart.objects.end(), test);
  };
  CHECK(any([&](auto& o) { return o.kind == ObjectKind::Hurdle && chart.hang[o.enter] < 42; }));
  std::fill(chart.hang.begin(), chart.hang.end(), rules2::hangAtOneG);
  CHECK(any([&](auto& o) { return o.kind == ObjectKind::Gap && !takeOffFor(chart, o); }));
}

}  // namespace

TEST_CASE(
    "Generator 1's rides are comfortable and fair, and hit the human bot more as they harden") {
  std::array<int, hardest + 1> hits{};
  for (int i = 0; i < 12 * hardest; ++i) {
    const int difficulty = 1 + i % hardest;
    const int seed = i / hardest;
    const bool ridden = difficulty % 2 == 1;
    if (seed >= 8 && !ridden) continue;
    CAPTURE(difficulty, seed);
    const Ride ride = generatedAndSaved(seed, difficulty, 1);
    const Chart chart = chartOf(ride);
    if (seed < 8) checkComfort(ride);
    if (seed < 8) checkCleanRun(ride, chart);
    for (int run = 0; ridden && run < 3; ++run) {
      const RunState end = playThrough(chart, humanInputs(ride, chart, 3 * seed + run));
      hits.at(difficulty) += end.hits;
      if (difficulty == 1) CHECK(end.outcome == Outcome::Finished);
    }
  }
  CHECK(hits[1] < hits[3]);
  CHECK(hits[3] < hits[5]);
}

TEST_CASE("Generator 2's rides are fair, thrilling, and pay far more than their safe line") {
  const int difficulty = GENERATE(1, 2, 3, 4, 5);
  CAPTURE(difficulty);
  const Ride ride = generatedAndSaved(10 + difficulty, difficulty, 2);
  const Chart chart = chartOf(ride);
  checkComfort(ride);
  checkCleanRun(ride, chart);
  const RunState par = playThrough(chart, parInputs(chart));
  CHECK(2 * par.score >= 3 * playThrough(chart, perfectInputs(chart)).score);
  int goods = 0;  // A lucky run has only Perfects.
  for (const int seed : {1, 2, 3}) {
    const RunState human = playThrough(chart, humanInputs(ride, chart, seed));
    CHECK(std::min({human.perfects, human.gems, human.rings}) > 0);
    CHECK(human.score < par.score);
    goods += human.goods;
  }
  CHECK(goods > 0);
  if (difficulty == 1) return;
  const Figures figures = figuresOf(ride);
  CHECK((figures.thrillShare >= 0.1 && figures.moments >= 4 && figures.gems >= 3));
  CHECK(forcesAChoice(chart));
  checkPhrases(chart);
}

}  // namespace heartline
