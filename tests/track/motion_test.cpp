#include "heartline/track/motion.hpp"

#include "heartline/course/random.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

Course slope(double run, double rise, double startSpeed) {
  Course course = test::straightCourse(run, startSpeed);
  course.shape.points.back().y += rise;
  return course;
}

}  // namespace

TEST_CASE("A straight slope matches the closed form") {
  Course course = slope(80, -60, 2);
  course.physics.friction = GENERATE(0.0, 0.021);
  course.physics.gravity = GENERATE(9.80665, 1.62);
  const double a = course.physics.gravity * (0.6 - course.physics.friction);
  const Motion motion = bake(course).motion;
  for (int tick = 0; tick <= motion.lastTick(); tick += 30) {
    const double t = secondsOf(tick);
    CHECK(motion.ticks[tick].acceleration == near(a, 1e-9));
    CHECK(motion.ticks[tick].velocity == near(2 + a * t, 1e-9));
    CHECK(motion.ticks[tick].distance == near(2 * t + a * t * t / 2, 0.02));
  }
}

TEST_CASE("Drag alone takes the same share of the speed each metre") {
  Course course = test::straightCourse(500, 30);
  course.physics.drag = 0.002;
  const CartState end = bake(course).motion.ticks.back();
  CHECK(end.velocity == Approx(30 * std::exp(-0.002 * end.distance)).epsilon(1e-3));
}

TEST_CASE("With no losses, speed stays within half a percent of what energy gives over a lap") {
  Course course = test::referenceCircuit().course;
  course.physics.friction = course.physics.drag = 0;
  course.physics.startSpeed = GENERATE(24.5, 27.0);
  const Ride ride = bake(course);
  REQUIRE(ride.motion.ending == Ending::Arrived);
  double worst = 0;
  for (const CartState& cart : ride.motion.ticks) {
    const double fall = ride.curve.at(0).position.y - ride.curve.at(cart.distance).position.y;
    const double expected =
        std::sqrt(std::pow(course.physics.startSpeed, 2) + 2 * course.physics.gravity * fall);
    worst = std::max(worst, std::abs(cart.velocity / expected - 1));
  }
  CHECK(worst < 0.005);
}

TEST_CASE("Friction holds a resting cart and never moves it") {
  const Physics physics;
  CHECK(advanceCart({}, 0, physics, nullptr, 0.01).distance == 0);
  CHECK(advanceCart({}, -0.02, physics, nullptr, 0.01).distance == 0);
  CHECK(advanceCart({}, -0.03, physics, nullptr, 0.01).distance > 0);
  CHECK(advanceCart({}, 0.03, physics, nullptr, 0.01).distance < 0);
  CHECK(advanceCart({0, 1e-4, 0}, 0, physics, nullptr, 0.01).velocity == near(0, 1e-15));
}

TEST_CASE("A lift holds its speed up a hill, and lets a faster cart run") {
  Course course = slope(80, 60, 12);
  course.sections = {{SectionKind::Lift, 0, 101, 5}};
  const Motion motion = bake(course).motion;
  CHECK(motion.ending == Ending::Arrived);
  CHECK(speedAt(motion, 3) > 10);
  CHECK(speedAt(motion, 30) == near(5, 1e-6));
  CHECK(speedAt(motion, 95) == near(5, 1e-6));
}

TEST_CASE("A launch and a brake each reach their speed at their end") {
  Course course = test::straightCourse(200, 0);
  course.sections = {{SectionKind::Brake, 100, 140, 6}, {SectionKind::Launch, 0, 30, 22}};
  const Motion motion = bake(course).motion;
  CHECK(speedAt(motion, 15) == near(22 / std::sqrt(2.0), 0.1));
  CHECK(speedAt(motion, 60) == near(22, 0.02));
  CHECK(speedAt(motion, 180) == near(6, 0.02));

  course.sections = {{SectionKind::Launch, 0, 30, 22},
                     {SectionKind::Launch, 40, 60, 5},
                     {SectionKind::Brake, 70, 90, 50},
                     {SectionKind::Brake, 170, 200, 0}};
  const Motion stopping = bake(course).motion;
  CHECK(speedAt(stopping, 120) == near(22, 0.02));
  CHECK(stopping.ending == Ending::Arrived);
}

TEST_CASE("A cart that stalls or rolls back does so where energy says") {
  const Motion climbing = bake(slope(80, 60, 10)).motion;
  CHECK(climbing.ending == Ending::RolledBack);
  CHECK(climbing.ticks.back().distance == near(100 / (2 * 9.80665 * 0.6), 0.02));

  Course level = test::straightCourse(200, 4);
  level.physics.friction = 0.021;
  const Motion rolling = bake(level).motion;
  CHECK(rolling.ending == Ending::Stalled);
  CHECK(rolling.ticks.back().distance == near(16 / (2 * 9.80665 * 0.021), 0.02));
}

TEST_CASE("The rider feels 1 g at rest, and is thrown right in a left turn") {
  Course course = test::straightCourse(1, 15);
  course.shape = {CurveKind::CatmullRom, true};
  for (int i = 0; i < 72; ++i) {
    course.shape.points.emplace_back(40 * std::sin(i * pi / 36), 5, 40 * std::cos(i * pi / 36));
  }
  course.frames.mode = FrameMode::FixedUp;
  const FeltForce felt = feltForce(bake(course).track, {50, 15, 0}, 10);
  CHECK(felt.normal == near(1, 1e-6));
  CHECK(felt.lateral == near(15.0 * 15 / 40 / 10, 0.005));
}

TEST_CASE("Coasting by distance agrees with the ride's own ticks, forwards and back") {
  Random random(GENERATE(range(0, 8)));
  const Physics physics{random.between(5, 15), random.between(0, 0.05), random.between(0, 1e-3),
                        35};
  const double fall = random.between(-8, 40);
  const Curve curve(
      {CurveKind::CatmullRom, false, {{0, 0, 0}, {90, -fall, 20}, {200, -fall / 2, 0}}});
  const Centreline line = sampleCurve(curve, 400);
  double squared = physics.startSpeed * physics.startSpeed;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Coast coast =
        coastOver(physics, line.spacing, line.points[i].position.y - line.points[i - 1].position.y);
    REQUIRE(coast.before(coast.after(squared)) == Approx(squared));
    squared = coast.after(squared);
  }
  CHECK(std::sqrt(squared) == near(simulate(curve, physics, {}).ticks.back().velocity, 0.05));
}
