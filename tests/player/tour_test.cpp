#include "heartline/player/tour.hpp"

#include <string>
#include <vector>

#include "heartline/files/player_files.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Gold opens a ride's Encore, whose medals count too") {
  const TourRides tour = loadTour();
  Profile silver;
  submit(silver, tour[0].recordKey(), {1, 2});
  Profile gold = silver;
  submit(gold, tour[0].recordKey(), {2, 3});
  CHECK_FALSE(encoreIsOpen(tour[0], silver));
  CHECK(openedBetween(tour, silver, gold) ==
        std::vector<std::string>{"First Drop: Encore", tour[3].name});
  const TourRide* encore = findRide(tour, "first-drop-encore");
  REQUIRE(encore != nullptr);
  submit(gold, encore->recordKey(), {2, 1});
  CHECK(medalCount(gold) == 4);
}

TEST_CASE("Whatever a release 0.1 profile had open is open still") {
  const TourRides tour = loadTour();
  constexpr std::array<std::pair<const char*, int>, 12> then{{{"first-drop", 0},
                                                              {"clover-leaf", 1},
                                                              {"bunny-hop", 2},
                                                              {"low-bridge", 3},
                                                              {"sidewinder", 4},
                                                              {"dust-devil", 6},
                                                              {"switchback", 8},
                                                              {"avalanche", 10},
                                                              {"needles-eye", 12},
                                                              {"night-owl", 14},
                                                              {"live-wire", 16},
                                                              {"heartline", 18}}};
  Profile old;
  Profile fresh;
  for (int medals = 0; medals <= 18; ++medals) {
    for (const auto& [id, needed] : then) {
      CAPTURE(id, medals);
      REQUIRE(findRide(tour, id) != nullptr);
      CHECK(isOpen(*findRide(tour, id), old) == (needed <= medals));
    }
    CHECK_FALSE(isOpen(tour.back(), fresh));
    submit(old, then.at(medals / 4).first, {1, 1 + medals % 4});
    submit(fresh, tourKeyOf(then.at(medals / 4).first), {1, 1 + medals % 4});
  }
}

TEST_CASE("Medals need a finish, are never lost, and open rides and carts") {
  const TourRides tour{{"a", "A", "", "", 0, {0, 10, 20, 30}}, {"b", "B", "", "", 2}};
  CHECK(medalsFor(tour[0], {.finished = false, .score = 99}) == 0);
  CHECK(medalsFor(tour[0], {.finished = true, .score = 20}) == 3);
  Profile profile;
  CHECK(submit(profile, "a", {5, 1}));
  CHECK(suggestedRide(tour, profile) == 0);
  CHECK(submit(profile, "a", {25, 0}));
  CHECK_FALSE(submit(profile, "a", {12, 2}));
  CHECK(profile.bests["a"] == Best{25, 2});
  CHECK(suggestedRide(tour, profile) == 1);
  CHECK(openedBetween(tour, 1, 2) == std::vector<std::string>{"B", "the Lagoon cart"});
}

TEST_CASE("Binding a key that is in use swaps the two, and leaves no action without one") {
  Bindings bindings;
  const Codes usual = bindings.keys;
  CHECK(bind(bindings, {Device::Keyboard, Action::Left, 0}, usual[1][0]));
  CHECK(actionOf(bindings.keys, usual[0][0]) == Action::Right);
  CHECK_FALSE(bind(bindings, {Device::Keyboard, Action::View, 1}, usual[4][0]));
  CHECK(actionOf(bindings.keys, usual[4][0]) == Action::Restart);
}

}  // namespace heartline
