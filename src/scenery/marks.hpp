// What rules 2 paints on the track as the ride goes.
#pragma once

#include "heartline/scenery/scene.hpp"

namespace heartline {

/// Whether a hole or a gap has taken that lane away, at that tick.
bool isOverHole(const Chart& chart, int tick, int lane);

/// The marks of the moments between two ticks.
void drawMarks(const Pen& world, const Scene& scene, int firstTick, int lastTick);

/// The Heartbeat's light, across each hole and gap between two distances that it will last for.
void drawBridges(const Pen& world, const Scene& scene, double from, double to);

/// As a hazard passes close by, up to 1 if it is on the right and -1 on the left.
double alarmAt(const Chart& chart, const Moment& moment);

}  // namespace heartline
