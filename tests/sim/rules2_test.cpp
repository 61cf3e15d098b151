#include <map>

#include "heartline/course/random.hpp"
#include "heartline/sim/session.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr Input jumpKey{0, false, true};
constexpr Input duckKey{0, true};
constexpr Input heartbeatKey{0, false, false, true};

/// By the tick that takes each in.
using Presses = std::map<int, Input>;

std::vector<Input> inputsFor(const Presses& presses) {
  std::vector<Input> inputs(2400);
  for (const auto& [tick, input] : presses) inputs.at(tick - 1) = input;
  return inputs;
}

/// 10 s long, with the same force all the way.
Chart steadyChart(std::vector<ChartObject> objects, int hang = rules2::hangAtOneG,
                  std::vector<Mark> marks = {}) {
  return {std::move(objects), 1200, true, {}, 2, std::vector(1201, static_cast<std::uint8_t>(hang)),
          std::move(marks)};
}

RunState stateAt(const Chart& chart, std::span<const Input> inputs, int tick) {
  RunState state;
  while (state.tick < tick) state = step(chart, state, inputAfter(inputs, state.tick)).state;
  return state;
}

RunState endOfRun(const Chart& chart, const Presses& presses) {
  return playThrough(chart, inputsFor(presses));
}

std::string whyHit(const Chart& chart, const Presses& presses) {
  Session session(chart);
  session.seek(chart.lastTick, inputsFor(presses));
  return session.hits().empty() ? "" : explain(session.hits().front(), session.inputs());
}

constexpr ChartObject aHurdle{ObjectKind::Hurdle, LaneSet::all(), 200, 210};
constexpr ChartObject aHole{ObjectKind::Hole, LaneSet::of(0), 200, 250};

}  // namespace

TEST_CASE("A jump hangs for 0.55 s over the root of the force, within 0.3 and 1.2 s") {
  for (const auto& [force, ticks] :
       std::map<double, int>{{-1, 144}, {0, 144}, {0.25, 132}, {1, 66}, {2.25, 44}, {5, 36}})
    CHECK(hangOf(std::vector(100, Feel{force, 0, 1, 0})).at(10) == ticks);

  // It is the mean of the half second ahead that counts.
  std::vector feel(200, Feel{0, 0, 1, 0});
  std::fill(feel.begin() + 100, feel.end(), Feel{2, 0, 1, 0});
  CHECK(hangOf(feel).at(70) == 66);

  const Chart chart = steadyChart({}, 90);
  const std::vector<Input> inputs = inputsFor({{100, jumpKey}});
  for (const auto& [tick, inAir] :
       std::map<int, bool>{{99, false}, {100, true}, {189, true}, {190, false}})
    CHECK(stateAt(chart, inputs, tick).inAir() == inAir);
}

TEST_CASE("A jump clears a hurdle or a hole from just the ticks that the chart says") {
  Random random(3);
  for (int i = 0; i < 12; ++i) {
    Chart chart = steadyChart({i % 2 == 0 ? aHurdle : aHole});
    const int first = 36 + random.below(60);
    for (int tick = 0; tick <= chart.lastTick; ++tick)
      chart.hang[tick] = static_cast<std::uint8_t>(std::min(144, first + tick / 40));
    chart.lastTick = 260;
    const TakeOff expected = takeOffFor(chart, chart.objects[0]).value_or(TakeOff{1, 0});
    int wrong = 0;
    for (int tick = 60; tick < 220; ++tick)
      wrong += static_cast<int>((endOfRun(chart, {{tick, jumpKey}}).hits == 0) !=
                                (tick >= expected.first && tick <= expected.last));
    CHECK(wrong == 0);
  }
}

TEST_CASE("A jump clears nothing else, and no hole is crossed by hopping") {
  for (const ObjectKind kind :
       {ObjectKind::Barrier, ObjectKind::Beam, ObjectKind::Sweeper, ObjectKind::Runaway})
    CHECK(endOfRun(steadyChart({{kind, LaneSet::all(), 200, 210}}), {{175, jumpKey}}).hits == 1);
  CHECK(endOfRun(steadyChart({aHole}, 36), {{195, jumpKey}, {225, jumpKey}}).hits == 1);
  CHECK(endOfRun(steadyChart({aHole}, 36), {{170, jumpKey}, {185, {1}}}).hits == 0);
}

