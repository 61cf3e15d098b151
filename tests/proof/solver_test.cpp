#include "heartline/proof/solver.hpp"

#include <set>

#include "heartline/course/random.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

struct Run {
  RunState state;
  int cooldown;
  auto key() const {
    return std::tie(state.lane, state.slide, state.crouch, state.tapLeft, state.duckHeld,
                    state.firstInPlay, state.settled, cooldown);
  }
  bool operator<(const Run& other) const { return key() < other.key(); }
};

void addCleanSteps(const Chart& chart, const Run& run, std::set<Run>& next) {
  for (const Input input :
       std::array<Input, 6>{{{-1}, {0}, {1}, {-1, true}, {0, true}, {1, true}}}) {
    const int presses = std::abs(input.steer) + (input.duck && !run.state.duckHeld ? 1 : 0);
    if (presses > (run.cooldown == 0 ? 1 : 0)) continue;
    const auto [state, events] = step(chart, run.state, input);
    if (events.struck != 0 || events.missed != 0) continue;
    next.insert({state, presses > 0 ? pressGapTicks - 1 : std::max(0, run.cooldown - 1)});
  }
}

/// Whether a clean run exists, by trying every input on every tick and pruning nothing.
bool bruteForceFindsRun(const Chart& chart) {
  std::set<Run> runs{{{}, 0}};
  for (int tick = 0; tick < chart.lastTick; ++tick) {
    std::set<Run> next;
    for (const Run& run : runs) addCleanSteps(chart, run, next);
    runs = std::move(next);
  }
  return !runs.empty();
}

Chart crowdedChart(Random& random) {
  std::vector<CourseObject> objects;
  for (int i = 0; i < 5; ++i) {
    const ObjectKind kind =
        std::array{ObjectKind::Barrier, ObjectKind::Beam, ObjectKind::Coin}.at(random.below(3));
    const int lane = random.below(3) - 1;
    LaneSet lanes = kind == ObjectKind::Coin ? LaneSet::of(lane) : LaneSet::allBut(lane);
    if (kind == ObjectKind::Beam && random.chance(0.7)) lanes = LaneSet::all();
    objects.push_back({kind, random.between(3, 17), lanes});
  }
  return chartOf(bake(test::straightCourse(18, 20, objects)));
}

}  // namespace

TEST_CASE("The solver finds a clean run exactly when brute force does") {
  int solvable = 0;
  constexpr int charts = 40;
  for (int seed = 0; seed < charts; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Chart chart = crowdedChart(random);
    const Route route = findRoute(chart, {}, chart.lastTick);
    REQUIRE(route.firstFault.has_value() != bruteForceFindsRun(chart));
    if (route.firstFault) continue;
    ++solvable;
    const RunState end = playThrough(chart, route.inputs);
    CHECK(end.hits == 0);
    CHECK(end.coins == countOf(chart, ObjectKind::Coin));
  }
  CHECK(solvable >= 8);
  CHECK(solvable <= charts - 8);
}

TEST_CASE("The perfect bot gives up a coin rather than a life") {
  const Chart chart = chartOf(bake(test::straightCourse(
      100, 20,
      {{ObjectKind::Coin, 50, LaneSet::of(-1)}, {ObjectKind::Barrier, 50.5, LaneSet::allBut(1)}})));
  const RunState end = playThrough(chart, perfectInputs(chart));
  CHECK(end.hits == 0);
  CHECK(end.coins == 0);
}
