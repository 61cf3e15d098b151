#include "heartline/player/tour.hpp"

#include <algorithm>

#include "heartline/words/sentence.hpp"

namespace heartline {

int medalsFor(const TourRide& ride, const Result& result) {
  return static_cast<int>(std::count_if(ride.scores.begin(), ride.scores.end(), [&](int least) {
    return result.finished && result.score >= least;
  }));
}

int medalsOn(const Profile& profile, const TourRide& ride) {
  return std::max(medalsUnder(profile, ride.recordKey()),
                  rules1Best(profile, ride).value_or(Best{}).medals);
}

std::optional<Best> rules1Best(const Profile& profile, const TourRide& ride) {
  return bestOf(profile, ride.id);
}

bool isOpen(const TourRide& ride, const Profile& profile) {
  int old = 0;
  for (const auto& [key, best] : profile.bests)
    old += key.starts_with(tourKeyOf("")) || isDailyKey(key) ? 0 : best.medals;
  return ride.needs <= medalCount(profile) || ride.neededBefore.value_or(old + 1) <= old;
}

bool encoreIsOpen(const TourRide& ride, const Profile& profile) {
  constexpr int gold = 3;
  return !ride.encore.empty() && medalsOn(profile, ride) >= gold;
}

const TourRide* findRide(const TourRides& tour, const std::string& id) {
  const auto isIt = [&](const TourRide& ride) { return ride.id == id || ride.recordKey() == id; };
  for (const TourRide& ride : tour) {
    if (isIt(ride)) return &ride;
    if (!ride.encore.empty() && isIt(ride.encore[0])) return ride.encore.data();
  }
  return nullptr;
}

int suggestedRide(const TourRides& tour, const Profile& profile) {
  const auto won = [&](const TourRide& ride) {
    return isOpen(ride, profile) ? medalsUnder(profile, ride.recordKey()) : topMedal + 1;
  };
  return static_cast<int>(std::min_element(tour.begin(), tour.end(),
                                           [&](auto& a, auto& b) { return won(a) < won(b); }) -
                          tour.begin());
}

std::vector<std::string> openedBetween(const TourRides& tour, int before, int after) {
  std::vector<std::string> opened;
  for (const TourRide& ride : tour) {
    if (before < ride.needs && ride.needs <= after) opened.push_back(ride.name);
  }
  for (const Livery& livery : liveries) {
    if (before < livery.needs && livery.needs <= after)
      opened.push_back(inWords(say(Say::CartColour, livery.name)));
  }
  return opened;
}

std::vector<std::string> openedBetween(const TourRides& tour, const Profile& before,
                                       const Profile& after) {
  std::vector<std::string> opened;
  for (const TourRide& ride : tour) {
    if (!isOpen(ride, before) && isOpen(ride, after)) opened.push_back(ride.name);
    if (!encoreIsOpen(ride, before) && encoreIsOpen(ride, after))
      opened.push_back(ride.encore[0].name);
  }
  for (const std::string& colour : openedBetween({}, medalCount(before), medalCount(after)))
    opened.push_back(colour);
  return opened;
}

}  // namespace heartline
