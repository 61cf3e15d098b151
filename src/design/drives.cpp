#include "heartline/design/drives.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "heartline/track/track.hpp"

namespace heartline {
namespace {

constexpr double crestSpeed = 6;
constexpr double chainSpeed = 12;
constexpr double flatRideSpeed = 14;  // For a track with no drop to give it any.
constexpr double heaviestLoad = 5;    // g
constexpr double hardestLaunch = 18;  // m/s^2
constexpr double straightRadius = 150;
constexpr double trainLength = 10;       // A brake holds a real train until its last car has left.
constexpr std::size_t shortestRun = 12;  // Metres.
constexpr std::size_t shortestRunway = 8;  // A real coaster brakes half way round on one so short.

struct Run {
  std::size_t from;
  std::size_t to;
};

/// Walks the track a metre at a time. It works in squared speeds, which height changes linearly.
class Planner {
 public:
  explicit Planner(const Curve& curve, std::span<const Machine> machines = {},
                   const Physics& physics = {})
      : machines_(machines),
        physics_(physics),
        line_(sampleCurve(curve, sampleCountFor(curve, 1))),
        bends_(smoothed(line_, line_.curvature, 7)),
        end_(line_.spans()) {
    const auto [low, high] =
        std::minmax_element(line_.points.begin(), line_.points.end(),
                            [](auto& a, auto& b) { return a.position.y < b.position.y; });
    slowest_ = high->position.y - low->position.y < 8 ? flatRideSpeed : crestSpeed;
    if (!machines.empty()) slowest_ = slowestDesigned;
    findRunways();
    needed_.assign(end_ + 1, floor());
    for (std::size_t i = end_; i-- > 0;) needed_[i] = std::max(floor(), before(i, needed_[i + 1]));
  }

  Drives plan() {
    squared_.assign(end_ + 1, (slowest_ + 1) * (slowest_ + 1));
    auto runway = runways_.begin();
    for (std::size_t i = 0; i < end_;) {
      while (runway != runways_.end() && runway->to < i) ++runway;
      if (runway != runways_.end() && runway->to == i) trim(runway);
      squared_[i + 1] = after(i, squared_[i]);
      i = squared_[i + 1] < floor() ? rescue(i, end_) : i + 1;
    }
    brakeForStation();
    return {slowest_ + 1, sections_};
  }

  Drives follow() {
    squared_.assign(end_ + 1, floor());
    std::size_t i = 0;
    for (const Machine& machine : machines_) {
      i = coastTo(i, indexOf(machine.from));
      i = run(machine, i, std::max(i, indexOf(machine.to)));
    }
    coastTo(i, end_);
    brakeForStation();
    return {slowest_, sections_, physics_};
  }

  /// Whether a cart that had been running fast needed a drive that its designer did not give it.
  bool stalled() const { return stalled_; }

 private:
  double floor() const { return slowest_ * slowest_; }
  double slope(std::size_t i) const {
    return line_.points[line_.index(static_cast<std::ptrdiff_t>(i))].forward.y;
  }
  Coast coast(std::size_t i) const {
    return coastOver(physics_, line_.spacing, line_.spacing * (slope(i) + slope(i + 1)) / 2);
  }
  double after(std::size_t i, double squared) const { return coast(i).after(squared); }
  double before(std::size_t i, double squared) const { return coast(i).before(squared); }
  bool straight(std::size_t i) const { return glm::length(bends_[i]) < 1 / straightRadius; }

  std::size_t indexOf(double distance) const {
    return std::min(end_, static_cast<std::size_t>(std::lround(distance / line_.spacing)));
  }

  std::size_t coastTo(std::size_t i, std::size_t until) {
    for (double most = 0; i < until;) {
      most = std::max(most, squared_[i + 1] = after(i, squared_[i]));
      if (squared_[i + 1] >= floor()) {
        ++i;
        continue;
      }
      // A level run-up to a machine may be slow by design.
      const bool runsUp = i + 2 * shortestRun >= until && slope(i) < 0.1;
      stalled_ = stalled_ || (most > chainSpeed * chainSpeed && !runsUp);
      i = rescue(i, until);
    }
    return i;
  }

  std::size_t run(const Machine& machine, std::size_t from, std::size_t to) {
    if (to == from) return to;
    const double length = line_.distanceOf(to - from);
    const double least = std::max(floor(), machine.speed * machine.speed);
    const double most = std::max(floor(), machine.limit * machine.limit);
    double coasted = squared_[from];
    double chained = coasted;
    for (std::size_t i = from; i < to; ++i) {
      coasted = after(i, coasted);
      chained = std::max(least, after(i, chained));
    }
    squared_[to] = chained;
    if (coasted > most) {
      squared_[to] = std::max(most, coasted - 2 * machine.deceleration * (length + trainLength));
      add(SectionKind::Brake, from, to, std::sqrt(squared_[to]));
    } else if (machine.speed > chainSpeed) {
      squared_[to] = std::max(
          coasted, std::clamp(coasted + 2 * machine.acceleration * length, floor(), least));
      add(SectionKind::Launch, from, to, std::sqrt(squared_[to]));
    } else if (chained > coasted) {
      add(SectionKind::Lift, from, to, std::sqrt(least));
    }
    free_ = to;
    return to;
  }

  void findRunways() {
    for (std::size_t from = 0; from < end_; ++from) {
      std::size_t to = from;
      while (to < end_ && straight(to) && std::abs(slope(to)) < 0.25) ++to;
      if (to - from >= shortestRunway) runways_.push_back({from, to});
      from = to;
    }
  }

