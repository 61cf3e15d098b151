#include "heartline/track/portable.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "heartline/track/geometry.hpp"

namespace heartline::portable {
namespace {

constexpr auto overFactorial = [] {
  std::array<double, 20> values{1};
  double factorial = 1;
  for (std::size_t n = 1; n < values.size(); ++n) {
    factorial *= static_cast<double>(n);
    values[n] = 1 / factorial;
  }
  return values;
}();

/// 1/first! + x/(first + stride)! + x^2/(first + 2 stride)! + ...
double taylorSeries(double x, int first, int stride) {
  double sum = 0;
  for (int n = first + 16; n >= first; n -= stride) sum = overFactorial[n] + x * sum;
  return sum;
}

/// 1 + x/3 + x^2/5 + ..., for x within 0.04.
double oddSeries(double x) {
  double sum = 0;
  for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n + x * sum;
  return sum;
}

/// The sine of the angle plus that many right angles.
double turnedSine(double angle, int quarters) {
  // A right angle in two parts. The first is short enough for its multiples to be exact.
  constexpr double coarse = 0x1.921fb544p0;
  constexpr double fine = 0x1.0b4611a626331p-34;
  const double turns = std::floor(angle * (2 / pi) + 0.5);
  const double x = angle - turns * coarse - turns * fine;
  const auto quadrant = static_cast<unsigned>(std::llround(turns) + quarters);
  const double value = quadrant % 2 == 0 ? x - x * x * x * taylorSeries(-x * x, 3, 2)
                                         : 1 - x * x * taylorSeries(-x * x, 2, 2);
  return quadrant % 4 < 2 ? value : -value;
}

double logarithm(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(value / std::numbers::sqrt2, &exponent) * std::numbers::sqrt2;
  const double x = (mantissa - 1) / (mantissa + 1);
  return exponent * std::numbers::ln2 + 2 * x * oddSeries(x * x);
}

}  // namespace

double sin(double angle) {
  return turnedSine(angle, 0);
}

double cos(double angle) {
  return turnedSine(angle, 1);
}

double tan(double angle) {
  return sin(angle) / cos(angle);
}

double atan(double slope) {
  const bool steep = std::abs(slope) > 1;
  double x = steep ? 1 / slope : slope;
  for (int halving = 0; halving < 2; ++halving) x /= 1 + std::sqrt(1 + x * x);
  const double angle = 4 * x * oddSeries(-x * x);
  return steep ? std::copysign(pi / 2, slope) - angle : angle;
}

double atan2(double y, double x) {
  const double angle = y == 0 ? y : atan(y / std::abs(x));
  return std::signbit(x) ? std::copysign(pi, y) - angle : angle;
}

double exp(double power) {
  constexpr double farthest = 750;  // Past this a double holds only 0 or infinity.
  power = std::clamp(power, -farthest, farthest);
  const double doublings = std::round(power / std::numbers::ln2);
  return std::ldexp(taylorSeries(power - doublings * std::numbers::ln2, 0, 1),
                    static_cast<int>(doublings));
}

double pow(double base, double power) {
  return base == 0 || base == 1 ? base : exp(power * logarithm(base));
}

}  // namespace heartline::portable
