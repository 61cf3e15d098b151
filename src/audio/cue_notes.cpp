#include "cue_notes.hpp"

#include <cmath>

namespace heartline {
namespace {

double inKey(double pitch, const Ladder& ladder) {
  double nearest = HUGE_VAL;
  for (const int rung : ladder) {
    const double away = std::remainder(rung - pitch, 12);
    if (std::abs(away) < std::abs(nearest)) nearest = away;
  }
  return pitch + nearest;
}

void compose(const Cue& cue, const Ladder& ladder, CueNotes& made) {
  const auto play = [&](Note note) {
    note.pitch = inKey(note.pitch, ladder);
    note.pan = cue.pan;
    made.notes.at(made.count++) = note;
  };
  const auto run = [&](std::initializer_list<int> rungs, double gap, double decay, int transpose) {
    double delay = 0;
    for (const int rung : rungs) {
      play({.pitch = 1.0 * ladder.at(rung) + transpose,
            .loudness = 0.15,
            .decay = decay,
            .brightness = 0.15,
            .overtone = 2,
            .delay = delay});
      delay += gap;
    }
  };
  switch (cue.kind) {
    case CueKind::Coin:
      return play({1.0 * ladder.at(cue.step % ladder.size()), 0.2, 0.11, 0.12, 3});
    case CueKind::Star: return run({3, 5, 7, 8}, 0.05, 0.16, 0);
    case CueKind::Help: return run({0, 3, 5}, 0.07, 0.2, -12);
    case CueKind::Close:
      return play(
          {.pitch = 88, .loudness = 0.2, .decay = 0.12, .bend = -1, .noise = 0.7, .attack = 0.02});
    case CueKind::Hit:
      play({.pitch = 36, .loudness = 0.55, .decay = 0.16, .brightness = 0.3, .bend = 2});
      return play({.pitch = 70,
                   .loudness = 0.4,
                   .decay = 0.13,
                   .brightness = 0.7,
                   .overtone = 1.41,
                   .bend = 1,
                   .noise = 0.7});
    case CueKind::ShieldBreak:
      return play({.pitch = 84,
                   .loudness = 0.3,
                   .decay = 0.2,
                   .brightness = 0.6,
                   .overtone = 2.76,
                   .noise = 0.3});
    // A knock, a fall and a warble: each hazard can be told by ear.
    case CueKind::BarrierAhead: return play({57, 0.2, 0.04, 0.3, 1.5});
    case CueKind::BeamAhead: return play({64, 0.15, 0.1, 0.12, 2, 1});
    case CueKind::SweeperAhead: return play({69, 0.14, 0.13, 0.5, 0.05});
    case CueKind::Slide:
      return play({.pitch = 78, .loudness = 0.09, .decay = 0.04, .noise = 1, .attack = 0.015});
    case CueKind::Duck:
      return play(
          {.pitch = 50, .loudness = 0.13, .decay = 0.05, .bend = 1, .noise = 0.5, .attack = 0.01});
    case CueKind::Count: return run({3}, 0, 0.1, -12);
    case CueKind::Go: return run({0, 3, 5}, 0, 0.25, 0);
    case CueKind::Finish: return run({0, 2, 3, 5, 3, 5, 7}, 0.1, 0.3, -12);
    case CueKind::GameOver: return run({5, 3, 2, 0}, 0.18, 0.3, -24);
    case CueKind::Move: return play({81, 0.07, 0.025});
    case CueKind::Select: return run({0, 3}, 0.05, 0.06, 0);

    // What is jumped sounds upwards, and a runaway hoots.
    case CueKind::HurdleAhead: return play({71, 0.15, 0.07, 0.15, 2, -1});
    case CueKind::HoleAhead: return play({59, 0.18, 0.16, 0.2, 0.5, -1.5});
    case CueKind::GapAhead: return play({52, 0.24, 0.3, 0.35, 0.5, -2});
    case CueKind::RunawayAhead:
      play({62, 0.12, 0.2, 0.7, 1});
      return play({65.5, 0.12, 0.2, 0.7, 1});
    case CueKind::Ring:
      return play({ladder.at(cue.step % ladder.size()) - 12.0, 0.2, 0.3, 0.3, 3.5});
    case CueKind::RingSet: return run({0, 2, 3, 5, 7, 8}, 0.045, 0.25, 0);
    case CueKind::Gem:
      play({1.0 * ladder.at(5), 0.16, 0.45, 0.35, 3.5});
      return run({8, 7, 9}, 0.06, 0.2, 0);
    case CueKind::Jump:
      play({.pitch = 92, .loudness = 0.06, .decay = 0.07, .noise = 1, .attack = 0.01});
      return play({.pitch = 62, .loudness = 0.16, .decay = 0.08, .brightness = 0.2, .bend = -2});
    case CueKind::Slam:
      return play({.pitch = 55, .loudness = 0.18, .decay = 0.07, .bend = 3, .noise = 0.5});
    case CueKind::Land:
      play({.pitch = 72, .loudness = 0.12, .decay = 0.03, .noise = 0.9});
      return play({.pitch = 33, .loudness = 0.45, .decay = 0.08, .bend = 2});
    case CueKind::Good: return run({0, 3}, 0.04, 0.14, 0);
    case CueKind::Perfect:
      play({.pitch = 110, .loudness = 0.1, .decay = 0.25, .noise = 1});
      return run({0, 3, 5, 8}, 0.02, 0.35, 0);
    case CueKind::MeterFull:
      play({.pitch = 38, .loudness = 0.4, .decay = 0.07, .bend = 1, .delay = 0.2});
      return play({.pitch = 43, .loudness = 0.4, .decay = 0.1, .bend = 1, .delay = 0.36});
    case CueKind::Heartbeat:
      play({.pitch = 31, .loudness = 0.5, .decay = 0.3, .bend = 3});
      play(
          {.pitch = 100, .loudness = 0.16, .decay = 0.4, .bend = -2, .noise = 0.9, .attack = 0.05});
      return run({0, 3, 5}, 0, 0.6, -12);
    case CueKind::Shatter:
      return play({.pitch = 96,
                   .loudness = 0.22,
                   .decay = 0.14,
                   .brightness = 0.8,
                   .overtone = 2.76,
                   .noise = 0.55});
    case CueKind::Dodge:
      return play({ladder.at(cue.step % ladder.size()) - 12.0, 0.16, 0.13, 0.25, 2});
    case CueKind::Crash:
      play({.pitch = 58, .loudness = 0.45, .decay = 0.5, .bend = 1, .noise = 0.95});
      return play({.pitch = 77,
                   .loudness = 0.16,
                   .decay = 0.18,
                   .brightness = 0.9,
                   .overtone = 1.41,
                   .noise = 0.3,
                   .delay = 0.3});
  }
}

}  // namespace

CueNotes notesOf(const Cue& cue, const Ladder& ladder) {
  CueNotes made;
  compose(cue, ladder, made);
  return made;
}

}  // namespace heartline