TEST_CASE("A duck slams the car down in 120 ms, a jump ends a duck, and an early press is kept") {
  const Chart chart = steadyChart({}, 144);
  CHECK(stateAt(chart, inputsFor({{100, jumpKey}, {130, duckKey}}), 130).landsAt == 144);
  CHECK(stateAt(chart, inputsFor({{100, duckKey}, {120, jumpKey}}), 120).crouch == 0);
  CHECK(stateAt(chart, inputsFor({{100, jumpKey}, {232, jumpKey}}), 250).tookOff == 245);
  CHECK(stateAt(chart, inputsFor({{100, jumpKey}, {231, jumpKey}}), 250).tookOff == 100);
  CHECK(stateAt(chart, std::vector(400, jumpKey), 400).tookOff == 1);
}

TEST_CASE("A moment is Perfect within 50 ms and Good within 130, and missing it costs nothing") {
  const Feature feature = GENERATE(Feature::Airtime, Feature::Valley);
  const Chart chart = steadyChart({}, 66, {{feature, 300, 340}});
  const Input key = feature == Feature::Valley ? duckKey : jumpKey;
  for (const auto& [late, fill] : std::map<int, int>{
           {-16, 0}, {-15, 20}, {-7, 20}, {-6, 34}, {6, 34}, {7, 20}, {15, 20}, {16, 0}}) {
    const RunState end = endOfRun(chart, {{300 + late, key}});
    CHECK(std::array{late, end.meter, end.lives} == std::array{late, fill, rules::lives});
  }
  CHECK(endOfRun(chart, {{300, feature == Feature::Valley ? jumpKey : duckKey}}).meter == 0);
}

TEST_CASE("A valley pays only for one try, held through it") {
  const Chart chart = steadyChart({}, 66, {{Feature::Valley, 300, 420}});
  std::vector<Input> held = inputsFor({});
  std::fill(held.begin() + 299, held.begin() + 420, duckKey);
  CHECK(playThrough(chart, held).perfects == 1);
  CHECK(endOfRun(chart, {{300, duckKey}}).perfects == 0);
  held[275] = duckKey;
  CHECK(playThrough(chart, held).perfects == 0);
}

TEST_CASE("Moments come from the felt force alone") {
  const auto marksWith = [](double force, int ticks, double upY) {
    std::vector feel(600, Feel{1, 0, 1, 0});
    std::fill_n(feel.begin() + 200, ticks, Feel{force, 0, upY, 0});
    return marksOf(feel);
  };
  CHECK(marksWith(4.2, 36, 1) == std::vector<Mark>{{Feature::Valley, 200, 235, 42}});
  CHECK(marksWith(0.2, 36, 1) == std::vector<Mark>{{Feature::Airtime, 200, 235, 2}});
  CHECK(marksWith(2.51, 36, 1).size() + marksWith(0.29, 36, 1).size() == 2);
  CHECK(marksWith(4.2, 35, 1).size() + marksWith(2.5, 99, 1).size() + marksWith(0.3, 99, 1).size() +
            marksWith(0, 99, -1).size() ==
        0);
  CHECK(inWords(titleOf({Feature::Valley, 0, 0, 42})) == "4.2 g");

  Course loop = test::loopCourse(12, 6);
  loop.rules = 2;
  CHECK(inWords(titleOf(chartOf(bake(loop)).marks.at(0))) == "Loop");
}

TEST_CASE("A full meter buys 6 s in which the score doubles and no hazard hurts") {
  const Chart chart = steadyChart(
      {{ObjectKind::Coin, LaneSet::of(0), 420, 420},
       {ObjectKind::Barrier, LaneSet::all(), 500, 510},
       {ObjectKind::Gap, LaneSet::all(), 1119, 1150},
       {ObjectKind::Barrier, LaneSet::all(), 1160, 1170}},
      66,
      {{Feature::Airtime, 100, 140}, {Feature::Airtime, 200, 240}, {Feature::Airtime, 300, 340}});
  const std::vector<Input> inputs = inputsFor(
      {{100, jumpKey}, {200, jumpKey}, {290, heartbeatKey}, {300, jumpKey}, {400, heartbeatKey}});
  CHECK(stateAt(chart, inputs, 399).heartbeatLeft == 0);
  CHECK(stateAt(chart, inputs, 430).score == 3 * rules2::perfectScore + 2 * rules::coinScore);
  CHECK(stateAt(chart, inputs, 1159).hits == 0);
  CHECK(playThrough(chart, inputs).hits == 1);
}

