// The controls that change what the studio shows, and never the course.
#pragma once

#include "desk.hpp"

namespace heartline {

/// The track's colour with its legend, and the comparison of frames.
void drawViewOptions(Desk& desk);
/// One line, between the timeline and the graphs.
void drawGraphChoices(Desk& desk);

}  // namespace heartline
