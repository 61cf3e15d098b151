#include <glad/gl.h>

#include "heartline/files/player_files.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"

namespace heartline {

TEST_CASE("A release 0.1 player keeps their medals, records and ghosts beside the new Tour's") {
  const test::Scratch home;
  std::filesystem::copy(test::sourceFolder() / "tests/data/release-0.1/player", home.folder(),
                        std::filesystem::copy_options::recursive);
  const std::string oldGhost = readFile(home.path("ghosts/first-drop.replay"));
  test::Driver app(home.folder(), {.screen = Screen::Tour}, {1280, 720});
  CHECK_THAT(test::wordsOnScreen(), mentions("Rules 1: 31,618, Heart") && mentions("24 medals") &&
                                        mentions("Not ridden yet"));
  app.tap({SDL_SCANCODE_RETURN});
  CHECK_FALSE(app.game.play().ghost);
  app.rideWell(app.game.settings().speed);
  CHECK_THAT(test::wordsOnScreen(),
             mentions("New best!") && mentions("more for") && mentions("under par in"));
  CHECK(bestOf(app.game.profile(), "first-drop") == Best{31618, 4});
  CHECK(bestOf(app.game.profile(), "tour-first-drop").value().score == app.session().state().score);
  CHECK(medalCount(app.game.profile()) == 24);
  CHECK(readFile(home.path("ghosts/first-drop.replay")) == oldGhost);

  app.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Replays);
  app.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  CHECK(app.session().chart().rules == 1);
  CHECK(app.game.play().ghost);
}

TEST_CASE("A lesson darkens the picture's edges, but not the HUD that lies there") {
  constexpr glm::ivec2 size{480, 360};
  test::Driver app({}, {}, size);
  glDisable(GL_RASTERIZER_DISCARD);
  const auto redOfFirstHeart = [&] {
    app.frame(0);
    return int{readPixels(size).at(std::size_t{3} * (24 * size.x + 25))};
  };
  app.tap({SDL_SCANCODE_RETURN});
  app.frame(1);
  const int before = redOfFirstHeart();
  app.frame(20);
  REQUIRE(app.game.play().coach.pace == 0);
  CHECK(before > 200);
  CHECK(redOfFirstHeart() == before);
}

TEST_CASE("A new player rides after one press, is waited for, and can practise a hit by one key") {
  test::Driver app({}, {}, {800, 600});
  app.tap({SDL_SCANCODE_RETURN});
  for (const auto& [words, code] :
       {std::pair{"A barrier!", SDL_SCANCODE_LEFT}, {"A beam!", SDL_SCANCODE_DOWN}}) {
    app.frame(20);
    CHECK_THAT(test::wordsOnScreen(), mentions(words));
    CHECK(app.session().hits().empty());
    app.tap({code});
  }
  app.frame(40);
  REQUIRE(app.session().state().outcome == Outcome::OutOfLives);
  CHECK_THAT(test::wordsOnScreen(), mentions("short of the gate") && mentions("Practise that hit"));
  const int hit = app.session().hits()[1].state.tick;
  app.tap({SDL_SCANCODE_2});
  CHECK(app.game.play().mode == Mode::Practice);
  CHECK(app.session().state().tick == near(hit - 4 * ticksPerSecond, 2));
  CHECK_FALSE(app.session().paused());
}

TEST_CASE("The last ride leads to the ending, and that back to the Tour") {
  test::Driver app({}, {.ride = loadTour().back().id});
  app.rideWell();
  app.tap({SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Ending);
  app.frame(15);
  CHECK_THAT(test::wordsOnScreen(), mentions("after hours"));
  app.tap({SDL_SCANCODE_RETURN});
  CHECK(app.game.screen() == Screen::Tour);
}

}  // namespace heartline
