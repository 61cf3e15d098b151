#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/solver.hpp"
#include "reflexes.hpp"

namespace heartline {
namespace {

constexpr int clearingLane = 9;  // Ticks from a press to being clear.
constexpr int clearingBeam = 5;

/// Looks one hazard ahead, as a person does, and does not search.
class Human {
 public:
  Human(const Ride& ride, const Chart& chart, std::uint64_t seed)
      : chart_(chart), random_(seed), noticed_(noticedAt(ride, chart, random_)) {}

  Input decide(const RunState& state) {
    // Its sense of time is off, by a new amount after each press.
    const int now = state.tick + error_;
    look(state);
    Input input;
    const ChartObject* beam =
        first([&](auto& o) { return isDuckedUnder(o.kind) && o.leave + 12 >= now; });
    const int toBeam = beam ? beam->enter - now : maxRideTicks;
    const bool free = state.tick - pressedAt_ >= pressGapTicks;
    input.duck = state.duckHeld
                     ? toBeam < 40
                     : free && beam != nullptr && toBeam <= clearingBeam + marginFor(*beam);
    const bool ducks = input.duck && !state.duckHeld;
    if (free && !ducks) input.steer = std::clamp(wantedLane(state.lane, now) - state.lane, -1, 1);
    input.raise = toBeam > 75 && state.nextThrill < std::ssize(chart_.thrills) &&
                  chart_.thrills[state.nextThrill].first < now;
    if (ducks || input.steer != 0) {
      pressedAt_ = state.tick;
      error_ = normalTicks(random_, 0, 0.03);
    }
    return input;
  }

 private:
  /// The ticks by which it aims to be clear before the hazard. A player with time in hand leaves
  /// 120 ms, and a hurried one about half of that.
  int marginFor(const ChartObject& hazard) const {
    int gap = 100;
    for (const ChartObject* other : known_) {
      if (isHazard(other->kind) && other->enter < hazard.enter)
        gap = std::min(gap, hazard.enter - other->enter);
    }
    return 4 + gap / 9;
  }

  void look(const RunState& state) {
    known_.clear();
    for (std::size_t i = std::max(0, state.firstInPlay - 8);
         i < chart_.objects.size() &&
         chart_.objects[i].enter < state.tick + longestWarning * ticksPerSecond;
         ++i) {
      if (noticed_[i] <= state.tick) known_.push_back(&chart_.objects[i]);
    }
  }

  template <typename Test>
  const ChartObject* first(Test test) const {
    const auto found =
        std::find_if(known_.begin(), known_.end(), [&](auto* object) { return test(*object); });
    return found == known_.end() ? nullptr : *found;
  }

  /// The lane past `barrier`, and any beside it, that is nearest to `from`.
  int openLane(const ChartObject& barrier, int from) const {
    for (const int lane : {from, 0, -1, 1}) {
      const auto blocks = [&](auto& o) {
        return blocksLanes(o.kind) && o.lanes.has(lane) && o.enter <= barrier.leave + 12 &&
               o.leave >= barrier.enter;
      };
      if (!first(blocks)) return lane;
    }
    return from;
  }

  int wantedLane(int lane, int now) const {
    const ChartObject* next = first([&](auto& o) { return blocksLanes(o.kind) && o.leave >= now; });
    // It gives the last barrier some room before it moves, if the next one leaves time for that.
    const int spare =
        next ? next->enter - now - pressGapTicks * std::abs(openLane(*next, lane) - lane)
             : maxRideTicks;
    if (first([&](auto& o) {
          return blocksLanes(o.kind) && o.leave < now && now - o.leave < std::min(10, spare - 6);
        }))
      return lane;

    const ChartObject* coin =
        first([&](auto& o) { return o.kind == ObjectKind::Coin && (o.enter + o.leave) / 2 > now; });
    int wanted = lane;
    for (const int candidate : everyLane) {
      if (coin != nullptr && !coin->lanes.has(wanted) && coin->lanes.has(candidate))
        wanted = candidate;
    }
    if (!next) return wanted;
    const int moves = std::abs(wanted - lane) + std::abs(openLane(*next, wanted) - wanted);
    const int direct = std::abs(openLane(*next, lane) - lane);
    const bool ducksToo =
        first([&](auto& o) { return isDuckedUnder(o.kind) && o.enter == next->enter; }) != nullptr;
    const int presses = ducksToo ? direct : direct - 1;
    if (next->enter - now <= pressGapTicks * presses + clearingLane + marginFor(*next))
      return openLane(*next, lane);
    const bool coinFirst =
        coin != nullptr && coin->enter + pressGapTicks * moves + 20 < next->enter;
    return coinFirst ? wanted : lane;
  }

  const Chart& chart_;
  Random random_;
  std::vector<int> noticed_;
  std::vector<const ChartObject*> known_;
  int error_ = 0;
  int pressedAt_ = -pressGapTicks;
};

}  // namespace

std::vector<Input> humanInputs(const Ride& ride, const Chart& chart, std::uint64_t seed) {
  if (hasJump(chart.rules)) return thrillSeekerInputs(ride, chart, seed);
  Human human(ride, chart, seed);
  std::vector<Input> inputs;
  for (RunState state; state.outcome == Outcome::Riding;
       state = step(chart, state, inputs.back()).state) {
    inputs.push_back(human.decide(state));
  }
  return inputs;
}

}  // namespace heartline
