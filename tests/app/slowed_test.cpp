#include <fmt/format.h>

#include "heartline/files/store.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"

namespace heartline {

TEST_CASE("A slowed best and a full-speed best keep their own scores and ghosts, in either order") {
  const test::Scratch home;
  const auto ride = [&](double speed, bool well) {
    home.write("settings.toml", fmt::format("format = 1\nspeed = {}\n", speed));
    test::Driver app(home.folder(), {.ride = firstRideId});
    app.wait(3);
    well ? app.rideWell(speed) : app.rideBadly();
    const auto& ghost = app.game.play().ghost;
    return std::pair{app.session().state().score, ghost ? ghost->state().score : 0};
  };
  const bool slowedFirst = GENERATE(false, true);
  const std::int64_t first = ride(slowedFirst ? 0.5 : 1, slowedFirst).first;
  const std::int64_t second = ride(slowedFirst ? 1 : 0.5, !slowedFirst).first;
  const auto [atFullSpeed, slowed] = std::minmax(first, second);
  REQUIRE(slowed > 10 * atFullSpeed);

  Store store(home.folder());
  const Best best = bestOf(store.loadProfile(), tourKeyOf(firstRideId)).value();
  CHECK(best.score == atFullSpeed);
  CHECK_FALSE(best.assisted);
  CHECK(best.medals >= 2);
  CHECK(store.loadGhost(tourKeyOf(firstRideId)).value().result.score == atFullSpeed);
  CHECK(ride(0.5, true).second == slowed);
}

}  // namespace heartline
