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
};
using TourRides = std::vector<TourRide>;

int medalsFor(const TourRide& ride, const Result& result);

/// Null for an id that is not on the Tour.
const TourRide* findRide(const TourRides& tour, const std::string& id);

/// The index of the first open ride with no medal; failing that, of the open one with the fewest.
int suggestedRide(const TourRides& tour, const Profile& profile);

/// A line for each ride and cart colour that opens on the way from one count of medals to another.
std::vector<std::string> openedBetween(const TourRides& tour, int before, int after);

}  // namespace heartline
