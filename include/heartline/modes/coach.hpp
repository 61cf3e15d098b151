// Time that waits: at the first hazard of a kind that is new to the player, the ride slows and
// stops until they press something that gets them past.
#pragma once

#include <optional>
#include <vector>

#include "heartline/sim/session.hpp"

namespace heartline {

struct Coach {
  std::vector<ObjectKind> kinds{};  ///< That it waits at.
  double pace = 1;                  ///< Of time: 0 while it waits.
  /// What it is slowing or waiting for.
  std::optional<ChartObject> hazard{};
};

/// Lets those seconds of the ride pass, or fewer. The run is one that could have been ridden with
/// no wait, so its replay is like any other.
void advanceCoached(Coach& coach, Session& session, double seconds);

}  // namespace heartline
