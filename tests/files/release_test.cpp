// tests/data/release-0.1/ holds a player's folder that release 0.1 wrote, and what it printed for
// each file. Neither is ever rewritten.
#include <nlohmann/json.hpp>

#include "heartline/design/generate.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

fs::path stored(const std::string& name) {
  return test::sourceFolder() / "tests/data/release-0.1" / name;
}

Json printed(const std::string& command) {
  return Json::parse(readFile(stored("expected.json"))).at(command);
}

void checkResult(const Result& result, const Json& then) {
  CHECK(result == Result{then["finished"],
                         static_cast<int>(std::lround(ticksPerSecond * then["time"].get<double>())),
                         then["hits"], then["coins"], then["score"]});
}

}  // namespace

TEST_CASE("Release 0.1's replays play by rules 1, to the results that they had") {
  std::vector<fs::path> files = contentsOf(stored("player/ghosts"));
  for (const fs::path& file : contentsOf(stored("player/replays"))) files.push_back(file);
  REQUIRE(files.size() == 10);
  for (const fs::path& file : files) {
    CAPTURE(file);
    const Replay replay = loadReplay(file);
    CHECK(replay.chart.rules == 1);
    checkResult(resultOf(playThrough(replay.chart, replay.inputs)),
                printed("verify " + file.filename().string()));
    CHECK((chartOf(bake(replay.course)) == replay.chart));
    CHECK((replayText(replay) == readFile(file)));
  }
}

TEST_CASE("Release 0.1's courses measure and play as they did") {
  const std::vector<fs::path> files = contentsOf(stored("player/rides"));
  REQUIRE(files.size() == 4);
  for (const fs::path& file : files) {
    CAPTURE(file);
    const Ride ride = loadRide(file.string()).ride;
    const Report report = check(ride);
    const Json then = printed("check " + file.filename().string());
    CHECK(report.ok() == then["ok"]);
    CHECK(report.figures.duration == near(then["duration"], 1e-9));
    CHECK(report.figures.maxRollRate == near(then["max_roll_rate"], 1e-4));
    CHECK(report.minWarningTime.value() == near(then["min_warning_time"], 1e-9));
    checkResult(resultOf(playThrough(chartOf(ride), {})),
                printed("play " + file.filename().string()));
  }
}

TEST_CASE("Release 0.1's profile and settings open whole, and each record finds its ride") {
  const test::Scratch home;
  fs::copy(stored("player"), home.folder(), fs::copy_options::recursive);
  Store store(home.folder());
  Profile profile = store.loadProfile();
  CHECK(profile.bests.size() == 9);
  CHECK(medalCount(profile) == 24);
  CHECK(bestOf(profile, "sidewinder") == Best{59215, 4, true});
  const std::string own = keyOf(chartOf(loadRide(home.path("rides/generated.toml")).ride));
  CHECK(bestOf(profile, own) == Best{99774});
  CHECK(store.loadGhost(own).value().result.score == 99774);
  store.save(profile);
  CHECK(readFile(home.path("profile.toml")) == readFile(stored("player/profile.toml")));

  Settings settings{.quality = Quality::Medium,
                    .size = {1600, 900},
                    .volumes = {0.25, 0.5, 1},
                    .speed = 0.8,
                    .rumble = false,
                    .livery = 2};
  settings.bindings.keys[2][1] = 44;
  settings.bindings.keys[6][0] = 225;  // With Space taken, the Heartbeat gets Shift.
  CHECK(store.loadSettings() == settings);
  CHECK(store.takeMessages().empty());
}

TEST_CASE("Generator 1 gives the rides that it gave in release 0.1") {
  CHECK(keyOf(chartOf(generateRide(7, 4))) == "ride-2515304477082645958");
  CHECK(keyOf(chartOf(generateLeg(4217, 2))) == "ride-2834821335671106175");
  CHECK((generateRide(20261225, 3).course ==
         loadReplay(stored("player/ghosts/daily-2026-12-25.replay")).course));
}

TEST_CASE("A replay names the rules of its chart, and is played by no others") {
  Replay replay = loadReplay(stored("player/ghosts/first-drop.replay"));
  const std::string key = keyOf(replay.chart);
  replay.chart.rules = rules::version + 1;
  CHECK_THROWS_AS(parseReplay(replayText(replay), "a.replay"), NewerFile);
  CHECK_THROWS_AS(playThrough(replay.chart, replay.inputs), std::out_of_range);
  CHECK(keyOf(replay.chart) != key);
}

}  // namespace heartline
