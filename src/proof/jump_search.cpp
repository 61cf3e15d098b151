#include "jump_search.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>
#include <utility>

#include "heartline/platform/job.hpp"
#include "outlook.hpp"

namespace heartline {
namespace {

constexpr int noIndex = -1;
constexpr int coarseStride = 5;
constexpr std::int64_t effortInAPoint = 64;

/// The presses of all runs form a tree, each pointing to the one before.
struct Press {
  int tick;
  Input input;
  int previous;
};

struct Attempt {
  RunState state;
  int freeAt = 0;  ///< The tick from which it may press again.
  int faults = 0;
  std::int64_t worth = 0;  ///< Points, if they count, less effort.
  int lastPress = noIndex;
};

/// All that decides what a run can still do, but for how soon it may press and rise.
struct Situation {
  std::uint64_t pose = 0;
  std::uint64_t settled = 0;
  std::uint64_t dared = 0;

  bool operator==(const Situation&) const = default;
};

Situation situationOf(const RunState& s, bool scoring) {
  Situation situation{static_cast<std::uint64_t>(s.firstInPlay), s.settled, scoring ? s.dared : 0};
  const auto add = [&](int value, int count) { situation.pose = situation.pose * count + value; };
  add(s.lane + 1, 3);
  add(s.slide + rules::laneTicks, 2 * rules::laneTicks + 1);
  add(s.crouch, rules::duckTicks + 1);
  add(std::max(0, s.landsAt - s.tick), rules2::longestHang + 1);
  add(s.inAir() ? std::min(s.tick - s.tookOff, rules2::riseTicks) : 0, rules2::riseTicks + 1);
  for (const bool flag : {s.duckHeld, s.tapLeft > 0, s.jumpKept}) add(flag ? 1 : 0, 2);
  if (!scoring) return situation;
  add(static_cast<int>(s.tuck), 4);
  add(s.nextMark % 2, 2);
  add(s.ringsInSet % 4, 4);
  add(s.magnetLeft > 0 ? 1 : 0, 2);
  add(s.stillFor / 8, rules::nerveTicks / 8 + 1);
  return situation;
}

/// The runs at one tick. None is kept that another in its situation outdoes.
class Frontier {
 public:
  explicit Frontier(bool scoring) : scoring_(scoring) {}

  /// Returns where it is kept, or null.
  Attempt* offer(const Attempt& run) {
    if (2 * runs_.size() >= buckets_.size()) grow();
    const Situation situation = situationOf(run.state, scoring_);
    int& head = bucketOf(situation);
    for (int i = head; i != noIndex; i = links_[i].second) {
      if (links_[i].first != situation) continue;
      if (outdoes(runs_[i], run)) return nullptr;
      if (outdoes(run, runs_[i])) return &(runs_[i] = run);
    }
    links_.emplace_back(situation, std::exchange(head, static_cast<int>(runs_.size())));
    return &runs_.emplace_back(run);
  }

  /// Hands over those with the fewest faults, and is empty again.
  void moveTo(std::vector<Attempt>& runs) {
    // A heap of pick-ups would double the situations with each one.
    constexpr std::ptrdiff_t most = 30'000;
    for (const auto& [situation, next] : links_) bucketOf(situation) = noIndex;
    links_.clear();
    const int fewest = std::min_element(runs_.begin(), runs_.end(), [](auto& a, auto& b) {
                         return a.faults < b.faults;
                       })->faults;
    std::erase_if(runs_, [&](const Attempt& run) { return run.faults > fewest; });
    if (const std::ptrdiff_t limit = scoring_ ? most / 20 : most; std::ssize(runs_) > limit) {
      std::stable_sort(runs_.begin(), runs_.end(),
                       [](auto& a, auto& b) { return a.worth > b.worth; });
      runs_.resize(limit);
    }
    runs.swap(runs_);
    runs_.clear();
  }

 private:
  /// A duck is held for as long as it lasts, so a shorter tap can do all that a longer one can.
  bool outdoes(const Attempt& a, const Attempt& b) const {
    if (a.faults != b.faults) return a.faults < b.faults;
    if (a.freeAt > b.freeAt || a.state.tapLeft > b.state.tapLeft) return false;
    const bool sooner = a.freeAt < b.freeAt || a.state.tapLeft < b.state.tapLeft;
    return a.worth >= b.worth || (sooner && !scoring_);
  }

  int& bucketOf(const Situation& s) {
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    const std::uint64_t hash = ((s.pose * golden + s.settled) * golden + s.dared) * golden;
    return buckets_[(hash >> 32U) & (buckets_.size() - 1)];
  }

