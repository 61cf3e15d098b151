// What the parts of the synthesiser share. Sound is made a block at a time, and whatever changes
// slowly is worked out once a block.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "heartline/song/recording.hpp"
#include "heartline/track/geometry.hpp"

namespace heartline {

inline constexpr int blockSize = 32;
inline constexpr double blockSeconds = 1.0 * blockSize / sampleRate;

using Block = std::array<float, blockSize>;

struct Stereo {
  Block left{};
  Block right{};

  void add(const Block& mono, float toLeft, float toRight) {
    for (int i = 0; i < blockSize; ++i) {
      left[i] += toLeft * mono[i];
      right[i] += toRight * mono[i];
    }
  }
  /// At a gain that moves evenly through the block, since a step would click.
  void add(const Stereo& other, double from, double to) {
    const auto start = static_cast<float>(from);
    const auto step = static_cast<float>((to - from) / blockSize);
    for (int i = 0; i < blockSize; ++i) {
      const float gain = start + step * static_cast<float>(i + 1);
      left[i] += gain * other.left[i];
      right[i] += gain * other.right[i];
    }
  }
};

/// Added where a signal could die away into denormal numbers, which are very slow.
inline constexpr float dust = 1e-15F;

inline double hertzOf(double pitch) {
  return 440 * std::exp2((pitch - 69) / 12);
}

/// Within 0.1% of sin(2 pi turns), at a fraction of its cost. `turns` is above -8.
inline float sine(float turns) {
  const float x = 2 * (turns - static_cast<float>(static_cast<int>(turns + 8.5F) - 8));
  const float rough = 4 * x * (1 - std::abs(x));
  return rough * (0.775F + 0.225F * std::abs(rough));
}

/// Moves a block's worth towards the target, and returns where it was.
inline double glide(double& value, double target, double seconds) {
  const double before = value;
  value += (target + dust - value) * blockSeconds / seconds;
  return before;
}

class Hiss {
 public:
  explicit Hiss(std::uint32_t seed = 1) : state_(seed * 2'654'435'761U) {}

  /// From -1 to 1.
  float next() {
    state_ = state_ * 1'664'525U + 1'013'904'223U;
    return static_cast<float>(static_cast<std::int32_t>(state_)) / 2'147'483'648.0F;
  }
  Block block() {
    Block samples;
    for (float& sample : samples) sample = next();
    return samples;
  }

 private:
  std::uint32_t state_;
};

enum class Passes { Low, Band, High };

/// A state-variable filter with trapezoidal steps, which is stable however fast it is swept.
class Filter {
 public:
  /// `damping` is 1.4 for a plain slope, and less for a ring.
  void pass(Block& samples, Passes passes, double hertz, double damping) {
    const auto g = static_cast<float>(std::tan(pi * std::clamp(hertz, 10.0, 21e3) / sampleRate));
    const auto k = static_cast<float>(damping);
    // Spelt out so that each sample waits on few steps of the last.
    const float a = 1 / (1 + g * (g + k));
    const float b = g * a;
    const float c = g * b;
    float bandState = band_ + dust;
    float lowState = low_ + dust;
    for (float& sample : samples) {
      const float rise = sample - lowState;
      const float band = a * bandState + b * rise;
      const float low = (lowState + b * bandState) + c * rise;
      bandState = (2 * a - 1) * bandState + 2 * b * rise;
      lowState = 2 * low - lowState;
      const float rest = passes == Passes::Band ? k * band : sample - k * band - low;
      sample = passes == Passes::Low ? low : rest;
    }
    band_ = bandState;
    low_ = lowState;
  }

 private:
  float band_ = 0;
  float low_ = 0;
};

}  // namespace heartline
