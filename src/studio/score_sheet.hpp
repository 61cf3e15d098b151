// What the rules make of a ride, for the timeline and the viewport to show.
#pragma once

#include <vector>

#include "heartline/sim/chart.hpp"

namespace heartline {

struct ScoreSheet {
  Chart chart{};
  BeatGrid beats{120};
  /// The par run, as metres along, metres to the right and metres above the rails. It comes later
  /// than the rest, and only when it is wanted.
  std::vector<Vec3> par{};
};

std::vector<Vec3> parLineOf(const Ride& ride);

/// A jump from that distance, as metres along and above the rails. Empty under rules 1.
std::vector<Vec2> jumpFrom(const Ride& ride, const Chart& chart, double at);

/// The distance at which the cart is on that beat, which may be a half.
double placeOfBeat(const Ride& ride, const BeatGrid& beats, double beat);
double beatAt(const Ride& ride, const BeatGrid& beats, double distance);

}  // namespace heartline
