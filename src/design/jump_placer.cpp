// The track's own crests, valleys and inversions are dressed first, and phrases fill the time
// between.
#include "jump_placer.hpp"

#include <algorithm>
#include <array>

#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/fairness.hpp"
#include "heartline/proof/solver.hpp"
#include "line.hpp"
#include "phrases.hpp"
#include "rhythm.hpp"

namespace heartline {
namespace {

/// In ticks, for one difficulty.
struct Tempo {
  int gap;     ///< From move to move, in the mean. Each falls on a beat or a half beat.
  int rest;    ///< Added after a phrase.
  int window;  ///< The least choice of take-off that a jump leaves.
  int ring;    ///< From one to the next.
};
constexpr std::array<Tempo, hardest> tempos{
    {{96, 60, 34, 62}, {80, 56, 28, 56}, {66, 52, 24, 50}, {54, 52, 22, 46}, {46, 48, 20, 44}}};

Tempo heated(Tempo tempo, double heat) {
  tempo.gap -= static_cast<int>(16 * heat);
  tempo.rest -= static_cast<int>(48 * heat);
  return tempo;
}

constexpr int sideToSide = pressGapTicks + 12 + 2 * slackTicks;
constexpr int coinLead = 36;  // The least between a coin and a move in another lane.
constexpr int tuckTicks = rules::tapTicks + 14;  // A tap and the rise from it.
constexpr int gemEvery = 11 * ticksPerSecond;

/// A stretch of the ride that has a use of its own.
struct Spot {
  enum class Kind { Crest, Valley, Inversion, Gap } kind;
  int first;
  int last;
};

std::vector<Spot> spotsOf(const Ride& ride, const Chart& chart) {
  std::vector<Spot> spots;
  spots.reserve(chart.marks.size());
  for (const Mark& mark : chart.marks)
    spots.push_back(
        {mark.isCrest() ? Spot::Kind::Crest : Spot::Kind::Valley, mark.tick, mark.last});
  for (const Inversion& inversion : inversionsOf(feelOf(ride)))
    spots.push_back({Spot::Kind::Inversion, inversion.first, inversion.last});
  for (const ChartObject& object : chart.objects) {
    if (object.kind == ObjectKind::Gap)
      spots.push_back({Spot::Kind::Gap, object.enter - rules2::hangWindow, object.leave});
  }
  std::stable_sort(spots.begin(), spots.end(), [](auto& a, auto& b) { return a.first < b.first; });
  return spots;
}

class JumpPlacer {
 public:
  JumpPlacer(const Ride& ride, std::uint64_t seed, const Pacing& pacing, bool cutsGaps)
      : ride_(ride),
        pacing_(pacing),
        cutsGaps_(cutsGaps),
        random_(seed),
        sight_(ride),
        chart_(chartOf(ride)) {}

  std::vector<CourseObject> place() {
    const int start =
        tickAt(ride_.motion, std::max(pacing_.from, std::min(14.0, 0.03 * ride_.curve.length())));
    const int end = tickAt(ride_.motion, std::min(pacing_.to, ride_.curve.length() - 12));
    line_ = {{start, start, 0}};
    next_ = pacing_.from > 0 ? start : 3 * ticksPerSecond;
    gemDue_ = start + gemEvery / 2;
    std::vector<Spot> spots = spotsOf(ride_, chart_);
    std::erase_if(spots, [&](const Spot& spot) { return spot.first < start || spot.last > end; });
    for (std::size_t i = 0; i < spots.size() && objects_.size() < maxObjects / 3; ++i) {
      checkpoint(1.0 * spots[i].first / end);
      phrasesUntil(spots[i].first - sideToSide - 2 * slackTicks);
      dress(spots[i], i + 1 < spots.size() ? spots[i + 1].first : end);
    }
    phrasesUntil(end);
    line_.push_back({end, end, lane()});
    for (const CourseObject& coin : coinsAlong(ride_, line_, random_)) objects_.push_back(coin);
    std::stable_sort(objects_.begin(), objects_.end(),
                     [](auto& a, auto& b) { return a.at < b.at; });
    return objects_;
  }

 private:
  int lane() const { return line_.back().lane; }
  int nearestSide() { return lane() != 0 ? lane() : 2 * random_.below(2) - 1; }
  int hangAt(int tick) const { return chart_.hang[std::clamp(tick, 0, chart_.lastTick)]; }

  void add(ObjectKind kind, int tick, int inLane, Height height = Height::Middle) {
    objects_.push_back({kind, distanceAt(ride_, tick), LaneSet::of(inLane), 0, height});
  }

