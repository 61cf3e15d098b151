// Turns a run into sounds.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "heartline/audio/sounds.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

/// Seconds ahead of a hazard at which its cue sounds.
inline constexpr double cueLead = 0.7;

class Listener {
 public:
  /// From now on a hazard's cue is on the last half beat that still gives `cueLead`.
  void follow(BeatGrid beats) { beats_ = std::move(beats); }

  /// Adds the cues of all that has happened since the last call. A jump in time is silent.
  void hear(const Session& session, std::vector<Cue>& cues);

 private:
  std::optional<BeatGrid> beats_;
  int tick_ = 0;
  int count_ = 0;
};

Ambience ambienceOf(const Ride& ride, const Session& session);

/// `rate` is how fast the ride runs while it does. Through a countdown the music runs up to the
/// place where the ride will start.
Playback playbackOf(const Session& session, double rate);

}  // namespace heartline
