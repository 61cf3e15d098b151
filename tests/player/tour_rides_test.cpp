// What is asked of the Tour's rides.
#include <algorithm>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/proof/rideable.hpp"
#include "heartline/scenery/site.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr int ridesInAPark = 5;

/// Passes through a building or rock, or within 5 m of land or water, at speed.
bool skims(const Site& site) {
  const std::vector<CartState>& ticks = site.ride.motion.ticks;
  return std::any_of(ticks.begin(), ticks.end(), [&](const CartState& cart) {
    const Vec3 point = frameAt(site.ride.track, cart.distance).position;
    const double under = std::max(site.terrain.heightAt(planOf(point)), site.terrain.water());
    return cart.velocity > 22 && (point.y - under < 5 || site.inTunnel(cart.distance));
  });
}

Figures checkedFigures(const TourRide& card, const Ride& ride) {
  CAPTURE(card.id);
  const Report report = check(ride);
  const Chart chart = chartOf(ride);
  CHECK(report.ok());
  CHECK(pacingWarnings(ride, report.figures).empty());
  CHECK(forceWarnings(ride).empty() != card.id.starts_with(firstRideId));
  CHECK(report.figures.duration == near(60, 31));
  CHECK(onBeatShare(ride) >= 0.9);
  CHECK(losesWithoutSkill(chart));
  CHECK(medalsFor(card, resultOf(playThrough(chart, perfectInputs(chart)))) == 2);
  CHECK(ride.course.name == card.name);
  CHECK(ride.course.rules == 2);

  const Replay proof =
      loadReplay(test::sourceFolder() / "tests/data/tour" / (card.id + replayExtension));
  CHECK((proof.chart == chart));
  CHECK(proof.result.score == card.par);
  CHECK(medalsFor(card, proof.result) == topMedal);
  return report.figures;
}

/// How many of the `human` bot's runs won no medal, and each of the four.
std::array<int, topMedal + 1> medalsOfBot(const TourRide& card, int runs) {
  const Ride ride = loadRide(card.id).ride;
  const Chart chart = chartOf(ride);
  std::array<int, topMedal + 1> won{};
  // The shares were chosen with other seeds than these.
  for (int seed = 1001; seed <= 1000 + runs; ++seed)
    ++won.at(medalsFor(card, resultOf(playThrough(chart, humanInputs(ride, chart, seed)))));
  return won;
}

}  // namespace

TEST_CASE("Each Tour ride and its Encore are fair and thrilling, and a stored replay wins Heart") {
  const int index = GENERATE(range(0, 20));
  const TourRide card = loadTour().at(index);
  CAPTURE(card.id);
  const Ride ride = loadRide(card.id).ride;
  const Figures figures = checkedFigures(card, ride);
  CHECK(ride.course.theme == themeNames.at(index / ridesInAPark));
  CHECK(card.needs <= 2 * index);  // Silver on each ride opens the next.
  if (ride.course.difficulty > 1) {
    CHECK(figures.maxG >= 3.5);
    CHECK(figures.thrillShare >= 0.1);
    CHECK(figures.moments >= 4);
    CHECK(figures.gems >= 3);
    CHECK(skims(Site(ride, themeOf(ride.course), Quality::Low)));
  }

  const Ride encore = loadRide(card.encore.at(0).id).ride;
  CHECK(checkedFigures(card.encore[0], encore).hazards > figures.hazards);
  CHECK(
      (encore.course.shape == ride.course.shape && encore.course.sections == ride.course.sections));
  CHECK(encore.course.afterHours);
}

TEST_CASE("The Tour grows faster and harder, and each park brings in a hazard") {
  const TourRides tour = loadTour();
  REQUIRE(tour.size() == ridesInAPark * themeNames.size());
  CHECK(shippedRideIds().size() == tour.size());
  CHECK(allShippedRideIds().size() == 2 * tour.size());
  std::vector<Figures> all;
  std::set<ObjectKind> met;
  std::set<std::string> teachingParks;
  int inForceFrames = 0;
  int difficulty = 1;
  for (const TourRide& card : tour) {
    CAPTURE(card.id);
    const Ride ride = loadRide(card.id).ride;
    const Course& course = ride.course;
    all.push_back(figuresOf(ride));
    CHECK(course.difficulty - std::exchange(difficulty, course.difficulty) == near(0.5, 0.5));
    inForceFrames +=
        static_cast<int>(course.pieces.empty() && course.shape.kind == CurveKind::CatmullRom &&
                         course.frames == FrameSettings{FrameMode::Force, course.frames.samples});
    std::set<ObjectKind> fresh;
    for (const ChartObject& object : chartOf(ride).objects) {
      if (isHazard(object.kind) && met.insert(object.kind).second) fresh.insert(object.kind);
    }
    CHECK(fresh == std::set(card.teaches.begin(), card.teaches.end()));
    if (!fresh.empty()) teachingParks.insert(course.theme);
    for (const auto& [kind, name] : sectionKinds) {
      const auto isOfKind = [sought = kind](const Section& s) { return s.kind == sought; };
      if (lowerCase(card.signature).find(name) != std::string::npos)
        CHECK(std::any_of(course.sections.begin(), course.sections.end(), isOfKind));
    }
  }
  CHECK(difficulty == hardest);
  CHECK(inForceFrames >= 6);
  CHECK(teachingParks.size() == themeNames.size());
  CHECK(std::count_if(all.begin(), all.end(), [](auto& f) { return f.inversions > 0; }) >= 14);
  CHECK(std::count_if(all.begin(), all.end(), [](auto& f) { return f.gaps > 0; }) >= 6);
  CHECK(3.6 * all[1].topSpeed == near(90, 5));
  CHECK(3.6 * all.back().topSpeed > 160);
}

TEST_CASE("The human bot finishes the first rides, and over the Tour seldom wins Heart") {
  std::array<int, topMedal + 1> all{};
  for (const TourRide& card : loadTour()) {
    const bool gentle = card.needs <= 2;
    const auto won = medalsOfBot(card, gentle ? 10 : 1);
    if (gentle) CHECK(won[0] <= 1);
    std::transform(all.begin(), all.end(), won.begin(), all.begin(), std::plus{});
  }
  CAPTURE(all);
  CHECK(all[2] > all[0] + all[1] + all[3] + all[4]);
  CHECK(all[3] > 4);
  CHECK(all[4] <= 2);
}

// Takes two minutes, so it runs only when asked for: heartline-tests [medals]
TEST_CASE("On each ride the human bot usually gets Silver, sometimes Gold and rarely Heart",
          "[.medals]") {
  for (const TourRide& ride : loadTour()) {
    for (const TourRide& card : {ride, ride.encore.at(0)}) {
      const auto won = medalsOfBot(card, 40);
      WARN(fmt::format("{}: {}", card.id, won));
      CHECK(parOf(chartOf(loadRide(card.id).ride)) == card.par);
      CHECK(won[0] + won[1] < 20);
      CHECK(won[3] == near(11, 9));
      CHECK(won[4] <= 2);
    }
  }
}

}  // namespace heartline
