#include <chrono>
#include <csignal>
#include <filesystem>
#include <string>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "heartline/course/random.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

std::string repeated(const std::string& part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

std::string released(const std::string& name) {
  return test::sourceFile("tests/data/format-1/" + name);
}

}  // namespace

TEST_CASE("Deep nesting and huge lists are refused before they are parsed") {
  const auto refusal = [](const std::string& text, const char* cause) {
    CHECK_THROWS_WITH(parseCourse(text, "big.toml"), mentions(cause));
  };
  const std::string deepKey = repeated("a.", 200'000) + "a";
  refusal("\n" + deepKey + " = 1", "big.toml:2: a key has too many");
  refusal("[" + deepKey + "]", "a key has too many");
  refusal(repeated("\"=\".", 200'000) + "a = 1", "a key has too many");
  refusal("x = { s = '''\n'''', " + deepKey + " = 1 }", "a key has too many");
  refusal("x = " + repeated("[", 200'000), "nested too deeply");
  refusal("x = [" + repeated("1,", 500'001) + "]", "more than 500,000 items");
  refusal(repeated("[[x]]\n", 300'000), "could need");
  const std::string name = repeated(".[", 40);
  CHECK(parseCourse("format = 1 # " + name + "\nname = \"\\\"" + name +
                        "\"\ntrack.points = [[0, 5, 0], [9, 5, 0]]",
                    "x")
            .ride.course.name == '"' + name);
}

#ifndef _WIN32
TEST_CASE("A save that is killed at any moment leaves every record") {
  const test::Scratch home;
  Profile profile;
  for (int i = 0; i < 50; ++i) submit(profile, std::to_string(i), {i + 1});
  Store(home.folder()).save(profile);
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const pid_t saver = fork();
    if (saver == 0) {
      for (Store store(home.folder());; store.save(profile)) ++profile.bests["0"].score;
    }
    REQUIRE(saver > 0);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(4000)));
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    REQUIRE(Store(home.folder()).loadProfile().bests.size() == 50);
  }
}
#endif

// These files are never rewritten. A later format needs a migration, and a folder of its own.
TEST_CASE("The files of format 1 open whole") {
  const LoadedRide loaded = loadRide(released("course.toml"));
  const Course& course = loaded.ride.course;
  CHECK(loaded.warnings.empty());
  CHECK(course.name == "Keepsake");
  CHECK(course.frames == FrameSettings{FrameMode::Authored, 300, 20, 2, 9, Split::World});
  CHECK(course.physics == Physics{9.5, 0.03, 0.0002, 10});
  CHECK(course.sections.size() == 5);
  CHECK(course.objects.size() == 7);
  CHECK(course.rolls.at(1) == RollKey{100, 10});
  CHECK(check(loaded.ride).ok());

  const Replay replay = loadReplay(released("run.replay"));
  CHECK((replay.course == course));
  CHECK(replay.result.score == 3730);

  CHECK(parseProfile(readFile(released("profile.toml")), "") ==
        Profile{{{"endless", {90210}}, {"first-drop", {20500, 3, true}}}});
  Settings settings{
      Quality::Medium, {900, 700}, true, {true, 0.3, 75, 0.5, true}, {0.1, 0.2, 0.3}, 0.7,
      false,           false,      3};
  settings.bindings.keys[2][0] = 44;
  settings.bindings.keys[6][0] = 225;  // With Space taken, the Heartbeat gets Shift.
  settings.bindings.buttons[5][1] = 7;
  CHECK(parseSettings(readFile(released("settings.toml")), "") == settings);
}

}  // namespace heartline
