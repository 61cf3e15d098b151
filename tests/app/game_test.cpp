#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <glad/gl.h>

#include "heartline/course/random.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/par.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/parks.hpp"
#include "support/songs.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using test::Driver;
constexpr auto enter = SDL_SCANCODE_RETURN;
constexpr auto escape = SDL_SCANCODE_ESCAPE;
constexpr auto down = SDL_SCANCODE_DOWN;
constexpr auto rightKey = SDL_SCANCODE_RIGHT;

/// The mean colour of a patch on the right of the picture, that share of the way down.
Vec3 colourAt(Driver& app, double share) {
  constexpr glm::ivec2 pixels{640, 360};
  glDisable(GL_RASTERIZER_DISCARD);
  app.game.draw();
  const std::vector<std::uint8_t> rgb = readPixels(pixels);
  Vec3 sum{0};
  const auto top = static_cast<std::size_t>(share * pixels.y);
  for (std::size_t y = top; y < top + 36; ++y) {
    for (std::size_t x = 490; x < 590; ++x) {
      const std::size_t i = 3 * (y * pixels.x + x);
      sum += Vec3{rgb[i], rgb[i + 1], rgb[i + 2]};
    }
  }
  return sum / 3600.0;
}

bool isSky(const Vec3& colour) {
  return colour.b > colour.g + 5 && colour.b > 170;
}
bool isLand(const Vec3& colour) {
  return colour.g > colour.b + 5;
}

}  // namespace

TEST_CASE("The picture has the sky above on the straight and below in the loop") {
  Driver app({}, {.autoplay = true}, {640, 360});
  app.game.jumpTo(31.5);
  CHECK(isSky(colourAt(app, 0.12)));
  CHECK(isLand(colourAt(app, 0.6)));
  app.game.jumpTo(18.85);
  CHECK(isLand(colourAt(app, 0.25)));
  CHECK(isSky(colourAt(app, 0.7)));
}

TEST_CASE("With --par the bot that rides makes par, and the usual one does not") {
  const bool par = GENERATE(false, true);
  Driver app({}, {.autoplay = true, .par = par});
  app.game.jumpTo(45);
  const Session& session = app.game.play().session;
  CHECK((session.state().score == parOf(session.chart())) == par);
}

TEST_CASE("By keys and with no sound device: title, ride, results, restart, relaunch, ghost") {
  const test::Scratch home;
  std::int64_t score = 0;
  {
    Driver app(home.folder());
    REQUIRE(app.game.screen() == Screen::Title);
    app.tap({enter});
    REQUIRE(app.game.screen() == Screen::Ride);
    app.rideBadly();
    CHECK(app.session().state().outcome == Outcome::OutOfLives);
    CHECK(medalCount(app.game.profile()) == 0);
    Driver::key(SDL_SCANCODE_R, true);
    app.wait(0);
    app.rideWell();
    CHECK(app.session().state().hits == 0);
    score = app.session().state().score;
    CHECK(app.session().earned().total() == score);
    app.tap({down, rightKey, enter, rightKey, enter, SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, enter});
    CHECK(app.session().state().tick == 0);
  }
  CHECK(loadReplay(contentsOf(home.path("replays")).at(0)).result.score == score);
  CHECK(readFile(contentsOf(home.path("photos")).at(0)).substr(1, 3) == "PNG");

  Driver app(home.folder());
  CHECK(medalCount(app.game.profile()) >= 2);
  app.tap({down, enter, SDL_SCANCODE_LEFT, enter});
  REQUIRE(app.game.play().ride.course.name == "First Drop");
  REQUIRE(app.game.play().ghost.has_value());
  app.wait(11);
  CHECK(app.game.play().ghost->state().score > app.session().state().score);
}

