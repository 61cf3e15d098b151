#include <nlohmann/json.hpp>

#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"
#include "support/songs.hpp"

namespace heartline {

TEST_CASE("A dropped song is ridden at a chosen difficulty, and kept with its record and ghost") {
  const test::Scratch home;
  const std::string song = test::writeSong(home.path("100% {mine}.wav"));
  {
    test::Driver app(home.folder(), {}, {800, 600});
    app.drop(song);
    app.frame();
    CHECK_THAT(test::wordsOnScreen(), mentions("100% {mine}") && mentions("120 beats a minute"));
    app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_LSHIFT});
    REQUIRE(app.game.screen() == Screen::Ride);
    CHECK(app.game.play().ride.course.difficulty == 3);
    app.rideWell();
    CHECK(app.session().state().outcome == Outcome::Finished);
    CHECK(app.game.profile().bests.size() == 1);
    app.drop(song);
    app.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_LSHIFT});
    CHECK(app.game.play().ghost);
  }
  REQUIRE(contentsOf(home.path("rides")).size() == 1);

  const bool replaced = GENERATE(false, true);
  std::filesystem::remove(song);
  if (replaced) test::writeSong(song, {.seconds = 14});
  test::Driver app(home.folder(), {.screen = Screen::MyRides});
  app.tap({SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Ride);
  CHECK(app.game.play().ghost);
  CHECK_THAT(app.game.notice().text, mentions(replaced ? "is not the song" : "no longer at") &&
                                         mentions("the park's band plays"));
}

TEST_CASE("My rides leads to a song in its folder, and one that is silent says so") {
  const test::Scratch home;
  std::filesystem::create_directory(home.path("rides"));
  test::writeSong(home.path("rides/hush.wav"), {.level = 0});
  test::Driver app(home.folder(), {.screen = Screen::MyRides}, {1280, 720});
  app.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  CHECK(app.game.screen() == Screen::Song);
  CHECK_THAT(test::wordsOnScreen(), mentions("silent"));
  app.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  CHECK(app.game.screen() == Screen::Songs);
  app.tap({SDL_SCANCODE_ESCAPE});
  CHECK(app.game.screen() == Screen::MyRides);
}

TEST_CASE("The game and the tool make the same ride of a song, and its replay needs no song") {
  const test::Scratch scratch;
  const std::string song = test::writeSong(scratch.path("a.wav"));
  const std::string course = scratch.path("a.toml");
  const auto tool = [](const std::vector<std::string>& arguments) {
    return test::runProgram("heartline-tool", arguments);
  };
  const auto heard =
      nlohmann::json::parse(tool({"song", song, "-o", course, "--difficulty", "4", "--json"}).out);
  CHECK(heard["tempo"].get<double>() == near(120, 0.5));
  CHECK(heard["beats"][1].get<double>() == near(0.75, 0.02));
  const test::Driver app({}, {.ride = song, .difficulty = 4});
  CHECK((app.game.play().ride.course == loadRide(course).ride.course));

  CHECK(tool({"song", song, "-o", song}).status == 2);
  std::filesystem::remove(song);
  CHECK(nlohmann::json::parse(tool({"check", course, "--json"}).out)["on_beat"] == 1);
  CHECK(tool({"play", course, "--record", scratch.path("a.replay")}).status == 0);
  CHECK(tool({"verify", scratch.path("a.replay")}).status == 0);
}

TEST_CASE("The sound delay is measured by tapping, and is saved") {
  const test::Scratch home;
  test::Driver app(home.folder(), {.screen = Screen::Settings});
  app.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
  for (int row = 0; row < 5; ++row) app.tap({SDL_SCANCODE_DOWN});
  app.tap({SDL_SCANCODE_RETURN});
  app.wait(0.19);
  for (int tap = 0; tap < 12; ++tap) {
    app.wait(0.73);
    app.wait(0.01);
    app.tap({SDL_SCANCODE_SPACE});
  }
  CHECK(app.game.settings().latency == near(0.185, 0.006));
  app.game.close();
  CHECK(Store(home.folder()).loadSettings().latency == app.game.settings().latency);
}

}  // namespace heartline
