#include "heartline/design/generate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "heartline/files/course_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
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

int shortestGapBetweenPresses(const std::vector<Input>& inputs) {
  int shortest = maxRideTicks;
  int last = -maxRideTicks;
  for (int tick = 1; tick < std::ssize(inputs); ++tick) {
    if (inputs[tick].steer != 0 || (inputs[tick].duck && !inputs[tick - 1].duck))
      shortest = std::min(shortest, tick - std::exchange(last, tick));
  }
  return shortest;
}

}  // namespace

TEST_CASE("Generated rides are comfortable, clear of themselves, and can be ridden clean") {
  const int difficulty = GENERATE(1, 2, 3, 4, 5);
  for (int seed = 0; seed < 8; ++seed) {
    CAPTURE(difficulty, seed);
    // As a player gets it: through its file.
    const Ride ride = parseCourse(courseText(generateRide(seed, difficulty).course), "").ride;
    const Report report = check(ride);
    CHECK(report.ok());
    CHECK(report.warnings.empty());
    const Vec3 forces = forcesOnPath(ride);
    CHECK(forces.x >= -1.5);
    CHECK(forces.y > 1.5);
    CHECK(forces.y <= 5.5);
    CHECK(forces.z <= 1.8);
    CHECK(closestPass(ride) > 5.2);

    const Chart chart = chartOf(ride);
    CHECK(losesWithoutSkill(chart));
    const std::vector<Input> inputs = perfectInputs(chart);
    CHECK(shortestGapBetweenPresses(inputs) >= 0.12 * ticksPerSecond);
    CHECK(playThrough(chart, inputs).coins == countOf(chart, ObjectKind::Coin));
    // With every press 33 ms late, too.
    std::vector<Input> late(4);
    late.insert(late.end(), inputs.begin(), inputs.end());
    CHECK(playThrough(chart, late).hits == 0);
  }
}

TEST_CASE("The human bot finishes easy rides and is hit more on hard ones") {
  std::array<int, hardest + 1> hits{};
  for (const int difficulty : {1, 3, 5}) {
    for (int seed = 0; seed < 12; ++seed) {
      const Ride ride = generateRide(seed, difficulty);
      const Chart chart = chartOf(ride);
      for (int run = 0; run < 3; ++run) {
        const RunState end = playThrough(chart, humanInputs(ride, chart, 3 * seed + run));
        hits.at(difficulty) += end.hits;
        if (difficulty == 1) CHECK(end.outcome == Outcome::Finished);
      }
    }
  }
  CHECK(hits[1] < hits[3]);
  CHECK(hits[3] < hits[5]);
}

}  // namespace heartline