TEST_CASE("By gamepad: title, ride, rumble, results and restart") {
  Driver app({});
  test::VirtualPad pad;
  app.frame();
  pad.tap(SDL_CONTROLLER_BUTTON_A);
  app.frame();
  REQUIRE(app.game.screen() == Screen::Ride);
  const auto hold = [&](Button button, bool held) {
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_Y};
    pad.hold(buttons.at(static_cast<std::size_t>(button)), held);
  };
  app.rideBadly(hold);
  CHECK(pad.rumbles() > 0);
  app.frame(2);
  pad.tap(SDL_CONTROLLER_BUTTON_A);
  app.frame();
  REQUIRE(app.session().state().tick == 0);
  app.rideWell(1, hold);
  CHECK(app.session().state().outcome == Outcome::Finished);
  CHECK(app.session().state().hits == 0);
  pad.tap(SDL_CONTROLLER_BUTTON_BACK);
  app.frame(0);
  CHECK(app.session().state().tick == 0);
}

TEST_CASE(
    "Unplugging pauses, plugging in works again, drift does nothing and a flick is one lane") {
  Driver app({}, {.ride = firstRideId});
  {
    test::VirtualPad first;
    app.wait(3.1);
    first.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    app.wait(0.1);
  }
  app.frame();
  REQUIRE(app.session().paused());
  test::VirtualPad pad;
  app.frame();
  pad.tap(SDL_CONTROLLER_BUTTON_START);
  app.wait(1.3);
  REQUIRE_FALSE(app.session().paused());

  Random random(1);
  for (int i = 0; i < 200; ++i)
    pad.tilt(i % 2 == 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_LEFTY,
             random.between(-0.4, 0.4));
  app.wait(0.1);
  CHECK(app.session().state().lane == -1);
  CHECK(app.session().state().crouch == 0);
  for (const double tilt : {0.3, 0.6, 0.5, 0.62, 1.0, 0.5, 0.7, 0.1, -0.35, 0.0})
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, tilt);
  app.wait(0.3);
  CHECK(app.session().state().lane == 0);
}

TEST_CASE("Losing the focus pauses and lets go of held keys") {
  Driver app({}, {.ride = firstRideId});
  Driver::key(down, true);
  app.wait(3.5);
  REQUIRE(app.session().state().crouch > 0);
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  app.game.handle(event);
  CHECK(app.session().paused());
  app.tap({escape});
  app.wait(2);
  CHECK(app.session().state().crouch == 0);
}

TEST_CASE("Keys work by their place, whatever the layout prints on them") {
  Driver app({}, {.ride = firstRideId});
  app.wait(3.1);
  SDL_Event azerty{};
  azerty.type = SDL_KEYDOWN;
  azerty.key.keysym = {SDL_SCANCODE_A, SDLK_q, 0, 0};
  app.game.handle(azerty);
  app.wait(0.1);
  CHECK(app.session().state().lane == -1);
}

TEST_CASE("A key rebound by mouse steers, and is kept") {
  const test::Scratch home;
  {
    Driver app(home.folder(), {.screen = Screen::Settings}, {480, 360});
    app.click({253, 76});
    app.click({120, 122});
    app.tap({SDL_SCANCODE_J});
    app.game.close();
  }
  Driver app(home.folder(), {.ride = firstRideId});
  app.wait(3.1);
  app.tap({SDL_SCANCODE_J});
  CHECK(app.session().state().lane == -1);
}

TEST_CASE("A slowed run takes longer and its score is marked") {
  const test::Scratch home;
  home.write("settings.toml", "format = 1\nspeed = 0.5\n");
  Driver app(home.folder(), {.ride = firstRideId});
  app.wait(3);
  app.wait(2);
  CHECK(app.session().state().tick == ticksPerSecond);
  app.rideBadly();
  CHECK(bestOf(app.game.profile(), tourKeyOf(firstRideId)).value().assisted);
}

TEST_CASE(
    "A dropped ride is ridden, a dropped replay is raced or watched, and a bad file is named") {
  const test::Scratch scratch;
  Driver app({}, {.ride = firstRideId});
  app.drop(scratch.write("slope.csv", "x,y,z\n0,%s,0\n"));
  CHECK_THAT(app.game.notice().text, mentions("slope.csv:2: \"%s\""));
  CHECK(app.game.play().ride.course.name == "First Drop");
  app.drop(scratch.write("slope.csv", "x,y,z\n0,30,0\n200,5,0\n"));
  CHECK(app.game.play().ride.course.name == "slope");

  const std::string replay = test::sourceFile("tests/data/tour/first-drop.replay");
  app.drop(replay);
  CHECK(app.game.play().mode == Mode::Scored);
  CHECK(app.game.play().ghost.has_value());
  app.tap({escape, down, down, down, enter});
  REQUIRE(app.game.play().mode == Mode::Watch);
  app.tap({enter, SDL_SCANCODE_UP, rightKey, rightKey});
  CHECK(app.session().paused());
  CHECK(app.session().state().tick == 6 * ticksPerSecond);
}

