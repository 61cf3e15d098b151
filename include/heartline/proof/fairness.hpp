// Fairness rules 2 to 6: each hazard stands upright, is seen in time and can be got past, and each
// prize can be taken.
#pragma once

#include <optional>
#include <string>

#include "heartline/course/ride.hpp"
#include "heartline/proof/finding.hpp"
#include "heartline/sim/chart.hpp"

namespace heartline {

/// Each hazard must be cleared by this much on both sides: 50 ms.
inline constexpr int slackTicks = 6;

/// Rule 2. Why no hazard may stand at that distance, if none may.
std::optional<Finding> footingProblem(const Ride& ride, double at);
/// The same for all the track that the hazard takes up, or rolls down.
std::optional<Finding> footingProblem(const Ride& ride, const CourseObject& hazard);

/// Rule 3. Adds to `problems`, and returns the shortest warning that any hazard gives.
std::optional<double> proveSight(const Ride& ride, Findings& problems);

/// Rule 4. The first place that no run gets past with no hit and every coin.
std::optional<Finding> cleanRunProblem(const Ride& ride, const Chart& chart);

/// Rule 4, and if that holds rule 6: some run with no hit takes each gem, and each set of rings.
Findings runProblems(const Ride& ride, const Chart& chart);

/// Rule 5.
Findings deadEnds(const Ride& ride, const Chart& chart);

}  // namespace heartline
