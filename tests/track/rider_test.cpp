#include "heartline/proof/figures.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

/// Runs the test once in each of the rider's modes.
Ride ridden(const Course& course) {
  const FrameMode mode = GENERATE(FrameMode::Rider, FrameMode::Rider2);
  CAPTURE(mode);
  Ride ride = test::inMode(bake(course), mode);
  REQUIRE(ride.motion.ending == Ending::Arrived);
  CHECK(figuresOf(ride).maxRollRate <= (mode == FrameMode::Rider ? 12 : 20.5));
  return ride;
}

Frame midway(const Ride& ride) {
  return frameAt(ride.track, ride.curve.length() / 2);
}

}  // namespace

TEST_CASE("Rider frames invert in loops of any size, and come out upright") {
  const double radius = GENERATE(5, 10, 20, 40);
  const double load = GENERATE(4.6, 6.0, 8.0);  // From hanging at the top to 3 g there.
  CAPTURE(radius, load);
  Course course = test::loopCourse(radius, 6);
  course.physics = {.friction = 0, .drag = 0, .startSpeed = std::sqrt(load * 9.81 * radius)};
  const Ride ride = ridden(course);
  CHECK(midway(ride).up.y < -0.9);
  CHECK(ride.track.ups.back().y > 0.95);
}

TEST_CASE("Rider frames stay upright over any crest at any speed") {
  const double radius = GENERATE(5, 12, 26, 60, 150);
  const double normal = GENERATE(0.8, 0.0, -1.5, -3.0);
  CAPTURE(radius, normal);
  const Ride ride = ridden(test::crestCourse(radius, std::sqrt((1 - normal) * 9.81 * radius)));
  for (const Frame& frame : ride.track.frames()) REQUIRE(std::abs(bankOf(frame)) < 1);
}

TEST_CASE("Rider frames stay upright over fast camelbacks that wander sideways") {
  const Ride ride = ridden(test::courseAlong(
      [](double t) {
        return Vec3{500 * t, 20 - 9 * std::cos(10 * pi * t), 6 * std::sin(3 * pi * t)};
      },
      120, 32.5));
  CHECK(feltForce(ride.track, ride.motion.ticks[tickAt(ride.motion, ride.curve.length() / 2)], 9.81)
            .normal < -1.4);
  CHECK(figuresOf(ride).minUpY > 0.8);
}

TEST_CASE("Rider frames bank a helix until little is felt sideways") {
  const Ride ride = ridden(test::courseAlong(
      [](double t) {
        return Vec3{20 * std::cos(4 * pi * t), 30 - 14 * t, 20 * std::sin(4 * pi * t)};
      },
      60, 18));
  for (const CartState& cart : ride.motion.ticks) {
    if (cart.distance < 20 || cart.distance > ride.curve.length() - 20) continue;
    REQUIRE(std::abs(feltForce(ride.track, cart, 9.81).lateral) < 0.15);
  }
  CHECK(bankOf(midway(ride)) > 55);
}

TEST_CASE("Rider frames go once round in a corkscrew") {
  const Ride ride = ridden(test::courseAlong(
      [](double t) {
        const double turn = 2 * pi * glm::smoothstep(0.25, 0.75, t);
        return Vec3{130 * t, 8 - 5 * std::cos(turn), 5 * std::sin(turn)};
      },
      100, 22));
  CHECK(midway(ride).up.y < -0.9);
  CHECK(ride.track.ups.back().y > 0.99);
}

TEST_CASE("Rider frames hold still up a vertical lift and down a vertical drop") {
  Course course;
  std::vector<Vec3>& points = course.shape.points;
  Vec3 at{0, 5, 0};
  for (int metre = 0; metre < 220; metre += 2) {
    const auto eased = [&](double from) { return glm::smoothstep(from, from + 20, 1.0 * metre); };
    const double pitch = pi / 2 * (eased(20) - eased(70) - eased(85) + eased(140));
    points.push_back(at += 2.0 * Vec3{std::cos(pitch), std::sin(pitch), 0});
  }
  course.sections = {{SectionKind::Lift, 0, 90, 5}};
  const Ride ride = ridden(course);
  for (const Frame& frame : ride.track.frames()) REQUIRE(frame.right.z > 0.999);
}

TEST_CASE("Rider frames have no seam, wherever a circuit starts") {
  Course course = test::courseAlong(
      [](double t) {
        return Vec3{45 * std::cos(2 * pi * t), 15 + 5 * std::sin(4 * pi * t + 1),
                    30 * std::sin(2 * pi * t)};
      },
      61, 20);
  course.shape.closed = true;
  const Ride ride = ridden(course);
  const std::size_t last = ride.track.line.size() - 1;
  CHECK(std::abs(bankOf(ride.track.frame(0))) > 40);
  CHECK(rollRate(ride.track, last) == near(rollRate(ride.track, last - 1), 0.15));
  CHECK(rollRate(ride.track, last) == near(rollRate(ride.track, 0), 0.15));
}

TEST_CASE("Rider-2 turns over in a slow roll about the heart, or a slow corkscrew, either way") {
  const auto [radius, length] =
      GENERATE(table<double, double>({{1.1, 34}, {1.1, 50}, {0.9, 42}, {3, 45}, {5, 55}}));
  const double way = GENERATE(-1, 1);
  CAPTURE(radius, length, way);
  Course course = test::courseAlong(
      [way, radius = radius, length = length](double t) {
        const double share = std::clamp((140 * t - 70) / length + 0.5, 0.0, 1.0);
        const double turn = way * pi * (1 - std::cos(pi * share));
        return Vec3{140 * t, 12 - radius * std::cos(turn), -radius * std::sin(turn)};
      },
      280, std::sqrt(36 + 4 * 9.81 * radius));
  course.physics.friction = course.physics.drag = 0;
  CHECK(midway(test::inMode(bake(course), FrameMode::Rider)).up.y > 0.9);
  const Ride ride = test::inMode(bake(course), FrameMode::Rider2);
  CHECK(midway(ride).up.y < -0.9);
  CHECK(way * frameAt(ride.track, ride.curve.length() / 2 - length / 6).up.z > 0.7);
  CHECK(ride.track.ups.back().y > 0.99);
}
