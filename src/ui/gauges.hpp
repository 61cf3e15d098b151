// The HUD's instruments.
#pragma once

#include "heartline/course/ride.hpp"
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

/// A beat for each Perfect that fills the meter, lit for `share` of its length.
void drawPulseTrace(const Canvas& canvas, const Rect& rect, double share, Ink lit);

}  // namespace heartline
