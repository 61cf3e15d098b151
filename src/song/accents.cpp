#include "accents.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

/// The mean of all within `reach` of each.
Signal smoothed(const Signal& signal, std::ptrdiff_t reach) {
  std::vector<double> sums{0};
  for (const float value : signal) sums.push_back(sums.back() + value);
  Signal means(signal.size());
  for (std::ptrdiff_t i = 0; i < std::ssize(signal); ++i) {
    const std::ptrdiff_t from = std::max<std::ptrdiff_t>(0, i - reach);
    const std::ptrdiff_t to = std::min(std::ssize(signal), i + reach + 1);
    means[i] = static_cast<float>((sums[to] - sums[from]) / static_cast<double>(to - from));
  }
  return means;
}

float spreadOf(const Signal& signal) {
  const double power = std::inner_product(signal.begin(), signal.end(), signal.begin(), 1e-20);
  return static_cast<float>(std::sqrt(power / static_cast<double>(signal.size())));
}

Signal standardised(Signal signal) {
  constexpr int reach = 3 * Spectra::bandRate;
  const Signal means = smoothed(signal, reach);
  Signal squares(signal.size());
  for (std::size_t i = 0; i < signal.size(); ++i) {
    signal[i] -= means[i];
    squares[i] = signal[i] * signal[i];
  }
  squares = smoothed(squares, reach);
  const float floor = 0.1F * spreadOf(signal);  // Or the hiss in a pause would count as music.
  for (std::size_t i = 0; i < signal.size(); ++i) signal[i] /= std::sqrt(squares[i]) + floor;
  return signal;
}

Signal onsetsBetween(const Spectra& spectra, double low, double high) {
  constexpr std::size_t lag = 2;
  Signal rises(spectra.bands.size());
  for (int band = 0; band < Spectra::bandCount; ++band) {
    if (Spectra::edgeOf(band) < low || Spectra::edgeOf(band) >= high) continue;
    for (std::size_t i = lag; i < rises.size(); ++i)
      rises[i] += std::max(
          0.0F, std::sqrt(spectra.bands[i][band]) - std::sqrt(spectra.bands[i - lag][band]));
  }
  return standardised(std::move(rises));
}

/// How far the notes of the next second differ from those of the last, where that comes to a peak.
Signal harmonyChanges(const Spectra& spectra) {
  constexpr std::ptrdiff_t reach = Spectra::noteRate;
  const std::ptrdiff_t count = std::ssize(spectra.notes);
  const auto heard = [&](std::ptrdiff_t frame, int note) -> double {
    return frame < 0 || frame >= count ? 0 : std::sqrt(spectra.notes[frame][note]);
  };
  std::array<double, Spectra::noteCount> before{};
  std::array<double, Spectra::noteCount> after{};
  const auto dot = [](const auto& a, const auto& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 1e-12);
  };
  Signal changes;
  for (std::ptrdiff_t frame = -reach; frame < count; ++frame) {
    for (int note = 0; note < Spectra::noteCount; ++note) {
      const double crossing = heard(frame - 1, note);
      before.at(note) += crossing - heard(frame - 1 - reach, note);
      after.at(note) += heard(frame - 1 + reach, note) - crossing;
    }
    if (frame < 0) continue;
    const double alike = dot(before, after) / std::sqrt(dot(before, before) * dot(after, after));
    const auto change = static_cast<float>(std::sqrt(std::max(0.0, 1 - alike)));
    // Two band frames go to a note frame.
    if (frame > 0) changes.push_back((changes.back() + change) / 2);
    changes.push_back(change);
  }
  changes.resize(spectra.bands.size(), changes.back());
  const Signal around = smoothed(changes, Spectra::bandRate / 4);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const float peak = std::max(0.0F, changes[i] - around[i]);
    changes[i] = peak * peak;
  }
  return standardised(std::move(changes));
}

}  // namespace

Accents accentsOf(const Spectra& spectra) {
  Accents accents{{onsetsBetween(spectra, 0, 260), onsetsBetween(spectra, 900, 4000),
                   onsetsBetween(spectra, 4000, HUGE_VAL), onsetsBetween(spectra, 0, 110),
                   onsetsBetween(spectra, 0, HUGE_VAL)},
                  harmonyChanges(spectra)};
  checkpoint();
  constexpr std::array weights{0.7F, 0.25F, 0.25F};  // Against 1 for the harmony.
  Signal& stress = accents.stress;
  for (std::size_t part = 0; part < weights.size(); ++part) {
    for (std::size_t i = 0; i < stress.size(); ++i)
      stress[i] += weights.at(part) * accents.onsets.at(part)[i];
  }
  // Players are seldom together to a hundredth of a second.
  for (int pass = 0; pass < 3; ++pass) stress = smoothed(stress, 1);
  for (Signal& onsets : accents.onsets) onsets = smoothed(onsets, 1);
  const float spread = spreadOf(stress);
  for (float& value : stress) value /= spread;
  return accents;
}

}  // namespace heartline
