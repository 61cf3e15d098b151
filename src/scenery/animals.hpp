// The wild things that keep the car company. Each faces -z, and goes with its park's build.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// Metres from an animal's middle that hold all of it.
inline constexpr double swimmerReach = 2.4;
inline constexpr double birdReach = 1.7;
inline constexpr double runnerReach = 2.5;

/// What `madeOnce` hands the makers of their models.
inline int varietyOf(Build build, bool fine) {
  return 2 * static_cast<int>(build) + static_cast<int>(fine);
}

/// A dolphin, a trout, an orca or a dolphin of light, in mid-leap. Its tail is up at a `kick` of 0,
/// and down at 1.
void drawSwimmer(const Pen& pen, Build build, double kick, bool fine);

/// `beat` is in turns of its wings' stroke.
void drawBird(const Pen& pen, Build build, double beat, bool fine);

struct Gait {
  double strides;      ///< Since it set off.
  double effort;       ///< From 0 as it stands, to 1 at a gallop.
  int member;          ///< Of its herd of three.
  double rearing = 0;  ///< 1 when it is up on its hind legs.
  double paws = 0;     ///< Strokes of its forefeet while it rears.
};

/// It stands on the origin. The fair has none.
void drawRunner(const Pen& pen, Build build, const Gait& gait, bool fine);

}  // namespace heartline
