#include "heartline/modes/feats.hpp"

#include <set>

#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/player/challenges.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr Date someDay = std::chrono::year(2027) / 3 / 1;

Play ridden(const Ride& ride, const std::vector<Input>& inputs, bool noFail = false) {
  Play play(Mode::Scored, ride);
  play.session.setNoFail(noFail);
  play.session.seek(play.session.chart().lastTick, inputs);
  return play;
}

Logbook logOf(const Play& play) {
  return logOfRun(play, {}, someDay, "Ada");
}

/// With that many barriers in the left lane, after two in the middle one.
Ride gauntlet(int barriers) {
  std::vector<CourseObject> objects{{ObjectKind::Barrier, 40}, {ObjectKind::Barrier, 90}};
  for (int i = 0; i < barriers; ++i)
    objects.push_back({ObjectKind::Barrier, 130.0 + 20 * i, LaneSet::of(-1)});
  return bake(test::jumpCourse(400, objects));
}

std::vector<Input> threeSlams() {
  std::vector<Input> inputs(2000);
  for (const int tick : {1200, 1500, 1800}) inputs[tick].raise = inputs[tick + 20].duck = true;
  return inputs;
}

}  // namespace

TEST_CASE("Every challenge of skill has been done by some run") {
  Logbook logbook = logOf(ridden(gauntlet(8), threeSlams()));
  for (const char* id : {"first-drop", "coyote-leap", "sidewinder", "shooting-star", "heartline"}) {
    const Replay par =
        loadReplay(test::sourceFolder() / "tests/data/tour" / (std::string(id) + ".replay"));
    const Ride ride = bake(par.course);
    logbook.add(logOf(ridden(ride, par.inputs)));
    logbook.add(logOf(ridden(ride, humanInputs(ride, par.chart, 1))));
    logbook.add(logOf(ridden(ride, perfectInputs(par.chart))));
    for (bool Input::*button : {&Input::duck, &Input::raise}) {
      std::vector<Input> inputs = perfectInputs(par.chart);
      for (Input& input : inputs) input.*button = false;
      logbook.add(logOf(ridden(ride, inputs)));
    }
  }
  for (int i = 0; i < 2 * challengesInGroup; ++i) {
    const Challenge& challenge = challenges.at(i);
    CAPTURE(challenge.name);
    CHECK(progressOf(challenge, logbook) == challenge.target);
  }
}

TEST_CASE("No challenge is done by sitting still, on a ride with few hazards, or with no lives") {
  CHECK(challengesDone(logOf(ridden(test::firstDrop(), {}))) == 0);
  CHECK(challengesDone(logOf(ridden(test::firstDrop(), {}, true))) == 0);
  CHECK(challengesDone(logOf(ridden(gauntlet(7), threeSlams()))) == 0);
  CHECK(doneBetween({}, logOf(ridden(gauntlet(8), threeSlams()))) ==
        std::vector<std::string>{"Hard landing", "By a thread"});
}

TEST_CASE("Only another's replay is a rival, and only a higher score beats it") {
  const Ride ride = test::firstDrop();
  const Chart chart = chartOf(ride);
  const auto beaten = [&](const char* name, const std::vector<Input>& inputs) {
    Replay replay = record(ride.course, chart, inputs);
    replay.player = name;
    Play play(Mode::Scored, replay);
    play.session.seek(chart.lastTick, perfectInputs(chart));
    return logOf(play).total("rivals_beaten");
  };
  CHECK(beaten("Bo", {}) == 1);
  CHECK(beaten("Ada", {}) == 0);
  CHECK(beaten("", {}) == 0);
  CHECK(beaten("Bo", perfectInputs(chart)) == 0);
}

TEST_CASE("A streak counts Dailies finished on their own day, across a month's end") {
  Play play = ridden(bake(test::jumpCourse(60)), {});
  Logbook logbook;
  const auto finish = [&](int day, int riddenOn) {
    play.daily = Daily{daysAfter(someDay, day), {}};
    logbook.add(logOfRun(play, logbook, daysAfter(someDay, riddenOn), ""));
  };
  for (const int day : {-4, -2, -1, 0}) finish(day, day);
  finish(-3, 0);
  CHECK(streakOn(logbook, someDay) == 3);
  CHECK(streakOn(logbook, daysAfter(someDay, 1)) == 3);
  CHECK(streakOn(logbook, daysAfter(someDay, 2)) == 0);
  CHECK(doneBetween({}, logbook) == std::vector<std::string>{"Regular"});
  CHECK(dailyLine(someDay, {41'250, 2}, false, 3) ==
        "Heartline Daily 2027-03-01 ●●○○ Silver, 41250 points, 3 days running");
}

TEST_CASE("The challenges open each rider and car once") {
  Logbook logbook;
  std::multiset<std::string> opened;
  for (const Challenge& challenge : challenges) {
    const Logbook before = logbook;
    (challenge.overAllRuns ? logbook.totals : logbook.bests)[challenge.figure] = challenge.target;
    CHECK(doneBetween(before, logbook) == std::vector<std::string>{challenge.name});
    for (const std::string& reward : openedBetween(before, logbook)) opened.insert(reward);
  }
  CHECK(opened.size() == riderRewards.size() + carRewards.size() - 2);
  CHECK(std::adjacent_find(opened.begin(), opened.end()) == opened.end());
}

}  // namespace heartline
