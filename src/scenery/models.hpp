// The shapes of hazards and pick-ups. Each kind has its own outline as well as its own colour.
#pragma once

#include "heartline/course/course.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

Paint colourOf(ObjectKind kind);

// Hazards stand on the pen's origin, in the middle of a lane, and face +z.

/// An upright block with cut corners and a cross: go round.
void drawBarrier(const Pen& pen, bool detailed);

/// A bar on two posts with arrows that point down: go under.
void drawBeam(const Pen& pen, LaneSet lanes, int lane);

/// A striped diamond on a trolley: go round the place where it will be.
void drawSweeper(const Pen& pen);

/// The outline of a sweeper, where the cart will meet it.
void drawSweeperMark(const Pen& pen);

/// Centred on the pen's origin.
void drawPickup(const Pen& pen, ObjectKind kind, bool detailed);

}  // namespace heartline
