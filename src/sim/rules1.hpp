#pragma once

#include "heartline/sim/step.hpp"

namespace heartline::rules1 {

Stepped step(const Chart& chart, const RunState& state, Input input);
bool touches(const RunState& state, const ChartObject& object);

}  // namespace heartline::rules1
