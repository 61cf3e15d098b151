// What the screens say and where, read back from the picture.
#include <filesystem>

#include <imgui.h>
#include <sys/stat.h>

#include "heartline/files/replay_file.hpp"
#include "heartline/files/store.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/frustum.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"

namespace heartline {
namespace {

using test::Driver;
using test::placeOf;
using test::wordsOnScreen;

constexpr glm::ivec2 fourByThree{800, 600};

/// Short, so that a test rides it quickly. An idle rider takes its coins, and not its star.
std::string shortRide(const test::Scratch& scratch, bool withStar = true) {
  Course course = test::straightCourse(100, 20, {{ObjectKind::Coin, 20}, {ObjectKind::Coin, 30}});
  if (withStar) course.objects.push_back({ObjectKind::Star, 70});
  return scratch.write("short.toml", courseText(course));
}

void checkNoticeCoversNothing(Driver& app) {
  app.frame(0);
  const std::vector<test::Written> before = test::linesOnScreen();
  const bool wasPaused = app.session().paused();
  app.drop("/a/folder/with/a/long/name/heartline/rides/and-a-ride-that-is-not-there.replay");
  if (app.session().paused() && !wasPaused) app.tap({SDL_SCANCODE_ESCAPE});
  int noticeLines = 0;
  bool inNotice = false;
  for (const test::Written& line : test::linesOnScreen()) {
    inNotice = inNotice || line.words.starts_with("/a/folder");
    noticeLines += static_cast<int>(inNotice);
    for (const test::Written& other : before) {
      CAPTURE(line.words, other.words);
      CHECK_FALSE(
          (inNotice && test::overlap({line.box.corner - 8.0, line.box.size + 16.0}, other.box)));
    }
  }
  CHECK(noticeLines > 0);
}

void checkWordsApart() {
  const std::vector<test::Written> lines = test::linesOnScreen();
  for (const test::Written& line : lines) {
    const auto touches = [&](const test::Written& other) {
      return other.words != line.words &&
             test::overlap({line.box.corner - 2.0, line.box.size + 4.0}, other.box);
    };
    CAPTURE(line.words);
    CHECK(std::none_of(lines.begin(), lines.end(), touches));
  }
}

}  // namespace

TEST_CASE("A notice covers no words, on any screen") {
  const glm::ivec2 size = GENERATE(values<glm::ivec2>({fourByThree, {1280, 720}}));
  for (const Screen screen : {Screen::Title, Screen::Tour, Screen::Endless, Screen::Replays,
                              Screen::Settings, Screen::Daily, Screen::Party, Screen::Challenges}) {
    CAPTURE(size.x, screen);
    Driver app({}, {.screen = screen}, size);
    checkNoticeCoversNothing(app);
  }
  Driver app({}, {.ride = firstRideId}, size);
  checkNoticeCoversNothing(app);  // The countdown.
  app.wait(11);
  app.wait(30);
  checkNoticeCoversNothing(app);  // The results.
}

TEST_CASE("No words run into each other on any page of the menus, at any text size") {
  const test::Scratch home;
  home.write("settings.toml", GENERATE("format = 1", "format = 1\ntext_size = 1.3"));
  const std::vector<std::pair<GameOptions, std::vector<const char*>>> pages{
      {{.screen = Screen::Settings}, {"Quality", "Camera roll", "Music", "Heartbeat", "No-fail"}},
      {{.screen = Screen::Challenges}, {"Hat trick", "Magpie", "Century", "Distance", "Robot"}},
      {{.screen = Screen::Title}, {"Challenges"}},
      {{.screen = Screen::Daily}, {"Practise"}},
      {{.players = 4}, {"All aboard"}}};
  for (const auto& [options, tabs] : pages) {
    Driver app(home.folder(), options, fourByThree);
    for (const char* shown : tabs) {
      app.frame(0);
      CHECK_THAT(wordsOnScreen(), mentions(shown));
      checkWordsApart();
      app.tap({SDL_SCANCODE_RIGHT});
    }
  }
}

TEST_CASE("Coins and score stay apart in the HUD, however large") {
  Driver app({}, {.ride = firstRideId}, fourByThree);
  for (const auto& [coins, score] :
       {std::pair{7, "350"}, {1234, "1,234,567"}, {18'888, "48,888,888"}}) {
    Play play(Mode::Scored, test::firstDrop());
    auto& state = const_cast<RunState&>(play.session.state());  // It would take hours to earn.
    state.coins = coins;
    std::string digits = score;
    std::erase(digits, ',');
    state.score = std::stoll(digits);
    app.window.beginFrame();
    drawHud(Canvas(app.window.fonts()), play);
    Window::endFrame();
    CHECK(placeOf(std::to_string(coins)).at(1, 0).x + 6 < placeOf(score).corner.x);
  }
}

TEST_CASE("A grade never covers the rider, however she steers after it") {
  Driver app({}, {.ride = firstRideId}, fourByThree);
  const KeyNames keys{.name = [](Device, int) { return "K"; }};
  Play play(Mode::Scored, loadRide("sidewinder").ride);
  Session& session = play.session;
  session.setPilot(parInputs(session.chart()));
  double nearest = HUGE_VAL;
  for (; !session.over(); session.advance(0.05)) {
    const Moment moment = session.moment();
    if (!moment.perfectAt || moment.secondsSince(*moment.perfectAt) > 0.6) continue;
    app.window.beginFrame();
    drawForces(Canvas(app.window.fonts()), keys, play);
    Window::endFrame();
    const Rect word = placeOf("PERFECT");
    const Vec3 rider = frameAt(play.ride.track, cartAt(play.ride.motion, moment).distance)
                           .offset(moment.pose.lateral, 1 + jumpHeightOf(moment.pose, 1));
    const Vec2 place =
        Frustum(playerCamera(play.ride, moment), fourByThree).placeOf(rider).value_or(Vec2{0.5}) *
        Vec2(fourByThree);
    nearest =
        std::min(nearest, glm::distance(place, glm::clamp(place, word.corner, word.at(1, 1))));
  }
  CHECK(nearest > 50);
  CHECK(nearest < 400);
}

TEST_CASE("Each Tour ride's map stays in its panel as it turns") {
  Driver app({}, {.screen = Screen::Tour}, fourByThree);
  const KeyNames keys{.name = [](Device, int) { return "K"; }};
  for (const std::string& id : shippedRideIds()) {
    Shelf shelf{.cards = {{id}}, .preview = {loadRide(id).ride}};
    for (int clock = 0; clock < 32; clock += 2) {
      app.window.beginFrame();
      const Canvas canvas(app.window.fonts());
      Menu menu;
      menu.begin(canvas, {});
      drawShelf({canvas, menu, keys}, shelf, {}, clock);
      ImGui::Render();
      Vec2 panel{HUGE_VAL, -HUGE_VAL};
      for (const Vec2& corner : test::cornersIn(ink::white.faded(0.06)))
        panel = {std::min(panel.x, corner.y), std::max(panel.y, corner.y)};
      const std::vector<Vec2> supports = test::cornersIn(ink::mist.faded(0.35));
      CAPTURE(id, clock);
      REQUIRE(supports.size() > 100);
      CHECK(std::all_of(supports.begin(), supports.end(),
                        [&](const Vec2& at) { return panel.x < at.y && at.y < panel.y; }));
    }
  }
}

TEST_CASE("No window is too small to draw") {
  Driver app({}, {.screen = GENERATE(Screen::Tour, Screen::Settings, Screen::Ride)}, {640, 480});
  for (int height = 1; height < 48; height += 2) {
    SDL_SetWindowMinimumSize(SDL_GL_GetCurrentWindow(), 1, 1);  // Not every desktop respects it.
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 640, height);
    app.frame();
    REQUIRE(ImGui::GetIO().DisplaySize.y == static_cast<float>(height));
  }
}

TEST_CASE("The window has a smallest size") {
  const Window window({1280, 720}, Window::Kind::Offscreen);
  SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 200, 30);
  CHECK(window.drawableSize() == glm::ivec2{480, 360});
}

TEST_CASE("The arrows switch Settings' tabs, and coming back up keeps the tab") {
  Driver app({}, {.screen = Screen::Settings}, fourByThree);
  app.tap({SDL_SCANCODE_RIGHT});
  CHECK_THAT(wordsOnScreen(), mentions("Camera roll"));
  app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT});
  CHECK_THAT(wordsOnScreen(), mentions("Wind and wheels"));
}

