// Ride physics. A rider cannot control the speed, so the whole timeline is known in advance.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "heartline/track/curve.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

inline constexpr int ticksPerSecond = 120;
inline constexpr int maxRideTicks = 6 * 3600 * ticksPerSecond;

inline constexpr double secondsOf(double ticks) {
  return ticks / ticksPerSecond;
}

struct Physics {
  double gravity = 9.80665;
  double friction = 0.021;  ///< A share of the cart's weight.
  double drag = 1e-4;       ///< Per metre.
  double startSpeed = 12;

  bool operator==(const Physics&) const = default;
};

enum class SectionKind {
  Lift,    ///< A chain: catches a cart that is slower than `speed`.
  Launch,  ///< Pushes evenly, so that the cart leaves at `speed` or faster.
  Brake,   ///< Slows evenly, so that the cart leaves at `speed` or slower.
  Narrow,  ///< No drive: the lanes merge and the track is a real coaster's width.
  Tunnel,  ///< No drive: the track is enclosed.
  Gap,     ///< No drive: all of the track is missing, and must be jumped. From rules 2 on.
};

inline constexpr Names<SectionKind, 6> sectionKinds{{{SectionKind::Lift, "lift"},
                                                     {SectionKind::Launch, "launch"},
                                                     {SectionKind::Brake, "brake"},
                                                     {SectionKind::Narrow, "narrow"},
                                                     {SectionKind::Tunnel, "tunnel"},
                                                     {SectionKind::Gap, "gap"}}};

struct Section {
  SectionKind kind = SectionKind::Lift;
  double from = 0;
  double to = 0;
  double speed = 0;
  bool ofPiece = false;  ///< A piece has made it, so no file holds it.

  bool drives() const { return kind < SectionKind::Narrow; }
  /// Drives are all of one sort. Sections of one sort may not overlap.
  SectionKind sort() const { return drives() ? SectionKind::Lift : kind; }
  bool operator==(const Section&) const = default;
};

inline constexpr double maxSpeed = 200;
inline constexpr double chainPull = 8;  ///< m/s^2: how briskly a lift brings a cart to its speed.

/// The indices of two sections of one sort that share track, the earlier first.
std::optional<std::array<std::size_t, 2>> overlapAmong(std::span<const Section> sections);

struct CartState {
  double distance = 0;
  double velocity = 0;
  double acceleration = 0;  ///< Along the track.
};

/// The cart `seconds` later, by one step of semi-implicit Euler. `slope` is forward.y, and `drive`
/// the section under the cart, if any. The cart may roll backwards.
CartState advanceCart(const CartState& cart, double slope, const Physics& physics,
                      const Section* drive, double seconds);

/// The same law by distance, for planning a track that is not there yet: what coasting over a short
/// length does to the square of the speed.
struct Coast {
  double kept;
  double lost;

  double after(double squared) const { return squared * kept - lost; }
  double before(double squared) const { return (squared + lost) / kept; }
};
Coast coastOver(const Physics& physics, double length, double rise);

/// The squared speed under a drive that the cart entered at `entry`, `share` of the way through it.
/// `coasting` is what it would be with no drive.
double drivenSquared(const Section& drive, double coasting, double entry, double share);

enum class Ending { Arrived, Stalled, RolledBack, TimedOut };

struct Motion {
  std::vector<CartState> ticks;  ///< From tick 0 to the one that arrives or stops. Never empty.
  Ending ending = Ending::Arrived;

  int lastTick() const { return static_cast<int>(ticks.size()) - 1; }
  double duration() const { return secondsOf(lastTick()); }
};

/// One lap, or one run from end to end. Drive sections must not overlap.
Motion simulate(const Curve& curve, const Physics& physics, std::span<const Section> sections);

/// The cart between two ticks.
CartState cartAt(const Motion& motion, double tick);

/// The first tick at or past `distance`, or the last tick if the cart never gets there.
int tickAt(const Motion& motion, double distance);

/// The speed in that tick.
double speedAt(const Motion& motion, double distance);

}  // namespace heartline
