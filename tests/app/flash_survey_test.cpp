// Flashing in the game's own picture, HUD and all, as the bot that sets par rides.
#include <string>
#include <vector>

#include <glad/gl.h>

#include "heartline/files/rides.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/flashes.hpp"

namespace heartline {
namespace {

struct Showing {
  Quality quality = Quality::Low;
  bool film = false;
  bool reducedMotion = false;
};

void surveyRides(const std::vector<std::string>& ids, const Showing& showing) {
  constexpr glm::ivec2 size{384, 216};
  const test::Scratch scratch;
  Settings settings;
  settings.view.reducedMotion = showing.reducedMotion;
  Store(scratch.folder()).save(settings);
  for (const std::string& id : ids) {
    test::Driver app(scratch.folder(),
                     {.ride = id,
                      .autoplay = true,
                      .quality = showing.quality,
                      .film = showing.film,
                      .par = true},
                     size);
    glDisable(GL_RASTERIZER_DISCARD);
    const int flashes = test::mostFlashesOf(size, [&] {
      app.frame(1.0 / 60);
      return !app.session().over();
    });
    CAPTURE(id);
    CHECK(app.game.settings().view.reducedMotion == showing.reducedMotion);
    CHECK(flashes > 0);  // A blank picture would pass too.
    CHECK(flashes <= 3);
  }
}

}  // namespace

// Takes most of an hour, so it runs only when asked for: heartline-tests [survey]
TEST_CASE("No whole ride flashes more than three times a second", "[.survey]") {
  const std::vector<std::string> four{"first-drop", "sidewinder", "avalanche", "heartline"};
  SECTION("low") {
    surveyRides(allShippedRideIds(), {});
  }
  SECTION("medium") {
    surveyRides(four, {.quality = Quality::Medium});
  }
  SECTION("high") {
    surveyRides(four, {.quality = Quality::High});
  }
  SECTION("films") {
    surveyRides(four, {.film = true});
  }
  SECTION("reduced") {
    surveyRides(four, {.reducedMotion = true});
  }
}

}  // namespace heartline
