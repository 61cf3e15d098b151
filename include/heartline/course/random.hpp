// Seeded numbers that are the same under every compiler, which <random>'s distributions are not.
#pragma once

#include <cstdint>

#include "heartline/track/geometry.hpp"

namespace heartline {

/// The SplitMix64 generator. Draw at most once among the arguments of a call or the operands of an
/// operator, since compilers take those in different orders. Braces keep their order.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// A stream of its own for each cell of a grid.
  static Random at(int column, int row, std::uint64_t salt);

  std::uint64_t next();
  /// From 0 up to, but not including, 1.
  double unit();
  double between(double low, double high) { return low + (high - low) * unit(); }
  /// From 0 to count - 1.
  int below(int count) { return static_cast<int>(unit() * count); }
  bool chance(double probability) { return unit() < probability; }

 private:
  std::uint64_t state_;
};

/// Smooth noise from -1 to 1, with features about `wavelength` across.
double noise(const Vec2& place, double wavelength, std::uint64_t salt);

}  // namespace heartline
