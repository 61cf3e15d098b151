#include "heartline/proof/figures.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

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
  std::vector<CourseObject> objects = ride.course.objects;
  std::sort(objects.begin(), objects.end(), [](auto& a, auto& b) { return a.at < b.at; });
  const auto timeOf = [&](const CourseObject& o) { return secondsOf(tickAt(ride.motion, o.at)); };

  const CourseObject* previous = nullptr;
  for (const CourseObject& object : objects) {
    if (isHazard(object.kind)) ++figures.hazards;
    if (object.kind == ObjectKind::Coin) figures.coins += std::popcount(object.lanes.bits);
    if (!figures.firstObject) figures.firstObject = object.at / figures.length;
    if (object.at > ride.motion.ticks.back().distance) continue;
    if (isHazard(object.kind) && !figures.firstHazardTime) figures.firstHazardTime = timeOf(object);
    if (previous && timeOf(object) - timeOf(*previous) <= longestRest) {
      figures.coverage += (object.at - previous->at) / figures.length;
    }
    previous = &object;
  }
}

}  // namespace

Figures figuresOf(const Ride& ride) {
  Figures figures;
  figures.length = ride.curve.length();
  figures.duration = ride.motion.duration();
  measureFrames(ride.track, figures);
  measurePacing(ride, figures);
  return figures;
}

}  // namespace heartline
