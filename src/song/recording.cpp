#include "heartline/song/recording.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "decode.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"
#include "pulse.hpp"

namespace heartline {
namespace {

constexpr int framesInAStep = static_cast<int>(SongOutline::step * Spectra::bandRate + 0.01);

double meanOf(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The mean of `measure` over the bands and frames of each run of that many frames.
template <typename Measure>
std::vector<double> byRuns(const Spectra& spectra, int run, Measure measure) {
  std::vector<double> sums(spectra.bands.size() / run);
  for (std::size_t frame = 0; frame < sums.size() * run; ++frame) {
    for (int band = 0; band < Spectra::bandCount; ++band)
      sums[frame / run] += measure(band, spectra.bands[frame][band]) / run;
  }
  return sums;
}

/// In LUFS, near enough: weighted and gated as ITU-R BS.1770 has it.
double levelOf(const Spectra& spectra) {
  std::array<double, Spectra::bandCount> weights{};
  for (int band = 0; band < Spectra::bandCount; ++band) {
    const double squared = Spectra::edgeOf(band) * Spectra::edgeOf(band);
    const double bassCut = squared / (squared + 38 * 38);
    weights.at(band) = bassCut * bassCut * (1 + 1.5 * squared / (squared + 1700 * 1700)) / 1.5;
  }
  std::vector<double> powers = byRuns(spectra, 40, [&](int band, double amplitude) {
    return weights.at(band) * amplitude * amplitude;
  });
  const double gate = meanOf(powers) / 10;
  std::erase_if(powers, [&](double power) { return power < gate; });
  return 10 * std::log10(spectra.width * meanOf(powers) + 1e-20) - 0.7;
}

/// The key whose notes, weighted as Krumhansl and Kessler's listeners rated them, are most heard.
Key keyOf(const Spectra& spectra) {
  using Octave = std::array<double, 12>;
  constexpr Octave major{6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88};
  constexpr Octave minor{6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17};
  Octave heard{};
  for (const auto& notes : spectra.notes) {
    // The lowest octave is too blurred, and only what stands out is a note rather than a drum.
    for (int i = 12; i + 1 < Spectra::noteCount; ++i)
      heard.at(i % 12) += std::max(0.0F, notes.at(i) - std::max(notes.at(i - 1), notes.at(i + 1)));
  }
  const double mean = std::accumulate(heard.begin(), heard.end(), 0.0) / 12;
  Key best;
  double bestFit = 0;
  for (int i = 0; i < 24; ++i) {
    const Key key{54 + i / 2, i % 2 == 1};
    double fit = 0;
    for (int step = 0; step < 12; ++step)
      fit += (key.minor ? 1.09 * minor.at(step) : major.at(step)) *  // The minor's spread is less.
             (heard.at((key.root + step) % 12) - mean);
    if (fit > bestFit) std::tie(best, bestFit) = std::pair{key, fit};
  }
  return best;
}

/// Those from the first sound to the last, to a millisecond.
std::vector<double> soundingBeats(const std::vector<double>& beats,
                                  const std::vector<double>& loudness) {
  const auto sounds = [floor = 0.08 * meanOf(loudness)](double now) { return now > floor; };
  const auto timeOf = [&](auto place) {
    return SongOutline::step * static_cast<double>(place - loudness.begin());
  };
  const double first = timeOf(std::find_if(loudness.begin(), loudness.end(), sounds)) - 0.05;
  const double last = timeOf(std::find_if(loudness.rbegin(), loudness.rend(), sounds).base());
  std::vector<double> kept;
  for (const double beat : beats) {
    if (beat >= first && beat <= last) kept.push_back(roundedTo(beat, 1000));
  }
  return kept;
}

double tempoOf(const std::vector<double>& beats) {
  constexpr std::size_t bar = 4;
  std::vector<double> bars;
  for (std::size_t i = bar; i < beats.size(); ++i) bars.push_back(beats[i] - beats[i - bar]);
  std::sort(bars.begin(), bars.end());
  return roundedTo(60.0 * bar / bars[bars.size() / 2], 10);
}

}  // namespace

bool isSongFile(const std::filesystem::path& file) {
  constexpr std::array extensions{".mp3", ".ogg", ".oga", ".opus", ".flac", ".wav"};
  return std::count(extensions.begin(), extensions.end(), lowerCase(file.extension().string())) > 0;
}

Recording listenTo(const std::filesystem::path& file) {
  const auto inPart = [](double from, double to, auto work) {
    const JobPart part(from, to);
    return work();
  };
  Recording song = inPart(0, 0.6, [&] { return decoded(file); });
  SongOutline& outline = song.outline;
  if (outline.seconds < shortestSong - 0.1)
    throw FileError(file, 0,
                    fmt::format("it {} {:.1f} s, and a ride needs {} s of music",
                                song.cutOff ? "is cut off after" : "lasts only", outline.seconds,
                                shortestSong));
  const Spectra spectra = inPart(0.6, 0.8, [&] { return spectraOf(song.samples); });
  const double level = levelOf(spectra);
  if (level < -65) throw FileError(file, 0, "it is silent");
  song.gain = std::pow(10, std::min(24.0, songLoudness - level) / 20) / 32768;
  song.key = keyOf(spectra);
  outline.loudness = byRuns(spectra, framesInAStep,
                            [](int /*band*/, double amplitude) { return std::sqrt(amplitude); });
  const Pulse pulse = inPart(0.8, 1, [&] { return pulseOf(accentsOf(spectra)); });
  outline.beats = soundingBeats(pulse.beats, outline.loudness);
  if (outline.beats.size() < 8) throw FileError(file, 0, "it is silent but for a moment");
  song.tempo = tempoOf(outline.beats);
  song.steady = pulse.clarity > 0.15;
  return song;
}

}  // namespace heartline
