// All that a ride will sound that does not depend on the player, worked out before it starts.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "heartline/course/repertoire.hpp"
#include "heartline/course/ride.hpp"
#include "heartline/song/recording.hpp"

namespace heartline {

/// The layer of a note that only the Heartbeat brings in.
inline constexpr int surgeLayer = 6;

struct TrackNote {
  double at;  ///< Seconds into the ride. The countdown is below 0.
  double length;
  Instrument instrument;
  double pitch = 0;  ///< MIDI. A drum counts from its own.
  double level = 1;
  double pan = 0;
  int layer = 1;
};

/// Two octaves of the five notes of a key that clash with none of its chords.
using Ladder = std::array<int, 10>;
Ladder ladderOf(const Key& key);

struct Soundtrack {
  BeatGrid beats{120};
  Ladder ladder = ladderOf({});
  std::vector<TrackNote> notes{};  ///< In order.
  std::shared_ptr<const Recording> song{};
  double end = 0;  ///< Seconds into the ride at which it has died away.
  double pump = 0;
};

/// One of the park's tunes, arranged to the ride.
Soundtrack arranged(const Ride& ride, const Repertoire& repertoire);

/// A player's song, with the rider and the crowd.
Soundtrack soundtrackOf(const Ride& ride, std::shared_ptr<const Recording> song);

/// A click on each beat and nothing else.
Soundtrack metronome(double tempo, double seconds);

}  // namespace heartline
