// The signs of a beat. Each has a value for each of a song's band frames, in standard deviations
// from its neighbourhood, so a quiet verse counts as much as a loud chorus.
#pragma once

#include <vector>

#include "spectra.hpp"

namespace heartline {

using Signal = std::vector<float>;

struct Accents {
  /// Where notes start: in the bass's range, the tune's, the cymbals', the bass drum's and all.
  std::array<Signal, 5> onsets;
  /// How much each moment sounds like a beat. Onsets alone often prefer the off-beat, so it also
  /// counts where the harmony changes.
  Signal stress;
};

Accents accentsOf(const Spectra& spectra);

}  // namespace heartline
