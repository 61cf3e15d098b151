#include <unordered_set>

#include "heartline/course/random.hpp"
#include "heartline/proof/solver.hpp"
#include "support/catch.hpp"

namespace heartline {
namespace {

/// Tries every input on every tick, and skips only a state that it has already been in.
bool anyCleanRun(const Chart& chart) {
  std::unordered_set<std::uint64_t> seen;
  std::vector<std::pair<RunState, int>> open{{{}, 0}};
  while (!open.empty()) {
    const auto [from, cooldown] = open.back();
    open.pop_back();
    if (from.tick == chart.lastTick) return true;
    for (int i = 0; i < 8; ++i) {
      const Input input{i % 4 == 3 ? 0 : i % 4 - 1, i >= 4, i % 4 == 3};
      const int presses =
          static_cast<int>(i % 4 != 1) + static_cast<int>(input.duck && !from.duckHeld);
      if (presses > (cooldown == 0 ? 1 : 0)) continue;
      const auto [s, events] = step(chart, from, input);
      const int wait = presses > 0 ? pressGapTicks - 1 : std::max(0, cooldown - 1);
      std::uint64_t key = s.settled * 8 + s.firstInPlay;
      for (const int part : {s.tick, s.slide + 14, s.crouch + 16 * (s.lane + 1), s.tapLeft,
                             std::max(0, s.landsAt - s.tick),
                             std::min(s.tick - s.tookOff, 7) + 8 * static_cast<int>(s.duckHeld) +
                                 16 * static_cast<int>(s.jumpKept),
                             wait})
        key = key * 128 + part;
      if ((events.struck | events.missed) == 0 && seen.insert(key).second)
        open.emplace_back(s, wait);
    }
  }
  return false;
}

Chart tangledChart(Random& random) {
  using enum ObjectKind;
  Chart chart{{}, 70, true, {}, 2};
  const int hang = 36 + random.below(12);
  for (int tick = 0; tick <= chart.lastTick; ++tick)
    chart.hang.push_back(static_cast<std::uint8_t>(hang + tick / 9));
  int reached = 4;
  for (int i = 0; i < 4; ++i) {
    const ObjectKind kind = std::array{Barrier, Beam, Hurdle, Hole, Coin, Ring}.at(random.below(6));
    const int lane = random.below(3) - 1;
    ChartObject object{kind, isHazard(kind) ? LaneSet::allBut(lane) : LaneSet::of(lane)};
    if (kind != Barrier && random.chance(0.6)) object.lanes = LaneSet::all();
    if (kind == Ring) object.height = random.chance(0.5) ? Height::High : Height::Low;
    reached += 2 + random.below(14);
    object.enter = reached;
    object.leave = std::min(chart.lastTick, reached + 3 + random.below(kind == Hole ? 45 : 6));
    chart.objects.push_back(object);
  }
  return chart;
}

}  // namespace

TEST_CASE("With jumps too, the solver finds a clean run exactly when brute force does") {
  constexpr int charts = 60;
  int solvable = 0;
  for (int seed = 0; seed < charts; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Chart chart = tangledChart(random);
    const Route route = findRoute(chart, {}, chart.lastTick);
    REQUIRE(route.firstFault.has_value() != anyCleanRun(chart));
    if (route.firstFault) continue;
    ++solvable;
    const RunState end = playThrough(chart, route.inputs);
    CHECK(std::array{end.hits, end.coins, end.rings} ==
          std::array{0, countOf(chart, ObjectKind::Coin), countOf(chart, ObjectKind::Ring)});
  }
  CHECK(solvable == near(charts / 2.0, charts / 3.0));
}

}  // namespace heartline
