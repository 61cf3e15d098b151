// What a run that has ended can teach.
#pragma once

#include <optional>

#include "heartline/modes/play.hpp"

namespace heartline {

/// The par run's score, by what earned it. It takes a search.
Points pointsOfPar(const Chart& chart);

/// The median of the seconds by which the run's presses at its moments came late, or below 0 early.
/// None with fewer than two.
std::optional<double> latenessOf(const Session& session);

/// Practice that repeats the few seconds round that one of the run's hits.
Play practiceOfHit(const Ride& ride, const Hit& hit);

}  // namespace heartline