  void add(SectionKind kind, std::size_t from, std::size_t to, double speed) {
    if (to <= from) return;
    const auto metres = [&](std::size_t i) {
      return i == end_ ? std::ceil(line_.length) : roundedTo(line_.distanceOf(i), 10);
    };
    if (metres(to) > metres(from))
      sections_.push_back({kind, metres(from), metres(to), roundedTo(speed, 10)});
    free_ = to;
  }

  /// Brakes on a runway if the track up to the next one would crush the rider.
  void trim(std::vector<Run>::const_iterator runway) {
    if (runway->from < free_ || runway->to == end_) return;
    double most = HUGE_VAL;
    for (std::size_t i = runway + 1 == runways_.end() ? end_ : (runway + 1)->from;
         i-- > runway->to;) {
      const double bend = std::max(1e-6, glm::length(bends_[i]));
      most =
          std::min(before(i, most), physics_.gravity * (heaviestLoad - bends_[i].y / bend) / bend);
    }
    const double target = std::max(most, 1.05 * needed_[runway->to]);
    if (target > 0.9 * squared_[runway->to]) return;
    add(SectionKind::Brake, runway->from, runway->to, std::sqrt(target));
    squared_[runway->to] = target;
  }

  /// Drives the cart, which runs out of speed at `spent`, to the next crest, and returns that.
  std::size_t rescue(std::size_t spent, std::size_t until) {
    std::size_t crest = spent + 1;
    while (crest < until && after(crest, floor()) < floor()) ++crest;
    std::size_t foot = spent;
    while (foot > free_ && slope(foot - 1) > 0.05) --foot;

    if (!machines_.empty() || !launch(foot, crest)) {
      // The chain is quick up the hill, and lets go in time to creep over the top.
      std::size_t release = crest;
      for (double squared = floor(); release > foot && squared < chainSpeed * chainSpeed;)
        squared = before(--release, squared);
      std::size_t hill = foot;
      while (hill < release && slope(hill) < 0.05) ++hill;
      if (release < hill + shortestRun) release = hill = foot;
      add(SectionKind::Lift, foot, hill, slowest_);
      add(SectionKind::Lift, hill, release, std::max(slowest_, chainSpeed));
      add(SectionKind::Lift, release, crest, slowest_);
    }
    squared_[crest] = floor();
    return crest;
  }

  /// A chain needs a straight hill. A curved one gets a launch, if a runway leads to it.
  bool launch(std::size_t foot, std::size_t crest) {
    std::size_t straights = 0;
    for (std::size_t i = foot; i < crest; ++i) straights += straight(i) ? 1 : 0;
    if (3 * straights > crest - foot) return false;
    const auto runway = std::find_if(runways_.rbegin(), runways_.rend(),
                                     [&](const Run& run) { return run.from <= foot; });
    if (runway == runways_.rend() || runway->to + 60 < foot) return false;
    // The launch takes the place of any crawling lift on its runway.
    const auto replaced = std::find_if(sections_.begin(), sections_.end(), [&](const Section& s) {
      return s.from >= line_.distanceOf(runway->from) - 0.1;
    });
    const bool replaces = replaced != sections_.end() &&
                          std::all_of(replaced, sections_.end(),
                                      [&](const Section& s) { return s.speed == slowest_; });
    const std::size_t from =
        replaces ? std::max(runway->from,
                            replaced == sections_.begin()
                                ? 0
                                : static_cast<std::size_t>((replaced - 1)->to / line_.spacing) + 1)
                 : std::max(runway->from, free_);
    if (from + shortestRun > runway->to || runway->to > crest) return false;
    double squared = floor();
    for (std::size_t i = crest; i-- > runway->to;) squared = std::max(floor(), before(i, squared));
    if (squared - floor() > 2 * hardestLaunch * line_.distanceOf(runway->to - from)) return false;
    if (replaces) sections_.erase(replaced, sections_.end());
    add(SectionKind::Launch, from, runway->to, std::sqrt(squared) + 0.1);
    return true;
  }

  /// A circuit comes home at the speed at which it left.
  void brakeForStation() {
    if (squared_[end_] < 2 * floor()) return;
    const std::size_t length = std::max<std::size_t>(shortestRun, std::lround(squared_[end_] / 14));
    add(SectionKind::Brake, std::max(free_, end_ - std::min(length, end_ / 4)), end_, slowest_ + 1);
  }

  std::span<const Machine> machines_;
  Physics physics_;
  Centreline line_;
  std::vector<Vec3> bends_;
  std::size_t end_;
  double slowest_;
  std::vector<Run> runways_;    ///< Straight and nearly level.
  std::vector<double> needed_;  ///< To coast from there to the end.
  std::vector<double> squared_;
  std::vector<Section> sections_;
  std::size_t free_ = 0;  ///< The end of the last section.
  bool stalled_ = false;
};

}  // namespace

Drives planDrives(const Curve& curve) {
  return Planner(curve).plan();
}

Drives followMachines(const Curve& curve, std::span<const Machine> machines) {
  // A real train is long, so it tops a hill lower down than one cart does.
  for (const double share : {1.0, 0.85, 0.7, 0.55, 0.4}) {
    Planner planner(curve, machines,
                    {.friction = roundedTo(share * Physics{}.friction, 1e5),
                     .drag = roundedTo(share * Physics{}.drag, 1e7)});
    Drives drives = planner.follow();
    if (!planner.stalled()) return drives;
  }
  return Planner(curve, machines).follow();
}

}  // namespace heartline
