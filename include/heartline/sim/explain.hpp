// Why a hit happened.
#pragma once

#include <span>
#include <string>

#include "heartline/sim/step.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

struct Hit {
  ChartObject hazard;
  RunState state;                    ///< In the tick that struck it.
  std::optional<TakeOff> takeOff{};  ///< If a jump could have cleared it.
};

inline Hit hitOn(const Chart& chart, const ChartObject& hazard, const RunState& state) {
  return {hazard, state, isJumped(hazard.kind) ? takeOffFor(chart, hazard) : std::nullopt};
}

/// `inputs` run from tick 0 and may go on past the hit, so that a press just too late is seen.
Sentence mistakeOf(const Hit& hit, std::span<const Input> inputs);

/// What a moment is called as it comes.
Sentence titleOf(const Mark& mark);

/// To the nearest 10, and at least 10.
int millisecondsOf(int ticks);

inline std::string explain(const Hit& hit, std::span<const Input> inputs) {
  return inWords(mistakeOf(hit, inputs));
}

}  // namespace heartline
