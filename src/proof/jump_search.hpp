// The search for rules 2, and for the best score under any rules.
#pragma once

#include <cstdint>
#include <span>

#include "heartline/proof/solver.hpp"

namespace heartline {

enum class Goal {
  Everything,  ///< No hit, and each pick-up that the chart holds.
  Score,       ///< No hit, and the most points.
  CalmScore,   ///< The same, with nothing for late dodges.
};

struct Quest {
  Goal goal = Goal::Everything;
  /// It presses on every fifth tick. Where that leads to a fault it may go back a few seconds, and
  /// try every press on every tick.
  bool refines = true;
  bool stopsAtFault = false;
  std::span<const int> heartbeats{};  ///< The ticks, in order, that take in a press of it.
};

Route searchWithJumps(const Chart& chart, const RunState& start, int lastTick, const Quest& quest);

}  // namespace heartline
