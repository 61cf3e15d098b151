// What a ride is played to, and when its beats fall.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heartline {

inline constexpr double shortestSong = 10;  ///< Seconds.
inline constexpr double longestSong = 20 * 60;
inline constexpr std::size_t maxBeats = 8000;
inline constexpr double shortestBeat = 0.1;
inline constexpr double longestBeat = 3;
inline constexpr int tunesInAPark = 3;

struct Music {
  std::string file{};  ///< A song, which starts with the ride. Without one the park's band plays.
  std::vector<double> beats{};  ///< Seconds into the ride. With none, the park keeps time.
  double seconds = 0;           ///< Of the song, to tell it from another in its place.
  int tune = 0;                 ///< Which of the park's, from 1; or 0 to leave it to the band.

  bool operator==(const Music&) const = default;
};

/// Beats a minute. Generated rides depend on these, so they never change.
double tempoOfPark(std::string_view theme);

/// Beats by number, with 0 the first from the start of the ride. They go on for ever both ways.
class BeatGrid {
 public:
  explicit BeatGrid(double tempo) : times_{0, 60 / tempo} {}
  /// At least two, in order. Beyond them the nearest pair sets the tempo.
  explicit BeatGrid(std::vector<double> times);

  double secondsAt(double beat) const;
  double beatAt(double seconds) const;
  double lengthAt(double beat) const { return secondsAt(beat + 0.5) - secondsAt(beat - 0.5); }

 private:
  std::vector<double> times_;
  double first_ = 0;  ///< The number of the first of `times_`.
};

BeatGrid beatsOf(const Music& music, std::string_view theme);

/// All that a ride takes from a song.
struct SongOutline {
  static constexpr double step = 0.05;  ///< Seconds between two values of `loudness`.

  double seconds = 0;
  std::vector<double> beats{};
  std::vector<double> loudness{};  ///< Twice the value sounds about twice as loud.
};

struct Key {
  int root = 60;  ///< A MIDI note.
  bool minor = false;

  bool operator==(const Key&) const = default;
};

}  // namespace heartline
