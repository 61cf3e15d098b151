// The shape of a ride's music, read from its timeline.
#pragma once

#include <vector>

#include "heartline/course/repertoire.hpp"
#include "heartline/course/ride.hpp"

namespace heartline {

/// In seconds.
struct Spell {
  double from;
  double to;
};

/// A dive or a launch.
struct Rush {
  double at;
  double gain;  ///< Of speed.
  bool launched;
};

/// What the rider goes through, as far as it can be heard.
struct Story {
  std::vector<Rush> rushes{};
  std::vector<Spell> floats{};
  std::vector<Spell> inversions{};
  double topSpeed = 1;
  bool runsOn = false;  ///< It ends in a tunnel, where the next leg of Endless takes over.
};

Story storyOf(const Ride& ride);

/// In beats.
struct Passage {
  TunePart part;
  int first;
  int end;
  int breath = 0;  ///< So many of a build's last beats are silent.
};

/// From the start to the gate, with no holes. A chorus starts with each great rush, and a build
/// leads up to it.
std::vector<Passage> formOf(const Ride& ride, const Story& story, const BeatGrid& beats);

}  // namespace heartline
