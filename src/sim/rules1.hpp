#pragma once

#include "heartline/sim/step.hpp"

namespace heartline::rules1 {

Stepped step(const Chart& chart, const RunState& state, Input input);
bool touches(const RunState& state, const ChartObject& object);

// What later rules keep.

/// Whether the car is within `reach` ticks of sideways travel of one of the lanes.
bool overLanes(const RunState& state, LaneSet lanes, int reach);
/// The reach at which the car touches that kind.
int reachAcross(ObjectKind kind);
/// Whether the rider has ducked low enough to go under that kind.
bool passesUnder(const RunState& state, ObjectKind kind);
/// Ends the run if it is over, and adds the tick's points to the score.
void endTick(const Chart& chart, RunState& run, Points& points);
/// Costs the shield or a life, unless the car is safe.
void strike(RunState& state, Events& events);

}  // namespace heartline::rules1
