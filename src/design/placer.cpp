#include "heartline/design/placer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/fairness.hpp"
#include "heartline/proof/solver.hpp"
#include "heartline/sim/chart.hpp"
#include "heartline/sim/step.hpp"
#include "jump_placer.hpp"
#include "line.hpp"

namespace heartline {
namespace {

using enum Phrase;

/// Ticks, by difficulty.
constexpr std::array<int, hardest> beatGaps{96, 84, 68, 54, 43};
constexpr std::array<int, hardest> restGaps{170, 160, 150, 140, 125};
constexpr int crossingTicks = pressGapTicks + 10 + 2 * slackTicks;  // From one side to the other.
constexpr int coinGap = 32;
constexpr int afterDuck = 70;  // A tap and the rise from it: a coin any sooner would be lost.

/// One move that the player must make.
struct Beat {
  std::optional<CourseObject> barrier;
  bool beam;
  int lane;  ///< The way past it.
};

class Placer {
 public:
  Placer(const Ride& ride, std::uint64_t seed, const Pacing& pacing)
      : ride_(ride),
        pacing_(pacing),
        random_(seed),
        sight_(ride),
        level_(ride.course.difficulty - 1),
        end_(tickAt(ride.motion, std::min(pacing.to, ride.curve.length() - 12))) {}

  std::vector<CourseObject> place() {
    const int start = tickAt(ride_.motion, pacing_.from);
    coinsFrom_ = std::max(start, tickAt(ride_.motion, std::min(14.0, 0.03 * ride_.curve.length())));
    int earliest = pacing_.from > 0 ? start : 3 * ticksPerSecond;
    for (int count = 0; earliest < end_ && objects_.size() < maxObjects / 2; ++count) {
      checkpoint(1.0 * earliest / end_);
      const Phrase phrase = phraseAt(count);
      const int beats = (phrase == Ducks ? 2 : 3) + random_.below(2 + level_);
      for (int i = 0; i < beats && earliest < end_; ++i)
        earliest = play(beatOf(phrase, i), earliest);
      earliest += restGaps.at(level_) - beatGaps.at(level_);
    }
    trail(end_ + coinGap, lane_);
    addStars(start);
    std::stable_sort(objects_.begin(), objects_.end(),
                     [](auto& a, auto& b) { return a.at < b.at; });
    return objects_;
  }

 private:
  Phrase phraseAt(int count) {
    if (!pacing_.phrases.empty()) return pacing_.phrases[count % pacing_.phrases.size()];
    constexpr std::array byDifficulty{Singles, Slalom, Ducks, Weave, Sweepers, Zigzag, Keyholes};
    constexpr std::array<int, hardest> known{4, 5, 6, 7, 7};
    const int easiest = level_ >= 3 ? 1 : 0;
    const Phrase last = phrase_;
    do {
      phrase_ =
          byDifficulty.at(easiest + random_.below((count == 0 ? 2 : known.at(level_)) - easiest));
    } while (count > 0 && phrase_ == last);
    return phrase_;
  }

  int stepAside() { return lane_ != 0 ? 0 : 2 * random_.below(2) - 1; }

  Beat beatOf(Phrase phrase, int index) {
    const int aside = phrase == Zigzag && lane_ != 0 ? -lane_ : stepAside();
    const CourseObject gate{ObjectKind::Barrier, 0, LaneSet::allBut(aside)};
    if (phrase == Ducks || (phrase == Weave && index % 2 == 1)) return {std::nullopt, true, lane_};
    if (phrase == Singles)
      return {CourseObject{ObjectKind::Barrier, 0, LaneSet::of(lane_)}, false, aside};
    if (phrase == Sweepers)
      return {CourseObject{ObjectKind::Sweeper, 0,
                           level_ >= 3 && aside != 0 ? gate.lanes : LaneSet::of(lane_)},
              false, aside};
    return {gate, phrase == Keyholes, aside};
  }

  double distanceAt(int tick) const { return heartline::distanceAt(ride_, tick); }

  static std::vector<CourseObject> hazardsOf(const Beat& beat, double at) {
    std::vector<CourseObject> hazards;
    if (beat.barrier) hazards.push_back({beat.barrier->kind, at, beat.barrier->lanes});
    if (beat.beam) hazards.push_back({ObjectKind::Beam, at, LaneSet::all()});
    return hazards;
  }

  bool fits(const Beat& beat, double at) {
    // At a crawl the car is beside a hazard for so long that two would be passed as one.
    if (footingProblem(ride_, at) || inPortal(ride_, at) || speedAt(ride_.motion, at) < 5)
      return false;
    if (!hazards_.empty() && at < hazards_.back().at + 7) return false;
    const double required = requiredWarning(level_ + 1) + 0.02;
    const std::vector<CourseObject> hazards = hazardsOf(beat, at);
    return std::all_of(hazards.begin(), hazards.end(), [&](const CourseObject& hazard) {
      return sight_.warningOf(hazard, hazards_, required).seconds >= required;
    });
  }

