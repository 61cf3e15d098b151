#include "blinkers.hpp"

#include <glsl.h>

namespace heartline {

Blinkers::Blinkers()
    : foot_(glsl::screenVert, glsl::blinkersFrag, "#define FOOT\n"),
      allRound_(glsl::screenVert, glsl::blinkersFrag) {}

void Blinkers::draw(const Scene& scene, const glm::ivec2& size) const {
  if (scene.drafting || scene.bare || scene.keepPassed) return;
  const bool calm = scene.view.reducedMotion;
  const Program& program = calm ? allRound_ : foot_;
  program.use();
  program.set("closed",
              glm::smoothstep(4.0, 20.0, cartAt(scene.ride.motion, scene.moment).velocity));
  program.set("width", 9.0 * size.x / (16.0 * size.y));
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  glBindVertexArray(noVertices_.get());
  glViewport(0, 0, size.x, calm ? size.y : size.y / 3);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glViewport(0, 0, size.x, size.y);
  glDisable(GL_BLEND);
}

}  // namespace heartline
