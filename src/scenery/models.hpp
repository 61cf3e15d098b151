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
  double swing = 0;  ///< Metres to the right of its lane.
};

/// A hazard stands on the pen's origin and faces +z. A pick-up is centred on it.
void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance = {});

}  // namespace heartline
