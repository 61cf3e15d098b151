#include "heartline/course/random.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/modes/records.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// Safely, and into that lane at the tunnel's end.
void rideLeg(Play& play, int lane) {
  Session& session = play.session;
  const Chart& chart = session.chart();
  std::vector<Input> inputs = perfectInputs(chart);
  inputs.resize(chart.lastTick);
  inputs.front().steer = -session.state().lane;
  const int ends = playThrough(chart, perfectInputs(chart)).lane;
  for (int move = 0; move < std::abs(lane - ends); ++move)
    inputs.at(chart.lastTick - (2 + move) * rules::laneTicks).steer = lane > ends ? 1 : -1;
  session.setPilot(inputs);
  while (!session.over()) advance(play, 0.1);
  session.setPilot(std::nullopt);
}

void rideOn(Play& play) {
  enterNextLeg(play, generateLeg(play.seed, play.leg + 1, play.generator));
}

}  // namespace

TEST_CASE("A tunnel offers two different boons, and each changes the run") {
  Random random(3);
  for (int lot = 0; lot < 2000; ++lot) {
    RunState state;
    state.lives = 1 + random.below(rules::lives);
    state.shielded = random.chance(0.3);
    state.meter = random.below(rules2::fullMeter);
    state.multiplier = 1 + random.below(rules::topMultiplier);
    const BoonPair boons = boonsFor(state, lot);
    REQUIRE(boons[0] != boons[1]);
    REQUIRE(withBoon(state, boons[0]) != state);
    REQUIRE(withBoon(state, boons[1]) != state);
    REQUIRE((state.lives < rules::lives) == (boons[0] == Boon::Life || boons[1] == Boon::Life));
  }
}

TEST_CASE("A run of Endless takes its lane's boons, and comes back as a replay and a ghost") {
  Play play = endlessPlay(Seed{2, 7});
  restart(play, 0);
  for (const int lane : {-1, 1, 0, 1, -1}) {
    rideLeg(play, lane);
    REQUIRE(awaitsNextLeg(play));
    const Boon offered = lane == 0 ? Boon::None : boonsAhead(play).value().at(lane < 0 ? 0 : 1);
    const RunState expected = withBoon(play.session.state(), offered);
    rideOn(play);
    const RunState& start = play.session.startState();
    CHECK(play.boon == offered);
    CHECK(std::tie(start.shielded, start.meter, start.multiplier, start.magnetLeft) ==
          std::tie(expected.shielded, expected.meter, expected.multiplier, expected.magnetLeft));
  }
  while (!play.session.over()) advance(play, 0.1);
  REQUIRE(play.session.state().outcome == Outcome::OutOfLives);
  CHECK(logOfRun(play, {}, today(), "").best("boons") == 4);

  const Replay replay = parseSoundReplay(replayText(replayOf(play)), "run.replay");
  CHECK(replay.endless.value().metres == near(metresRidden(play), 1));
  CHECK(playOut(replay) == resultOf(play.session.state()));
  CHECK(playOut(replay) == replay.wholeResult());

  Play race(Mode::Scored, replay);
  REQUIRE(race.mode == Mode::Endless);
  restart(race, 0);
  for (int leg = 0; leg < 5; ++leg) {
    rideLeg(race, 0);
    rideOn(race);
  }
  rideLeg(race, 0);
  CHECK(resultOf(race.ghost.value().state()) == replay.wholeResult());
}

TEST_CASE("Endless is still getting faster and denser long after its difficulty is at the top") {
  const auto meanOf = [](int firstLeg) {
    Vec2 sum{0};
    for (int leg = firstLeg; leg < firstLeg + 4; ++leg) {
      const Ride ride = generateLeg(11, leg, 2);
      REQUIRE(check(ride).ok());
      const auto hazards = static_cast<double>(hazardsOf(ride.course).size());
      sum += Vec2{ride.curve.length(), hazards} / secondsOf(ride.motion.lastTick());
    }
    return sum / 4.0;
  };
  const Vec2 early = meanOf(0);
  const Vec2 middle = meanOf(6);
  const Vec2 late = meanOf(18);
  CHECK(middle.x > early.x + 1);
  CHECK(late.x > middle.x + 1);
  CHECK(middle.y > early.y);
  CHECK(late.y > middle.y);
}

}  // namespace heartline
