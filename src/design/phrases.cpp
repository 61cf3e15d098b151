#include "phrases.hpp"

#include <array>

namespace heartline {

Phrase phraseAfter(Phrase last, int level, Random& random) {
  using enum Phrase;
  constexpr std::array byDifficulty{Singles, Slalom,  Hurdles,  Ducks,  Runaways, Holes,
                                    Weave,   HighLow, Sweepers, Zigzag, Keyholes};
  constexpr std::array<int, hardest> known{5, 8, 9, 11, 11};
  const int easiest = level >= 2 ? 1 : 0;
  Phrase phrase = last;
  while (phrase == last)
    phrase = byDifficulty.at(easiest + random.below(known.at(level) - easiest));
  return phrase;
}

Move moveOf(Phrase phrase, int index, int lane, int level, Random& random) {
  using enum ObjectKind;
  constexpr double hop = 20;       // Ticks of a hole that any jump on level track clears.
  constexpr double tooLong = 100;  // And of one that only a crest would.
  const int step = lane != 0 ? 0 : 2 * random.below(2) - 1;
  const int aside = phrase == Phrase::Zigzag && lane != 0 ? -lane : step;
  const CourseObject gate{Barrier, 0, LaneSet::allBut(aside)};
  const CourseObject beam{Beam, 0, LaneSet::all()};
  const CourseObject hurdle{Hurdle, 0, LaneSet::all()};
  const LaneSet pair = level >= 2 && aside != 0 ? gate.lanes : LaneSet::of(lane);
  const bool odd = index % 2 == 1;
  switch (phrase) {
    case Phrase::Singles: return {{{Barrier, 0, LaneSet::of(lane)}}, aside};
    case Phrase::Slalom:
    case Phrase::Zigzag: break;
    case Phrase::Ducks: return {{beam}, lane, false, true};
    case Phrase::Weave: return odd ? Move{{beam}, lane, false, true} : Move{{gate}, aside};
    case Phrase::Sweepers: return {{{Sweeper, 0, level >= 3 ? pair : LaneSet::of(lane)}}, aside};
    case Phrase::Keyholes: return {{gate, beam}, aside, false, true};
    case Phrase::Hurdles:
      if (level < 2 || !odd) return {{hurdle}, lane, true};
      return {{gate, {Hurdle, 0, LaneSet::of(aside)}}, aside, true};
    case Phrase::Holes:
      if (odd) return {{{Hole, 0, LaneSet::all(), hop}}, lane, true};
      return {{{Hole, 0, pair, tooLong}}, aside};
    case Phrase::Runaways: return {{{Runaway, 0, pair}}, aside};
    case Phrase::HighLow: return odd ? Move{{beam}, lane, false, true} : Move{{hurdle}, lane, true};
  }
  return {{gate}, aside};
}

}  // namespace heartline
