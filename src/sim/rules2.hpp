#pragma once

#include "heartline/sim/step.hpp"

namespace heartline::rules2 {

Stepped step(const Chart& chart, const RunState& state, Input input);

}  // namespace heartline::rules2
