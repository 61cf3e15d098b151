#include "heartline/proof/check.hpp"

#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;
using Kinds = std::vector<std::string>;

namespace {

Kinds problemsOf(const Course& course) {
  return test::kindsOf(check(bake(course)).problems);
}

}  // namespace

TEST_CASE("A cart that does not get round is a problem, with its place") {
  Course hill = test::crestCourse(50, 8);
  CHECK(problemsOf(hill).empty());
  hill.physics.startSpeed = 20;
  const Report report = check(bake(hill));
  REQUIRE(test::kindsOf(report.problems) == Kinds{"rollback"});
  CHECK(bake(hill).curve.at(report.problems[0].at).position.y ==
        near(2 + 400 / (2 * 9.80665), 0.1));

  CHECK(problemsOf(test::straightCourse(100, 0)) == Kinds{"stall"});
}

TEST_CASE("A sharp crest or a wide loop flips force frames") {
  CHECK(problemsOf(test::crestCourse(36, 10)).empty());
  CHECK(problemsOf(test::crestCourse(16, 10)) == Kinds{"flip"});
  CHECK(problemsOf(test::loopCourse(18, 12)).empty());
  CHECK(problemsOf(test::loopCourse(32, 12)) == Kinds{"flip"});
}

TEST_CASE("The envelope must clear itself and the ground") {
  CHECK(problemsOf(test::loopCourse(12, 6)).empty());
  CHECK(problemsOf(test::loopCourse(12, 5)) == Kinds{"overlap"});

  Course low = test::straightCourse(100, 10);
  low.shape.points.back().y = 0.85;
  CHECK(problemsOf(low).empty());
  low.shape.points.back().y = 0.75;
  CHECK(problemsOf(low) == Kinds{"ground"});
}

TEST_CASE("A corner is too sharp for the cart") {
  Course corner = test::straightCourse(100, 10);
  corner.shape.points.emplace_back(150, 5, 40);
  CHECK(problemsOf(corner) == Kinds{"kink"});
}

TEST_CASE("Pacing figures follow their definitions, and a shortfall only warns") {
  const Report report =
      check(bake(test::straightCourse(400, 20,
                                      {{ObjectKind::Barrier, 300, LaneSet::allBut(1)},
                                       {ObjectKind::Coin, 40, LaneSet::all()},
                                       {ObjectKind::Coin, 88},
                                       {ObjectKind::Beam, 140},
                                       {ObjectKind::Coin, 332}})));
  CHECK(report.figures.hazards == 2);
  CHECK(report.figures.coins == 5);
  CHECK(report.figures.coverage == near((48 + 32) / 400.0, 1e-9));
  CHECK(report.figures.firstObject.value() == near(0.1, 1e-9));
  CHECK(report.figures.firstHazardTime.value() == near(7, 0.01));
  CHECK(report.ok());
  CHECK(test::kindsOf(report.warnings) == Kinds{"few-hazards", "few-coins", "low-coverage",
                                                "late-first-object", "late-first-hazard"});
}

TEST_CASE("The share of hazards on the beat counts half beats, and 30 ms either way") {
  // At 120 beats a minute and 20 m/s, a half beat is 5 m and 30 ms is 0.6 m.
  const Ride ride = bake(test::straightCourse(100, 20,
                                              {{ObjectKind::Barrier, 40},
                                               {ObjectKind::Barrier, 54.6},
                                               {ObjectKind::Barrier, 65.4},
                                               {ObjectKind::Barrier, 81}}));
  CHECK(onBeatShare(ride, 120) == 0.75);
}
