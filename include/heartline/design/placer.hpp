// Lays hazards and pick-ups along a track, in phrases with rests between.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "heartline/course/ride.hpp"

namespace heartline {

enum class Phrase {
  Singles,  ///< One barrier at a time, in the rider's lane.
  Slalom,   ///< Gates, each one lane on from the last.
  Zigzag,   ///< Gates from side to side.
  Ducks,    ///< Beams.
  Weave,    ///< Gates and beams by turns.
  Sweepers,
  Keyholes,  ///< A gate with a beam across it.

  // From rules 2 on.
  Hurdles,
  Holes,  ///< Some can be jumped, and some only gone round.
  Runaways,
  HighLow,  ///< Hurdles and beams by turns.
};

struct Pacing {
  /// Played in this order, again and again. Empty: drawn by lot to suit the difficulty.
  std::vector<Phrase> phrases{};
  double from = 0;  ///< Metres along the track.
  double to = maxTrackLength;
  /// From 0 to 1 for each second: how loud the song is, and so how closely hazards follow. From
  /// rules 2 on.
  std::vector<double> intensity{};
  double heat = 0;             ///< As `heatOf` gives it.
  bool ringsInTwists = false;  ///< Wherever no hazard can stand, and not only in inversions.
};

/// Objects for the ride's track at its difficulty, in order. Hazards go only where they stand
/// upright and are seen in time, and coins draw the good line. From rules 2 on both fall on
/// the music's beats. The ride's own objects are ignored.
std::vector<CourseObject> placeObjects(const Ride& ride, std::uint64_t seed,
                                       const Pacing& pacing = {});

/// A rules 2 course with objects in place of its own, and with gaps cut in its best crests.
Course furnished(const Ride& ride, std::uint64_t seed, const Pacing& pacing = {});

/// Takes out each object in that stretch at which `check` finds the ride unfair, until it finds
/// none.
void weedOut(Ride& ride, double from = 0, double to = maxTrackLength);
/// The same for the whole ride and its gaps too, and whether it is then fair.
bool weededFair(Ride& ride);

}  // namespace heartline
