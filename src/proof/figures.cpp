#include "heartline/proof/figures.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "heartline/course/sight.hpp"
#include "heartline/sim/forces.hpp"
#include "heartline/sim/tuning.hpp"
#include "heartline/track/measures.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

void measureFrames(const Track& track, Figures& figures) {
  const double levelSlope = portable::sin(glm::radians(6.0));
  for (std::size_t i = 0; i < track.line.size(); ++i) {
    const Frame frame = track.frame(i);
    figures.minUpY = std::min(figures.minUpY, frame.up.y);
    if (frame.up.y > 0 && std::abs(frame.forward.y) <= levelSlope) {
      figures.maxLevelLean = std::max(figures.maxLevelLean, std::abs(bankOf(frame)));
    }
    if (i < track.line.spans()) {
      figures.maxRollRate = std::max(figures.maxRollRate, std::abs(rollRate(track, i)));
    }
  }
}

void measurePacing(const Ride& ride, Figures& figures) {
  constexpr double longestRest = 2.5;  // Seconds between two objects that still counts as covered.
  std::vector<CourseObject> objects;
  for (const std::size_t source : sourcesOf(ride.course))
    objects.push_back(objectAt(ride.course, source));
  std::sort(objects.begin(), objects.end(), [](auto& a, auto& b) { return a.at < b.at; });
  const auto timeOf = [&](const CourseObject& o) { return secondsOf(tickAt(ride.motion, o.at)); };

  const CourseObject* previous = nullptr;
  for (const CourseObject& object : objects) {
    if (isHazard(object.kind)) ++figures.hazards;
    if (object.kind == ObjectKind::Coin) figures.coins += std::popcount(object.lanes.bits);
    if (object.kind == ObjectKind::Gem) figures.gems += std::popcount(object.lanes.bits);
    if (object.kind == ObjectKind::Ring) figures.rings += std::popcount(object.lanes.bits);
    if (object.kind == ObjectKind::Gap) ++figures.gaps;
    if (!figures.firstObject) figures.firstObject = object.at / figures.length;
    if (object.at > ride.motion.ticks.back().distance) continue;
    if (isHazard(object.kind) && !figures.firstHazardTime) figures.firstHazardTime = timeOf(object);
    if (previous && timeOf(object) - timeOf(*previous) <= longestRest) {
      figures.coverage += (object.at - previous->at) / figures.length;
    }
    previous = &object;
  }
}

void measureForces(const Ride& ride, Figures& figures) {
  const std::vector<Feel> feel = feelOf(ride);
  figures.moments = static_cast<int>(marksOf(feel).size());
  figures.inversions = static_cast<int>(inversionsOf(feel).size());
  figures.maxG = figures.minG = feel.front().normal;
  double thrills = 0;
  for (const Feel& now : feel) {
    figures.maxG = std::max(figures.maxG, now.normal);
    figures.minG = std::min(figures.minG, now.normal);
    figures.maxLateralG = std::max(figures.maxLateralG, std::abs(now.lateral));
    if (now.normal < rules2::crestForce || now.upY < 0) ++thrills;
  }
  figures.thrillShare = thrills / static_cast<double>(feel.size());
  for (const CartState& cart : ride.motion.ticks)
    figures.topSpeed = std::max(figures.topSpeed, cart.velocity);
}

std::optional<double> shareOn(const BeatGrid& beats, const Ride& ride) {
  const std::vector<CourseObject> hazards = hazardsOf(ride.course);
  if (hazards.empty()) return std::nullopt;
  const auto onBeat =
      std::count_if(hazards.begin(), hazards.end(), [&](const CourseObject& hazard) {
        const double met = secondsOf(tickAt(ride.motion, hazard.at));
        return std::abs(met - beats.secondsAt(roundedTo(beats.beatAt(met), 2))) <= 0.03;
      });
  return static_cast<double>(onBeat) / static_cast<double>(hazards.size());
}

}  // namespace

Figures figuresOf(const Ride& ride) {
  Figures figures;
  figures.length = ride.curve.length();
  figures.duration = ride.motion.duration();
  measureFrames(ride.track, figures);
  measurePacing(ride, figures);
  measureForces(ride, figures);
  return figures;
}

std::optional<double> onBeatShare(const Ride& ride, double tempo) {
  return shareOn(BeatGrid(tempo), ride);
}

std::optional<double> onBeatShare(const Ride& ride) {
  return shareOn(beatsOf(ride.course.music, ride.course.theme), ride);
}

}  // namespace heartline
