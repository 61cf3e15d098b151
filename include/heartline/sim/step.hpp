// The rules. Players, bots and the solver all go through `step`, which uses integers only.
#pragma once

#include <cstdint>
#include <span>

#include "heartline/sim/chart.hpp"
#include "heartline/sim/tuning.hpp"

namespace heartline {

namespace rules {
/// The newest rules. A chart names those that it plays by, and no released version ever changes.
inline constexpr int version = newestRules;

inline constexpr int lives = 3;
inline constexpr int laneTicks = 14;  ///< The nearest whole number to 120 ms.
inline constexpr int duckTicks = 8;   ///< From seated to fully ducked.
inline constexpr int tapTicks = 60;   ///< The shortest duck.
inline constexpr int armTicks = 18;   ///< For the arms to go up, or to come down.
inline constexpr int safetyTicks = 180;
inline constexpr int magnetTicks = 720;

/// A dodge is late if the rider was still on course to hit the hazard this long before it, and had
/// kept still for `nerveTicks`. Wiggling never keeps still, so it earns nothing.
inline constexpr int lateTicks = 30;
inline constexpr int nerveTicks = 24;
inline constexpr int chainLength = 5;  ///< Under rules 2, the least. See Chart::chainLength.
inline constexpr int topMultiplier = 8;

// All but the last are multiplied.
inline constexpr int coinScore = traitsOf(ObjectKind::Coin).score;
inline constexpr int starScore = traitsOf(ObjectKind::Star).score;
inline constexpr int hazardScore = traitsOf(ObjectKind::Barrier).score;
inline constexpr int lateScore = 100;
inline constexpr int thrillScore = 1;   ///< A tick.
inline constexpr int lifeScore = 1000;  ///< For each life left at the finish gate.
}  // namespace rules

/// The player's buttons during one tick.
struct Input {
  int steer = 0;           ///< A press: -1 for left, 1 for right.
  bool duck = false;       ///< Held.
  bool raise = false;      ///< Held: hands up, which a duck overrules. Under rules 2 a press jumps.
  bool heartbeat = false;  ///< A press.

  bool operator==(const Input&) const = default;
};

enum class Outcome { Riding, Finished, OutOfLives, Stopped };

enum class Grade : std::uint8_t { None, Missed, Good, Perfect };

inline constexpr int longAgo = -10 * ticksPerSecond;

struct RunState {
  int tick = 0;
  Outcome outcome = Outcome::Riding;

  int lane = 0;    ///< Where the car is, or is heading.
  int slide = 0;   ///< Where it is, in ticks of travel from the middle.
  int crouch = 0;  ///< 0 seated, to rules::duckTicks.
  int tapLeft = 0;
  int arms = 0;  ///< 0 down, to rules::armTicks.
  int stillFor = rules::nerveTicks;
  bool duckHeld = false;
  bool shielded = false;

  int lives = rules::lives;
  int safeLeft = 0;
  int magnetLeft = 0;
  int hits = 0;
  int coins = 0;
  int stars = 0;
  int chain = 0;
  int multiplier = 1;
  std::int64_t score = 0;

  int nextThrill = 0;
  int firstInPlay = 0;        ///< Every object before this one is behind the car.
  std::uint64_t settled = 0;  ///< Bit i: object firstInPlay + i has had its effect.
  std::uint64_t dared = 0;    ///< Bit i: dodging that object will count as late.

  // From rules 2 on.
  int tookOff = longAgo;  ///< The first tick in the air, of the latest jump.
  int landsAt = longAgo;  ///< The first tick back on the track.
  int meter = 0;
  int heartbeatLeft = 0;
  int gems = 0;
  int rings = 0;
  int ringsInSet = 0;  ///< Taken so far, of the set at hand.
  int nextMark = 0;
  int perfects = 0;
  int goods = 0;
  Grade tuck = Grade::None;  ///< What the valley at hand will pay if the tuck is held.
  bool jumpHeld = false;
  bool jumpKept = false;  ///< Pressed just before landing.
  bool slammed = false;   ///< The latest jump was cut short.

  bool inAir() const { return tick < landsAt; }
  bool operator==(const RunState&) const = default;
};

/// Score, by what earned it.
struct Points {
  int coins = 0;
  int stars = 0;
  int dodges = 0;
  int lateDodges = 0;
  int thrills = 0;
  int lives = 0;
  int gems = 0;
  int rings = 0;
  int moments = 0;
  int heartbeat = 0;  ///< What it doubled, and what it shattered.

  int total() const {
    return coins + stars + dodges + lateDodges + thrills + lives + gems + rings + moments +
           heartbeat;
  }
};

/// What happened in one tick. Bit i of a mask stands for the chart's object `first + i`.
struct Events {
  int first = 0;
  std::uint64_t collected = 0;
  std::uint64_t struck = 0;  ///< Also while safe, when it costs nothing.
  std::uint64_t dodged = 0;
  std::uint64_t missed = 0;  ///< Pick-ups left behind.
  bool hurt = false;
  bool shieldBroke = false;
  Points points{};

  // From rules 2 on.
  std::uint64_t shattered = 0;  ///< Or bridged, by the Heartbeat.
  Grade grade = Grade::None;    ///< Of a try at a moment. A tuck that is let go is then Missed.
  int ticksLate = 0;            ///< Of that try's press.
  bool letGo = false;
  bool jumped = false;
  bool slammed = false;
  bool landed = false;
  bool ringSet = false;
  bool meterFilled = false;
  bool heartbeatBegan = false;
};

struct Stepped {
  RunState state;
  Events events;
};

/// One tick on, by the chart's rules. A run that has ended stays as it is.
Stepped step(const Chart& chart, const RunState& state, Input input);

/// Whether the car, as it is, would touch the object on reaching it. By rules 1.
bool touches(const RunState& state, const ChartObject& object);

/// The input of the tick after `tick`. Past the end of the list no button is down.
Input inputAfter(std::span<const Input> inputs, int tick);

/// The state in which a run with those inputs ends.
RunState playThrough(const Chart& chart, std::span<const Input> inputs);

/// Metres right of the middle lane, for the picture.
double lateralOf(const RunState& state);

}  // namespace heartline
