// Holds the sounding notes, and mixes them with the song and the ride's noise.
#pragma once

#include "heartline/audio/sounds.hpp"
#include "heartline/audio/soundtrack.hpp"
#include "rack.hpp"
#include "ride_noise.hpp"
#include "voice.hpp"

namespace heartline {

class Mixer {
 public:
  /// With no voice free the note is dropped, since cutting another short would click. The last few
  /// voices are kept for cues.
  void strike(const Stroke& stroke);
  void strike(const TrackNote& note, double seconds);
  /// All but the cues.
  void damp();
  /// Pushes the band down by that share, for a moment.
  void duck(double depth) { ducked_ = std::max(ducked_, depth); }
  /// The music goes dull, and comes back.
  void stun() { stunned_ = 1; }

  /// `song` is the deck's block, and `beat` the seconds that one lasts.
  Stereo mix(const Ambience& ambience, const Stereo& song, double beat);

 private:
  std::array<Voice, 96> voices_{};
  std::uint32_t struck_ = 0;
  RideNoise noise_;
  Reverb reverb_;
  Echo echo_;
  Limiter limiter_;
  std::array<Filter, 2> muffles_{};
  std::optional<Vec3> volumes_;  ///< Music, ride and cues, as they glide.
  double ducked_ = 0;
  double band_ = 1;
  double stunned_ = 0;
  double muffled_ = 0;
  double enclosed_ = 0;
};

}  // namespace heartline
