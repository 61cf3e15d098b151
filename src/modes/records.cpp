#include "heartline/modes/records.hpp"

namespace heartline {

const TourRide* medalsOf(const TourRides& tour, const Play& play) {
  return play.daily ? &play.daily->medals : findRide(tour, play.recordKey);
}

Standing enterRun(Profile& profile, const TourRides& tour, const Play& play) {
  const TourRide* ride = medalsOf(tour, play);
  std::string key = ride ? ride->recordKey() : play.recordKey;
  if (play.session.chart().noFail) key = noFailKeyOf(key);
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
  const Session& session = play.session;
  Replay replay = play.legsBefore ? *play.legsBefore
                                  : record(play.ride.course, session.chart(), session.inputs());
  if (!isEndless(play)) return replay;
  EndlessRun& run = replay.endless ? *replay.endless
                                   : replay.endless.emplace(EndlessRun{play.generator, play.seed});
  if (play.legsBefore) run.laterLegs.push_back(changesIn(session.inputs()));
  run.result = resultOf(session.state());
  run.metres = static_cast<int>(metresRidden(play));
  return replay;
}

}  // namespace heartline