TEST_CASE("In a replay the arrows seek and Space pauses, wherever the focus was") {
  Driver app({}, {.replay = test::sourceFile("tests/data/tour/first-drop.replay")});
  app.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
  REQUIRE(app.game.play().mode == Mode::Watch);
  CHECK(app.session().paused());
  CHECK(secondsOf(app.session().state().tick) == near(6, 0.1));
  app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
  REQUIRE(app.game.play().mode == Mode::Watch);
  CHECK_FALSE(app.session().paused());
  for (int button = 0; button < 5; ++button) app.tap({SDL_SCANCODE_DOWN});
  app.tap({SDL_SCANCODE_SPACE});
  CHECK(app.game.screen() == Screen::Title);
}

TEST_CASE("A replay's film has no instruments, and the view key goes back to them") {
  Driver app({}, {.replay = test::sourceFile("tests/data/tour/first-drop.replay")}, fourByThree);
  app.frame();
  CHECK_THAT(wordsOnScreen(), mentions("km/h"));
  app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE});
  app.frame();
  CHECK_THAT(wordsOnScreen(), mentions("Film") && !mentions("km/h"));
  app.tap({SDL_SCANCODE_V});
  CHECK_THAT(wordsOnScreen(), mentions("km/h"));
  CHECK_FALSE(app.game.settings().view.frontSeat);
}

