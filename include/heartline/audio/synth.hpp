// Makes every sound. After construction it neither allocates nor locks.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "heartline/audio/sounds.hpp"
#include "heartline/audio/soundtrack.hpp"
#include "heartline/course/random.hpp"

namespace heartline {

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
  Synth();
  Synth(const Synth& other);
  Synth& operator=(const Synth& other);
  ~Synth();

  void set(const Ambience& ambience);
  void set(const Song& song);
  void set(const Cue& cue);
  /// For the next sample to be rendered. The track must last until another is set.
  void set(const Playback& playback);

  /// Left and right by turns, each well inside -1 to 1.
  void render(std::span<float> samples);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace heartline
