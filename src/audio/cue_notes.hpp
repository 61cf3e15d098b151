// The notes that make up each cue.
#pragma once

#include <span>

#include "heartline/audio/synth.hpp"

namespace heartline {

struct CueNotes {
  std::array<Note, 8> notes{};
  std::size_t count = 0;

  std::span<const Note> all() const { return std::span(notes).first(count); }
};

/// Each that has a clear pitch is a note of the ladder, in some octave.
CueNotes notesOf(const Cue& cue, const Ladder& ladder);

}  // namespace heartline
