#include "heartline/modes/records.hpp"

namespace heartline {

Standing enterRun(Profile& profile, const TourRides& tour, const Play& play) {
  const TourRide* ride = findRide(tour, play.recordKey);
  const std::string key = ride ? ride->recordKey() : play.recordKey;
  Standing standing{bestOf(profile, key, play.assisted)};
  const Result result = resultOf(play.session.state());
  const Profile before = profile;
  standing.newBest =
      submit(profile, key, {result.score, ride ? medalsFor(*ride, result) : 0, play.assisted});
  standing.opened = openedBetween(tour, before, profile);
  return standing;
}

const TourRide* nextOnTour(const TourRides& tour, const Profile& profile, const std::string& id) {
  const TourRide* ride = findRide(tour, id);
  for (std::size_t i = 1; i < tour.size(); ++i) {
    if (ride == &tour[i - 1] && isOpen(tour[i], profile)) return &tour[i];
  }
  return nullptr;
}

Replay replayOf(const Play& play) {
  return record(play.ride.course, play.session.chart(), play.session.inputs());
}

}  // namespace heartline