  /// With its length, which is given in ticks, in metres.
  CourseObject placed(CourseObject hazard, int tick) const {
    hazard.at = distanceAt(ride_, tick);
    if (hazard.length > 0)
      hazard.length = std::max(
          size::shortestHole,
          roundedTo(distanceAt(ride_, tick + static_cast<int>(hazard.length)) - hazard.at, 10));
    return hazard;
  }

  bool stands(const CourseObject& hazard) {
    // At a crawl the car is beside a hazard for so long that two would be passed as one.
    if (hazard.at < clearFrom_ || speedAt(ride_.motion, hazard.at) < 7 ||
        inPortal(ride_, hazard.at) ||
        inPortal(ride_, placeOf(hazard, longestWarning) + hazard.length) ||
        footingProblem(ride_, hazard))
      return false;
    const double required = requiredWarning(level_ + 1) + 0.02;
    return sight_.warningOf(hazard, hazards_, required).seconds >= required;
  }

  void put(const CourseObject& hazard) {
    hazards_.push_back(hazard);
    objects_.push_back(hazard);
    // Nothing stands where a runaway has still to come from.
    clearFrom_ = std::max(clearFrom_, placeOf(hazard, longestWarning) + hazard.length + 4);
    passedAt_ = std::max(passedAt_, charted(ride_, hazard).leave);
    mayBeInAir_ = isJumped(hazard.kind);
  }

  /// The first tick at which a rider who has passed the last hazard in any way is ready for the
  /// move.
  int readyFor(const Move& move) const {
    const int presses = (move.jumps || move.ducks ? 1 : 0) * (mayBeInAir_ ? 3 : 1);
    return std::max(next_,
                    passedAt_ + sideToSide + presses * pressGapTicks + (move.jumps ? 10 : 4));
  }

  /// Whether the move's hazards may stand where they are, with time enough to jump them.
  bool fits(const Move& move, const std::vector<CourseObject>& hazards) {
    if (move.jumps) {
      const auto takeOff = takeOffFor(chart_, charted(ride_, hazards.back()));
      if (!takeOff || takeOff->last - takeOff->first < tempo_.window) return false;
    }
    return std::all_of(hazards.begin(), hazards.end(), [&](auto& one) { return stands(one); });
  }

  /// What the music makes of a length of time, from its quietest to its loudest.
  int paced(int ticks, double quietest, double loudest) const {
    const std::vector<double>& loud = pacing_.intensity;
    if (loud.empty()) return ticks;
    const double now = loud[std::min<std::size_t>(next_ / ticksPerSecond, loud.size() - 1)];
    return static_cast<int>(ticks * std::lerp(quietest, loudest, now));
  }

  /// Waiting for the beat makes a move late. The next gap or rest makes up for that, as far as
  /// `least` allows, so the pace is the same at any tempo.
  void waitAfter(int tick, int wanted, int least) {
    due_ = tick + wanted - std::clamp(tick - due_, 0, tempo_.gap / 2);
    next_ = std::max(tick + least, due_ - 14);
  }

  /// Puts the move on the first good beat or half beat, if it is then over by `until`. With
  /// `opens`, only a whole beat will do at first.
  bool play(const Move& move, int until, bool opens = false) {
    const int length = static_cast<int>(move.hazards.front().length);
    for (int tick = rhythm_.from(readyFor(move), opens ? 1 : Rhythm::half);
         tick + std::max(length, move.jumps ? hangAt(tick) : 0) < until;
         tick = rhythm_.from(tick + 1)) {
      std::vector<CourseObject> hazards;
      for (const CourseObject& hazard : move.hazards) hazards.push_back(placed(hazard, tick));
      if (placeOf(hazards.front(), longestWarning) > distanceAt(ride_, until)) break;
      if (!fits(move, hazards)) continue;
      for (const CourseObject& hazard : hazards) put(hazard);
      const bool tucked = tick < tuckedUntil_;
      if (!move.ducks && !tucked) add(ObjectKind::Coin, tick + length / 2, move.lane);
      line_.push_back({tick - coinLead - (move.ducks ? 10 : 0),
                       tick + length + (move.ducks ? tuckTicks : coinLead), move.lane});
      if (move.ducks) tuckedUntil_ = tick + tuckTicks;
      const int gap = paced(tempo_.gap, 1.3, 0.9);
      waitAfter(tick, gap + length / 2,
                std::max(3 * gap / 4 + length / 2, move.jumps ? hangAt(tick) + 12 : 0));
      return true;
    }
    return false;
  }

