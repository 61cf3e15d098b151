// A ride as the rules see it: objects by tick, in integers.
#pragma once

#include <vector>

#include "heartline/course/ride.hpp"

namespace heartline {

/// How many objects the cart can be passing at once: the bits of RunState::settled.
inline constexpr int maxObjectsAtOnce = 64;

/// A hazard across its lanes, or a single pick-up.
struct ChartObject {
  ObjectKind kind = ObjectKind::Coin;
  LaneSet lanes{};
  int enter = 0;   ///< The first and last ticks in which the car sweeps through its hit box.
  int leave = 0;   ///< Never before `enter`, so no speed tunnels through.
  int source = 0;  ///< Its index among the course's objects.

  bool operator==(const ChartObject&) const = default;
};

/// Airtime or an inversion: the ticks in which raised hands score.
struct Thrill {
  int first = 0;
  int last = 0;

  bool operator==(const Thrill&) const = default;
};

struct Chart {
  std::vector<ChartObject> objects;  ///< In order of `enter`.
  int lastTick = 0;
  bool arrives = true;            ///< False when the cart stops short of the finish gate.
  std::vector<Thrill> thrills{};  ///< In order.
  int rules = 1;                  ///< The version that it plays by.

  bool operator==(const Chart&) const = default;
};

/// Leaves out the objects that the cart never reaches.
Chart chartOf(const Ride& ride);

/// The index of the first object that the cart meets while maxObjectsAtOnce others are in play.
std::optional<std::size_t> firstCrowded(const Chart& chart);

int countOf(const Chart& chart, ObjectKind kind);

/// The same chart with no objects but its hazards, and its coins if asked.
Chart stripped(Chart chart, bool keepCoins);

/// The same chart with each hazard starting `ticks` sooner and ending `ticks` later.
Chart withSlack(Chart chart, int ticks);

}  // namespace heartline
