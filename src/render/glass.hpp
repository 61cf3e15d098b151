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

/// Pixels over which a peephole's edge closes.
double featherFor(const glm::ivec2& size);

/// `program` has peepholes.frag, and is in use. What `draw` draws with it shows only over the marks
/// in and near the peepholes. Its depths then keep a solid cart from painting over them.
void drawAsGlass(const Program& program, std::span<const Peephole> peepholes,
                 const glm::ivec2& size, const std::function<void()>& draw);

}  // namespace heartline
