// One sounding note.
#pragma once

#include "patch.hpp"

namespace heartline {

/// The mixer's channels. Each has its volume, and the kick drum pushes `Band` down.
enum class Bus { Drums, Band, Ride, Cues };

struct Stroke {
  Patch patch{};
  Bus bus = Bus::Cues;
  double pitch = 0;
  double level = 1;
  double pan = 0;
  double length = 1e9;  ///< Seconds for which it is held.
  double delay = 0;
};

class Voice {
 public:
  void strike(const Stroke& stroke, std::uint32_t seed);
  /// Ends it soon, with no click.
  void damp();

  bool sounds() const { return sounds_; }
  const Stroke& stroke() const { return stroke_; }

  /// Its next block, or false while it waits.
  bool render(Block& samples);

 private:
  void oscillate(Block& samples, double hertz);
  void pluck(Block& samples);
  void shape(Block& samples);
  double envelope() const;

  Stroke stroke_;
  bool sounds_ = false;
  double age_ = 0;
  double fade_ = 1;  ///< Falls once it is let go.
  double gain_ = 0;
  Hiss hiss_;
  std::array<float, 6> phases_{};
  std::array<Filter, 2> filters_{};
  std::array<float, 1024> string_{};
  std::size_t stringAt_ = 0;
  float period_ = 2;  ///< Of the string, in samples.
};

}  // namespace heartline
