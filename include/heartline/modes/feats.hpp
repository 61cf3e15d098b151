// What a run adds to the logbook.
#pragma once

#include "heartline/modes/play.hpp"

namespace heartline {

/// A ride with fewer hazards counts towards the totals alone.
inline constexpr int leastHazardsForFeats = 10;

/// Of the ride at hand, which in Endless is one leg.
Logbook logOfLeg(const Play& play);

/// Of a whole run that was begun on that date. `before` is the player's logbook, and `name` theirs.
Logbook logOfRun(const Play& play, const Logbook& before, const Date& date,
                 const std::string& name);

/// The name on the replay that the player has chosen to race. Empty if there is none.
inline std::string rivalOf(const Play& play) {
  return play.challenged && play.ghost ? play.replay->player : "";
}

}  // namespace heartline
