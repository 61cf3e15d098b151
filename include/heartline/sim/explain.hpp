// Why a hit happened, in a player's words.
#pragma once

#include <span>
#include <string>

#include "heartline/sim/step.hpp"

namespace heartline {

struct Hit {
  ChartObject hazard;
  RunState state;  ///< In the tick that struck it.
};

/// `inputs` run from tick 0 and may go on past the hit, so that a press just too late is seen.
std::string explain(const Hit& hit, std::span<const Input> inputs);

}  // namespace heartline
