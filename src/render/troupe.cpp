#include "troupe.hpp"

#include "glass.hpp"

namespace heartline {
namespace {

void beginCartoon(const Program& program, const Workbench& bench, const Shot& shot) {
  bench.begin(program, shot, shot.perViewRange);
  bench.lamps.set(program);
  program.set("zoom", zoomOf(shot.scene.camera));
  setCartoonLight(program, shot.scene, bench.theme());
  if (bench.shadows) bench.shadows->bind(program, shot.frustum.eye());
}

/// A film's lens is longer.
double inkRangeFor(const Workbench& bench, const Shot& shot) {
  return (shot.scene.rig == Rig::Chase ? 1 : 1 + zoomOf(shot.scene.camera)) * bench.preset.inkRange;
}

}  // namespace

Troupe::Troupe(const Workbench& bench)
    : glass_(cartoonProgram(true, bench.lightDefines())),
      models_(cartoonProgram(false, bench.lightDefines())) {
  peepholes_.reserve(64);
}

void Troupe::pose(const Workbench& bench, const Shot& shot, bool hurried) {
  // On high it is the pixels that cost, and fewer triangles gain nothing.
  const Thrift thrift{1.5 * shot.frustum.pixelSize(shot.size), hurried};
  cast_.update(shot.scene, bench.world->site(), shot.horizon,
               bench.software && !bench.high ? std::optional(thrift) : std::nullopt);
  findPeepholes(shot.scene, shot.frustum, peepholes_);
}

void Troupe::drawTrainWith(const Program& program, Workbench& bench, const Shot& shot,
                           Coat coat) const {
  shelter(program, shot.scene, bench.world->site());
  drawCoat(program, cast_.gpu(Role::Train), shot.frustum.eye(), true, inkRangeFor(bench, shot),
           bench.counts, coat);
  unshelter(program, bench.theme());
}

void Troupe::draw(Workbench& bench, const Shot& shot) const {
  const auto drawRole = [&](Role role, bool whole, double inkRange) {
    drawCartoon(models_, cast_.gpu(role), shot.frustum.eye(), whole, inkRange, bench.counts);
  };
  beginCartoon(models_, bench, shot);
  models_.set("fleeting", 1.0);
  models_.set("wild", 0.0);
  drawMarked([&] { drawRole(Role::Objects, false, inkRangeFor(bench, shot)); });
  models_.set("fleeting", 0.0);
  if (peepholes_.empty()) {
    drawTrainWith(models_, bench, shot, Coat::Paint);
    drawTrainWith(models_, bench, shot, Coat::Ink);
  }
  drawRole(Role::Landmarks, false, inkRangeFor(bench, shot));
  models_.set("inkWeight", bench.high ? 0.8 : 1.7);
  models_.set("wild", bench.theme().night ? 0.0 : 0.8);
  models_.set("ownLight", bench.high ? (bench.theme().night ? 0.7 : 0.3) : 1.0);
  drawRole(Role::Beasts, true, 5 * bench.preset.inkRange);
}

void Troupe::drawGlassTrain(Workbench& bench, const Shot& shot) const {
  if (peepholes_.empty() && !bench.speck) return;
  beginCartoon(glass_, bench, shot);
  // With nothing to see through, the train is there already, and this only warms the program up.
  drawThroughGlass(
      glass_, peepholes_, shot.size, [&] { drawTrainWith(glass_, bench, shot, Coat::Paint); },
      [&] { drawTrainWith(glass_, bench, shot, Coat::Ink); });
}

}  // namespace heartline
