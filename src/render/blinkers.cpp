#include "blinkers.hpp"

#include <glsl.h>

namespace heartline {

Blinkers::Blinkers() : program_(glsl::screenVert, glsl::blinkersFrag) {}

void Blinkers::draw(const Scene& scene) const {
  if (!scene.view.reducedMotion || scene.drafting || scene.bare || scene.keepPassed) return;
  program_.use();
  program_.set("closed",
               glm::smoothstep(4.0, 20.0, cartAt(scene.ride.motion, scene.moment).velocity));
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

}  // namespace heartline
