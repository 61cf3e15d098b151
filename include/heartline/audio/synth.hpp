// Makes every sound. After construction it neither allocates nor locks.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "heartline/audio/sounds.hpp"
#include "heartline/course/random.hpp"

namespace heartline {

inline constexpr int sampleRate = 48'000;

/// One struck sound: a sine bent by a second sine, with noise, dying away.
struct Note {
  double pitch = 60;  ///< MIDI.
  double loudness = 0.2;
  double decay = 0.2;  ///< Seconds to fall to a third.
  double brightness = 0;
  double overtone = 1;
  double bend = 0;   ///< Above 0 it falls to its pitch; below 0 it rises to it.
  double noise = 0;  ///< The share that is hiss.
  double attack = 0.003;
  double delay = 0;
  double pan = 0;
};

class Synth {
 public:
  void set(const Ambience& ambience) { wanted_ = ambience; }
  void set(const Song& song) { song_ = song; }
  void set(const Cue& cue);

  /// Left and right by turns, each well inside -1 to 1.
  void render(std::span<float> samples);

 private:
  struct Voice {
    Note note{};
    double age = 0;
    double level = 0;  ///< 0 when the voice is free.
    double fall = 0;
    double rate = 0;  ///< Turns a sample.
    double phase = 0;
    double hiss = 0;
  };
  /// A resonant filter, with a low and a band output.
  struct Filter {
    double low = 0;
    double band = 0;
    void pass(double input, double hertz, double damping);
  };

  void strike(Note note, double volume);
  void playStep(int step);
  void keepTime();
  Vec2 sound(Voice& voice);
  Vec2 rideNoise();
  double white() { return 2 * random_.unit() - 1; }

  Ambience wanted_;
  Song song_;
  Random random_{1};
  std::array<Voice, 64> voices_{};
  double beat_ = 0;  ///< In semiquavers.
  double links_ = 0;
  double speed_ = 0;
  double roar_ = 0;
  double wind_ = 0;
  double whine_ = 0;
  double whinePhase_ = 0;
  std::array<Filter, 3> filters_{};
  std::vector<Vec2> echo_ = std::vector<Vec2>(sampleRate * 3 / 16, Vec2{0});
  std::size_t echoAt_ = 0;
};

}  // namespace heartline
