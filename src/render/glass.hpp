// Draws the cart over the finished solids, with its peepholes.
#pragma once

#include <functional>
#include <span>

#include "gl.hpp"
#include "heartline/scenery/peepholes.hpp"

namespace heartline {

/// Marks the pixels that `draw` covers. Only those can show through a peephole, so the rest of the
/// rider stays whole.
void drawMarked(const std::function<void()>& draw);

/// Keeps what `draw` draws off those pixels.
void drawAroundMarks(const std::function<void()>& draw);

/// `program` has peepholes.frag, and is in use. `draw` draws the cart with it, and `drawLine` the
/// line round it, which is left off the marks.
void drawThroughGlass(const Program& program, std::span<const Peephole> peepholes,
                      const glm::ivec2& size, const std::function<void()>& draw,
                      const std::function<void()>& drawLine);

}  // namespace heartline
