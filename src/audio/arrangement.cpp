// The band plays its lines through each passage, and then the ride's own events are marked: fills,
// risers, the silence before a drop, a harp through each inversion and a last chord at the gate.
#include "arrangement.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

constexpr int stepsInABeat = 4;
constexpr int stepsInABar = 16;

bool carriesWeight(Instrument instrument) {
  return instrument <= Instrument::Tom ||
         (instrument >= Instrument::FingerBass && instrument <= Instrument::AcidBass);
}

/// One semiquaver of a passage.
struct Slot16 {
  double beat;
  int step;  ///< Into the strain.
  int chord;
  double level;
  double until;  ///< The beat at which all must stop.
};

class Arranger {
 public:
  Arranger(const Ride& ride, const Story& story, const BeatGrid& beats,
           const Repertoire& repertoire, const Composition& tune)
      : ride_(ride), story_(story), beats_(beats), repertoire_(repertoire), tune_(tune) {}

  std::vector<TrackNote> arrange() {
    const std::vector<Passage> form = formOf(ride_, story_, beats_);
    gate_ = form.back().end;
    countIn();
    bool dropped = false;
    for (const Passage& passage : form) {
      dropAt_ = dropped ? passage.first : dropAt_;
      play(passage);
      if (passage.part == TunePart::Chorus) add(Instrument::Cymbal, passage.first, 4, 0, 1, -0.3);
      if (dropped) add(Instrument::Boom, passage.first, 4, 0, 1);
      dropped = passage.part == TunePart::Build;
      dropped ? windUp(passage) : fillInto(passage.end);
    }
    for (const Spell& spell : story_.floats) land(spell, form);
    for (const Spell& spell : story_.inversions) sweepThrough(spell);
    if (!story_.runsOn) close();
    return std::move(notes_);
  }

 private:
  /// Degrees count from 1, and on into the octaves above and below.
  int pitchOf(int degree) const {
    const int step = degree - 1 + 70;
    return tune_.root + 12 * (step / 7 - 10) + tune_.scale.at(step % 7);
  }

  /// Into the octave from `lowest` up, so that chords move by small steps.
  static int folded(int pitch, int lowest) { return lowest + (pitch - lowest + 120) % 12; }

  void add(Instrument instrument, double beat, double length, double pitch, double level,
           double pan = 0, int layer = 1) {
    const double at = beats_.secondsAt(beat);
    notes_.push_back({at, beats_.secondsAt(beat + length) - at, instrument, pitch,
                      level * repertoire_.level, pan, layer});
  }

  /// A drop's own airtime is left to the chorus.
  bool floatsAt(double beat) const {
    const double at = beats_.secondsAt(beat);
    const auto spell = std::partition_point(story_.floats.begin(), story_.floats.end(),
                                            [&](const Spell& one) { return one.to < at; });
    return spell != story_.floats.end() && spell->from < at &&
           beats_.beatAt(spell->from) > dropAt_ + 3;
  }

  void play(const Passage& passage) {
    const bool building = passage.part == TunePart::Build;
    const Strain& strain =
        tune_.strains.at(static_cast<std::size_t>(building ? TunePart::Bridge : passage.part));
    const int steps = stepsInABeat * (passage.end - passage.first);
    const int round = stepsInABar * static_cast<int>(strain.chords.size());
    // A build's bars count back from its drop.
    const int offset = building ? round - steps % round : 0;
    const BandLine lead{tune_.lead, Plays::Melody, {}, passage.part == TunePart::Chorus ? 1 : 0.8};
    for (int i = 0; i < steps - stepsInABeat * passage.breath; ++i) {
      Slot16 slot{passage.first + 1.0 * i / stepsInABeat, (i + offset) % round, 0, 1,
                  1.0 * passage.end - passage.breath};
      slot.chord = strain.chords.at(slot.step / stepsInABar);
      const double speed =
          cartAt(ride_.motion, beats_.secondsAt(slot.beat) * ticksPerSecond).velocity;
      slot.level = building ? std::lerp(0.42, 0.74, 1.0 * i / steps)
                            : std::lerp(0.7, 1.05, speed / story_.topSpeed);
      for (const BandLine& line : repertoire_.band.at(static_cast<std::size_t>(passage.part)))
        playLine(line, strain, slot, i == 0);
      if (!building) playLine(lead, strain, slot, false);
      playLine({Instrument::Bell, Plays::Melody, {}, 0.55, 1, 0.2, surgeLayer}, strain, slot,
               false);
    }
  }

  /// What starts on that step. On entering in mid-bar, what is held over it starts too.
  static PatternStep stepOf(const BandLine& line, const Strain& strain, int step, bool entering) {
    if (line.plays >= Plays::Melody) {
      const PatternStep note = step % 2 == 0 ? strain.melody.at(step / 2) : PatternStep{};
      return {note.degree, 2 * note.length};
    }
    const int size = static_cast<int>(line.pattern.size());
    for (int back = 0; back <= (entering ? step % size : 0); ++back) {
      const PatternStep& note = line.pattern.at(step % size - back);
      if (note.length > back) return {note.degree, note.length - back, note.soft};
    }
    return {};
  }