TEST_CASE("F1 works in a test ride, and what the overlay applies reaches the studio") {
  const test::Scratch scratch;
  Course course = test::straightCourse(300, 20);
  course.rolls = {{100, 30}};
  const std::string file = scratch.write("rolled.toml", courseText(course));
  Driver app({}, {.ride = file, .screen = Screen::Studio}, {1280, 720});
  app.frame();
  app.tap({SDL_SCANCODE_T, SDL_SCANCODE_F1});
  app.frame();
  app.frame();
  REQUIRE_THAT(wordsOnScreen(), mentions("Pin this trace") && mentions("fixed-up"));
  app.clickTool("rider");
  app.clickTool("Apply");
  REQUIRE(app.game.screen() == Screen::Studio);
  app.tap({SDL_SCANCODE_S}, KMOD_CTRL);
  const Course saved = loadRide(file).ride.course;
  CHECK(saved.frames.mode == FrameMode::Rider);
  CHECK(saved.rolls.empty());  // On top of rider frames they would lean the track over.
}

TEST_CASE("A perfect ride has every star as well as every coin") {
  const bool withStar = GENERATE(false, true);
  const test::Scratch scratch;
  Driver app({}, {.ride = shortRide(scratch, withStar)}, fourByThree);
  app.wait(9);
  app.frame(2);
  CHECK_THAT(wordsOnScreen(),
             mentions(withStar ? "Finished!" : "Perfect ride!") && mentions("New best!"));
}

TEST_CASE("No words on the results run into each other, with three hits in a row") {
  const test::Scratch scratch;
  const Course course = test::straightCourse(
      3000, 20, {{ObjectKind::Barrier, 40}, {ObjectKind::Barrier, 75}, {ObjectKind::Barrier, 110}});
  Driver app({}, {.ride = scratch.write("long.toml", courseText(course))}, fourByThree);
  app.frame(12);
  const std::vector<test::Written> lines = test::linesOnScreen();
  REQUIRE_THAT(wordsOnScreen(), mentions("Out of lives"));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      CAPTURE(lines[i].words, lines[j].words);
      CHECK_FALSE(test::overlap(lines[i].box, lines[j].box));
    }
  }
}

TEST_CASE("A first death is no new best, but getting farther is") {
  Driver app({}, {.ride = firstRideId}, fourByThree);
  app.rideBadly();
  app.frame(3);
  CHECK_THAT(wordsOnScreen(), mentions("Out of lives") && !mentions("New best"));
  app.tap({SDL_SCANCODE_R});
  app.rideWell();
  CHECK_THAT(wordsOnScreen(), mentions("New best!"));
}

