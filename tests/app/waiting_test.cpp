// With no patience, every slow thing is seen as the player would see it on a slow machine.
#include <fstream>
#include <thread>

#include <sys/stat.h>

#include "heartline/app/seat.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"

namespace heartline {
namespace {

template <typename Done>
void drawUntil(test::Driver& app, Done done) {
  for (int frame = 0; !done(); ++frame) {
    REQUIRE(frame < 20'000);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    app.frame(0);
  }
}

bool shows(const std::string& words) {
  return test::wordsOnScreen().find(words) != std::string::npos;
}

#ifndef _WIN32  // It has no pipes among its files.
/// An import from it lasts exactly until it is fed, however quick the machine.
std::string slowTrack(const test::Scratch& scratch) {
  std::string file = scratch.path("slope.csv");
  REQUIRE(mkfifo(file.c_str(), 0600) == 0);
  return file;
}

void feed(const std::string& file) {
  std::ofstream(file) << "0,30,0\n200,5,0\n";
}
#endif

}  // namespace

#ifndef _WIN32
TEST_CASE("The window goes on drawing through an import, which can be cancelled") {
  const bool cancels = GENERATE(false, true);
  const test::Scratch scratch;
  const std::string file = slowTrack(scratch);
  test::Driver app({}, {.ride = firstRideId, .patience = 0}, {800, 600});
  drawUntil(app, [&] { return app.game.screen() == Screen::Ride; });
  app.drop(file);
  app.frame(1);
  CHECK(app.game.screen() == Screen::Loading);
  CHECK(shows("slope.csv"));
  if (cancels) app.tap({SDL_SCANCODE_ESCAPE});
  feed(file);
  drawUntil(app, [&] { return app.game.screen() == Screen::Ride; });
  CHECK(app.game.play().ride.course.name == (cancels ? "First Drop" : "slope"));
  CHECK(app.session().paused() == cancels);
}

TEST_CASE("The studio goes on drawing through an import, and through filling a ride") {
  const test::Scratch scratch;
  const std::string file = slowTrack(scratch);
  test::Driver app({}, {.screen = Screen::Studio, .patience = 0}, {1280, 720});
  app.drop(file);
  for (int frame = 0; frame < 3; ++frame) app.frame();
  CHECK(shows("Working"));
  feed(file);
  drawUntil(app, [] { return shows("Opened") && !shows("Working"); });
  app.clickTool("Objects");
  app.clickTool("Clear");
  drawUntil(app, [] { return shows("track is sound") && shows("|0, 0|"); });
  CHECK(shows("not saved"));
  app.clickTool("Fill with");
  drawUntil(app, [] { return shows("Proved fair") && !shows("|0, 0|"); });
}

TEST_CASE("A ride starts paused if the window lost the focus while it loaded") {
  const test::Scratch scratch;
  const std::string file = slowTrack(scratch);
  test::Driver app({}, {.patience = 0});
  app.drop(file);
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  app.game.handle(event);
  feed(file);
  drawUntil(app, [&] { return app.game.screen() == Screen::Ride; });
  CHECK(app.session().paused());
}
#endif

TEST_CASE("A load that fails leaves the Tour's selection where it was") {
  test::Driver app({}, {.screen = Screen::Tour}, {800, 600});
  app.tap({SDL_SCANCODE_RIGHT});
  app.drop("nothing.toml");
  CHECK(shows("Three leaves"));
}

TEST_CASE("A replay of a ride that the overlay has shortened can be opened") {
  const test::Scratch scratch;
  Course course = test::courseAlong(
      [](double t) {
        return Vec3{200 * t, 5, 40 * std::sin(9 * t)};
      },
      7, 20);
  course.objects = {{ObjectKind::Coin, std::floor(Curve(course.shape).length())}};
  test::Driver app({}, {.ride = scratch.write("a.toml", courseText(course)), .designer = true},
                   {1280, 720});
  for (int frame = 0; frame < 2; ++frame) app.frame();
  app.clickTool("Curve and roll keys");
  app.clickTool("b-spline");
  REQUIRE(app.game.play().ride.course.shape.kind == CurveKind::BSpline);
  CHECK_NOTHROW(parseCourse(courseText(app.game.play().ride.course), ""));
}

TEST_CASE("A choice made while a card is still opening is carried out") {
  test::Driver app({}, {.screen = Screen::Title, .patience = 0});
  app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
           SDL_SCANCODE_RETURN});
  drawUntil(app, [&] { return app.game.screen() == Screen::Ride; });
  CHECK(app.game.play().recordKey.starts_with("daily2-"));
}

TEST_CASE("Each way back leads to the screen that it came from") {
  test::Driver app({}, {.screen = Screen::Tour});
  const auto after = [&](std::initializer_list<SDL_Scancode> keys) {
    app.tap(keys);
    return app.game.screen();
  };
  constexpr auto choose = SDL_SCANCODE_RETURN;
  constexpr auto back = SDL_SCANCODE_ESCAPE;
  constexpr auto next = SDL_SCANCODE_DOWN;
  CHECK(after({choose}) == Screen::Ride);
  CHECK(after({back, next, next, choose}) == Screen::Settings);
  CHECK(after({back}) == Screen::Ride);
  CHECK(app.session().paused());
  CHECK(after({next, choose}) == Screen::Tour);
  CHECK(app.game.play().mode == Mode::Backdrop);
  CHECK(after({back}) == Screen::Title);
  CHECK(after({next, next, next, next, next, next, next, next, choose}) == Screen::Studio);
  CHECK(after({SDL_SCANCODE_T}) == Screen::Ride);
  CHECK(after({SDL_SCANCODE_T}) == Screen::Studio);
  CHECK(after({back}) == Screen::Title);
}

TEST_CASE("Each seat answers to its own devices") {
  test::Driver app({});
  test::VirtualPad pad;
  Controls controls;
  while (const auto event = Window::poll()) controls.read(*event, {});
  Seat byPad(Play(Mode::Scored, test::firstDrop()),
             {SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1)});
  Seat byKeys(byPad.play, {keyboardSource});
  for (Seat* seat : {&byPad, &byKeys}) restart(seat->play, 0);
  pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  test::Driver::key(SDL_SCANCODE_RIGHT, true);
  while (const auto event = Window::poll()) {
    const Meaning meaning = controls.read(*event, {});
    for (Seat* seat : {&byPad, &byKeys}) seat->steer(meaning);
  }
  for (Seat* seat : {&byPad, &byKeys}) {
    advance(seat->play, 0.2);
    seat->feel(std::array{Cue{CueKind::Hit}}, controls);
  }
  CHECK(byPad.play.session.state().lane == -1);
  CHECK(byKeys.play.session.state().lane == 1);
  CHECK(pad.rumbles() == 1);
}

}  // namespace heartline
