#include "glass.hpp"

#include <algorithm>
#include <array>

namespace heartline {

double featherFor(const glm::ivec2& size) {
  return 0.012 * size.y;
}

void drawAsGlass(const Program& program, std::span<const Peephole> peepholes,
                 const glm::ivec2& size, const std::function<void()>& draw) {
  constexpr std::size_t most = 16;  // As in peepholes.frag.
  std::array<glm::vec4, most> places{};
  std::array<float, most> clearness{};
  const std::size_t count = std::min(most, peepholes.size());
  const double feather = featherFor(size);
  glm::ivec2 low = size;
  glm::ivec2 high{0};
  for (std::size_t i = 0; i < count; ++i) {
    const Peephole& hole = peepholes[i];
    const Vec2 middle = (hole.low + hole.high) / 2.0;
    places.at(i) = {Vec2{middle.x, 1 - middle.y} * Vec2(size), (hole.high - middle) * Vec2(size)};
    clearness.at(i) = static_cast<float>(hole.clearness);
    const auto pixelAt = [&](const Vec2& place, double more) {
      return glm::ivec2(
          glm::clamp(Vec2{place.x, 1 - place.y} * Vec2(size) + more, Vec2{0}, Vec2(size)));
    };
    low = glm::min(low, pixelAt({hole.low.x, hole.high.y}, -feather - 1));
    high = glm::max(high, pixelAt({hole.high.x, hole.low.y}, feather + 2));
  }
  program.set("peepholes", places);
  program.set("clearness", clearness);
  program.set("feather", feather);

  program.setWhole("peepholeCount", static_cast<int>(count));

  // Over the marks in the peepholes depths go first, so that only the nearest surface is blended.
  glEnable(GL_STENCIL_TEST);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  glStencilFunc(GL_EQUAL, 1, 1);
  glScissor(low.x, low.y, std::max(0, high.x - low.x), std::max(0, high.y - low.y));
  glEnable(GL_SCISSOR_TEST);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw();
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw();
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_STENCIL_TEST);
  glDepthFunc(GL_LESS);
}

void drawMarked(const std::function<void()>& draw) {
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_ALWAYS, 1, 1);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  draw();
  glDisable(GL_STENCIL_TEST);
}

void drawAroundMarks(const std::function<void()>& draw) {
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_EQUAL, 0, 1);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  draw();
  glDisable(GL_STENCIL_TEST);
}

}  // namespace heartline
