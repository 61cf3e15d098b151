#include "heartline/proof/check.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "heartline/proof/fairness.hpp"
#include "heartline/proof/rideable.hpp"

namespace heartline {

Findings pacingWarnings(const Ride& ride, const Figures& figures) {
  Findings found;
  const int fewestHazards = std::max(21, static_cast<int>(std::ceil(0.5 * figures.duration)));
  if (figures.hazards < fewestHazards) {
    found.push_back({"few-hazards", 0,
                     fmt::format("{} hazards; a ride this long wants at least {}", figures.hazards,
                                 fewestHazards)});
  }
  if (figures.coins < 20) {
    found.push_back(
        {"few-coins", 0, fmt::format("{} coins; a ride wants at least 20", figures.coins)});
  }
  if (figures.coverage < 0.67) {
    found.push_back({"low-coverage", 0,
                     fmt::format("objects cover {:.0f}% of the track; aim for 67%",
                                 std::floor(100 * figures.coverage))});
  }
  if (figures.firstObject > 0.04) {
    found.push_back({"late-first-object", *figures.firstObject * figures.length,
                     fmt::format("nothing happens before here; put an object in the first {:.0f} m",
                                 std::floor(0.04 * figures.length))});
  }
  if (figures.firstHazardTime > 4.5) {
    found.push_back({"late-first-hazard",
                     cartAt(ride.motion, *figures.firstHazardTime * ticksPerSecond).distance,
                     fmt::format("the first hazard comes after {:.1f} s; aim for 4.5 s or sooner",
                                 *figures.firstHazardTime)});
  }
  return found;
}

Report check(const Ride& ride) {
  const Figures figures = figuresOf(ride);
  Report report{figures, rideabilityProblems(ride), pacingWarnings(ride, figures)};
  Findings& problems = report.problems;
  for (const CourseObject& object : ride.course.objects) {
    if (!isHazard(object.kind)) continue;
    if (const auto problem = footingProblem(ride, object.at)) problems.push_back(*problem);
  }
  report.minWarningTime = proveSight(ride, problems);
  const Chart chart = chartOf(ride);
  if (const auto problem = cleanRunProblem(ride, chart)) problems.push_back(*problem);
  for (const Finding& problem : deadEnds(ride, chart)) problems.push_back(problem);
  std::stable_sort(problems.begin(), problems.end(), [](auto& a, auto& b) { return a.at < b.at; });
  return report;
}

}  // namespace heartline
