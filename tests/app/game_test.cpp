#include "heartline/app/game.hpp"

#include <glad/gl.h>

#include "heartline/design/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"
#include <vector>
#include <cstdint>
#include <string>

using namespace heartline;

namespace {

constexpr glm::ivec2 pixels{640, 360};

struct Offscreen {
  explicit Offscreen(const GameOptions& options = {}) : game(window, test::firstDrop(), options) {}

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    event.key.keysym.sym = SDL_GetKeyFromScancode(code);
    game.handle(event);
  }

  void tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
  }

  /// The mean colour of a tenth of the picture's height, at its left edge, `down` of the way down.
  Vec3 colourAt(double down) {
    game.draw();
    const std::vector<std::uint8_t> rgb = readPixels(pixels);
    Vec3 sum{0};
    const auto top = static_cast<std::size_t>(down * pixels.y);
    for (std::size_t y = top; y < top + 36; ++y) {
      for (std::size_t x = 100; x < 200; ++x) {
        const std::size_t i = 3 * (y * pixels.x + x);
        sum += Vec3{rgb[i], rgb[i + 1], rgb[i + 2]};
      }
    }
    return sum / 3600.0;
  }

  Window window{pixels, Window::Kind::Offscreen};
  Game game;
};

bool isSky(const Vec3& colour) {
  return colour.b > colour.g + 5 && colour.b > 170;
}
bool isLand(const Vec3& colour) {
  return colour.g > colour.b + 5;
}

}  // namespace

TEST_CASE("The picture has the sky above on the straight and below in the loop") {
  Offscreen app;
  app.game.jumpTo(33);
  CHECK(isSky(app.colourAt(0.12)));
  CHECK(isLand(app.colourAt(0.6)));
  app.game.jumpTo(16.05);
  CHECK(isLand(app.colourAt(0.12)));
  CHECK(isSky(app.colourAt(0.7)));
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("Keys ride the game to a game over, and after one more key to a perfect finish") {
  Offscreen app;
  const Session& session = app.game.session();
  app.game.advance(15);
  CHECK(session.state().outcome == Outcome::OutOfLives);

  app.tap(SDL_SCANCODE_R);
  bool ducking = false;
  for (const Input input : perfectInputs(session.chart())) {
    if (input.steer != 0) app.tap(input.steer < 0 ? SDL_SCANCODE_A : SDL_SCANCODE_RIGHT);
    if (input.duck != ducking) app.key(SDL_SCANCODE_DOWN, input.duck);
    ducking = input.duck;
    app.game.advance(secondsOf(1));
  }
  CHECK(session.state().outcome == Outcome::Finished);
  CHECK(session.state().hits == 0);
  CHECK(session.state().coins == countOf(session.chart(), ObjectKind::Coin));
}

TEST_CASE("Escape and a loss of focus pause, and Q quits only then") {
  Offscreen app;
  app.game.advance(4);
  app.tap(SDL_SCANCODE_Q);
  CHECK_FALSE(app.game.wantsToQuit());
  app.tap(SDL_SCANCODE_ESCAPE);
  CHECK(app.game.session().paused());
  app.tap(SDL_SCANCODE_ESCAPE);
  CHECK_FALSE(app.game.session().paused());

  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  app.game.handle(event);
  CHECK(app.game.session().paused());
  app.tap(SDL_SCANCODE_Q);
  CHECK(app.game.wantsToQuit());
}

TEST_CASE("A dropped file is ridden, and a bad one leaves the ride running") {
  Offscreen app;
  const test::Scratch scratch;
  const auto drop = [&](const std::string& text) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(scratch.write("slope.csv", text).c_str());
    app.game.handle(event);
    app.game.draw();
  };
  drop("x,y,z\n0,%s,0\n");
  CHECK_THAT(app.game.notice().text, mentions("slope.csv:2: \"%s\""));
  CHECK(app.game.ride().course.name == "First Drop");
  drop("x,y,z\n0,30,0\n200,5,0\n");
  CHECK(app.game.ride().course.name == "slope");
}
