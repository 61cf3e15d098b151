// Builds a coaster to a song.
#pragma once

#include <cstdint>

#include "heartline/course/ride.hpp"

namespace heartline {

/// A fair ride that lasts as long as the song. It climbs where that is quiet and drops where it
/// bursts in, and its hazards fall on the beats. The same outline and seed give the same ride.
/// Its name and its song's file are left to the caller. Throws Refusal if no track can be found.
Ride rideToSong(const SongOutline& song, int difficulty, std::uint64_t seed);

}  // namespace heartline
