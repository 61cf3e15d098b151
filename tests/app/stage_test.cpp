#include "heartline/app/stage.hpp"

#include <thread>

#include "support/catch.hpp"
#include "support/driver.hpp"

namespace heartline {

TEST_CASE("A park that is being prepared takes on a new quality") {
  const bool alreadyBuilt = GENERATE(false, true);
  const Window window({160, 120}, Window::Kind::Offscreen);
  const Play play(Mode::Scored, bake(test::straightCourse(200, 20)));
  const Moment moment = play.session.moment();
  const Scene scene{play.ride, play.session.chart(), moment, playerCamera(play.ride, moment)};
  const auto trianglesAfterChangeFrom = [&](Quality first) {
    Stage stage(first, false);
    stage.prepare([ride = play.ride] { return ride; });
    while (alreadyBuilt && !stage.prepared()) std::this_thread::yield();
    stage.draw(scene, {160, 120});
    stage.setQuality(Quality::Medium);
    stage.showPrepared();
    return stage.draw(scene, {160, 120}).triangles;
  };
  CHECK(trianglesAfterChangeFrom(Quality::Low) == trianglesAfterChangeFrom(Quality::Medium));
}

TEST_CASE("A ride that starts while its park is being prepared has it built once") {
  const auto workToStart = [](bool waitsForBackdrop) {
    test::Driver app({}, {.screen = Screen::Title});
    app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    const long before = test::allocationsInAllThreads();
    app.tap({SDL_SCANCODE_RETURN});
    app.wait(0);
    while (waitsForBackdrop && app.game.play().ride.course.name == "First Drop") {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      app.wait(0);
    }
    app.tap({SDL_SCANCODE_RETURN});
    REQUIRE(app.game.screen() == Screen::Ride);
    return static_cast<double>(test::allocationsInAllThreads() - before);
  };
  CHECK(workToStart(false) < 1.25 * workToStart(true));
}

}  // namespace heartline
