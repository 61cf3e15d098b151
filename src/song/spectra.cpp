#include "spectra.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

#include <kiss_fftr.h>

#include "heartline/platform/job.hpp"
#include "heartline/song/recording.hpp"

namespace heartline {
namespace {

constexpr int windowSize = 1024;
constexpr int bandThinning = 2;  // Of the samples, so many become one.
constexpr int noteThinning = 8;

/// A bin each at first, and a semitone each once that is wider.
constexpr auto bandBins = [] {
  std::array<int, Spectra::bandCount + 1> bins{1};
  for (std::size_t i = 1; i < bins.size(); ++i)
    bins.at(i) = std::max(bins.at(i - 1) + 1, (bins.at(i - 1) * 1070 + 500) / 1000);
  return bins;
}();
static_assert(bandBins.back() <= windowSize / 2);

std::vector<int> noteBins() {
  std::vector<int> bins;
  for (int note = 0; note <= Spectra::noteCount; ++note) {
    const double hertz = 440 * std::exp2((Spectra::lowestNote + note - 69.5) / 12);
    bins.push_back(static_cast<int>(std::ceil(hertz * windowSize * noteThinning / sampleRate)));
  }
  return bins;
}

/// From 1 if the two sides are the same, to -1 if they would cancel.
double likenessOfSides(std::span<const std::int16_t> samples) {
  std::int64_t product = 0;
  std::int64_t power = 1;
  for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
    const std::int64_t left = samples[i];
    const std::int64_t right = samples[i + 1];
    product += 2 * left * right;
    power += left * left + right * right;
  }
  return static_cast<double>(product) / static_cast<double>(power);
}

/// The mean of both sides and of each run of samples. What that folds down is too faint to matter.
std::vector<float> monoOf(std::span<const std::int16_t> samples, int rightSign, int thinning) {
  const int run = 2 * thinning;
  std::vector<float> mono(samples.size() / run);
  for (std::size_t i = 0; i < mono.size(); ++i) {
    int sum = 0;
    for (std::size_t at = i * run; at < (i + 1) * run; at += 2)
      sum += samples[at] + rightSign * samples[at + 1];
    mono[i] = static_cast<float>(sum) / static_cast<float>(run * 32768);
  }
  return mono;
}

/// Each value is the strength of the bins from one edge to the next, in a window round its moment.
template <std::size_t Count>
std::vector<std::array<float, Count>> transformed(std::span<const float> mono, int hop,
                                                  std::span<const int> edges) {
  constexpr int size = windowSize;
  const std::unique_ptr<kiss_fftr_state, void (*)(void*)> plan(
      kiss_fftr_alloc(size, 0, nullptr, nullptr), std::free);
  std::vector<float> window(size);
  for (int i = 0; i < size; ++i)
    window[i] = static_cast<float>(2 * (1 - std::cos(2 * std::numbers::pi * i / size)) / size);
  std::vector<float> slice(size);
  std::vector<kiss_fft_cpx> bins(size / 2 + 1);
  std::vector<std::array<float, Count>> frames(mono.size() / hop);
  for (std::ptrdiff_t frame = 0; frame < std::ssize(frames); ++frame) {
    checkpoint(static_cast<double>(frame) / static_cast<double>(frames.size()));
    const std::ptrdiff_t first = frame * hop - size / 2;
    const std::ptrdiff_t end = std::min<std::ptrdiff_t>(size, std::ssize(mono) - first);
    std::fill(slice.begin(), slice.end(), 0.0F);
    for (auto i = std::max<std::ptrdiff_t>(0, -first); i < end; ++i)
      slice[i] = window[i] * mono[first + i];
    kiss_fftr(plan.get(), slice.data(), bins.data());
    for (std::size_t i = 0; i < Count; ++i) {
      float power = 0;
      for (int bin = edges[i]; bin < edges[i + 1]; ++bin)
        power += bins[bin].r * bins[bin].r + bins[bin].i * bins[bin].i;
      frames[frame][i] = std::sqrt(power);
    }
  }
  return frames;
}

}  // namespace

double Spectra::edgeOf(int band) {
  return 1.0 * bandBins.at(band) * sampleRate / bandThinning / windowSize;
}

Spectra spectraOf(std::span<const std::int16_t> samples) {
  const double likeness = likenessOfSides(samples);
  const int rightSign = likeness < -0.5 ? -1 : 1;  // One side was wired the wrong way round.
  Spectra spectra{{}, {}, 2 / (1 + rightSign * likeness)};
  inParallel(2, [&](int thread) {
    if (thread == 0) {
      spectra.bands =
          transformed<Spectra::bandCount>(monoOf(samples, rightSign, bandThinning),
                                          sampleRate / bandThinning / Spectra::bandRate, bandBins);
    } else {
      spectra.notes = transformed<Spectra::noteCount>(monoOf(samples, rightSign, noteThinning),
                                                      sampleRate / noteThinning / Spectra::noteRate,
                                                      noteBins());
    }
  });
  return spectra;
}

}  // namespace heartline
