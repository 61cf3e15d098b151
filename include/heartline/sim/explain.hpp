// Why a hit happened.
#pragma once

#include <span>
#include <string>

#include "heartline/sim/step.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

struct Hit {
  ChartObject hazard;
  RunState state;  ///< In the tick that struck it.
};

/// `inputs` run from tick 0 and may go on past the hit, so that a press just too late is seen.
Sentence mistakeOf(const Hit& hit, std::span<const Input> inputs);

inline std::string explain(const Hit& hit, std::span<const Input> inputs) {
  return inWords(mistakeOf(hit, inputs));
}

}  // namespace heartline
