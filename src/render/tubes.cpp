#include "tubes.hpp"

#include <algorithm>

#include <glsl.h>

namespace heartline {
namespace {

constexpr double boldTubeRange = 26;  // Metres. As in tube.vert.

Frame carFrameOf(const Scene& scene) {
  return frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance);
}

void beginTubes(const Workbench& bench, const Program& program, const Shot& shot,
                double overMirror = 0) {
  bench.beginSurfaces(program, shot);
  program.set("pixel", shot.frustum.pixelSize(shot.size));
  program.set("overMirror", overMirror);
  program.set("glintColour",
              bench.theme().isSundown() ? 1.25 * glm::sqrt(bench.theme().sunlight) : Colour{1});
  program.set("travel", carFrameOf(shot.scene).forward);
  program.set("zoom", zoomOf(shot.scene.camera));
  glEnable(GL_BLEND);
}

/// Whether a tube is kept sharp, blurs as what is behind it does, or blurs even over the cast.
enum class Keeping { Sharp, AsBehind, Blurred };

/// See lit.frag for what alpha means.
void blendTubes(Keeping keeping) {
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                      keeping == Keeping::Sharp ? GL_ONE : GL_ZERO,
                      keeping == Keeping::AsBehind ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

Tubes::Tubes(bool shadowed)
    : thin_(glsl::tubeVert, glsl::tubeFrag, "#define THIN\n", glsl::airVert),
      bold_(glsl::tubeVert, glsl::tubeFrag, shadowed ? "#define SHADOWED\n" : "", glsl::airVert) {}

void Tubes::drawMirrored(Workbench& bench, const Shot& shot,
                         std::span<const GpuMesh* const> meshes) const {
  const Vec3& eye = shot.frustum.eye();
  const Terrain& terrain = bench.world->site().terrain;
  const double water = terrain.water();
  beginTubes(bench, thin_, shot, eye.y - water);
  blendTubes(Keeping::AsBehind);
  glDepthMask(GL_FALSE);
  const auto mirrored = [&](const Box& bounds) {
    const Vec3 middle{bounds.centre.x, 2 * water - bounds.centre.y, bounds.centre.z};
    const Vec3 onWater = glm::mix(eye, middle, (eye.y - water) / std::max(eye.y - middle.y, 1e-3));
    return shot.frustum.sees(uprightBox(middle, bounds.half)) &&
           terrain.heightAt(planOf(onWater)) < water + 2;
  };
  for (const GpuMesh* mesh : meshes) {
    mesh->select(Batch::Tubes, mirrored, bench.stretches);
    bench.drawSelected(thin_, *mesh, eye);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void Tubes::drawHaloes(Workbench& bench, const Shot& shot) const {
  const Vec3& eye = shot.horizon.eye();
  bold_.set("haloes", 1.0);
  glDepthMask(GL_FALSE);
  const auto close = [&](const Box& bounds) {
    return glm::distance(bounds.centre, eye) - glm::length(bounds.half) < boldTubeRange &&
           shot.horizon.sees(bounds);
  };
  for (const GpuMesh* mesh : bench.visible.standing) {
    if (gapTo(*mesh, eye) > boldTubeRange) continue;
    mesh->select(Batch::Tubes, close, bench.stretches);
    bench.drawSelected(bold_, *mesh, eye);
  }
  glDepthMask(GL_TRUE);
  bold_.set("haloes", 0.0);
}

void Tubes::draw(Workbench& bench, const Shot& shot,
                 const std::function<void(const Program&)>& drawMore) const {
  beginTubes(bench, thin_, shot);
  beginTubes(bench, bold_, shot);
  const Vec3& eye = shot.horizon.eye();
  blendTubes(bench.isFilmed(shot) ? Keeping::Blurred : Keeping::Sharp);
  // Their edges blend with what is behind, so the farthest go first.
  std::for_each(bench.visible.standing.rbegin(), bench.visible.standing.rend(),
                [&](const GpuMesh* mesh) {
                  const Program& program = bench.isPlain(*mesh, eye, boldTubeRange) ? thin_ : bold_;
                  program.use();
                  bench.draw(program, *mesh, shot.horizon, Batch::Tubes);
                });
  bold_.use();
  blendTubes(Keeping::Sharp);
  bold_.set("travel", Vec3{0});
  drawMore(bold_);
  bold_.set("travel", carFrameOf(shot.scene).forward);
  // Haloes hide nothing, so they come after all the tubes.
  if (bench.isFilmed(shot)) blendTubes(Keeping::AsBehind);
  if (bench.theme().night) drawHaloes(bench, shot);
  glDisable(GL_BLEND);
}

}  // namespace heartline
