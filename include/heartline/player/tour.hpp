// The Tour's rides, their medals, and the order in which they open.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "heartline/player/profile.hpp"

namespace heartline {

struct TourRide {
  std::string id;
  std::string name;
  std::string signature;  ///< The element that it is known for.
  std::string lesson;
  int needs = 0;  ///< Medals, to open it.
  /// The least score for each medal. All need a finish, and the first needs nothing else.
  std::array<int, topMedal> scores{};
  int rules = 1;
  int par = 0;  ///< The medals' scores are shares of it.
  /// The medals that opened it in release 0.1. So many from that release still do.
  std::optional<int> neededBefore{};
  std::vector<ObjectKind> teaches{};  ///< The hazards that it is the first to have.
  std::vector<TourRide> encore{};     ///< One, or none.

  std::string recordKey() const { return hasJump(rules) ? tourKeyOf(id) : id; }
};
using TourRides = std::vector<TourRide>;

int medalsFor(const TourRide& ride, const Result& result);

/// The most that have been won on it, under any rules.
int medalsOn(const Profile& profile, const TourRide& ride);
std::optional<Best> rules1Best(const Profile& profile, const TourRide& ride);

bool isOpen(const TourRide& ride, const Profile& profile);
/// Gold opens it.
bool encoreIsOpen(const TourRide& ride, const Profile& profile);

/// By its id or its record key, Encores too. Null for one that is not on the Tour.
const TourRide* findRide(const TourRides& tour, const std::string& id);

/// The index of the first open ride with no medal; failing that, of the open one with the fewest.
int suggestedRide(const TourRides& tour, const Profile& profile);

/// A line for each ride and cart colour that opens on the way from one count of medals to another.
std::vector<std::string> openedBetween(const TourRides& tour, int before, int after);
/// The same from one profile to another, with the Encores.
std::vector<std::string> openedBetween(const TourRides& tour, const Profile& before,
                                       const Profile& after);

}  // namespace heartline
