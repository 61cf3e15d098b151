// A song as an ear takes it in: how strong each band and each note is, from moment to moment.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace heartline {

struct Spectra {
  static constexpr int bandRate = 100;  ///< A second.
  static constexpr int noteRate = 50;
  static constexpr int lowestNote = 36;  ///< MIDI.
  static constexpr int noteCount = 60;
  static constexpr int bandCount = 66;

  /// The frequency at which a band starts, in hertz.
  static double edgeOf(int band);

  // Both hold amplitudes, with 1 for full scale.
  std::vector<std::array<float, bandCount>> bands;  ///< Sharp in time, for onsets.
  std::vector<std::array<float, noteCount>> notes;  ///< Sharp in pitch, for harmony.
  double width = 1;  ///< The power of the two sides, over that of the mix that is analysed.
};

/// Of a Recording's samples.
Spectra spectraOf(std::span<const std::int16_t> samples);

}  // namespace heartline
