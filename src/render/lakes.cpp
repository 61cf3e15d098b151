#include "lakes.hpp"

#include <glsl.h>

namespace heartline {

Lakes::Lakes(bool forProcessor)
    : program_(glsl::waterVert, glsl::waterFrag, forProcessor ? "" : "#define FINE\n",
               glsl::airVert) {}

void Lakes::draw(Workbench& bench, const Shot& shot) const {
  bench.beginSurfaces(program_, shot);
  program_.set("lapping",
               shot.scene.view.reducedMotion ? 0 : glm::fract(0.3 * shot.scene.moment.clock));
  program_.set("foamTone", bench.theme().night ? 0.08 : 0.6);
  program_.set("swell", glm::fract(0.3 * shot.scene.moment.clock));
  for (const GpuMesh* mesh : bench.visible.ground)
    bench.draw(program_, *mesh, shot.horizon, Batch::Water);
}

}  // namespace heartline
