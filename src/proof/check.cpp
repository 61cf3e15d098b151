#include "heartline/proof/check.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/fairness.hpp"
#include "heartline/proof/rideable.hpp"

namespace heartline {

Findings pacingWarnings(const Ride& ride, const Figures& figures) {
  Findings found;
  const int fewestHazards = std::max(21, static_cast<int>(std::ceil(0.5 * figures.duration)));
  if (figures.hazards < fewestHazards) {
    found.push_back(
        findingOf("few-hazards", 0, say(Say::FewHazards, figures.hazards, fewestHazards)));
  }
  if (figures.coins < 20) {
    found.push_back(findingOf("few-coins", 0, say(Say::FewCoins, figures.coins)));
  }
  if (figures.coverage < 0.67) {
    found.push_back(
        findingOf("low-coverage", 0, say(Say::LowCoverage, std::floor(100 * figures.coverage))));
  }
  if (figures.firstObject > 0.04) {
    found.push_back(findingOf("late-first-object", *figures.firstObject * figures.length,
                              say(Say::LateFirstObject, std::floor(0.04 * figures.length))));
  }
  if (figures.firstHazardTime > 4.5) {
    found.push_back(
        findingOf("late-first-hazard",
                  cartAt(ride.motion, *figures.firstHazardTime * ticksPerSecond).distance,
                  say(Say::LateFirstHazard, *figures.firstHazardTime)));
  }
  return found;
}

Report check(const Ride& ride) {
  const Figures figures = figuresOf(ride);
  Report report{figures, rideabilityProblems(ride), pacingWarnings(ride, figures)};
  Findings& problems = report.problems;
  for (const Finding& warning : forceWarnings(ride)) report.warnings.push_back(warning);
  for (const CourseObject& hazard : hazardsOf(ride.course)) {
    if (const auto problem = footingProblem(ride, hazard)) problems.push_back(*problem);
  }
  {
    const JobPart looking(0.1, 0.7);
    report.minWarningTime = proveSight(ride, problems);
  }
  const Chart chart = chartOf(ride);
  for (const Finding& problem : runProblems(ride, chart)) problems.push_back(problem);
  for (const Finding& problem : deadEnds(ride, chart)) problems.push_back(problem);
  std::stable_sort(problems.begin(), problems.end(), [](auto& a, auto& b) { return a.at < b.at; });
  return report;
}

}  // namespace heartline
