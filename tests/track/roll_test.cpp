#include "heartline/proof/figures.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

TEST_CASE("Roll keys ease from one to the next, on top of any mode") {
  Course course = test::straightCourse(100, 10);
  course.rolls = {{60, 360}, {20, 0}, {90, 330}};
  for (const FrameMode mode : {FrameMode::Force, FrameMode::Rider, FrameMode::Transport}) {
    const Ride ride = test::inMode(bake(course), mode);
    CHECK(bankOf(frameAt(ride.track, 10)) == near(0, 0.01));
    CHECK(bankOf(frameAt(ride.track, 30)) == near(56.25, 0.2));
    CHECK(frameAt(ride.track, 40).up.y == near(-1, 1e-3));
    CHECK(bankOf(frameAt(ride.track, 99)) == near(-30, 0.01));
  }
}

TEST_CASE("A circuit's roll keys wrap round the shorter way") {
  Course course = test::firstDrop().course;
  course.rolls = {{700, 10}, {800, 370}};
  const Ride ride = bake(course);
  CHECK(bankOf(frameAt(ride.track, 0)) == near(10, 0.1));
  CHECK(figuresOf(ride).maxRollRate == near(1.5 * 360 / 100, 0.05));
}

TEST_CASE("Authored frames pass through each point's up, on every kind of curve") {
  Course course = test::courseAlong([](double t) { return Vec3{120 * t, 5, 0}; }, 7, 10);
  for (int i = 0; i < 7; ++i)
    course.ups.push_back(rolled(worldUp, {1, 0, 0}, glm::radians(70.0 * i)));
  course.shape.points.push_back(course.shape.points.back());
  course.ups.push_back(course.ups.back());
  course.frames.mode = FrameMode::Authored;
  for (const auto& [kind, name] : curveKinds) {
    CAPTURE(name);
    course.shape.kind = kind;
    const Ride ride = bake(course);
    for (int i = 0; i < 7; ++i)
      CHECK(test::degreesBetween(frameAt(ride.track, 20 * i).up, course.ups[i]) < 4);
    CHECK(figuresOf(ride).maxRollRate == near(3.5, 0.3));
  }
}

TEST_CASE("A B-spline passes near its points, by the textbook weights") {
  const Curve curve({CurveKind::BSpline, false, {{0, 0, 0}, {6, 6, 0}, {12, 0, 0}, {18, 0, 12}}});
  CHECK(glm::distance(curve.at(0).position, {0, 0, 0}) < 1e-9);
  CHECK(glm::distance(curve.at(curve.pointDistances()[1]).position, {6, 4, 0}) < 1e-6);
  CHECK(glm::distance(curve.at(curve.pointDistances()[2]).position, {12, 1, 2}) < 1e-6);
  CHECK(glm::distance(curve.at(curve.length()).position, {18, 0, 12}) < 1e-6);
}