  void phrasesUntil(int until) {
    while (next_ < until && objects_.size() < maxObjects / 3) {
      checkpoint();
      if (pacing_.ringsInTwists && threadTwist(until)) continue;
      if (next_ >= gemDue_) fork(until);
      phrase_ = pacing_.phrases.empty() ? phraseAfter(phrase_, level_, random_)
                                        : pacing_.phrases[phrases_++ % pacing_.phrases.size()];
      // The first move of a ride is a plain one.
      if (hazards_.empty() && pacing_.phrases.empty()) phrase_ = Phrase::Singles;
      const int moves = 2 + random_.below(2 + level_ / 2);
      for (int i = 0; i < moves; ++i) {
        // A move that finds no place soon gives way to one that fits anywhere.
        const int soon = std::min(until, next_ + 2 * ticksPerSecond);
        if (play(moveOf(phrase_, i, lane(), level_, random_), soon, i == 0 && !hazards_.empty()))
          continue;
        if (!play(moveOf(Phrase::Slalom, i, lane(), level_, random_), soon)) {
          next_ = soon;
          break;
        }
      }
      const int rest = paced(tempo_.rest, 2.5, 0.5) / (phrase_ == Phrase::Singles ? 2 : 1);
      if (next_ >= until) break;
      due_ += rest;
      next_ = std::max(next_, due_ - 28);  // The next phrase waits for a whole beat.
    }
  }

  /// Returns whether the track ahead has no footing for so long that it has had a set of rings.
  bool threadTwist(int until) {
    const int before = lastRing_;
    int last = next_;
    while (last < std::min(until, next_ + 4 * ticksPerSecond) &&
           footingProblem(ride_, distanceAt(ride_, last)))
      last += 6;
    if (last < next_ + ticksPerSecond / 2) return false;
    threadRings({Spot::Kind::Inversion, next_, last}, until + sideToSide);
    return lastRing_ != before;
  }

  /// A gem, level with a chain of coins on the far side. Whoever takes it breaks the chain.
  void fork(int until) {
    constexpr int side = 56;  // Ticks in which to go over, and again to come back.
    const int tick =
        rhythm_.from(std::max({next_, line_.back().last + side / 2, passedAt_ + side + 10}));
    const double at = distanceAt(ride_, tick);
    if (tick + side > until + sideToSide / 2 || inPortal(ride_, at) ||
        ride_.width.opennessAt(at) < 1)
      return;
    const int safe = nearestSide();
    // From difficulty 3 it hides behind a barrier.
    const int before = rhythm_.from(tick - 68);
    const CourseObject screen = placed({ObjectKind::Barrier, 0, LaneSet::of(-safe)}, before);
    if (level_ >= 2 && before <= tick - 38 && before > passedAt_ + sideToSide && stands(screen))
      put(screen);
    offerGem(tick, safe, Height::Middle);
    next_ = tick + side + 10;
  }

  void offerGem(int tick, int safe, Height height) {
    constexpr int apart = 14;
    add(ObjectKind::Gem, tick, -safe, height);
    for (const int place : {-1, 0, 1}) add(ObjectKind::Coin, tick + place * apart, safe);
    line_.push_back({tick - apart - 30, tick + apart + 30, safe});
    gemDue_ = tick + gemEvery;
  }

  void dress(const Spot& spot, int nextSpot) {
    switch (spot.kind) {
      case Spot::Kind::Crest: return dressCrest(spot);
      case Spot::Kind::Valley: return dressValley(spot, nextSpot);
      case Spot::Kind::Inversion: return threadRings(spot, nextSpot);
      case Spot::Kind::Gap:
        passedAt_ = spot.last;
        next_ = std::max(next_, spot.last + rules2::hangAtOneG + sideToSide);
    }
  }

  /// Missing track that no jump at 1 g would clear, and that a jump on the mark does.
  std::optional<CourseObject> leapFrom(int mark, const CourseObject& kind) {
    for (int ticks = 92; ticks > rules2::hangAtOneG + 6; ticks -= 4) {
      CourseObject hole = kind;
      hole.length = ticks;
      hole = placed(hole, rhythm_.from(mark + rules2::goodTicks - 2));
      const ChartObject met = charted(ride_, hole);
      const auto takeOff = takeOffFor(chart_, met);
      if (!takeOff || takeOff->first > mark - rules2::goodTicks ||
          met.leave - met.enter < rules2::hangAtOneG)
        continue;
      return stands(hole) ? std::optional(hole) : std::nullopt;
    }
    return std::nullopt;
  }

