// What a song asks of its ride: how hard to go at each moment, and when to drop.
#pragma once

#include <vector>

#include "heartline/course/music.hpp"

namespace heartline {

/// A beat on which the music bursts in.
struct Burst {
  double at;        ///< Seconds.
  double strength;  ///< From 0 to 1.
  bool climax;      ///< The song's biggest.
};

struct SongPlan {
  static constexpr double quiet = 0.45;

  double seconds = 0;
  /// From 0 for its quietest to 1 for its loudest, a step of its outline apart. A song that hardly
  /// varies is high all through.
  std::vector<double> intensity{};
  std::vector<Burst> bursts{};  ///< In order.

  double meanBetween(double from, double to) const;
  /// The first time from then on at which the music is no longer quiet, or its end.
  double quietUntil(double from) const;
};

SongPlan planOf(const SongOutline& song);

}  // namespace heartline
