#include "lights.hpp"

#include <cmath>

#include <glsl.h>

namespace heartline {

Lights::Lights() : program_(glsl::lightVert, glsl::lightFrag) {}

void Lights::draw(Workbench& bench, const Shot& shot, std::span<const GpuMesh* const> meshes,
                  const Vec3& eye, double fog, double overMirror) const {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);  // A plain sum would burn out to white too soon.
  glDepthMask(GL_FALSE);
  bench.begin(program_, shot, fog);
  program_.set("overMirror", overMirror);
  const Focus focus = bench.isFilmed(shot) && fog > 0 ? focusOf(shot.scene) : Focus{};
  program_.set("focus",
               Vec2{focus.range, 2 * focus.blur * std::tan(shot.scene.camera.fieldOfView / 2)});
  program_.set("cameraRight", shot.scene.camera.frame.right);
  program_.set("cameraUp", shot.scene.camera.frame.up);
  const Frustum view = shot.frustum.from(Vec3{0});
  // They fade with range, and a reflection is drawn out. See light.vert.
  const auto shows = [&](Box bounds) {
    bounds.centre -= eye;
    if (overMirror > 0) {
      bounds.centre.y = -2 * overMirror - bounds.centre.y;
      bounds.half.y += 3;
    }
    return (glm::length(bounds.centre) - glm::length(bounds.half)) * fog < 0.72 &&
           view.sees(bounds);
  };
  for (const GpuMesh* mesh : meshes) {
    mesh->select(Batch::Lights, shows, bench.stretches);
    bench.drawSelected(program_, *mesh, eye);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace heartline
