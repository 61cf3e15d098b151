// A lesson, drawn from the side.
#pragma once

#include "heartline/design/lessons.hpp"

namespace heartline {

/// Fills the current window. The lesson's points can be dragged.
void drawLesson(Lesson& lesson);

}  // namespace heartline
