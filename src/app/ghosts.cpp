#include "ghosts.hpp"

#include <utility>

#include "heartline/modes/records.hpp"

namespace heartline {

void Ghosts::noteNewBest(const Play& play) {
  newBest_ = replayOf(play);
}

void Ghosts::choose(Commons& commons, Play& play) {
  if (play.recordKey.empty() || (play.mode != Mode::Scored && play.mode != Mode::Endless)) return;
  const std::pair record{keyOfRun(play), commons.settings.speed < 1};
  std::optional<Replay> best = std::exchange(newBest_, std::nullopt);
  if (std::exchange(record_, record) != record)
    best = commons.store.loadGhost(commons.profile, record.first, record.second);
  if (!best) return;
  if (best->endless) play.bestMetres = best->endless->metres;
  if (commons.settings.ghost && !play.challenged) setGhost(play, *best);
}

}  // namespace heartline
