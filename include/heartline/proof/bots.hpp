// Bots play with the player's buttons and nothing else.
#pragma once

#include <cstdint>
#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// Takes no hit and every coin wherever the chart allows it, with as much room as it can get. Under
/// rules 1 it raises its hands wherever they score. Under rules 2 it keeps to the safe line: it
/// goes for no moment, ring or gem, and never spends the Heartbeat.
std::vector<Input> perfectInputs(const Chart& chart);

/// Knows an object only once it is in view, reacts after 400 ms (give or take 60), and mistimes its
/// presses by about 30 ms. Under rules 2 it goes for most moments and some gems.
std::vector<Input> humanInputs(const Ride& ride, const Chart& chart, std::uint64_t seed);

/// Whether a player who presses nothing, or holds any one key, is out before the finish.
bool losesWithoutSkill(const Chart& chart);

}  // namespace heartline
