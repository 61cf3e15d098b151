#include <string>
#include <vector>

#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/solver.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using enum ObjectKind;
using Kinds = std::vector<std::string>;

Kinds problemsOf(const Course& course) {
  return test::kindsOf(check(bake(course)).problems);
}

Kinds onStraight(std::vector<CourseObject> objects, int difficulty = 5) {
  Course course = test::straightCourse(200, 20, std::move(objects));
  course.difficulty = difficulty;
  return problemsOf(course);
}

}  // namespace

TEST_CASE("Rule 2: a hazard stands only on upright, steady, wide track") {
  Course course = test::straightCourse(200, 20, {{Barrier, 100}});
  course.rolls = {{0, 44}};
  CHECK(problemsOf(course).empty());
  course.rolls = {{0, 46}};
  CHECK(problemsOf(course) == Kinds{"tilted"});
  course.rolls = {{90, -19}, {110, 19}};
  CHECK(problemsOf(course).empty());
  course.rolls = {{90, -21}, {110, 21}};
  CHECK(problemsOf(course) == Kinds{"tilted"});
  course.rolls = {};
  course.sections = {{SectionKind::Narrow, 109, 130}};
  CHECK(problemsOf(course).empty());
  course.sections[0].from = 107;
  CHECK(problemsOf(course) == Kinds{"narrow"});
}

TEST_CASE("Rule 2 refuses the reference circuit's straight in three-js frames") {
  Ride ride = test::referenceCircuit();
  ride.course.objects = {{Barrier, ride.curve.length() - 60}};
  CHECK(check(ride).ok());
  const Kinds kinds = test::kindsOf(check(test::inMode(ride, FrameMode::ThreeJs)).problems);
  CHECK(std::count(kinds.begin(), kinds.end(), "tilted") == 1);
}

TEST_CASE("Rule 3: a hazard is in view for as long as its difficulty asks") {
  CHECK(onStraight({{Barrier, 27.5}}, 1).empty());
  CHECK(onStraight({{Barrier, 26.5}}, 1) == Kinds{"hidden"});
  CHECK(onStraight({{Barrier, 26.5}}, 2).empty());

  Course crest = test::crestCourse(36, 22);
  const double top = Curve(crest.shape).length() / 2;
  crest.objects = {{Barrier, top - 10}};
  CHECK(problemsOf(crest).empty());
  crest.objects = {{Barrier, top + 15}};
  const Report report = check(bake(crest));
  REQUIRE(test::kindsOf(report.problems) == Kinds{"hidden"});
  CHECK(report.problems[0].at == top + 15);
  CHECK_THAT(report.problems[0].message, mentions("crest"));
  CHECK(report.minWarningTime.value() < 1.3);
}

TEST_CASE("Rule 4: one run takes no hit and every coin") {
  const CourseObject gate{Barrier, 100, LaneSet::allBut(-1)};
  CHECK(onStraight({gate, {Barrier, 108.5, LaneSet::allBut(1)}}).empty());
  CHECK(onStraight({gate, {Barrier, 106, LaneSet::allBut(1)}}) == Kinds{"dead-end", "impassable"});
  CHECK(onStraight({{Barrier, 100, LaneSet::all()}}) == Kinds{"impassable"});
  CHECK(onStraight({gate, {Coin, 104, LaneSet::of(0)}}).empty());
  CHECK(onStraight({gate, {Coin, 100, LaneSet::of(0)}}) == Kinds{"coin"});
  CHECK(onStraight({{Beam, 100, LaneSet::all()}, {Star, 100}}).empty());
}

TEST_CASE("Rule 5: every safe way past a hazard leads on") {
  const CourseObject next{Barrier, 106, LaneSet::allBut(1)};
  CHECK(onStraight({{Barrier, 97.5}, next}).empty());
  CHECK(onStraight({{Barrier, 100}, next}) == Kinds{"dead-end"});
}

}  // namespace heartline
