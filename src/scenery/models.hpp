// The shapes of hazards and pick-ups. Each kind has its own outline as well as its own colour.
#pragma once

#include "heartline/course/course.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

Paint colourOf(ObjectKind kind);

/// How one lane's share of an object stands in this frame.
struct Stance {
  bool detailed = true;
  LaneSet lanes = LaneSet::of(0);
  int lane = 0;
  double swing = 0;      ///< Metres to the right of its lane.
  bool tall = false;     ///< The car can jump, so what no jump clears must show it.
  bool jumpable = true;  ///< Of a hole.
  Height height = Height::Middle;
  double clock = 0;
  double secondsAway = HUGE_VAL;  ///< Until the cart reaches a hazard.
  Build build = Build::Truss;
  bool still = false;  ///< Nothing rattles or glints.
  bool loose = false;  ///< It has been knocked off its stand.
  bool close = false;  ///< Its face can be read.
  bool fine = false;   ///< It is close, and triangles are cheap.
  int facing = 1;      ///< -1 if it is drawn turned about, with its right on the track's left.

  /// Whether the object goes on into the lane on that side of it.
  bool joins(int side) const { return lane != facing * side && lanes.has(lane + facing * side); }
};

/// The white of arrows and rims.
Paint marking();

inline constexpr double runawayLength = 1.4;
inline constexpr double spikeTop = 3.18;  ///< Metres above the rails. Wires end below it.

/// A hazard stands on the pen's origin and faces +z. A pick-up is centred on it.
void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance = {});

}  // namespace heartline
