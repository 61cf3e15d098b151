#include "inker.hpp"

#include <glsl.h>

namespace heartline {

Inker::Inker() : program_(glsl::outlineVert, glsl::outlineFrag, "", glsl::airVert) {}

void Inker::draw(Workbench& bench, const Shot& shot, const Mesh& mesh, bool whole, double weight,
                 double range) {
  const Vec3& eye = shot.frustum.eye();
  const Nib nib{eye,
                shot.scene.camera.frame.forward,
                shot.frustum.pixelSize(shot.size),
                zoomOf(shot.scene.camera),
                weight,
                range};
  ink_.reset(mesh.origin);
  if (whole) traceOutline(ink_, ridgesOf(mesh), {&mesh, glm::mat3x4{1}, glm::vec4{1}}, nib);
  for (const Placement& placement : mesh.placements) {
    if (glm::distance(mesh.origin + Vec3(glm::vec4{0, 0, 0, 1} * placement.toMesh), eye) > range)
      continue;
    const auto [known, fresh] = ridges_.try_emplace(placement.model);
    if (fresh) known->second = ridgesOf(*placement.model);
    traceOutline(ink_, known->second, placement, nib);
  }
  if (ink_.indices.empty() && !bench.speck) return;
  sent_.upload(ink_, GL_STREAM_DRAW);
  bench.begin(program_, shot, shot.perViewRange);
  program_.set("origin", ink_.origin - eye);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  glDisable(GL_CULL_FACE);
  if (bench.speck) bench.speck->draw(Batch::Solids);
  sent_.draw(Batch::Solids);
  bench.counts.add(sent_.triangles(Batch::Solids));
  glEnable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace heartline
