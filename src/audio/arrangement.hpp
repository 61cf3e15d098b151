#pragma once

#include "form.hpp"
#include "heartline/audio/soundtrack.hpp"

namespace heartline {

/// The band's notes for that tune on that ride, in no order.
std::vector<TrackNote> bandNotes(const Ride& ride, const Story& story, const BeatGrid& beats,
                                 const Repertoire& repertoire, const Composition& tune);

}  // namespace heartline
