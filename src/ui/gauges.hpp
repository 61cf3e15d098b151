// The HUD's instruments.
#pragma once

#include <algorithm>

#include "heartline/course/ride.hpp"
#include "heartline/modes/coach.hpp"
#include "heartline/sim/session.hpp"
#include "heartline/ui/canvas.hpp"

namespace heartline {

/// From the window's edge to the HUD.
inline constexpr double hudMargin = 26;

/// The force that presses the rider into the seat, round the speed.
void drawForceDial(const Canvas& canvas, const Vec2& centre, const Ride& ride,
                   const Moment& moment);

/// The multiplier, in a ring that fills on the way to the next.
void drawMultiplier(const Canvas& canvas, const Vec2& centre, const RunState& state,
                    int chainLength);

/// A heart with a dark edge. An empty one is dark within.
void drawHeartIcon(const Canvas& canvas, const Vec2& centre, double radius, bool full);

/// It leaps to 1 twice a second, too slowly to count as flashing, while a Heartbeat is ready or on.
double heartPulseAt(const Moment& moment);

/// A lesson fades in as time slows for it.
inline double lessonOpacityOf(const Coach& coach) {
  return std::min(1.0, 1.4 * (1 - coach.pace));
}

/// A beat for each Perfect that fills the meter, lit for `share` of its length.
void drawPulseTrace(const Canvas& canvas, const Rect& rect, double share, Ink lit);

}  // namespace heartline
