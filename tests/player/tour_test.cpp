#include <string>
#include <utility>
#include <vector>

#include "heartline/course/theme.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/rideable.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Each Tour ride is fair and well paced, and a stored replay wins its top medal") {
  const TourRides tour = loadTour();
  REQUIRE(tour.size() == 12);
  CHECK(tour.size() == shippedRideIds().size());
  int inForceFrames = 0;
  int difficulty = 1;
  for (int i = 0; i < 12; ++i) {
    CAPTURE(tour[i].id);
    const Ride ride = loadRide(tour[i].id).ride;
    const Report report = check(ride);
    CHECK(report.ok());
    CHECK(pacingWarnings(ride, report.figures).empty());
    CHECK(forceWarnings(ride).empty() == (tour[i].id != firstRideId));
    CHECK(report.figures.duration == near(60, 30));
    CHECK(losesWithoutSkill(chartOf(ride)));
    CHECK(ride.course.name == tour[i].name);
    CHECK(ride.course.theme == themeNames.at(i / 3));
    CHECK(ride.course.difficulty - std::exchange(difficulty, ride.course.difficulty) ==
          near(0.5, 0.5));
    inForceFrames += ride.course.frames.mode == FrameMode::Force ? 1 : 0;

    const Replay proof =
        loadReplay(test::sourceFolder() / "tests/data/tour" / (tour[i].id + replayExtension));
    CHECK((proof.chart == chartOf(ride)));
    CHECK(medalsFor(tour[i], proof.result) == topMedal);
    CHECK(tour[i].needs <= 2 * i);  // Silver on each ride opens the next.
  }
  CHECK(difficulty == hardest);
  CHECK(inForceFrames >= 6);
}

TEST_CASE("Each Tour ride has what its card promises") {
  int promises = 0;
  for (const TourRide& card : loadTour()) {
    const std::vector<Section> sections = loadRide(card.id).ride.course.sections;
    for (const auto& entry : sectionKinds) {
      if (lowerCase(card.signature).find(entry.name) == std::string::npos) continue;
      CAPTURE(card.id, entry.name);
      CHECK(std::any_of(sections.begin(), sections.end(),
                        [&](auto& s) { return s.kind == entry.value; }));
      ++promises;
    }
  }
  CHECK(promises >= 4);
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