  void grow() {
    buckets_.assign(std::max<std::size_t>(64, 2 * buckets_.size()), noIndex);
    for (int i = 0; i < std::ssize(links_); ++i)
      links_[i].second = std::exchange(bucketOf(links_[i].first), i);
  }

  bool scoring_;
  std::vector<Attempt> runs_;
  std::vector<std::pair<Situation, int>> links_;  ///< For each run, with the next in its bucket.
  std::vector<int> buckets_;
};

/// By tick: how many coins are still to come.
std::vector<int> coinsAheadIn(const Chart& chart) {
  std::vector<int> ahead(chart.lastTick + 2);
  for (const ChartObject& object : chart.objects)
    ahead[std::clamp(object.enter - 1, 0, chart.lastTick)] +=
        object.kind == ObjectKind::Coin ? 1 : 0;
  std::partial_sum(ahead.rbegin(), ahead.rend(), ahead.rbegin());
  return ahead;
}

/// Breadth first, a stride at a time.
class JumpSearch {
 public:
  JumpSearch(const Chart& chart, const RunState& start, const Quest& quest)
      : chart_(chart), quest_(quest), runs_{{start, start.tick}}, next_(scoring()) {
    // Running out of lives would end some runs before others; their faults rank them instead.
    runs_.front().state.lives = static_cast<int>(chart.objects.size()) + 1;
  }

  Route routeTo(int lastTick) {
    constexpr int keepEvery = ticksPerSecond;
    constexpr std::size_t kept = 3;
    const int firstTick = tick();
    std::deque<std::vector<Attempt>> earlier{runs_};
    std::optional<int> firstFault;
    int thoroughUntil = 0;
    while (tick() < lastTick && !(firstFault && quest_.stopsAtFault)) {
      const bool thorough = tick() < thoroughUntil;
      advance(thorough,
              std::min(lastTick - tick(), thorough ? 1 : coarseStride - tick() % coarseStride));
      if (firstFault) continue;
      if (runs_.front().faults == 0) {
        if (tick() >= earlier.back().front().state.tick + keepEvery) earlier.push_back(runs_);
        if (earlier.size() > kept) earlier.pop_front();
      } else if (thorough || !quest_.refines) {
        firstFault = latestFault_.second;
      } else {
        thoroughUntil = tick() + 2 * pressGapTicks;
        runs_ = earlier.front();
        earlier.resize(1);
      }
    }
    return {inputsOfBest(firstTick), firstFault};
  }

 private:
  bool scoring() const { return quest_.goal != Goal::Everything; }
  int tick() const { return runs_.front().state.tick; }

  /// Roughly the points that are still to be lost on the way to the top multiplier.
  std::int64_t shortfallOf(const RunState& state) const {
    constexpr std::int64_t pointsACoin = 150;  // With all else that comes in a coin's time.
    const std::int64_t length = chart_.chainLength;
    const auto lostOver = [&](std::int64_t coins) {
      return coins > 0 ? pointsACoin * coins * (coins + length) / (2 * length) : 0;
    };
    const std::int64_t needed =
        (rules::topMultiplier - state.multiplier) * length - state.chain % length;
    return lostOver(needed) - lostOver(needed - coinsAhead_[state.tick]);
  }

  void advance(bool thorough, int ticks) {
    checkpoint();
    const int first = std::min_element(runs_.begin(), runs_.end(), [](auto& a, auto& b) {
                        return a.state.firstInPlay < b.state.firstInPlay;
                      })->state.firstInPlay;
    const Outlook outlook = outlookAt(chart_, first, tick(), thorough);
    latestFault_ = {};
    for (const Attempt& run : runs_) expand(run, outlook, ticks);
    next_.moveTo(runs_);
  }

  /// The mark that a press now would be Perfect for, if points count.
  const Mark* markAtHand(const RunState& state) const {
    if (!scoring() || state.nextMark == std::ssize(chart_.marks)) return nullptr;
    const Mark& mark = chart_.marks[state.nextMark];
    return std::abs(state.tick + 1 - mark.tick) <= rules2::perfectTicks ? &mark : nullptr;
  }

