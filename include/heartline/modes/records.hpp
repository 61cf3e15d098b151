// What a run that has ended does to the player's records.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "heartline/modes/play.hpp"
#include "heartline/player/tour.hpp"

namespace heartline {

struct Standing {
  std::optional<Best> previous{};  ///< At the same speed.
  bool newBest = false;
  std::vector<std::string> opened{};
};

inline bool setsRecord(const Play& play) {
  return !play.recordKey.empty() && !play.session.piloted();
}

/// The key that the run competes under.
inline std::string keyOfRun(const Play& play) {
  return play.session.chart().noFail ? noFailKeyOf(play.recordKey) : play.recordKey;
}

/// Null for a ride that has no medals.
const TourRide* medalsOf(const TourRides& tour, const Play& play);

/// For a run that sets a record.
Standing enterRun(Profile& profile, const TourRides& tour, const Play& play);

/// The ride after that one, if there is one and it is open.
const TourRide* nextOnTour(const TourRides& tour, const Profile& profile, const std::string& id);

Replay replayOf(const Play& play);

}  // namespace heartline
