// A ride as the rules see it: objects by tick, in integers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/sim/forces.hpp"

namespace heartline {

/// How many objects the cart can be passing at once: the bits of RunState::settled.
inline constexpr int maxObjectsAtOnce = 64;

/// A hazard across its lanes, or a single pick-up.
struct ChartObject {
  ObjectKind kind = ObjectKind::Coin;
  LaneSet lanes{};
  int enter = 0;   ///< The first and last ticks in which the car sweeps through its hit box.
  int leave = 0;   ///< Never before `enter`, so no speed tunnels through.
  int source = 0;  ///< For `objectAt`.
  Height height = Height::Middle;
  int closesSet = 0;  ///< For the last ring of a set, how many the set has.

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

  // From rules 2 on.
  std::vector<std::uint8_t> hang{};  ///< For each tick, the ticks that a jump begun on it lasts.
  std::vector<Mark> marks{};
  int chainLength = 5;  ///< Coins in a row that raise the multiplier.

  bool noFail = false;  ///< The run goes on with no lives left.

  bool operator==(const Chart&) const = default;
};

/// Leaves out the objects that the cart never reaches.
Chart chartOf(const Ride& ride);
/// The same, but with nothing that follows from the forces, which take far longer.
Chart objectsChartOf(const Ride& ride);

/// The course's object as the cart meets it, across all its lanes.
ChartObject charted(const Ride& ride, const CourseObject& object);

/// The first and the last tick from which a jump clears a hazard.
struct TakeOff {
  int first;
  int last;
};
/// None if the force there is too much for it.
std::optional<TakeOff> takeOffFor(const Chart& chart, const ChartObject& hazard);

/// The index of the first object that the cart meets while maxObjectsAtOnce others are in play.
std::optional<std::size_t> firstCrowded(const Chart& chart);

int countOf(const Chart& chart, ObjectKind kind);

/// The same chart with no objects but its hazards, and its coins if asked.
Chart stripped(Chart chart, bool keepCoins);

/// The same chart with each hazard starting `ticks` sooner and ending `ticks` later.
Chart withSlack(Chart chart, int ticks);

}  // namespace heartline
