// Searches the ways of pressing the buttons, through the same `step` as a player.
#pragma once

#include <optional>
#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// The solver's presses are at least this far apart: 120 ms, rounded up.
inline constexpr int pressGapTicks = 15;

struct Route {
  std::vector<Input> inputs;  ///< One a tick, from the search's first tick.

  /// The first chart object that every run strikes or misses. From there on the route is only a
  /// best effort.
  std::optional<int> firstFault;
};

/// A route from `start` to `lastTick` that touches no hazard and takes every pick-up. Under rules 1
/// the chart holds no pick-ups but coins. A route is always a proof, and a fault errs on the safe
/// side: docs/check.md says where the search may miss a route that exists.
Route findRoute(const Chart& chart, const RunState& start, int lastTick);

/// The same search, stopped at the first fault.
std::optional<int> firstFaultOf(const Chart& chart, const RunState& start, int lastTick);

/// A quicker search that presses only on every fifth tick. A clean route is still a proof; a fault
/// is not.
Route sketchRoute(const Chart& chart, const RunState& start, int lastTick);

}  // namespace heartline
