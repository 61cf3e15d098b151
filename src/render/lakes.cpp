#include "lakes.hpp"

#include <glsl.h>

#include "grains.hpp"

namespace heartline {

Lakes::Lakes(bool forProcessor)
    : program_(glsl::waterVert, glsl::waterFrag, "", glsl::airVert),
      ripples_(makeRipples(forProcessor)) {}

void Lakes::draw(Workbench& bench, const Shot& shot) const {
  bench.beginSurfaces(program_, shot);
  bindTexture(ripples_, rippleUnit);
  program_.setUnit("ripples", rippleUnit);
  program_.set("lapping",
               shot.scene.view.reducedMotion ? 0 : glm::fract(0.3 * shot.scene.moment.clock));
  program_.set("foamTone", bench.theme().night ? 0.08 : 0.6);
  program_.set("sundown", bench.theme().isSundown() ? 1.0 : 0.0);
  program_.set("swell", aroundCircle(0.16 * shot.scene.moment.clock));
  for (const GpuMesh* mesh : bench.visible.ground)
    bench.draw(program_, *mesh, shot.horizon, Batch::Water);
}

}  // namespace heartline
