#include "blinkers.hpp"

#include <glsl.h>

namespace heartline {

void Blinkers::draw(const Scene& scene) {
  if (!scene.view.reducedMotion || scene.drafting || scene.bare || scene.keepPassed) return;
  if (!program_) program_.emplace(glsl::screenVert, glsl::blinkersFrag);
  program_->use();
  program_->set("closed",
                glm::smoothstep(4.0, 20.0, cartAt(scene.ride.motion, scene.moment).velocity));
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

}  // namespace heartline
