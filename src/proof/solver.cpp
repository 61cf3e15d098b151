#include "heartline/proof/solver.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>
#include <utility>

#include "heartline/platform/job.hpp"
#include "jump_search.hpp"

namespace heartline {
namespace {

constexpr int never = std::numeric_limits<int>::max() / 2;
constexpr int none = -1;

/// Where ducking can matter. Each choice ruled out here is matched by one that is kept, so the
/// search stays exhaustive.
struct Outlook {
  bool duckHelps = false;  ///< A beam comes before the next coin that a duck would lose.
  bool riseHelps = false;  ///< A coin is at hand.
  int upBy = never;        ///< A tap that has run out by this tick loses no coin.
};

/// Steps through the chart's objects that call for one answer.
class Cursor {
 public:
  Cursor(const Chart& chart, const RunState& start, Answer answer)
      : next_(chart.objects.begin() + start.firstInPlay),
        end_(chart.objects.end()),
        answer_(answer) {}

  /// The first one whose `edge` comes after `tick`, which must not go down between calls.
  ChartObject firstAfter(int tick, int ChartObject::*edge) {
    while (next_ != end_ && (traitsOf(next_->kind).answer != answer_ || (*next_).*edge <= tick))
      ++next_;
    return next_ == end_ ? ChartObject{.enter = never, .leave = never} : *next_;
  }

 private:
  std::vector<ChartObject>::const_iterator next_;
  std::vector<ChartObject>::const_iterator end_;
  Answer answer_;
};

/// A change of buttons. The changes of all runs form a tree, each pointing to the one before.
struct Change {
  int tick;
  Input input;
  int previous;
};

struct Node {
  RunState state;
  int cooldown = 0;  ///< Ticks until the next press is allowed.
  int faults = 0;
  int overhang = 0;  ///< Ticks by which the running tap outlasts Outlook::upBy.
  std::int64_t effort = 0;
  int lastChange = none;
  int samePose = none;  ///< The next node in the frontier with this pose.

  auto rank() const { return std::tie(faults, overhang, effort); }
};

constexpr int slides = 2 * rules::laneTicks + 1;
constexpr int poseCount = 3 * slides * (rules::duckTicks + 1) * pressGapTicks * 2;

int poseOf(const Node& node) {
  const RunState& s = node.state;
  const int place = (s.lane + 1) * slides + s.slide + rules::laneTicks;
  const int posture = (place * (rules::duckTicks + 1) + s.crouch) * 2 + (s.duckHeld ? 1 : 0);
  return posture * pressGapTicks + node.cooldown;
}

/// Breadth first, a tick at a time, keeping the best run in each pose.
class Search {
 public:
  /// Buttons change only on ticks that divide by `stride`.
  Search(const Chart& chart, const RunState& start, int stride)
      : chart_(chart),
        stride_(stride),
        beams_(chart, start, Answer::Duck),
        nearCoins_(chart, start, Answer::SitUp),
        farCoins_(chart, start, Answer::SitUp),
        frontier_{{start}},
        firstTick_(start.tick) {
    // Running out of lives would end some runs before others; their faults rank them instead.
    frontier_.front().state.lives = static_cast<int>(chart.objects.size()) + 1;
  }

  int tick() const { return frontier_.front().state.tick; }
  std::optional<int> firstFault() const { return firstFault_; }

  void advance() {
    checkpoint();
    outlook_ = lookAhead(tick());
    for (const Node& node : frontier_) expand(node);
    for (const Node& node : next_) byPose_[poseOf(node)] = none;

    const int fewest = std::min_element(next_.begin(), next_.end(), [](auto& a, auto& b) {
                         return a.faults < b.faults;
                       })->faults;
    if (fewest > 0 && !firstFault_) firstFault_ = latestFault_;
    std::erase_if(next_, [&](const Node& node) { return node.faults > fewest; });
    frontier_.swap(next_);
    next_.clear();
  }

  Route route() const {
    const Node& best = *std::min_element(frontier_.begin(), frontier_.end(),
                                         [](auto& a, auto& b) { return a.rank() < b.rank(); });
    Route route{std::vector<Input>(best.state.tick - firstTick_), firstFault_};
    int until = best.state.tick;
    for (int i = best.lastChange; i != none; i = changes_[i].previous) {
      const Change& change = changes_[i];
      for (int tick = change.tick; tick < until; ++tick) {
        route.inputs[tick - firstTick_] = {tick == change.tick ? change.input.steer : 0,
                                           change.input.duck};
      }
      until = change.tick;
    }
    return route;
  }

