// Which of the player's best runs rides along.
#pragma once

#include <optional>
#include <string>

#include "commons.hpp"

namespace heartline {

class Ghosts {
 public:
  /// It is raced only from the next run on, so that the margin stands at the gate.
  void noteNewBest(const Play& play);
  /// Before a run: gives it the ghost of the record that it competes with, and in Endless the place
  /// where that ended.
  void choose(Commons& commons, Play& play);

 private:
  std::optional<Replay> newBest_;
  /// What the ghost at hand is for: a record's key, and whether slowed.
  std::optional<std::pair<std::string, bool>> record_;
};

}  // namespace heartline