TEST_CASE("Random input on every screen breaks nothing that is saved") {
  using enum Screen;
  const std::string replay = test::sourceFile("tests/data/tour/first-drop.replay");
  std::vector<GameOptions> starts{
      {.autoplay = true, .players = 3}, {.players = 2}, {.replay = replay}};
  for (const Screen screen : {Title, Tour, Endless, Daily, MyRides, Replays, Settings, Studio, Ride,
                              Song, Party, Challenges, Coasters})
    starts.push_back({.screen = screen});
  const int start = GENERATE_COPY(range(0, static_cast<int>(starts.size())));
  GameOptions options = starts[start];
  const Screen screen = options.firstScreen();
  const glm::ivec2 size = start % 2 == 1 ? glm::ivec2{800, 600} : glm::ivec2{1280, 720};
  const test::Scratch home;
  std::filesystem::create_directory(home.path("rides"));
  for (int i = 0; i < 14; ++i)
    home.write(fmt::format("rides/{} %s ##.csv", i), i % 2 == 0 ? "0,30,0\n90,5,0\n" : "no");
  if (screen == Screen::Song) options.ride = test::writeSong(home.path("rides/a.wav"));
  const std::string coaster =
      test::park::coaster(u"%s ##", test::park::track(test::park::straight(90)));
  if (screen == Coasters) options.ride = home.write("a.nl2park", test::park::of(coaster + coaster));
  Driver app(home.folder(), options, size);
  if (screen == Screen::Song) REQUIRE(app.game.screen() == screen);
  Random random(start);
  constexpr std::array keys{down,           SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_LEFT,
                            rightKey,       enter,           enter,           escape,
                            SDL_SCANCODE_R, SDL_SCANCODE_F1, SDL_SCANCODE_7};
  for (int i = 0; i < 70; ++i) {
    if (random.chance(0.2)) app.click({random.below(size.x), random.below(size.y)});
    app.tap({keys.at(random.below(keys.size()))});
    if (random.chance(0.1)) app.wait(7);
  }
  app.game.close();
  Store store(home.folder());
  CHECK(store.loadSettings() == app.game.settings());
  CHECK(store.loadProfile() == app.game.profile());
  CHECK(store.loadLogbook() == app.game.logbook());
}

TEST_CASE("Each leg of Endless comes from another thread, and a restart goes back to the first") {
  Driver app({}, {.endless = 7, .autoplay = true}, {160, 120});
  while (app.game.play().leg < 2 && !app.session().over()) app.frame(4);
  CHECK(app.session().state().hits == 0);
  app.tap({SDL_SCANCODE_R});
  while (app.game.play().leg < 1 && !app.session().over()) app.frame(4);
  CHECK((app.game.play().ride.course == generateLeg(7, 1).course));
}

// Takes about a minute, so it runs only when asked for: heartline-tests [soak]
#ifndef _WIN32
TEST_CASE("An hour of Endless needs no more memory than ten minutes", "[.soak]") {
  Driver app({}, {.endless = 7, .autoplay = true, .generator = newestGenerator}, {160, 120});
  const auto peakAfter = [&](int minutes) {
    for (int second = 0; second < 60 * minutes; ++second) app.frame(1);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
  };
  const double early = peakAfter(10);
  const double late = peakAfter(50);
  WARN(fmt::format("{:.0f} MiB, then {:.0f} MiB after {} legs", early, late, app.game.play().leg));
  CHECK(app.session().state().hits == 0);
  CHECK(late < 1.1 * early);
}
#endif

}  // namespace heartline
