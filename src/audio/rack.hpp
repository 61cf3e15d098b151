// What the whole mix goes through. Only their constructors allocate.
#pragma once

#include <vector>

#include "signal.hpp"

namespace heartline {

class DelayLine {
 public:
  /// `size` is a power of two.
  explicit DelayLine(std::size_t size) : samples_(size) {}

  float back(std::size_t count) const { return samples_[(at_ - count) & (samples_.size() - 1)]; }
  void push(float sample) { samples_[at_++ & (samples_.size() - 1)] = sample + dust; }

 private:
  std::vector<float> samples_;
  std::size_t at_ = 0;
};

/// A feedback delay network of eight lines.
class Reverb {
 public:
  /// `seconds` is how long it takes to fall by 60 dB.
  void add(Block sent, double seconds, Stereo& mix);

 private:
  Filter lowCut_;
  std::vector<DelayLine> diffusers_{2, DelayLine(1024)};
  std::vector<DelayLine> lines_{8, DelayLine(4096)};
  std::array<float, 8> dulled_{};
};

/// It crosses from side to side, and grows duller each time.
class Echo {
 public:
  /// A new delay is faded to.
  void add(const Block& sent, double seconds, Stereo& mix);

 private:
  DelayLine left_{65536};
  DelayLine right_{65536};
  std::size_t delay_ = 1;
  double gain_ = 0;
  float dulled_ = 0;
};

/// Looks a block ahead, so it turns the sound down before a peak rather than clip it.
class Limiter {
 public:
  static constexpr float ceiling = 0.89F;  ///< -1 dB.

  /// Returns the block before this one.
  Stereo pass(const Stereo& next);

 private:
  Stereo waiting_;
  double allowed_ = 1;  ///< For that block.
  double gain_ = 1;
};

}  // namespace heartline
