#include <filesystem>

#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/parks.hpp"
#include "support/reading.hpp"

namespace heartline {
namespace {

std::string sunkenCoaster(const std::u16string& name, int metres) {
  std::vector<NurbsVertex> vertices = test::park::straight(metres);
  for (NurbsVertex& vertex : vertices) vertex.position.y = -7;
  return test::park::coaster(name, test::park::track(vertices));
}

}  // namespace

TEST_CASE("A dropped park of one coaster is ridden, and its countdown says what was done to it") {
  const test::Scratch scratch;
  test::Driver app({}, {}, {800, 600});
  app.drop(scratch.write("a.nl2park", test::park::of(sunkenCoaster(u"Mole", 200))));
  app.frame();
  REQUIRE(app.game.screen() == Screen::Ride);
  CHECK(app.game.play().ride.course.name == "Mole");
  CHECK_THAT(test::wordsOnScreen(), mentions("Raised the track"));
  app.frame(4.5);
  CHECK_THAT(test::wordsOnScreen(), !mentions("Raised the track"));
  app.tap({SDL_SCANCODE_ESCAPE});
  CHECK_THAT(test::wordsOnScreen(), mentions("Raised the track"));
}

TEST_CASE("A park of several offers them, whether it is dropped, named or in My rides") {
  const int way = GENERATE(0, 1, 2);
  const test::Scratch home;
  std::filesystem::create_directory(home.path("rides"));
  const std::string file = home.write(
      "rides/a.nl2park", test::park::of(sunkenCoaster(u"Mole", 200) + sunkenCoaster(u"Vole", 100)));
  test::Driver app(home.folder(),
                   way == 1 ? GameOptions{.ride = file} : GameOptions{.screen = Screen::MyRides},
                   {800, 600});
  if (way == 0) app.drop(file);
  if (way == 2) app.tap({SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Coasters);
  app.frame();
  CHECK_THAT(test::wordsOnScreen(),
             mentions("Mole") && mentions("Vole") && mentions("Raised the track"));
  app.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  REQUIRE(app.game.screen() == Screen::Ride);
  CHECK(app.game.play().ride.course.name == "Vole");
}

}  // namespace heartline
