#include "heartline/audio/sounds.hpp"

#include <vector>

namespace heartline {

Song songOf(const Tune& tune) {
  const auto size = static_cast<int>(tune.scale.size());
  const auto note = [&](int degree) {
    return tune.root + 12 * ((degree - 1) / size) + tune.scale[(degree - 1) % size];
  };
  const auto cycled = [](const std::vector<int>& list, int i) { return list[i % list.size()]; };
  Song song{tune.tempo, tune.overtone};
  for (int step = 0; step < Song::steps; ++step) {
    const int chord = cycled(tune.chords, step / Song::stepsPerBar);
    const int bass = cycled(tune.bass, step);
    const int melody = cycled(tune.melody, step);
    song.bass.at(step) = bass == 0 ? 0 : note(chord + bass - 1) - 24;
    song.melody.at(step) = melody == 0 ? 0 : note(melody);
    song.chords.at(step / Song::stepsPerBar) = {note(chord) - 12, note(chord + 2) - 12,
                                                note(chord + 4) - 12};
  }
  // Without the fourth and the seventh, a coin clashes with no chord.
  constexpr std::array<int, 5> degrees{1, 2, 3, 5, 6};
  for (int i = 0; i < std::ssize(song.ladder); ++i)
    song.ladder.at(i) = note(degrees.at(i % 5)) + 12 * (1 + i / 5);
  return song;
}

}  // namespace heartline