TEST_CASE("Rings are taken at their own heights, and a whole set pays a bonus") {
  const Chart chart = chartOf(
      bake(test::jumpCourse(100, {{ObjectKind::Ring, 20},
                                  {ObjectKind::Ring, 30, LaneSet::of(0), 0, Height::High},
                                  {ObjectKind::Ring, 45, LaneSet::of(0), 0, Height::Low}})));
  constexpr int ring = traitsOf(ObjectKind::Ring).score;
  constexpr int lives = rules::lives * rules::lifeScore;
  CHECK(endOfRun(chart, {}).score == lives + ring);
  CHECK(endOfRun(chart, {{160, jumpKey}}).score == lives + 2 * ring);
  CHECK(endOfRun(chart, {{160, jumpKey}, {250, duckKey}}).score ==
        lives + 3 * ring + rules2::ringSetScore);
}

TEST_CASE(
    "No speed and no fingers take both a gem and a coin that is level with it on the far side") {
  for (const double speed : {3, 12, 25, 60}) {
    Course course = test::jumpCourse(speed, {{ObjectKind::Coin, speed / 2, LaneSet::of(-1)},
                                             {ObjectKind::Gem, speed / 2, LaneSet::of(1)}});
    course.physics.startSpeed = speed;
    const Chart chart = chartOf(bake(course));
    // Any place across the track, then straight across from any tick.
    std::array<int, 3> takes{};
    for (int i = 0; i < 2 * 29 * 30; ++i) {
      const int way = 2 * (i % 2) - 1;
      RunState state{.tick = 45 + i / 58 % 12, .lane = way, .slide = i / 2 % 29 - 14};
      while (state.tick < 80) state = step(chart, state, {}).state;
      ++takes.at(state.coins + state.gems);
    }
    CHECK(takes[1] > 0);
    CHECK(takes[2] == 0);
  }
}

TEST_CASE("No run reaches the top multiplier in the first 40% of a ride") {
  for (const int apart : {1, 3, 7}) {
    std::vector<CourseObject> coins;
    for (int at = 2; at < 1000; at += apart) coins.push_back({ObjectKind::Coin, 1.0 * at});
    const Chart chart = chartOf(bake(test::jumpCourse(1000, coins)));
    CHECK(stateAt(chart, {}, 2 * chart.lastTick / 5 - 1).multiplier < rules::topMultiplier);
    CHECK(stateAt(chart, {}, chart.lastTick / 2).multiplier == rules::topMultiplier);
  }
}

TEST_CASE("A hit under rules 2 is explained") {
  const auto tall = [](ObjectKind kind) { return steadyChart({{kind, LaneSet::of(0), 200, 210}}); };
  const std::vector<std::tuple<Chart, Presses, std::string>> cases{
      {steadyChart({aHole}), {{175, jumpKey}}, "Jumped 80 ms early"},
      {steadyChart({aHole}), {{206, jumpKey}}, "Jumped 50 ms late"},
      {steadyChart({aHurdle}), {{198, jumpKey}}, "Jumped 20 ms late"},
      {steadyChart({aHurdle}), {}, "Jump over hurdles"},
      {steadyChart({aHole}, 40), {{195, jumpKey}}, "Too heavy here to clear that hole"},
      {steadyChart({{ObjectKind::Hole, LaneSet::of(0), 200, 400}}),
       {},
       "That hole is too long to jump: change lane"},
      {steadyChart({aHole}), {{195, jumpKey}, {220, duckKey}}, "Slammed down too soon"},
      {steadyChart({aHole}), {{100, {1}}, {220, {-1}}}, "Moved back too soon"},
      {steadyChart({aHole}), {{198, {1}}}, "Moved 50 ms late"},
      {tall(ObjectKind::Barrier), {{180, jumpKey}}, "A barrier is too tall to jump: go round"},
      {tall(ObjectKind::Beam), {{180, jumpKey}}, "Still in the air: duck to slam down"},
      {tall(ObjectKind::Beam), {{170, jumpKey}, {192, duckKey}}, "Slammed 50 ms late"},
      {tall(ObjectKind::Runaway), {}, "The runaway was coming down your lane"}};
  for (const auto& [chart, presses, words] : cases) CHECK(whyHit(chart, presses) == words);
}

TEST_CASE(
    "The briefest tap of jump shows on the next frame, rises 1.1 m, and lands with a squash") {
  const int hang = GENERATE(36, 66, 144);
  Session session(steadyChart({}, hang));
  session.resume(0);
  session.press(Button::Raise);
  session.release(Button::Raise);
  session.advance(1.0 / 60);
  CHECK(session.moment().pose.lift > 0.1);
  CHECK(session.moment().pose.stretch > 0.8);
  session.advance(secondsOf(hang / 2.0 - 2));
  CHECK(session.moment().pose.lift == near(1, 0.01));
  session.advance(secondsOf(hang / 2.0 + 2));
  CHECK(session.moment().pose.lift == 0);
  CHECK(session.moment().pose.stretch < -0.8);
}

}  // namespace heartline
