#include "workbench.hpp"

#include "cast.hpp"
#include "grains.hpp"

namespace heartline {

double gapTo(const GpuMesh& mesh, const Vec3& eye) {
  const Box& box = mesh.bounds();
  return glm::length(glm::max(glm::abs(box.centre - eye) - box.half, 0.0));
}

GpuMesh speckOfNothing() {
  return GpuMesh(Mesh{.vertices = {Vertex{}}, .indices = {0, 0, 0}});
}

void Workbench::begin(const Program& program, const Shot& shot, double fog) const {
  program.use();
  program.set("viewProjection", shot.frustum.viewProjection());
  setDaylight(program, theme(), fog);
  program.set("calm", shot.scene.view.reducedMotion && !shot.scene.drafting ? 1.0 : 0.0);
  setCloudShadows(program, shot.frustum.eye(),
                  shot.scene.view.reducedMotion ? 0 : shot.scene.moment.clock,
                  theme().night || fog == 0 ? 0 : 0.75);
  program.set("overWater", shot.frustum.eye().y - world->site().terrain.water());
}

void Workbench::beginSurfaces(const Program& program, const Shot& shot) const {
  begin(program, shot, shot.perViewRange);
  lamps.set(program);
  program.set("underCar",
              shot.scene.withCart ? underCarOf(shot.scene) - shot.frustum.eye() : nowhere);

  program.set("eyeInGrain", glm::mod(shot.frustum.eye(), grainSpan));
  program.set("clock", shot.scene.moment.clock);

  const bool snowy = theme().isSnowy() && !theme().night && shot.scene.rig == Rig::Chase;
  const double speed = cartAt(shot.scene.ride.motion, shot.scene.moment).velocity;
  program.set("dazzle", snowy ? glm::smoothstep(20.0, 30.0, speed) : 0);
  program.setWhole("bedded", static_cast<int>(theme().skyline == Skyline::Buttes));
  if (!high) return;
  shadows->bind(program, shot.frustum.eye());
  program.setUnit("grains", grainUnit);
  program.set("rushing", 0.0);
}

void Workbench::draw(const Program& program, const GpuMesh& mesh, const Horizon& view,
                     Batch batch) {
  mesh.select(
      batch, [&](const Box& bounds) { return view.sees(bounds); }, stretches);
  drawSelected(program, mesh, view.eye());
}

void Workbench::drawSelected(const Program& program, const GpuMesh& mesh, const Vec3& eye) {
  if (speck) speck->draw(Batch::Solids);
  if (stretches.triangles == 0) return;
  program.set("origin", mesh.origin() - eye);
  mesh.draw(stretches);
  // Each batch brings the picture back into the cache, so only a long frame gains by having many.
  constexpr int batch = 4000;
  if (high && counts.triangles % batch + stretches.triangles >= batch) startFilling();
  counts.add(stretches.triangles);
}

}  // namespace heartline
