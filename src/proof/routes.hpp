// What the bots share in turning a route into a ride.
#pragma once

#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

/// As `withSlack`. Under rules 2 a hazard gets less where its jump, or the hazards beside it, leave
/// no room for that much.
Chart withRoom(const Chart& chart, int ticks);

/// Under rules 1: wherever that scores and no duck is near.
void raiseHands(const Chart& chart, std::vector<Input>& inputs);

}  // namespace heartline
