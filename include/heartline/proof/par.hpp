#pragma once

#include <cstdint>
#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// The run with the highest score that the solver finds. A better one may exist.
std::vector<Input> parInputs(const Chart& chart);

inline std::int64_t parOf(const Chart& chart) {
  return playThrough(chart, parInputs(chart)).score;
}

}  // namespace heartline