 private:
  Outlook lookAhead(int tick) {
    const ChartObject beam = beams_.firstAfter(tick, &ChartObject::leave);
    const ChartObject nearCoin = nearCoins_.firstAfter(tick, &ChartObject::leave);
    const ChartObject farCoin = farCoins_.firstAfter(tick + rules::duckTicks, &ChartObject::enter);
    return {beam.enter != never && beam.enter <= farCoin.leave + rules::duckTicks,
            nearCoin.enter <= tick + rules::duckTicks, nearCoin.enter - rules::duckTicks};
  }

  void expand(const Node& node) {
    const bool held = node.state.duckHeld;
    if (node.state.tick % stride_ != 0) return attempt(node, {0, held});
    const bool hold = held && outlook_.duckHelps;
    tryPresses(node, hold);
    if (hold && outlook_.riseHelps) tryPresses(node, false);
    if (!held && outlook_.duckHelps && node.cooldown == 0) attempt(node, {0, true});
  }

  void tryPresses(const Node& node, bool duck) {
    attempt(node, {0, duck});
    if (node.cooldown > 0) return;
    if (node.state.lane > -1) attempt(node, {-1, duck});
    if (node.state.lane < 1) attempt(node, {1, duck});
  }

  void attempt(const Node& from, Input input) {
    const auto [state, events] = step(chart_, from.state, input);
    const bool pressed = input.steer != 0 || (input.duck && !from.state.duckHeld);
    Node node = from;
    node.state = state;
    node.cooldown = pressed ? pressGapTicks - 1 : std::max(0, from.cooldown - 1);
    node.overhang = state.tapLeft > 0 ? std::max(0, state.tick + state.tapLeft - outlook_.upBy) : 0;
    // Among clean runs, prefer what a person does: few presses, early steering, short ducks.
    node.effort +=
        (pressed ? maxRideTicks : 0) + (input.steer != 0 ? state.tick : 0) + state.crouch;

    std::uint64_t faults = events.struck;
    for (std::uint64_t rest = events.missed; rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      if (chart_.objects[events.first + bit].kind == ObjectKind::Coin) faults |= 1ULL << bit;
    }
    if (faults != 0) {
      node.faults += std::popcount(faults);
      latestFault_ = events.first + std::countr_zero(faults);
    }

    Node* kept = keep(node);
    if (kept != nullptr && input != Input{0, from.state.duckHeld}) {
      kept->lastChange = static_cast<int>(changes_.size());
      changes_.push_back({from.state.tick, input, from.lastChange});
    }
  }

  /// Adds the node to the next frontier, unless one in the same situation is at least as good.
  Node* keep(Node node) {
    // Runs in one pose differ only in which of the coins at hand they have. A heap of coins could
    // make that explode, so only so many are followed.
    constexpr int mostInOnePose = 16;
    int& first = byPose_[poseOf(node)];
    int count = 0;
    for (int i = first; i != none; i = next_[i].samePose, ++count) {
      Node& rival = next_[i];
      if (rival.state.firstInPlay != node.state.firstInPlay ||
          rival.state.settled != node.state.settled) {
        continue;
      }
      if (rival.rank() <= node.rank()) return nullptr;
      node.samePose = rival.samePose;
      return &(rival = node);
    }
    if (count == mostInOnePose) return nullptr;
    node.samePose = std::exchange(first, static_cast<int>(next_.size()));
    return &next_.emplace_back(node);
  }

  const Chart& chart_;
  int stride_;
  Cursor beams_;
  Cursor nearCoins_;
  Cursor farCoins_;
  Outlook outlook_;
  std::vector<Node> frontier_;
  std::vector<Node> next_;
  std::vector<int> byPose_ = std::vector<int>(poseCount, none);
  std::vector<Change> changes_;
  int firstTick_;
  int latestFault_ = none;
  std::optional<int> firstFault_;
};

Route searched(Search search, int lastTick) {
  while (search.tick() < lastTick) search.advance();
  return search.route();
}

}  // namespace

Route findRoute(const Chart& chart, const RunState& start, int lastTick) {
  if (hasJump(chart.rules)) return searchWithJumps(chart, start, lastTick, {});
  return searched({chart, start, 1}, std::min(lastTick, chart.lastTick));
}

Route sketchRoute(const Chart& chart, const RunState& start, int lastTick) {
  if (hasJump(chart.rules)) return searchWithJumps(chart, start, lastTick, {.refines = false});
  return searched({chart, start, 5}, std::min(lastTick, chart.lastTick));
}

std::optional<int> firstFaultOf(const Chart& chart, const RunState& start, int lastTick) {
  if (hasJump(chart.rules))
    return searchWithJumps(chart, start, lastTick, {.stopsAtFault = true}).firstFault;
  for (const int stride : {5, 1}) {
    Search search(chart, start, stride);
    while (!search.firstFault() && search.tick() < std::min(lastTick, chart.lastTick))
      search.advance();
    if (!search.firstFault() || stride == 1) return search.firstFault();
  }
  return std::nullopt;
}

}  // namespace heartline
