// Bots play with the player's buttons and nothing else.
#pragma once

#include <span>
#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// Takes no hit and every coin wherever the chart allows it, with as much room as it can get.
std::vector<Input> perfectInputs(const Chart& chart);

/// The input of the tick after `tick`. Past the end of the list no button is down.
Input inputAfter(std::span<const Input> inputs, int tick);

/// The state in which a run with those inputs ends.
RunState playThrough(const Chart& chart, std::span<const Input> inputs);

}  // namespace heartline
