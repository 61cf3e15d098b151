// The units in which lengths and speeds are shown. Files and the rules always use metres.
#pragma once

namespace heartline {

struct Unit {
  double factor;  ///< How many make one of the game's own.
  const char* name;
};

struct Units {
  bool imperial = false;

  constexpr Unit length() const { return imperial ? Unit{1 / 0.3048, "ft"} : Unit{1, "m"}; }
  /// For a designer, and for a rider.
  constexpr Unit speed() const { return imperial ? Unit{1 / 0.44704, "mph"} : Unit{1, "m/s"}; }
  constexpr Unit roadSpeed() const { return imperial ? speed() : Unit{3.6, "km/h"}; }

  bool operator==(const Units&) const = default;
};

}  // namespace heartline
