#include "heartline/player/tour.hpp"

#include <algorithm>

#include "heartline/words/sentence.hpp"

namespace heartline {

int medalsFor(const TourRide& ride, const Result& result) {
  return static_cast<int>(std::count_if(ride.scores.begin(), ride.scores.end(), [&](int least) {
    return result.finished && result.score >= least;
  }));
}

const TourRide* findRide(const TourRides& tour, const std::string& id) {
  const auto found =
      std::find_if(tour.begin(), tour.end(), [&](auto& ride) { return ride.id == id; });
  return found == tour.end() ? nullptr : &*found;
}

int suggestedRide(const TourRides& tour, const Profile& profile) {
  const auto medalsOn = [&, held = medalCount(profile)](const TourRide& ride) {
    return ride.needs > held ? topMedal + 1 : bestOf(profile, ride.id).value_or(Best{}).medals;
  };
  return static_cast<int>(
      std::min_element(tour.begin(), tour.end(),
                       [&](auto& a, auto& b) { return medalsOn(a) < medalsOn(b); }) -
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

}  // namespace heartline