  void playLine(const BandLine& line, const Strain& strain, const Slot16& slot, bool entering) {
    const PatternStep note = stepOf(line, strain, slot.step, entering);
    if (note.degree == 0 || (carriesWeight(line.instrument) && floatsAt(slot.beat))) return;
    const double length = std::min(0.94 * note.length / stepsInABeat, slot.until - slot.beat);
    const auto sound = [&](int pitch, double late, double spread) {
      add(line.instrument, slot.beat + late, length, pitch + 12 * line.octave,
          line.level * slot.level * (note.soft ? 0.5 : 1), std::clamp(line.pan + spread, -1.0, 1.0),
          line.layer);
    };
    switch (line.plays) {
      case Plays::Hits: return sound(0, 0, 0);
      case Plays::Notes: {
        const int root = pitchOf(slot.chord);
        return sound(pitchOf(slot.chord + note.degree - 1) + folded(root, 55) - root, 0, 0);
      }
      case Plays::Chords:
        for (int voice = 0; voice < 3; ++voice)
          sound(folded(pitchOf(slot.chord + 2 * voice), 55), 0.015 * voice, 0.45 * (voice - 1));
        return;
      case Plays::Melody: return sound(pitchOf(note.degree), 0, 0);
      case Plays::Harmony: return sound(pitchOf(chordNoteUnder(note.degree, slot.chord)), 0, 0);
    }
  }

  /// At least a third under.
  static int chordNoteUnder(int degree, int chord) {
    int under = degree - 2;
    const auto fromRoot = [&] { return (under - chord + 14) % 7; };
    while (fromRoot() % 2 != 0 || fromRoot() == 6) --under;
    return under;
  }

  void countIn() {
    for (int beat = -4; beat < 0; ++beat) add(Instrument::Hat, beat, 0.2, 0, 0.8, 0.3);
    for (const int degree : {1, 5})
      add(Instrument::Strings, -7, 7, folded(pitchOf(degree), 48), 0.6, 0.1 * (degree - 3));
  }

  /// A roll that doubles its pace, and a swell that goes on alone through the breath.
  void windUp(const Passage& build) {
    const double stop = build.end - build.breath;
    const double start = std::max<double>(build.first, stop - 8);
    for (double beat = start; beat < stop;) {
      const double share = (beat - start) / (stop - start);
      add(Instrument::Snare, beat, 0.2, 4 * share, std::lerp(0.2, 0.7, share), 0.1);
      beat += beat < stop - 4 ? 0.5 : 0.25;
    }
    add(Instrument::Swell, start, stop - start, 0, 1);
    if (build.breath > 0)
      add(Instrument::Strings, stop - 0.5, build.breath + 0.5, pitchOf(12), 0.5);
  }

  void fillInto(int beat) {
    for (int i = 0; i < 4; ++i)
      add(i < 2 ? Instrument::Snare : Instrument::Tom, beat - 1 + 0.25 * i, 0.25, 6 - 3 * i, 0.65,
          0.45 - 0.3 * i);
  }

  void land(const Spell& flight, const std::vector<Passage>& form) {
    const double beat = std::ceil(beats_.beatAt(flight.to));
    const auto passage = std::partition_point(form.begin(), form.end(),
                                              [&](const Passage& p) { return p.end <= beat; });
    if (passage == form.end() || passage->part == TunePart::Build || beat < passage->first + 4)
      return;
    add(Instrument::Cymbal, beat, 3, 2, 0.7, 0.3);
  }

  /// Up on the way in, and down on the way out.
  void sweepThrough(const Spell& inversion) {
    const Ladder ladder = ladderOf({tune_.root, tune_.scale.at(2) < 4});
    const double top = roundedTo(beats_.beatAt((inversion.from + inversion.to) / 2), 4);
    for (int i = -9; i <= 9 && top + 2 < gate_; ++i)
      add(Instrument::Harp, top + i / 6.0, 1, ladder.at(9 - std::abs(i)) - 12, 0.8, i / 10.0);
  }

  void close() {
    add(Instrument::Kick, gate_, 1, 0, 1.1);
    add(Instrument::Cymbal, gate_, 6, 0, 1.1);
    add(Instrument::DeepBass, gate_, 3, folded(tune_.root, 31), 0.9);
    add(tune_.lead, gate_, 3, pitchOf(8), 1);
    for (const int degree : {1, 3, 5, 8}) {
      add(Instrument::Strings, gate_, 4, pitchOf(degree), 1, 0.15 * (degree - 4));
      add(Instrument::Harp, gate_ + 0.03 * degree, 4, pitchOf(degree), 0.9, 0.1 * (4 - degree));
    }
  }

  const Ride& ride_;
  const Story& story_;
  const BeatGrid& beats_;
  const Repertoire& repertoire_;
  const Composition& tune_;
  int gate_ = 0;
  int dropAt_ = -8;  ///< The beat of the latest drop.
  std::vector<TrackNote> notes_;
};

}  // namespace

std::vector<TrackNote> bandNotes(const Ride& ride, const Story& story, const BeatGrid& beats,
                                 const Repertoire& repertoire, const Composition& tune) {
  return Arranger(ride, story, beats, repertoire, tune).arrange();
}

}  // namespace heartline
