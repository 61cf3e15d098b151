#include <string>
#include <vector>

#include "heartline/proof/bots.hpp"
#include "heartline/sim/explain.hpp"
#include "heartline/sim/session.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using enum ObjectKind;

/// At 20 m/s, so 6 ticks to a metre.
using test::chartWith;

std::vector<Input> pressing(int tick, Input input, Input before = {}) {
  std::vector<Input> inputs(tick + 1, before);
  inputs.back() = input;
  return inputs;
}

std::string reasonFor(const CourseObject& hazard, const std::vector<Input>& inputs) {
  Session session(chartWith({hazard}));
  session.seek(600, inputs);
  return explain(session.hits().at(0), inputs);
}

constexpr Input hands{0, false, true};

}  // namespace

TEST_CASE("Coin chains raise the multiplier and a hit takes it away") {
  std::vector<CourseObject> objects;
  for (const double at : {20, 30, 40, 50, 60, 70, 120}) objects.push_back({Coin, at});
  objects.push_back({Barrier, 100});
  const RunState end = playThrough(chartWith(objects), {});
  CHECK(end.score == (5 + 2 + 1) * rules::coinScore + 2 * rules::lifeScore);
}

TEST_CASE("A late dodge scores once, and wiggling does not") {
  const Chart chart = chartWith({{Barrier, 50}});
  const auto early = playThrough(chart, pressing(100, {1})).score;
  CHECK(playThrough(chart, pressing(280, {1})).score == early + rules::lateScore);
  std::vector<Input> wiggle = pressing(280, {1});
  for (int tick = 0; tick < 280; tick += 20) wiggle[tick].steer = tick % 40 == 0 ? 1 : -1;
  CHECK(playThrough(chart, wiggle).score == early);
}

TEST_CASE("Steering well while staying ducked scores poorly") {
  const Chart chart = chartOf(test::firstDrop());
  std::vector<Input> inputs = perfectInputs(chart);
  const RunState upright = playThrough(chart, inputs);
  for (Input& input : inputs) input.duck = true;
  const RunState ducked = playThrough(chart, inputs);
  CHECK(ducked.hits == 0);
  CHECK(4 * ducked.score < upright.score);
}

TEST_CASE("Raised hands reach stars, score in airtime, and delay a duck") {
  const std::vector<Input> raised(9000, hands);
  CHECK(playThrough(chartWith({{Star, 50}}), {}).stars == 0);
  CHECK(playThrough(chartWith({{Star, 50}}), raised).stars == 1);
  CHECK(playThrough(chartWith({}), raised).score == playThrough(chartWith({}), {}).score);
  const Chart camelback = chartOf(bake(test::crestCourse(36, 22)));
  CHECK(playThrough(camelback, raised).score > playThrough(camelback, {}).score + 60);
  const Chart beam = chartWith({{Beam, 50, LaneSet::all()}});
  CHECK(playThrough(beam, pressing(285, {0, true})).hits == 0);
  CHECK(playThrough(beam, pressing(285, {0, true}, hands)).hits == 1);
}

TEST_CASE("A shield takes one hit and a magnet draws coins for a while") {
  CHECK(playThrough(chartWith({{Shield, 20}, {Sweeper, 50}, {Barrier, 100}}), {}).hits == 1);
  const LaneSet aside = LaneSet::of(1);
  CHECK(playThrough(chartWith({{Magnet, 20}, {Coin, 50, aside}, {Coin, 180, aside}}), {}).coins ==
        1);
}

TEST_CASE("A hit is explained") {
  CHECK(reasonFor({Barrier, 50, LaneSet::allBut(-1)}, {}) == "The left lane was open");
  const CourseObject beam{Beam, 50, LaneSet::all()};
  int lastGood = 280;
  while (playThrough(chartWith({beam}), pressing(lastGood + 1, {0, true})).hits == 0) ++lastGood;
  CHECK(reasonFor(beam, pressing(lastGood + 12, {0, true})) == "Ducked 100 ms late");
  CHECK_THAT(reasonFor({Beam, 50, LaneSet::all()}, pressing(200, {0, true})), mentions("too soon"));
  CHECK_THAT(reasonFor({Barrier, 50}, pressing(292, {1})), mentions("ms late"));
}

}  // namespace heartline
