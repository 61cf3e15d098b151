#include "heartline/sim/step.hpp"

#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

constexpr Input left{-1};
constexpr Input right{1};
constexpr Input duck{0, true};

/// At 20 m/s, so 6 ticks to a metre.
using test::chartWith;

/// The input, then `ticks - 1` ticks with no button down.
RunState after(const Chart& chart, RunState state, Input input, int ticks) {
  for (int i = 0; i < ticks; ++i) state = step(chart, state, i == 0 ? input : Input{}).state;
  return state;
}

RunState pressingAt(const Chart& chart, int tick, Input input) {
  std::vector<Input> inputs(tick + 1);
  inputs.back() = input;
  return playThrough(chart, inputs);
}

}  // namespace

TEST_CASE("A lane change starts at once, takes 14 ticks and can be reversed") {
  const Chart chart = chartWith({});
  CHECK(lateralOf(after(chart, {}, right, 1)) > 0);
  CHECK(lateralOf(after(chart, {}, right, 13)) < 1.5);
  CHECK(lateralOf(after(chart, {}, right, 14)) == 1.5);
  CHECK(lateralOf(after(chart, after(chart, {}, right, 5), left, 5)) == 0);

  const RunState atTheEdge = after(chart, after(chart, {}, left, 20), left, 20);
  CHECK(lateralOf(atTheEdge) == -1.5);
  CHECK(lateralOf(after(chart, after(chart, atTheEdge, right, 1), right, 27)) == 1.5);
}

TEST_CASE("A tapped duck lasts half a second, a held one until released, and both can steer") {
  const Chart chart = chartWith({});
  CHECK(after(chart, {}, duck, 60).crouch == rules::duckTicks);
  CHECK(after(chart, {}, duck, 61).crouch < rules::duckTicks);

  RunState held;
  for (int i = 0; i < 200; ++i) held = step(chart, held, {i == 100 ? 1 : 0, true}).state;
  CHECK(held.crouch == rules::duckTicks);
  CHECK(lateralOf(held) == 1.5);
  CHECK(after(chart, held, {}, rules::duckTicks).crouch == 0);
}

TEST_CASE("A barrier must be gone round and a beam gone under") {
  const Chart barrier = chartWith({{ObjectKind::Barrier, 50, LaneSet::allBut(1)}});
  CHECK(playThrough(barrier, {}).hits == 1);
  CHECK(pressingAt(barrier, 270, duck).hits == 1);
  CHECK(pressingAt(barrier, 270, left).hits == 1);
  CHECK(pressingAt(barrier, 270, right).hits == 0);

  const Chart beam = chartWith({{ObjectKind::Beam, 50, LaneSet::all()}});
  CHECK(pressingAt(beam, 270, right).hits == 1);
  CHECK(pressingAt(beam, 270, duck).hits == 0);
  CHECK(pressingAt(beam, 200, duck).hits == 1);
  CHECK(pressingAt(beam, 294, duck).hits == 1);
}

TEST_CASE("Nobody squeezes between two blocked lanes") {
  const Chart chart = chartWith({{ObjectKind::Barrier, 50, LaneSet::all()}});
  for (int tick = 270; tick < 310; ++tick) CHECK(pressingAt(chart, tick, right).hits == 1);
}

TEST_CASE("A coin is taken once, in its own lane, and not while ducked") {
  const Chart chart = chartWith({{ObjectKind::Coin, 50, LaneSet::allBut(1)}});
  CHECK(countOf(chart, ObjectKind::Coin) == 2);
  CHECK(playThrough(chart, {}).coins == 1);
  CHECK(pressingAt(chart, 200, right).coins == 0);
  CHECK(pressingAt(chart, 270, duck).coins == 0);
}

TEST_CASE("A hit gives a second and a half of safety, and the third ends the run") {
  std::vector<CourseObject> wall;
  for (const double at : {20, 48, 53, 90, 150}) wall.push_back({ObjectKind::Barrier, at});
  const RunState end = playThrough(chartWith(wall), {});
  CHECK(end.outcome == Outcome::OutOfLives);
  CHECK(end.hits == 3);
  CHECK(secondsOf(end.tick) == near(90.0 / 20, 0.06));
  CHECK(step(chartWith(wall), end, left).state == end);
}

TEST_CASE("No speed tunnels through a hazard") {
  for (int offset = 0; offset < 50; ++offset) {
    const Course course =
        test::straightCourse(100, 200, {{ObjectKind::Barrier, 50 + offset * 0.04}});
    CHECK(playThrough(chartOf(bake(course)), {}).hits == 1);
  }
}

TEST_CASE("A cart that stalls does not finish") {
  Course course = test::straightCourse(200, 3, {{ObjectKind::Barrier, 150}});
  course.physics.friction = 0.05;
  const RunState end = playThrough(chartOf(bake(course)), {});
  CHECK(end.outcome == Outcome::Stopped);
  CHECK(end.hits == 0);
}
