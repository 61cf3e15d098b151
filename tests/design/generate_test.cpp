#include "heartline/design/generate.hpp"

#include <algorithm>
#include <array>

#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Generated rides are fair, paced, comfortable and need skill") {
  const int difficulty = GENERATE(1, 2, 3, 4, 5);
  for (int seed = 0; seed < 8; ++seed) {
    CAPTURE(difficulty, seed);
    const Ride ride = generateRide(seed, difficulty);
    const Report report = check(ride);
    CHECK(report.ok());
    CHECK(report.warnings.empty());
    CHECK(losesWithoutSkill(chartOf(ride)));
    CHECK(std::all_of(ride.motion.ticks.begin(), ride.motion.ticks.end(), [&](auto& cart) {
      const FeltForce felt = feltForce(ride.track, cart, ride.course.physics.gravity);
      return felt.normal >= -1.5 && felt.normal <= 5.5 && std::abs(felt.lateral) <= 1.8;
    }));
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