TEST_CASE("A ghost that has run out of lives leaves the track, and the margin stands at the gate") {
  const test::Scratch home;
  const Ride ride = test::firstDrop();
  const Replay idle = record(ride.course, chartOf(ride), {});
  Store(home.folder()).saveGhost(tourKeyOf(firstRideId), idle);
  const auto trianglesAt = [](const std::filesystem::path& folder, double seconds) {
    Driver app(folder, {.ride = firstRideId});
    app.game.jumpTo(seconds);
    return app.game.draw().triangles;
  };
  CHECK(trianglesAt(home.folder(), 1) > trianglesAt({}, 1));
  CHECK(trianglesAt(home.folder(), 20) == trianglesAt({}, 20));

  Driver app(home.folder(), {.ride = firstRideId});
  app.rideWell();
  CHECK(app.game.play().ghost->state().score == idle.result.score);
  const std::int64_t best = app.session().state().score;
  app.tap({SDL_SCANCODE_R});
  app.rideWell();
  CHECK(app.game.play().ghost->state().score == near(static_cast<double>(best), 200));
}

TEST_CASE("Taking another action's key says so, and a menu's keys only work the menu") {
  const test::Scratch home;
  {
    Driver app(home.folder(), {.screen = Screen::Settings}, fourByThree);
    app.click(placeOf("Controls").centre());
    app.click({placeOf("Keyboard").corner.x - 30, placeOf("Duck").centre().y});
    app.tap({SDL_SCANCODE_R});
    REQUIRE(actionOf(app.game.settings().bindings.keys, SDL_SCANCODE_DOWN) == Action::Restart);
    CHECK_THAT(app.game.notice().text, mentions("Restart had R, so it has moved to"));
    app.game.close();
  }
  Driver app(home.folder(), {.ride = firstRideId});
  app.wait(4);
  app.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN});
  CHECK(app.session().paused());
  CHECK(app.session().state().tick >= ticksPerSecond);
}

TEST_CASE("A change of curve in the overlay leaves the cart with whoever had it") {
  const bool bot = GENERATE(false, true);
  Driver app({}, {.ride = firstRideId, .autoplay = bot, .designer = true}, {1280, 720});
  app.frame(5);
  app.frame();
  app.clickTool("Curve and roll keys");
  const int tick = app.session().state().tick;
  app.clickTool("b-spline");
  REQUIRE(app.game.play().ride.course.shape.kind == CurveKind::BSpline);
  CHECK(app.session().state().tick == near(tick, 6));
  CHECK(app.session().piloted() == bot);
  app.tap({SDL_SCANCODE_ESCAPE});
  app.wait(8);
  CHECK((app.session().state().hits == 0) == bot);
}

TEST_CASE("No bad file breaks a list") {
  const test::Scratch home;
  std::filesystem::create_directories(home.path("rides/b folder.toml"));
  home.write("rides/a ring.csv", test::ringJustUnderTheLimit());
#ifdef _WIN32
  home.write("rides/c link.toml", "nowhere");
#else
  std::filesystem::create_symlink("nowhere", home.path("rides/c link.toml"));
  REQUIRE(mkfifo(home.path("rides/e pipe.csv").c_str(), 0600) == 0);
#endif
  home.write("rides/d bytes.toml", std::string("\xff\0\xfe", 3));
  home.write("rides/f good.csv", "0,30,0\n200,5,0\n");
  Driver app(home.folder(), {.screen = Screen::MyRides}, {1280, 720});
  for (const char* name : {"|a ring.csv:", "|b folder.toml:", "|c link.toml:", "|d bytes.toml:"}) {
    app.frame();
    CHECK_THAT(wordsOnScreen(), mentions(name));
    app.tap({SDL_SCANCODE_DOWN});
  }
  app.tap({SDL_SCANCODE_RETURN});
  CHECK(app.game.play().ride.course.name == "f good");
}

TEST_CASE("The studio asks about recovered work when it starts on another ride") {
  const test::Scratch home;
  home.write("autosave.toml", courseText(test::straightCourse(100, 20)));
  Driver app(home.folder(), {.ride = firstRideId, .screen = Screen::Studio}, {1280, 720});
  for (int frame = 0; frame < 3; ++frame) app.frame();
  CHECK_THAT(wordsOnScreen(), mentions("changes that are not saved"));
  app.clickTool("Discard");
  CHECK_THAT(wordsOnScreen(), mentions("First Drop"));
}

}  // namespace heartline
