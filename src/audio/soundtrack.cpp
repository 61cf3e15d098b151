#include "heartline/audio/soundtrack.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arrangement.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

constexpr double ringingOn = 2.6;  // Seconds past the gate.

/// Each note is a syllable of somebody's.
void addChatter(std::vector<TrackNote>& notes, Random& random, double from, double to) {
  for (double at = from; at < to;) {
    const double fading = std::min(1.0, (to - at) / 3);
    notes.push_back({at, random.between(0.08, 0.25), Instrument::Chatter, random.between(45, 66),
                     fading * random.between(0.4, 1), random.between(-1, 1)});
    at += random.between(0.02, 0.09);
  }
}

void addCheer(std::vector<TrackNote>& notes, Random& random, double at) {
  for (int voice = 0; voice < 9; ++voice)
    notes.push_back({at + random.between(0, 1.2), random.between(0.4, 1.1), Instrument::Whoop,
                     random.between(57, 76), random.between(0.2, 0.4), random.between(-1, 1)});
  for (int clap = 0; clap < 150; ++clap) {
    const double late = 3 * std::pow(random.unit(), 1.4);
    notes.push_back({at + late, 0.02, Instrument::Applause, random.between(-7, 7),
                     (1 - late / 3.5) * random.between(0.4, 1), random.between(-1, 1)});
  }
}

/// The rider whoops down the drops and through the inversions, though not at every one.
void addWhoops(std::vector<TrackNote>& notes, Random& random, const Story& story) {
  std::vector<Rush> thrills = story.rushes;
  for (const Spell& inversion : story.inversions) thrills.push_back({inversion.from, 7, false});
  std::sort(thrills.begin(), thrills.end(), [](auto& a, auto& b) { return a.at < b.at; });
  double last = -10;
  for (const Rush& rush : thrills) {
    if (rush.gain < 7 || rush.at < last + (rush.gain > 12 ? 3 : 9)) continue;
    last = rush.at;
    const double pitch = 66 + std::min(rush.gain, 18.0) / 3 + random.between(-1.5, 1.5);
    if (rush.gain > 10) {
      notes.push_back({rush.at + 0.25, 1.1, Instrument::Whoop, pitch});
    } else {
      notes.push_back({rush.at + 0.2, 0.16, Instrument::Whoop, pitch - 3, 0.7});
      notes.push_back({rush.at + 0.48, 0.45, Instrument::Whoop, pitch + 2, 0.8});
    }
  }
}

/// Adds all that is the same whoever makes the music.
Soundtrack finished(Soundtrack track, const Ride& ride, const Story& story) {
  std::vector<TrackNote>& notes = track.notes;
  const double gate = ride.motion.duration();
  Random random(ride.motion.ticks.size());
  addWhoops(notes, random, story);
  if (!story.runsOn) {
    addChatter(notes, random, -3, 3);
    addCheer(notes, random, gate - 0.4);
  }
  for (int beat = 0; track.beats.secondsAt(beat) < gate; ++beat) {
    for (const double late : {0.0, 0.25})
      notes.push_back({track.beats.secondsAt(beat + late), 0.1, Instrument::Tom, -9 + 16 * late,
                       0.9 - late, 0, surgeLayer});
  }
  std::stable_sort(notes.begin(), notes.end(), [](auto& a, auto& b) { return a.at < b.at; });
  track.end = std::max(track.end, gate + ringingOn);
  return track;
}

const Composition& tuneFor(const Course& course, const Repertoire& repertoire) {
  auto choice = static_cast<std::size_t>(course.difficulty);
  for (const char letter : course.name) choice += static_cast<unsigned char>(letter);
  if (course.music.tune > 0) choice = course.music.tune - 1;
  return repertoire.tunes[choice % repertoire.tunes.size()];
}

}  // namespace

Ladder ladderOf(const Key& key) {
  const std::array steps = key.minor ? std::array{0, 3, 5, 7, 10} : std::array{0, 2, 4, 7, 9};
  Ladder ladder{};
  for (int i = 0; i < std::ssize(ladder); ++i)
    ladder.at(i) = key.root + 12 * (1 + i / 5) + steps.at(i % 5);
  return ladder;
}

Soundtrack arranged(const Ride& ride, const Repertoire& repertoire) {
  const Composition& tune = tuneFor(ride.course, repertoire);
  const Story story = storyOf(ride);
  Soundtrack track{beatsOf(ride.course.music, ride.course.theme),
                   ladderOf({tune.root, tune.scale.at(2) < 4})};
  track.notes = bandNotes(ride, story, track.beats, repertoire, tune);
  track.pump = repertoire.pump;
  return finished(std::move(track), ride, story);
}

Soundtrack soundtrackOf(const Ride& ride, std::shared_ptr<const Recording> song) {
  const std::vector<double>& beats = ride.course.music.beats;
  Soundtrack track{BeatGrid(beats.size() < 2 ? song->outline.beats : beats), ladderOf(song->key)};
  track.end = song->outline.seconds;
  track.song = std::move(song);
  return finished(std::move(track), ride, storyOf(ride));
}

Soundtrack metronome(double tempo, double seconds) {
  Soundtrack track{BeatGrid(tempo)};
  track.end = seconds;
  for (int beat = 0; track.beats.secondsAt(beat) < seconds; ++beat)
    track.notes.push_back({track.beats.secondsAt(beat), 0.1, Instrument::Block, 0, 2.5});
  return track;
}

}  // namespace heartline
