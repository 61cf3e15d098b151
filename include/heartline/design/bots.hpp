// Bots play with the player's buttons and nothing else.
#pragma once

#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// Takes no hit and every coin wherever the chart allows it, with as much room as it can get.
std::vector<Input> perfectInputs(const Chart& chart);

}  // namespace heartline
