#include "heartline/player/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/player/settings.hpp"

namespace heartline {

void Calibration::tap(double at) {
  constexpr double middle = (leastLatency + mostLatency) / 2;
  taps.push_back(middle + std::remainder(at - middle, period));
}

std::optional<double> Calibration::latency() const {
  constexpr int settlingIn = 4;
  std::vector<double> kept(taps.begin() + settlingIn, taps.end());
  std::sort(kept.begin(), kept.end());
  // One slip either way does not count.
  if (kept[kept.size() - 2] - kept[1] > 0.12) return std::nullopt;
  const double median = (kept[kept.size() / 2] + kept[(kept.size() - 1) / 2]) / 2;
  return std::clamp(roundedTo(median, 200), leastLatency, mostLatency);
}

}  // namespace heartline
