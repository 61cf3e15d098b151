// Party: a car each on one train, a score each, and a cup's standings.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "heartline/modes/play.hpp"
#include "heartline/player/settings.hpp"

namespace heartline {

struct Member {
  std::string name;
  int colour = 0;               ///< Of `partyColours`.
  std::optional<int> source{};  ///< Of their input. A bot has none.
  int points = 0;               ///< In the cup so far.
  std::int64_t total = 0;       ///< Their scores in it, which settle a tie.
};

/// They differ in lightness too, and none is a hazard's.
inline constexpr std::array<Livery, 6> partyColours{{{"Yellow", 0xffd21f, 0},
                                                     {"Blue", 0x3d7bff, 0},
                                                     {"Pink", 0xff6fb5, 0},
                                                     {"Green", 0x3fc94a, 0},
                                                     {"White", 0xf2f0ea, 0},
                                                     {"Orange", 0xff7a2e, 0}}};

struct Party {
  std::vector<Member> members;
  std::string title{};
  std::vector<std::string> rides{};  ///< One, or a cup's: shipped ids or files. Empty is the Daily.
  int round = 0;
  int ridden = 0;  ///< Rides so far, over all its cups.

  bool isCup() const { return rides.size() > 1; }
  bool onLastRide() const { return round + 1 == std::ssize(rides); }
  /// From 0 at the back of the train. All move up by one for each ride.
  int seatOf(int member) const { return (member + ridden) % static_cast<int>(members.size()); }
};

/// Metres from one car to the next.
inline constexpr double carPitch = 2.9;

/// A play for each member, in which nobody can be out. A bot's has its pilot.
std::vector<Play> playsFor(const Party& party, const Ride& ride);

/// The train keeps the ride's own time at its last car. This brings a car that many seats ahead up
/// to it, after that car has let `seconds` pass, of which it waited for `waited`.
void keepAhead(Session& car, const Session& last, const Motion& motion, int seat, double seconds,
               double waited);

/// The car's moment, held to its place in a train of that many.
Moment momentInTrain(const Session& car, const Session& last, const Ride& ride, int seat, int cars);

/// What is earned with no lives left counts half.
std::int64_t partyScoreOf(const Session& session);

/// The most that one deed earned.
struct Highlight {
  std::string deed;
  int points = 0;
};
Highlight highlightOf(const Session& session);

/// From 0 for the highest. Equals share the better place.
int placeAmong(std::span<const std::int64_t> scores, std::int64_t score);

inline constexpr std::array<int, mostPlayers> cupPoints{5, 3, 2, 1};
/// One score for each member.
void award(Party& party, std::span<const std::int64_t> scores);

/// On to the next ride, or after the last to the first again, with no points.
Party nextRound(Party party);

/// A figure for each member, by which the cup ranks them.
std::vector<std::int64_t> standingsOf(const Party& party);

/// A hazard that the track or the land hides for some of the first car's warning time. The proof is
/// of one car's, and the first of a train gets there sooner.
struct Beacon {
  ChartObject hazard;
  int from;  ///< The last car's ticks between which it needs pointing out.
  int to;
};
std::vector<Beacon> beaconsFor(const Ride& ride, const Chart& chart, int cars);

/// The last car's tick in which the first of that many reaches the place of `tick`.
int tickOfFirstCar(const Motion& motion, int tick, int cars);

}  // namespace heartline
