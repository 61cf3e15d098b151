// What makes an instrument sound as it does.
#pragma once

#include "heartline/course/repertoire.hpp"
#include "signal.hpp"

namespace heartline {

enum class Wave {
  Sine,  ///< Bent by a second sine, if `bite` says so.
  Saw,
  Square,
  String,  ///< Plucked, by Karplus and Strong's method.
  Metal,   ///< Six squares that share no harmonic.
};

/// A value that starts that far out and dies away, to a third in that time.
struct Fading {
  double amount = 0;
  double seconds = 1;

  double after(double age) const { return amount == 0 ? 0 : amount * std::exp(-age / seconds); }
};

struct Envelope {
  double attack = 0.001;  ///< Seconds, as are `decay` and `release`.
  double decay = 0.2;
  double sustain = 0;  ///< The share that is left for as long as the note is held.
  double release = 10;
};

struct Tone {
  Passes passes = Passes::Low;
  double hertz = 0;  ///< With 0 there is no filter.
  Fading sweep{};    ///< In octaves.
  double damping = 1.2;
  double formant = 0;  ///< A second band, beside the first, makes a vowel.
};

struct Patch {
  Wave wave = Wave::Sine;
  double loudness = 0.2;
  Envelope envelope{};
  Tone tone{};
  double pitch = 0;   ///< Added to the note's: a drum's own, or a transposition.
  Fading bend{};      ///< In semitones.
  double droop = 0;   ///< Semitones a second.
  double detune = 0;  ///< Semitones either side, of two more oscillators.
  double vibrato = 0;
  double overtone = 1;  ///< Of the second sine.
  Fading bite{};
  double body = 1;  ///< Of the wave, beside the noise.
  Fading noise{};
  double drive = 0;
  int strikes = 1;  ///< A clap is several, 10 ms apart.
  double room = 0.15;
  double echo = 0;
};

const Patch& patchOf(Instrument instrument);

}  // namespace heartline
