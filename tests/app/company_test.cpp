// Party, a friend's replay, the Daily and the assists, as a player meets them.
#include <memory>
#include <set>

#include <glad/gl.h>

#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"

namespace heartline {
namespace {

using test::Driver;
using test::placeOf;
using test::wordsOnScreen;

constexpr glm::ivec2 readable{800, 600};

/// Five seconds, with a gem in the left lane.
std::string gemRide(const test::Scratch& scratch) {
  const Course course = test::jumpCourse(100, {{ObjectKind::Gem, 60, LaneSet::of(-1)}});
  return scratch.write("gem.toml", courseText(course));
}

void clickOn(Driver& app, const std::string& words) {
  app.frame(0);
  app.click(placeOf(words).centre());
  app.frame(0);
}

void rideToTheEnd(Driver& app) {
  while (!app.session().over()) app.wait(0.2);
  app.wait(0.2);
  app.frame(3);
}

void typeIn(Driver& app, const std::string& text) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
  app.game.handle(event);
  app.tap({SDL_SCANCODE_RETURN});
}

}  // namespace

TEST_CASE("Each half of the keyboard joins with a press, and steers its own car") {
  const bool left = GENERATE(true, false);
  const test::Scratch scratch;
  Driver app({}, {.screen = Screen::Party}, readable);
  app.drop(gemRide(scratch));
  app.tap({SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Ride);
  app.wait(3.2);
  app.tap({left ? SDL_SCANCODE_A : SDL_SCANCODE_LEFT});
  rideToTheEnd(app);
  CHECK_THAT(wordsOnScreen(), mentions(left ? "Yellow wins" : "Blue wins") && mentions("A gem"));
  CHECK(app.game.profile().bests.empty());
}

TEST_CASE("Gamepads join a party, one that is unplugged pauses it, and another takes its seat") {
  const test::Scratch scratch;
  Driver app({}, {.ride = gemRide(scratch), .screen = Screen::Party}, readable);
  auto first = std::make_unique<test::VirtualPad>();
  auto second = std::make_unique<test::VirtualPad>();
  app.frame();
  for (test::VirtualPad* pad : {first.get(), second.get(), first.get()}) {
    pad->tap(SDL_CONTROLLER_BUTTON_A);
    app.frame();
  }
  REQUIRE(app.game.screen() == Screen::Ride);
  app.wait(3.2);
  second.reset();
  app.frame();
  REQUIRE(app.session().paused());
  CHECK_THAT(wordsOnScreen(), mentions("Blue"));
  test::VirtualPad spare;
  app.frame();
  spare.tap(SDL_CONTROLLER_BUTTON_A);
  app.frame();
  first->tap(SDL_CONTROLLER_BUTTON_START);
  app.wait(1.3);
  spare.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  rideToTheEnd(app);
  CHECK_THAT(wordsOnScreen(), mentions("Blue wins"));
}

TEST_CASE("By mouse alone, a party is gathered and rides a cup of four to its standings") {
  Driver app({}, {.screen = Screen::Party}, readable);
  clickOn(app, "Free seat");
  clickOn(app, "Free seat");
  clickOn(app, "All aboard");
  std::vector<std::string> names;
  for (int round = 0; round < 4; ++round) {
    if (round > 0) clickOn(app, "Next ride");
    REQUIRE(app.game.screen() == Screen::Ride);
    names.push_back(app.game.play().ride.course.name);
    CHECK(app.game.logbook().total("cups") == 0);
    rideToTheEnd(app);
  }
  CHECK(std::adjacent_find(names.begin(), names.end()) == names.end());
  CHECK_THAT(wordsOnScreen(), mentions("Meadow Cup"));
  CHECK(app.game.logbook().total("cups") == 1);
}

TEST_CASE("A replay saved under one profile is raced under another, and its name is only text") {
  const std::string name = "../%s{}##x";
  const test::Scratch theirs;
  {
    Driver app(theirs.folder(), {.screen = Screen::Settings}, readable);
    clickOn(app, "Player");
    clickOn(app, "Give your name");
    typeIn(app, name);
    app.drop(gemRide(theirs));
    rideToTheEnd(app);
    clickOn(app, "Save replay");
  }
  std::filesystem::remove(theirs.path("gem.toml"));
  const test::Scratch mine;
  Driver app(mine.folder(), {}, readable);
  app.drop(contentsOf(theirs.path("replays")).at(0).string());
  REQUIRE(app.game.play().mode == Mode::Scored);
  app.frame(3.2);
  CHECK_THAT(wordsOnScreen(), mentions(name));
  app.tap({SDL_SCANCODE_LEFT});
  rideToTheEnd(app);
  CHECK_THAT(wordsOnScreen(), mentions(name) && mentions("Bragging rights"));
  CHECK(Store(mine.folder()).loadLogbook().total("rivals_beaten") == 1);
}

TEST_CASE("A gamepad alone spells a name") {
  Driver app({}, {.screen = Screen::Settings});
  test::VirtualPad pad;
  app.frame();
  constexpr auto press = SDL_CONTROLLER_BUTTON_A;
  constexpr auto next = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
  constexpr auto below = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
  for (const auto button :
       {next, next, next, next, below, press, below, press, next, press, SDL_CONTROLLER_BUTTON_B}) {
    pad.tap(button);
    app.frame();
    app.frame();
  }
  CHECK_THAT(app.game.settings().name, Catch::Matchers::Matches("Ab|Bc"));
}

TEST_CASE("Today's Daily starts a streak and gives a line to paste, and yesterday's does not") {
  const bool todays = GENERATE(true, false);
  Driver app({}, {.screen = Screen::Daily}, readable);
  const Date day = daysAfter(today(), todays ? 0 : -1);
  app.tap({todays ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  REQUIRE(app.game.play().daily.value().date == day);
  app.rideWell();
  CHECK(medalsUnder(app.game.profile(), dailyKey(day)) > 0);
  CHECK(streakOn(app.game.logbook(), today()) == (todays ? 1 : 0));
  clickOn(app, "Copy result");
  const std::unique_ptr<char, void (*)(void*)> pasted(SDL_GetClipboardText(), SDL_free);
  CHECK_THAT(pasted.get(),
             mentions(dateText(day)) && mentions(std::to_string(app.session().state().score)));
}

TEST_CASE("No-fail rides on to the gate, with a record of its own") {
  const test::Scratch home;
  home.write("settings.toml", "format = 1\nno_fail = true\n");
  Driver app(home.folder(), {.ride = firstRideId});
  app.rideBadly();
  CHECK(app.session().state().outcome == Outcome::Finished);
  CHECK(app.session().state().hits > rules::lives);
  const std::string key = tourKeyOf(firstRideId);
  CHECK_FALSE(bestOf(app.game.profile(), key).has_value());
  const Replay ghost = Store(home.folder()).loadGhost(noFailKeyOf(key)).value();
  CHECK(playOut(ghost).score == bestOf(app.game.profile(), noFailKeyOf(key)).value().score);
}

TEST_CASE("The best run of Endless comes back as a ghost, and is marked where it ended") {
  const test::Scratch home;
  const GameOptions options{.endless = 7, .generator = 2};
  double metres = 0;
  {
    Driver app(home.folder(), options);
    rideToTheEnd(app);
    metres = metresRidden(app.game.play());
  }
  CHECK(Driver(home.folder(), options).game.play().ghost.has_value());
  const Driver elsewhere(home.folder(), {.endless = 8, .generator = 2});
  CHECK_FALSE(elsewhere.game.play().ghost.has_value());
  CHECK(elsewhere.game.play().bestMetres.value() == near(metres, 1));
}

TEST_CASE("A replay slows down, and its photo mode stops it, moves the camera and saves") {
  const test::Scratch home;
  Driver app(home.folder(), {.replay = test::sourceFile("tests/data/tour/first-drop.replay")},
             readable);
  clickOn(app, "100%");
  clickOn(app, "50%");
  const int before = app.session().state().tick;
  app.wait(4);
  CHECK(app.session().state().tick - before == near(ticksPerSecond, 1));
  glDisable(GL_RASTERIZER_DISCARD);
  clickOn(app, "Photo");
  CHECK(app.session().paused());
  clickOn(app, "Save photo");
  clickOn(app, "Save photo");
  app.click({placeOf("Around").at(0, 0).x + 150, placeOf("Around").centre().y});
  clickOn(app, "Save photo");
  std::set<std::string> pictures;
  for (const auto& file : contentsOf(home.path("photos"))) pictures.insert(readFile(file));
  CHECK(pictures.size() == 2);
}

}  // namespace heartline
