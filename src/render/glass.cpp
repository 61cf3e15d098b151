#include "glass.hpp"

#include <algorithm>
#include <array>

namespace heartline {

void drawThroughGlass(const Program& program, std::span<const Peephole> peepholes,
                      const glm::ivec2& size, const std::function<void()>& draw) {
  constexpr std::size_t most = 16;  // As in peepholes.frag.
  std::array<glm::vec4, most> places{};
  std::array<float, most> clearness{};
  const std::size_t count = std::min(most, peepholes.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Peephole& hole = peepholes[i];
    const Vec2 middle = (hole.low + hole.high) / 2.0;
    places.at(i) = {Vec2{middle.x, 1 - middle.y} * Vec2(size), (hole.high - middle) * Vec2(size)};
    clearness.at(i) = static_cast<float>(hole.clearness);
  }
  program.setWhole("peepholeCount", static_cast<int>(count));
  program.set("peepholes", places);
  program.set("clearness", clearness);
  program.set("feather", 0.016 * size.y);

  // Depths go first, so that only the nearest surface is blended.
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw();
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  draw();
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);
}

}  // namespace heartline
