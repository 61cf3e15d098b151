// Finds the beats: the one chain of them, through the whole song, that best joins its accents while
// changing its tempo least.
#pragma once

#include "accents.hpp"

namespace heartline {

struct Pulse {
  std::vector<double> beats;  ///< In seconds, from end to end, through any silence.
  double clarity;             ///< How far the onsets repeat from beat to beat, up to 1.
};

Pulse pulseOf(const Accents& accents);

}  // namespace heartline