  void expand(const Attempt& run, const Outlook& outlook, int ticks) {
    const RunState& state = run.state;
    const bool free = run.freeAt <= state.tick;
    const bool tapping = state.duckHeld && state.tapLeft > ticks;
    const bool holds = tapping || (state.duckHeld && (outlook.hold || state.tuck != Grade::None));
    const auto goOn = [&](bool duck) {
      attempt(run, {0, duck}, ticks);
      for (const int steer : {-1, 1}) {
        if (free && outlook.steer && std::abs(state.lane + steer) <= 1)
          attempt(run, {steer, duck}, ticks);
      }
    };
    goOn(holds);
    if (holds && !tapping && outlook.rise) goOn(false);
    if (!free) return;

    const Mark* mark = markAtHand(state);
    const int airLeft = state.landsAt - state.tick;
    const bool slams = airLeft > rules2::slamTicks + 1 &&
                       outlook.lastToJump > state.landsAt - rules2::riseTicks - 1;
    if (!state.duckHeld && (outlook.duck || slams || (mark != nullptr && !mark->isCrest())))
      attempt(run, {0, true}, ticks);
    if (airLeft <= (outlook.keepJump ? rules2::keptTicks + 1 : 0) &&
        (outlook.jump || (mark != nullptr && mark->isCrest())))
      attempt(run, {0, false, true}, ticks);
  }

  void attempt(const Attempt& from, const Input& first, int ticks) {
    const bool presses = first.steer != 0 || first.raise || (first.duck && !from.state.duckHeld);
    Attempt run = from;
    for (Input input = first; run.state.tick < from.state.tick + ticks; input = {0, first.duck}) {
      input.heartbeat = std::binary_search(quest_.heartbeats.begin(), quest_.heartbeats.end(),
                                           run.state.tick + 1);
      const Stepped next = step(chart_, run.state, input);
      run.state = next.state;
      judge(next.events, run);
    }
    if (scoring()) run.worth += effortInAPoint * (shortfallOf(from.state) - shortfallOf(run.state));
    run.freeAt = std::max(run.state.tick, presses ? from.state.tick + pressGapTicks : from.freeAt);
    // Among runs as good as each other, prefer what a person does: few presses and short ducks.
    run.worth -= (presses ? 100 : 0) + (run.state.duckHeld ? 1 : 0);

    Attempt* kept = next_.offer(run);
    if (kept == nullptr || first == Input{0, from.state.duckHeld}) return;
    kept->lastPress = static_cast<int>(presses_.size());
    presses_.push_back({from.state.tick, first, from.lastPress});
  }

  void judge(const Events& events, Attempt& run) {
    // Also like a person, it aims for the middle of a pick-up and of a mark.
    if (events.collected != 0)
      run.worth -= std::abs(run.state.lane * rules::laneTicks - run.state.slide);
    run.worth -= std::abs(events.ticksLate);
    if (scoring())
      run.worth +=
          effortInAPoint *
          (events.points.total() - (quest_.goal == Goal::CalmScore ? events.points.lateDodges : 0));
    const std::uint64_t faults = events.struck | (scoring() ? 0 : events.missed);
    if (faults == 0) return;
    run.faults += std::popcount(faults);
    latestFault_ =
        std::max(latestFault_, {run.state.tick, events.first + std::countr_zero(faults)});
  }

  std::vector<Input> inputsOfBest(int firstTick) const {
    const auto worthOf = [&](const Attempt& run) {
      return run.worth + (scoring() ? effortInAPoint * shortfallOf(run.state) : 0);
    };
    const Attempt& best = *std::max_element(
        runs_.begin(), runs_.end(), [&](auto& a, auto& b) { return worthOf(a) < worthOf(b); });
    std::vector<Input> inputs(tick() - firstTick);
    auto until = inputs.end();
    for (int i = best.lastPress; i != noIndex; i = presses_[i].previous) {
      const auto at = inputs.begin() + (presses_[i].tick - firstTick);
      std::fill(at, std::exchange(until, at), Input{0, presses_[i].input.duck});
      *at = presses_[i].input;
    }
    std::fill(inputs.begin(), until, Input{0, startsDucked_});
    for (const int heartbeat : quest_.heartbeats)
      inputs.at(heartbeat - 1 - firstTick).heartbeat = true;
    return inputs;
  }

  const Chart& chart_;
  const Quest& quest_;
  std::vector<int> coinsAhead_ = scoring() ? coinsAheadIn(chart_) : std::vector<int>{};
  std::vector<Attempt> runs_;
  bool startsDucked_ = runs_.front().state.duckHeld;
  Frontier next_;
  std::vector<Press> presses_;
  std::pair<int, int> latestFault_;  ///< Its tick, and its object.
};

}  // namespace

Route searchWithJumps(const Chart& chart, const RunState& start, int lastTick, const Quest& quest) {
  return JumpSearch(chart, start, quest).routeTo(std::min(lastTick, chart.lastTick));
}

}  // namespace heartline
