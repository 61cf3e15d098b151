#include "heartline/design/song_ride.hpp"

#include <cmath>
#include <utility>

#include "heartline/course/theme.hpp"
#include "heartline/design/laying.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/rideable.hpp"
#include "song_builder.hpp"

namespace heartline {
namespace {

/// The park whose own music is nearest in tempo, give or take an octave, unless the seed moves on.
const char* parkFor(const SongOutline& song, std::uint64_t seed) {
  double tempo =
      60 * static_cast<double>(song.beats.size() - 1) / (song.beats.back() - song.beats.front());
  if (tempo < 75) tempo *= 2;
  const auto misfit = [&](const char* park) { return std::abs(tempoOfPark(park) - tempo); };
  const auto nearest = std::min_element(themeNames.begin(), themeNames.end(),
                                        [&](auto a, auto b) { return misfit(a) < misfit(b); }) -
                       themeNames.begin();
  return themeNames.at((nearest + seed - 1) % themeNames.size());
}

std::optional<Ride> bareRide(const SongPlan& plan, int difficulty, Random& random) {
  const JobPart part(0, 0.2);
  std::optional<Course> course = trackForSong(plan, difficulty, random);
  if (!course) return std::nullopt;
  course->difficulty = difficulty;
  course->rules = 2;
  Ride ride = bake(laid(std::move(*course)));
  const bool sound = pieceFaultsOf(ride.course).empty() && rideabilityProblems(ride).empty() &&
                     forceWarnings(ride).empty();
  return sound ? std::optional(std::move(ride)) : std::nullopt;
}

}  // namespace

Ride rideToSong(const SongOutline& song, int difficulty, std::uint64_t seed) {
  const SongPlan plan = planOf(song);
  Pacing pacing;
  for (int second = 0; second < song.seconds; ++second)
    pacing.intensity.push_back(plan.meanBetween(second - 0.5, second + 1.5));
  Random random = Random::at(difficulty, 0, seed);
  for (int attempt = 0; attempt < 12; ++attempt) {
    std::optional<Ride> ride = bareRide(plan, difficulty, random);
    if (!ride) continue;
    ride->course.theme = parkFor(song, seed);
    ride->course.music = {"", song.beats, roundedTo(song.seconds, 100)};
    {
      const JobPart placing(0.2, 0.6);
      // Laid again, so that its sections are in the order in which its file will give them.
      ride->course = laid(furnished(*ride, random.next(), pacing));
    }
    const JobPart proving(0.6, 1);
    if (weededFair(*ride)) return std::move(*ride);
  }
  throw Refusal(say(Say::NoTrackForSong));
}

}  // namespace heartline
