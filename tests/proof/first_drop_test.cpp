#include <vector>

#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/solver.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

TEST_CASE("First Drop meets its figures") {
  const Ride ride = test::firstDrop();
  const Report report = check(ride);
  const Figures& figures = report.figures;
  CHECK(report.ok());
  // Each side of its loop pulls 6 g, and one of its unbanked turns 2 g.
  CHECK(test::kindsOf(report.warnings) == std::vector<std::string>{"force"});
  CHECK(report.warnings.size() == 3);
  CHECK(ride.curve.closed());
  CHECK(ride.course.frames == FrameSettings{.samples = 800});
  CHECK(figures.duration == near(35, 5));
  CHECK(figures.minUpY <= -0.978);
  CHECK(figures.maxLevelLean <= 14);
  CHECK(figures.maxRollRate <= 4);
  CHECK(figures.firstHazardTime.value() == near(3.75, 0.75));
  for (std::size_t i = 0; i < 800; ++i) REQUIRE(test::basisError(ride.track.frame(i)) < 1e-5);
}

TEST_CASE("First Drop teaches, leaves its loop empty, and dodges mostly on a level straight") {
  const Ride ride = test::firstDrop();
  constexpr int straightStart = 650;
  for (int metre = straightStart; metre < ride.curve.length(); ++metre) {
    REQUIRE(frameAt(ride.track, metre).up.y >= 0.97);
  }
  std::vector<ObjectKind> hazards;
  int onStraight = 0;
  for (const CourseObject& object : ride.course.objects) {
    CHECK((object.at < 305 || object.at > 425));
    if (isHazard(object.kind)) hazards.push_back(object.kind);
    if (isHazard(object.kind) && object.at >= straightStart) ++onStraight;
  }
  CHECK(ride.course.objects.front().kind == ObjectKind::Coin);
  CHECK(hazards.at(0) == ObjectKind::Barrier);
  CHECK(hazards.at(1) == ObjectKind::Beam);
  CHECK(onStraight > std::ssize(hazards) / 2);
}

TEST_CASE("On First Drop the perfect bot is perfect and an idle player is soon out") {
  const Chart chart = chartOf(test::firstDrop());
  const std::vector<Input> inputs = perfectInputs(chart);
  const RunState perfect = playThrough(chart, inputs);
  CHECK(perfect.outcome == Outcome::Finished);
  CHECK(perfect.hits == 0);
  CHECK(perfect.coins == countOf(chart, ObjectKind::Coin));

  int lastPress = -pressGapTicks;
  for (int tick = 1; tick < std::ssize(inputs); ++tick) {
    if (inputs[tick].steer == 0 && (!inputs[tick].duck || inputs[tick - 1].duck)) continue;
    CHECK(tick - lastPress >= pressGapTicks);
    lastPress = tick;
  }

  const RunState idle = playThrough(chart, {});
  CHECK(idle.outcome == Outcome::OutOfLives);
  CHECK(secondsOf(idle.tick) < 12);
  CHECK(losesWithoutSkill(chart));
}
