// Turns a run into sounds.
#pragma once

#include <vector>

#include "heartline/audio/sounds.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

/// Seconds ahead of a hazard at which its cue sounds.
inline constexpr double cueLead = 0.7;

class Listener {
 public:
  /// Adds the cues of all that has happened since the last call. A jump in time is silent.
  void hear(const Session& session, std::vector<Cue>& cues);

 private:
  int tick_ = 0;
  int count_ = 0;
};

Ambience ambienceOf(const Ride& ride, const Session& session);

}  // namespace heartline
