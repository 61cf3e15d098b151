#include "sky_pass.hpp"

#include <algorithm>
#include <array>

#include "heartline/scenery/land.hpp"

namespace heartline {

void SkyPass::draw(Workbench& bench, const Shot& shot, const Program& plain, const Lights& lights) {
  const Vec3& eye = shot.frustum.eye();
  const Terrain& terrain = bench.world->site().terrain;
  const Hang hang(shot.horizon.dip());
  changing_.reset(Vec3{0});
  drawHaze(Pen(changing_), bench.theme(), 0, -hang.drop - 0.02);
  // From under the land there is nothing to hide the rest.
  if (eye.y < std::max(terrain.water(), terrain.heightAt(planOf(eye))) + 1)
    drawHaze(Pen(changing_), bench.theme(), hang.foot() + 0.02, -1e9);
  drawMoon(Pen(changing_), bench.theme(), shot.scene.camera.frame);
  sent_.upload(changing_, GL_STREAM_DRAW);
  bench.begin(plain, shot, 0);
  plain.set("underCar", nowhere);
  plain.setWhole("lampCount", 0);
  const Horizon fromOrigin = Horizon::flat(shot.frustum.from(Vec3{0}));
  bench.draw(plain, bench.world->heavens, fromOrigin);
  bench.draw(plain, sent_, fromOrigin);
  lights.draw(bench, shot, std::array<const GpuMesh*, 1>{&bench.world->heavens}, Vec3{0}, 0);
}

void SkyPass::drawBehind(Workbench& bench, const Shot& shot, const Program& plain,
                         const Lights& lights) {
  glDepthRange(1, 1);
  glDepthFunc(GL_LEQUAL);
  draw(bench, shot, plain, lights);
  glDepthFunc(GL_LESS);
  glDepthRange(0, 1);
}

}  // namespace heartline
