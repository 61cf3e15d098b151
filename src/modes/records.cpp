#include "heartline/modes/records.hpp"

namespace heartline {

Standing enterRun(Profile& profile, const TourRides& tour, const Play& play) {
  Standing standing{bestOf(profile, play.recordKey, play.assisted)};
  const Result result = resultOf(play.session.state());
  const TourRide* ride = findRide(tour, play.recordKey);
  const int medalsBefore = medalCount(profile);
  standing.newBest = submit(profile, play.recordKey,
                            {result.score, ride ? medalsFor(*ride, result) : 0, play.assisted});
  standing.opened = openedBetween(tour, medalsBefore, medalCount(profile));
  return standing;
}

const TourRide* nextOnTour(const TourRides& tour, const Profile& profile, const std::string& id) {
  const TourRide* ride = findRide(tour, id);
  if (ride == nullptr || ride == &tour.back()) return nullptr;
  return ride[1].needs <= medalCount(profile) ? ride + 1 : nullptr;
}

Replay replayOf(const Play& play) {
  return record(play.ride.course, play.session.chart(), play.session.inputs());
}

}  // namespace heartline
