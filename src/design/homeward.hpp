// The way from the end of a track back to its start.
#pragma once

#include "heartline/design/elements.hpp"

namespace heartline {

inline constexpr int mostWaysHome = 6;

/// A turn, a straight and a turn, banked for that speed, which rise or fall all the way and end on
/// a level run. Throws Refusal if there is no way.
Stretch wayHome(const WayHome& home, const Joint& from, const Joint& to, double speed,
                double spacing);

/// The first of those circuits that is sound, with forces within their limits from that distance
/// on; or else the one with least. Throws Refusal if there are none.
Course soundestOf(std::span<const Course> offers, double from);

/// Metres of straight at its end, for the brakes.
inline constexpr double homeRun = 24;

}  // namespace heartline
