// What the game tells the synthesiser: small plain values that can cross to the audio thread.
#pragma once

#include <array>
#include <optional>

#include "heartline/course/cues.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/player/settings.hpp"

namespace heartline {

struct Cue {
  CueKind kind = CueKind::Coin;
  int step = 0;                ///< How far up the scale a coin sounds.
  double pan = 0;              ///< -1 left, to 1 right.
  std::optional<double> at{};  ///< Seconds into the ride. If that is still to come, it waits.
};

/// The sounds that never stop. The synthesiser glides to each new value.
struct Ambience {
  double speed = 0;
  double load = 1;  ///< Felt g, which presses the wheels on the rails.
  double hush = 0;  ///< 1 on a crest.
  bool chain = false;
  bool launch = false;
  bool tunnel = false;
  int layers = 1;  ///< Of music, from 1 to 5.
  Volumes volumes{};
  bool surge = false;  ///< The Heartbeat: the tune doubles, over a pulse.
  bool braking = false;
};

struct Soundtrack;

/// Where the ride has got to in its soundtrack.
struct Playback {
  const Soundtrack* track = nullptr;
  double seconds = 0;
  double rate = 0;  ///< Seconds of the ride to a real one. At 0 the park's waiting tune plays.
};

/// A theme's waiting tune in MIDI notes, a quaver a step. 0 is a rest.
struct Song {
  static constexpr int steps = 32;
  static constexpr int stepsPerBar = 8;

  double tempo = 0;
  double overtone = 1;
  std::array<int, steps> bass{};
  std::array<int, steps> melody{};
  std::array<std::array<int, 3>, steps / stepsPerBar> chords{};
  std::array<int, 10> ladder{};  ///< The scale that coins climb.
};

Song songOf(const Tune& tune);

}  // namespace heartline
