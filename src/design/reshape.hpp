// Changes to a trace's line that make a coaster of it.
#pragma once

#include <optional>

#include "heartline/course/trace.hpp"

namespace heartline {

Trace scaled(Trace trace, double factor);

/// The factor that gives a trace without units a coaster's length and bends.
double coasterScaleOf(const Trace& trace);

/// Closes a trace that ends within a step of its start.
Trace closedIfTouching(Trace trace);

/// Closes a trace that stops a transfer track short of its start, and returns the gap's length.
std::optional<double> bridgeGap(Trace& trace);

/// The same line as a Catmull-Rom curve through evenly spaced points.
Trace respaced(const Trace& trace, double spacing);

/// Turns a circuit round, if its station is far from its first point. Returns whether it did.
bool startAtStation(Trace& trace);

/// Rounds off bends too tight for a cart. Returns the farthest that any point moved.
double easeBends(Trace& trace);

inline constexpr double pushStep = 0.2;  ///< Metres.

/// Bows the track apart, a little, at two distances where it meets itself. The trace is evenly
/// spaced.
void pushApart(Trace& trace, const Curve& curve, double first, double second);

}  // namespace heartline
