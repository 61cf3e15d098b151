// What the rider feels, tick by tick, and all that rules 2 makes of it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "heartline/course/ride.hpp"

namespace heartline {

struct Feel {
  double normal;  ///< In g.
  double lateral;
  double upY;    ///< Below 0 the rider is inverted.
  double climb;  ///< forward.y
};

/// One for each tick of the ride.
std::vector<Feel> feelOf(const Ride& ride);

/// For each tick, how many ticks a jump begun on it lasts.
std::vector<std::uint8_t> hangOf(std::span<const Feel> feel);

/// What a moment is called. The first two are crests and the others valleys: a plain one, or the
/// way into an inversion.
enum class Feature { Airtime, Ejector, Valley, Loop, Immelmann, DiveLoop, ZeroGRoll, Corkscrew };
inline constexpr Names<Feature, 8> featureNames{{{Feature::Airtime, "airtime"},
                                                 {Feature::Ejector, "ejector"},
                                                 {Feature::Valley, "valley"},
                                                 {Feature::Loop, "loop"},
                                                 {Feature::Immelmann, "immelmann"},
                                                 {Feature::DiveLoop, "dive-loop"},
                                                 {Feature::ZeroGRoll, "zero-g-roll"},
                                                 {Feature::Corkscrew, "corkscrew"}}};

/// The ticks in which the rider is upside down.
struct Inversion {
  Feature feature;
  int first;
  int last;
};

std::vector<Inversion> inversionsOf(std::span<const Feel> feel);

/// The mark of a moment: jump on a crest's, or tuck on a valley's and hold until `last`.
struct Mark {
  Feature feature = Feature::Valley;
  int tick = 0;
  int last = 0;
  int tenths = 0;  ///< Of a g, at its most extreme.

  bool isCrest() const { return feature < Feature::Valley; }
  bool operator==(const Mark&) const = default;
};

/// In order, and far enough apart for a press to belong to one alone.
std::vector<Mark> marksOf(std::span<const Feel> feel);

}  // namespace heartline
