#include "heartline/modes/play.hpp"

#include <chrono>

#include "heartline/design/generate.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Endless carries the run from leg to leg, harder and in changing parks") {
  Play play = endlessPlay(GENERATE(1, 4217));
  handToBot(play);
  restart(play, 0);
  while (play.leg < 7) {
    advance(play, 0.1);
    REQUIRE(play.session.state().hits == 0);
    if (!awaitsNextLeg(play)) continue;
    const RunState before = play.session.state();
    const Course last = play.ride.course;
    CHECK(play.ride.motion.ticks.back().velocity == near(portalSpeed, 0.5));
    enterNextLeg(play, generateLeg(play.seed, play.leg + 1));
    CHECK(check(play.ride).ok());
    CHECK(play.session.state().score == before.score);
    CHECK(play.session.state().multiplier == before.multiplier);
    CHECK(play.ride.course.theme != last.theme);
    CHECK(play.ride.course.difficulty >= last.difficulty);
  }
  CHECK(play.ride.course.difficulty == hardest);
  restart(play, 0);
  CHECK(metresRidden(play) == 0);
  CHECK((play.ride.course == generateLeg(play.seed, 0).course));
}

TEST_CASE("Practice goes back three seconds after a hit, says why, and repeats its excerpt") {
  Play play(Mode::Practice, bake(test::straightCourse(400, 20, {{ObjectKind::Barrier, 200}})));
  restart(play, 0);
  while (play.lastMistake.empty()) advance(play, 0.01);
  CHECK(play.session.state().tick == play.session.chart().objects[0].enter - 3 * ticksPerSecond);
  CHECK(play.session.state().lives == rules::lives);
  CHECK_THAT(play.lastMistake, mentions("were open"));

  play.excerpt = {0.6, 0.7, 0.5};
  restart(play, 0);
  advance(play, 2);
  CHECK(secondsOf(play.session.state().tick) == near(13, 0.05));
  advance(play, 2.2);
  CHECK(secondsOf(play.session.state().tick) == near(12, 0.05));
}

TEST_CASE("The Daily changes at midnight UTC") {
  const std::chrono::sys_days midnight = std::chrono::year(2027) / 3 / 1;
  const Date eve = dateOf(midnight - std::chrono::seconds(1));
  CHECK(dateText(eve) == "2027-02-28");
  CHECK((dailyRide(dateOf(midnight)).course ==
         dailyRide(dateOf(midnight + std::chrono::hours(23))).course));
  CHECK((dailyRide(dateOf(midnight)).course != dailyRide(eve).course));
}

TEST_CASE("A shared seed names its generator") {
  CHECK(seedFrom(seedText(42)) == 42);
  CHECK(seedFrom("42") == 42);
  CHECK_THROWS_WITH(seedFrom("9-000042"), mentions("generator 9"));
  CHECK_THROWS_WITH(seedFrom("forty"), mentions("1-004217"));
}

// Takes minutes, so it runs only when asked for: heartline-tests [charts]
TEST_CASE("Every system makes the same charts of 200 seeds and of a year of Dailies", "[.charts]") {
  std::uint64_t digest = 0;
  const auto add = [&](const Ride& ride) {
    for (const char letter : replayText(record(ride.course, chartOf(ride), {})))
      digest = 31 * digest + static_cast<unsigned char>(letter);
  };
  for (int seed = 0; seed < 200; ++seed) add(generateRide(seed, 1 + seed % hardest, 2));
  for (int day = 0; day < 365; ++day)
    add(dailyRide(daysAfter(std::chrono::year(2027) / 1 / 1, day)));
  CHECK(digest == 0x2d86b33fbca34960U);
}

}  // namespace heartline
