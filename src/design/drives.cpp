#include "heartline/design/drives.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "heartline/track/track.hpp"

namespace heartline {
namespace {

constexpr Physics physics;
constexpr double crestSpeed = 6;
constexpr double chainSpeed = 12;
constexpr double flatRideSpeed = 14;  // For a track with no drop to give it any.
constexpr double heaviestLoad = 5;    // g
constexpr double hardestLaunch = 18;  // m/s^2
constexpr double straightRadius = 150;
constexpr std::size_t shortestRun = 12;  // Metres.

struct Run {
  std::size_t from;
  std::size_t to;
};

/// Walks the track a metre at a time. It works in squared speeds, which height changes linearly.
class Planner {
 public:
  explicit Planner(const Curve& curve)
      : line_(sampleCurve(curve, sampleCountFor(curve, 1))),
        bends_(smoothed(line_, line_.curvature, 7)),
        end_(line_.spans()) {
    const auto [low, high] =
        std::minmax_element(line_.points.begin(), line_.points.end(),
                            [](auto& a, auto& b) { return a.position.y < b.position.y; });
    slowest_ = high->position.y - low->position.y < 8 ? flatRideSpeed : crestSpeed;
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
      i = squared_[i + 1] < floor() ? rescue(i) : i + 1;
    }
    brakeForStation();
    return {slowest_ + 1, sections_};
  }

 private:
  double floor() const { return slowest_ * slowest_; }
  double slope(std::size_t i) const {
    return line_.points[line_.index(static_cast<std::ptrdiff_t>(i))].forward.y;
  }
  Coast coast(std::size_t i) const {
    return coastOver(physics, line_.spacing, line_.spacing * (slope(i) + slope(i + 1)) / 2);
  }
  double after(std::size_t i, double squared) const { return coast(i).after(squared); }
  double before(std::size_t i, double squared) const { return coast(i).before(squared); }
  bool straight(std::size_t i) const { return glm::length(bends_[i]) < 1 / straightRadius; }

  void findRunways() {
    for (std::size_t from = 0; from < end_; ++from) {
      std::size_t to = from;
      while (to < end_ && straight(to) && std::abs(slope(to)) < 0.25) ++to;
      if (to - from >= shortestRun) runways_.push_back({from, to});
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
          std::min(before(i, most), physics.gravity * (heaviestLoad - bends_[i].y / bend) / bend);
    }
    const double target = std::max(most, 1.05 * needed_[runway->to]);
    if (target > 0.9 * squared_[runway->to]) return;
    add(SectionKind::Brake, runway->from, runway->to, std::sqrt(target));
    squared_[runway->to] = target;
  }

  /// Drives the cart, which runs out of speed at `spent`, to the next crest, and returns that.
  std::size_t rescue(std::size_t spent) {
    std::size_t crest = spent + 1;
    while (crest < end_ && after(crest, floor()) < floor()) ++crest;
    std::size_t foot = spent;
    while (foot > free_ && slope(foot - 1) > 0.05) --foot;

    if (!launch(foot, crest)) {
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

  Centreline line_;
  std::vector<Vec3> bends_;
  std::size_t end_;
  double slowest_;
  std::vector<Run> runways_;    ///< Straight and nearly level.
  std::vector<double> needed_;  ///< To coast from there to the end.
  std::vector<double> squared_;
  std::vector<Section> sections_;
  std::size_t free_ = 0;  ///< The end of the last section.
};

}  // namespace

Drives planDrives(const Curve& curve) {
  return Planner(curve).plan();
}

}  // namespace heartline