  /// Puts the beat at the first good place from `tick` on, and returns the earliest tick for the
  /// next.
  int play(const Beat& beat, int tick) {
    if (beat.beam && beat.barrier) tick += 12;  // One more press.
    // The rider may be two lanes from the way past, on the good line or off it.
    if (std::abs(beat.lane - lane_) == 2 ||
        (beat.barrier && !hazards_.empty() && hazards_.back().lanes != LaneSet::allBut(lane_)))
      tick += 2 * (hardest - level_);
    if (beat.barrier)
      tick = std::max(tick, clearedAt_ + crossingTicks + (beat.beam ? pressGapTicks : 0));
    while (tick < end_ && !fits(beat, distanceAt(tick))) tick += 6;
    if (tick >= end_) return end_;

    trail(tick - (beat.beam ? 10 : 0), beat.lane);
    for (const CourseObject& hazard : hazardsOf(beat, distanceAt(tick))) {
      hazards_.push_back(hazard);
      objects_.push_back(hazard);
    }
    if (!beat.beam && tick >= coinsFrom_) add(ObjectKind::Coin, tick, beat.lane);
    coinsFrom_ = std::max(coinsFrom_, tick + (beat.beam ? afterDuck : coinGap + 8));
    lane_ = beat.lane;
    // A slow car is beside a hazard for longer.
    clearedAt_ = tick + 2 * (tickAt(ride_.motion, distanceAt(tick) + size::hazardReach) - tick);
    return tick + beatGaps.at(level_);
  }

  void add(ObjectKind kind, int tick, int lane) {
    if (!inPortal(ride_, distanceAt(tick)))
      objects_.push_back({kind, distanceAt(tick), LaneSet::of(lane)});
  }

  /// Runs of coins up to a hazard at `until`, the last of them leading into `lane`.
  void trail(int until, int lane) {
    int inRun = 0;
    for (int tick = coinsFrom_; tick <= until - coinGap - 8; tick += coinGap) {
      const int left = (until - tick) / coinGap;
      if (inRun == rules::chainLength && left > 4) {
        inRun = 0;
        lane_ = stepAside();
        offerHelp(tick += coinGap / 2);
        tick += coinGap / 2;
        continue;
      }
      if (left <= 2) lane_ += std::clamp(lane - lane_, -1, 1);
      add(ObjectKind::Coin, tick, lane_);
      ++inRun;
    }
  }

  /// A magnet in the first half of a ride and a shield in the second, each once, in a rest.
  void offerHelp(int tick) {
    if (helps_ == 2 || tick < end_ * (1 + 2 * helps_) / 5) return;
    add(helps_++ == 0 ? ObjectKind::Magnet : ObjectKind::Shield, tick, stepAside());
  }

  /// In airtime and inversions, where the hands want to be up anyway, and so where a beam may catch
  /// them. Every other one is a lane off the good line.
  void addStars(int start) {
    const std::vector<CourseObject> line = objects_;
    bool offLine = false;
    for (const Thrill& thrill : chartOf(ride_).thrills) {
      const int tick = (thrill.first + thrill.last) / 2;
      const auto next = std::partition_point(line.begin(), line.end(),
                                             [&](auto& o) { return o.at < distanceAt(tick); });
      if (tick < start || next == line.begin() || next == line.end() || isHazard(next->kind) ||
          isHazard((next - 1)->kind))
        continue;
      const int lane = next->lanes.has(-1) ? -1 : static_cast<int>(!next->lanes.has(0));
      add(ObjectKind::Star, tickAt(ride_.motion, (next->at + (next - 1)->at) / 2),
          offLine ? static_cast<int>(lane == 0) : lane);
      offLine = !offLine;
    }
  }

  const Ride& ride_;
  const Pacing& pacing_;
  Random random_;
  Sight sight_;
  int level_;  ///< The difficulty, from 0.
  int end_;
  Phrase phrase_ = Singles;
  int lane_ = 0;  ///< Of the good line.
  int coinsFrom_ = 0;
  int clearedAt_ = 0;
  int helps_ = 0;
  std::vector<CourseObject> hazards_;
  std::vector<CourseObject> objects_;
};

bool isBlamed(const Findings& problems, double at) {
  return std::any_of(problems.begin(), problems.end(),
                     [&](const Finding& problem) { return problem.at == at; });
}

/// Returns whether any has gone.
bool weed(std::vector<CourseObject>& objects, const Findings& problems, double from, double to) {
  return std::erase_if(objects, [&](const CourseObject& object) {
           return from <= object.at && object.at <= to && isBlamed(problems, object.at);
         }) > 0;
}

}  // namespace

std::vector<CourseObject> placeObjects(const Ride& ride, std::uint64_t seed, const Pacing& pacing) {
  if (hasJump(ride.course.rules)) return placeForJumps(ride, seed, pacing, false);
  return Placer(ride, seed, pacing).place();
}

Course furnished(const Ride& ride, std::uint64_t seed, const Pacing& pacing) {
  Course course = ride.course;
  course.objects = placeForJumps(ride, seed, pacing, true);
  for (const CourseObject& object : course.objects) {
    if (object.kind == ObjectKind::Gap)
      course.sections.push_back(
          {SectionKind::Gap, object.at, roundedTo(object.at + object.length, 10)});
  }
  std::erase_if(course.objects, [](auto& object) { return object.kind == ObjectKind::Gap; });
  return course;
}

void weedOut(Ride& ride, double from, double to) {
  while (weed(ride.course.objects, check(ride).problems, from, to)) continue;
}

bool weededFair(Ride& ride) {
  for (;;) {
    const Findings problems = check(ride).problems;
    if (problems.empty()) return true;
    const auto bridged = std::erase_if(ride.course.sections, [&](const Section& section) {
      return section.kind == SectionKind::Gap && isBlamed(problems, section.from);
    });
    if (!weed(ride.course.objects, problems, 0, maxTrackLength) && bridged == 0) return false;
  }
}

}  // namespace heartline
