// Hand-made rules 2 rides, each unfair in one way, beside the nearest that is fair.
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

std::string faultsOf(const Course& course) {
  std::string kinds;
  for (const Finding& problem : check(bake(course)).problems) kinds += problem.kind + " ";
  return kinds;
}

std::string faultsWith(std::vector<CourseObject> objects) {
  return faultsOf(test::jumpCourse(110, std::move(objects)));
}

/// A run-in, and a bend up or down whose middle, with that felt force, is at 120 m.
Course bendCourse(double force) {
  const double speed = force > 1 ? 45 : 25;  // A valley needs the speed of its own drop.
  constexpr double width = 30;
  const double bend = (force - 1) * Physics{}.gravity / (speed * speed);
  Course course = test::jumpCourse(1);
  course.shape = {};
  Vec3 point{0, 70, 0};
  for (int at = 0; at <= 200; at += 2) {
    course.shape.points.push_back(point);
    const double pitch = bend * width * std::tanh((at - 119) / width);
    point += 2.0 * Vec3{std::cos(pitch), std::sin(pitch), 0};
  }
  course.physics.startSpeed =
      std::sqrt(speed * speed + 2 * Physics{}.gravity * (course.shape.points[60].y - 70));
  course.difficulty = 3;
  return course;
}

}  // namespace

TEST_CASE("A hole that is too long for its force is refused, with the times") {
  CHECK(faultsWith({{ObjectKind::Hole, 60, LaneSet::all(), 9}}).empty());
  CHECK(faultsWith({{ObjectKind::Hole, 60, LaneSet::allBut(1), 30}}).empty());
  const Findings problems =
      check(bake(test::jumpCourse(110, {{ObjectKind::Hole, 60, LaneSet::all(), 11}}))).problems;
  REQUIRE(test::kindsOf(problems) == std::vector<std::string>{"impassable"});
  CHECK_THAT(problems[0].message, mentions("gives 0.55 s in the air, and this hole needs 0.5"));
}

TEST_CASE("A hurdle under a beam is refused") {
  const CourseObject beam{ObjectKind::Beam, 60, LaneSet::all()};
  CHECK(faultsWith({{ObjectKind::Hurdle, 60, LaneSet::all()}, beam}) == "impassable ");
  CHECK(faultsWith({{ObjectKind::Hurdle, 60, LaneSet::allBut(0)}, beam}).empty());
}

TEST_CASE("A long gap is fair on a crest, and not on the level or in a valley") {
  for (const auto& [force, faults] :
       {std::pair{0.0, ""}, {1.0, "impassable "}, {2.0, "impassable "}}) {
    Course course = bendCourse(force);
    course.sections.push_back({SectionKind::Gap, 108, 127});
    CHECK(faultsOf(course) == faults);
  }
}

TEST_CASE("A gem or a set of rings that no run can take is refused") {
  const CourseObject gem{ObjectKind::Gem, 60, LaneSet::of(-1)};
  CHECK(faultsWith({gem, {ObjectKind::Barrier, 60, LaneSet::of(-1)}}) == "gem ");
  CHECK(
      faultsWith(
          {gem, {ObjectKind::Hurdle, 60, LaneSet::of(-1)}, {ObjectKind::Coin, 60, LaneSet::of(1)}})
          .empty());
  const CourseObject ring{ObjectKind::Ring, 60, LaneSet::of(-1), 0, Height::Low};
  CHECK(faultsWith({ring, {ObjectKind::Ring, 61, LaneSet::of(1), 0, Height::High}}) == "ring ");
  CHECK(faultsWith({ring, {ObjectKind::Ring, 72, LaneSet::of(1), 0, Height::High}}).empty());
}

TEST_CASE("A jump that leaves no time to come down for a beam is a dead end") {
  const CourseObject hurdle{ObjectKind::Hurdle, 60, LaneSet::of(0)};
  CHECK(faultsWith({hurdle,
                    {ObjectKind::Barrier, 60, LaneSet::of(-1)},
                    {ObjectKind::Beam, 65, LaneSet::all()}}) == "dead-end ");
  CHECK(faultsWith({hurdle, {ObjectKind::Beam, 70, LaneSet::all()}}).empty());
}

TEST_CASE("No hole runs on into a narrow section, and no runaway comes out of one") {
  for (const CourseObject& hazard : {CourseObject{ObjectKind::Hole, 60, LaneSet::of(0), 9},
                                     CourseObject{ObjectKind::Runaway, 60}}) {
    Course course = test::jumpCourse(110, {hazard});
    course.sections.push_back({SectionKind::Narrow, 74, 90});
    CHECK(faultsOf(course) == "narrow ");
  }
}

TEST_CASE("Under rules 2 a ride needs the room to jump") {
  // The way back passes 3.9 m over the way out.
  Course course = test::courseAlong(
      [](double t) {
        return Vec3{40 * std::sin(3 * pi * t), 5 + 5.85 * t, 40 * std::cos(3 * pi * t)};
      },
      60, 14);
  CHECK(faultsOf(course).empty());
  course.rules = 2;
  CHECK_THAT(faultsOf(course), mentions("overlap"));
}

TEST_CASE("A force past the limits is a warning") {
  for (const auto& [force, warnings] : {std::pair{-1.7, 1}, {-1.3, 0}, {5.3, 0}, {5.7, 1}}) {
    const std::vector<std::string> kinds = test::kindsOf(check(bake(bendCourse(force))).warnings);
    CAPTURE(force);
    CHECK(std::count(kinds.begin(), kinds.end(), "force") == warnings);
  }
}

TEST_CASE("Par gives up a coin for a gem, and spends the Heartbeat where the points are") {
  Chart chart = chartOf(bake(test::jumpCourse(
      400, {{ObjectKind::Gem, 350, LaneSet::of(-1)}, {ObjectKind::Coin, 350, LaneSet::of(1)}})));
  chart.marks = {
      {Feature::Airtime, 200, 240}, {Feature::Valley, 400, 500}, {Feature::Airtime, 600, 640}};
  const RunState end = playThrough(chart, parInputs(chart));
  CHECK(end.score == 3 * rules2::perfectScore + 2 * traitsOf(ObjectKind::Gem).score +
                         rules::lives * rules::lifeScore);
  CHECK(playThrough(chart, perfectInputs(chart)).score ==
        rules::coinScore + rules::lives * rules::lifeScore);
}

}  // namespace heartline
