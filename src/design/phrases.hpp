// The moves that a rules 2 ride asks for between its crests, valleys and inversions.
#pragma once

#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/design/placer.hpp"

namespace heartline {

/// One move that the player must make.
struct Move {
  /// All at one place. A hole's `length` is here in ticks.
  std::vector<CourseObject> hazards;
  int lane;  ///< The way past them.
  bool jumps = false;
  bool ducks = false;
};

/// `level` is the difficulty, from 0. Never the same twice running.
Phrase phraseAfter(Phrase last, int level, Random& random);

/// The move at that place in the phrase, for a rider in `lane`.
Move moveOf(Phrase phrase, int index, int lane, int level, Random& random);

}  // namespace heartline
