#include "heartline/sim/session.hpp"

#include "heartline/course/random.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

Session riding(const Ride& ride) {
  Session session(chartOf(ride));
  session.restart(0);
  return session;
}

void tap(Session& session, Button button) {
  session.press(button);
  session.release(button);
}

}  // namespace

TEST_CASE("Taps between two ticks are never lost") {
  Session session = riding(bake(test::straightCourse(200, 20)));
  tap(session, Button::Left);
  session.advance(0.3);
  tap(session, Button::Right);
  tap(session, Button::Right);
  tap(session, Button::Duck);
  session.advance(0.3);
  CHECK(session.state().lane == 1);
  CHECK(session.state().crouch == rules::duckTicks);

  SECTION("and a fresh tap on a held key starts its own half second") {
    session.press(Button::Duck);
    session.advance(1);
    session.release(Button::Duck);
    tap(session, Button::Duck);
    session.advance(0.45);
    CHECK(session.state().crouch == rules::duckTicks);
  }
}

TEST_CASE("The same timed presses give one result at any frame rate") {
  const Ride ride = test::firstDrop();
  const auto resultAt = [&](double framesPerSecond, double jitter) {
    Session session = riding(ride);
    session.setForgiving(true);
    Random presses(1);
    Random frames(2);
    while (!session.over()) {
      for (double left = 0.25; left > 0;) {
        const double frame = std::min(left, (1 + jitter * frames.between(-1, 1)) / framesPerSecond);
        session.advance(frame);
        left -= frame;
      }
      tap(session, static_cast<Button>(presses.below(3)));
    }
    return session.state();
  };
  const RunState reference = resultAt(60, 0);
  CHECK(reference.hits > 0);
  CHECK(resultAt(20, 0) == reference);
  CHECK(resultAt(144, 0) == reference);
  CHECK(resultAt(75, 0.9) == reference);
}

TEST_CASE("The picture moves evenly between ticks") {
  const Ride ride = bake(test::straightCourse(200, 20));
  Session session = riding(ride);
  for (int frame = 1; frame <= 100; ++frame) {
    session.advance(0.003);
    CHECK(cartAt(ride.motion, session.moment()).distance == near(0.06 * frame, 1e-4));
  }
}

TEST_CASE("The countdown and a pause hold the cart, and their presses do not steer it") {
  Session session(chartOf(test::firstDrop()));
  tap(session, Button::Left);
  session.advance(2.9);
  CHECK(session.state().tick == 0);
  session.advance(0.6);
  CHECK(session.state().tick == 60);

  session.pause();
  tap(session, Button::Left);
  session.advance(5);
  session.stepOnce();
  CHECK(session.paused());
  CHECK(session.state().tick == 61);
  CHECK(session.state().lane == 0);
}
