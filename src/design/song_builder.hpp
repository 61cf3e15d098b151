#pragma once

#include <optional>

#include "heartline/course/course.hpp"
#include "heartline/course/random.hpp"
#include "song_plan.hpp"

namespace heartline {

/// The pieces of an open track that lasts as long as the song, and drops on its bursts. None if it
/// has boxed itself in, which another draw may not.
std::optional<Course> trackForSong(const SongPlan& plan, int difficulty, Random& random);

}  // namespace heartline