  /// By turns a gap, and a gem over a hole. A lesser crest has a star.
  void dressCrest(const Spot& crest) {
    const int mark = crest.first;
    if (mark < passedAt_ + sideToSide) return;
    const int top = mark + hangAt(mark) / 2;
    const int safe = nearestSide();
    const bool gap = cutsGaps_ && level_ > 0 && leaps_ % 2 == 0;
    const auto hole =
        leapFrom(mark, gap ? CourseObject{ObjectKind::Gap, 0, LaneSet::all()}
                           : CourseObject{ObjectKind::Hole, 0, LaneSet::allBut(safe)});
    if (hole) {
      put(*hole);
      ++leaps_;
    }
    if (hole && !gap) {
      line_.push_back({mark - coinLead, mark, safe});
      offerGem(top, safe, Height::High);
    } else {
      add(ObjectKind::Star, top, lane());
      line_.push_back({top - 20, top + 20, lane()});
    }
    next_ = std::max(next_, mark + hangAt(mark) + 30);
  }

  /// No coins, which a tuck would lose. Hurdles, where a jump is a mere hop and ends the tuck.
  void dressValley(const Spot& valley, int nextSpot) {
    const int risen = std::max(valley.last + 26, valley.first + tuckTicks + rules2::goodTicks);
    line_.push_back({valley.first - rules2::attemptTicks, risen, lane()});
    tuckedUntil_ = risen;
    next_ = std::max(next_ - tempo_.rest, valley.first + rules2::attemptTicks);
    const int until = std::min(valley.last + 12, nextSpot - sideToSide);
    for (bool placing = level_ > 0; placing;) {
      Move move = moveOf(Phrase::Slalom, 0, lane(), level_, random_);
      move.hazards.front().kind = ObjectKind::Hurdle;
      placing = play(move, until);
    }
    next_ = std::max(next_, valley.last + sideToSide);
  }

  /// A spiral round the heartline: one side, over the top, the other side, underneath.
  void threadRings(const Spot& inversion, int nextSpot) {
    constexpr std::array heights{Height::Middle, Height::High, Height::Middle, Height::Low};
    constexpr int overhang = 50;
    const int side = nearestSide();
    const int first =
        rhythm_.from(std::max({inversion.first - overhang - 14, tuckedUntil_,
                               passedAt_ + sideToSide + pressGapTicks, lastRing_ + tuckTicks}));
    const int last = std::min(inversion.last + overhang, nextSpot - sideToSide);
    if (first + 2 * tempo_.ring > last) return;
    // Coins that were to come in this time give way.
    std::erase_if(objects_, [&](auto& o) {
      return o.kind == ObjectKind::Coin && o.at > distanceAt(ride_, first - coinLead);
    });
    line_.push_back({first - coinLead, first, side});
    for (int turn = 0, tick = first; tick <= last; ++turn) {
      const Height height = heights.at(turn % 4);
      const int ringLane = side * std::array{1, 0, -1, 0}.at(turn % 4);
      add(ObjectKind::Ring, tick, ringLane, height);
      line_.push_back(
          {first - coinLead, tick + (height == Height::Low ? tuckTicks : coinLead), ringLane});
      lastRing_ = passedAt_ = tick;
      tick =
          rhythm_.from(tick + (height == Height::Low ? tuckTicks : std::max(44, tempo_.ring - 8)));
    }
    mayBeInAir_ = true;
    next_ = std::max(next_, line_.back().last + 20);
  }

  const Ride& ride_;
  const Pacing& pacing_;
  bool cutsGaps_;
  Random random_;
  Sight sight_;
  Chart chart_;
  Rhythm rhythm_{ride_.course};
  int level_ = ride_.course.difficulty - 1;
  Tempo tempo_ = heated(tempos.at(level_), pacing_.heat);
  Phrase phrase_ = Phrase::Singles;
  std::size_t phrases_ = 0;
  int leaps_ = 0;
  int next_ = 0;  ///< The earliest tick for the next move.
  int due_ = 0;   ///< When it would come, were there no beat to wait for.
  int passedAt_ = longAgo;
  int tuckedUntil_ = 0;
  int lastRing_ = longAgo;
  int gemDue_ = 0;
  double clearFrom_ = 0;
  bool mayBeInAir_ = false;
  std::vector<Waypoint> line_;
  std::vector<CourseObject> hazards_;
  std::vector<CourseObject> objects_;
};

}  // namespace

std::vector<CourseObject> placeForJumps(const Ride& ride, std::uint64_t seed, const Pacing& pacing,
                                        bool cutsGaps) {
  return JumpPlacer(ride, seed, pacing, cutsGaps).place();
}

}  // namespace heartline
