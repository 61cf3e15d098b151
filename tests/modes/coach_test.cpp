#include "heartline/modes/coach.hpp"

#include "heartline/modes/records.hpp"
#include "heartline/modes/review.hpp"
#include "heartline/proof/par.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Time waits at the first hazard of a kind until the right key, and only at the first") {
  const auto [kind, right, wrong] = GENERATE(
      table<ObjectKind, Button, Button>({{ObjectKind::Barrier, Button::Left, Button::Raise},
                                         {ObjectKind::Beam, Button::Duck, Button::Left},
                                         {ObjectKind::Hurdle, Button::Raise, Button::Duck},
                                         {ObjectKind::Runaway, Button::Right, Button::Duck}}));
  const double frame = GENERATE(0.004, 0.25);
  const LaneSet lanes = blocksLanes(kind) ? LaneSet::of(0) : LaneSet::all();
  Play play(Mode::Scored,
            bake(test::jumpCourse(200, {{kind, 60, lanes}, {kind, 140, LaneSet::all()}})));
  play.coach.kinds = {kind};
  restart(play, 0);
  const auto pressAndWait = [&](std::optional<Button> button, double seconds) {
    if (button) play.session.press(*button);
    if (button) play.session.release(*button);
    for (int i = 0; i * frame < seconds; ++i) advance(play, frame);
    return play.session.state().tick;
  };
  const int waitsAt = pressAndWait({}, 5);
  CHECK(waitsAt == near(330, 25));
  CHECK(pressAndWait(wrong, 1) == waitsAt);
  CHECK(pressAndWait(right, 1) > waitsAt + 100);
  CHECK(play.session.hits().empty());
  pressAndWait({}, 8);
  CHECK(play.session.hits().size() == 1);
  CHECK(resultOf(play.session.state()) == replayOf(play).result);
}

TEST_CASE("Time does not wait for a rider who is safe, or whom no one key could save") {
  const LaneSet lanes = GENERATE(LaneSet::of(1), LaneSet::all());
  Play play(Mode::Scored, bake(test::jumpCourse(100, {{ObjectKind::Barrier, 60, lanes}})));
  play.coach.kinds = {ObjectKind::Barrier};
  restart(play, 0);
  advance(play, 6);
  CHECK(play.session.over());
}

TEST_CASE("A review finds how late the moments were played, and what par is made of") {
  const Chart chart = chartOf(test::firstDrop());
  const int late = GENERATE(-9, 0, 4);
  std::vector<Input> inputs(chart.lastTick);
  for (const Mark& mark : chart.marks)
    (mark.isCrest() ? inputs[mark.tick - 1 + late].raise : inputs[mark.tick - 1 + late].duck) =
        true;
  Session session(chart);
  session.setForgiving(true);
  session.seek(chart.lastTick, inputs);
  CHECK(latenessOf(session) == secondsOf(late));
  if (late != 0) return;
  CHECK(pointsOfPar(chart).total() == parOf(chart));
  session.seek(chart.lastTick, {});
  CHECK_FALSE(latenessOf(session));
}

}  // namespace heartline
