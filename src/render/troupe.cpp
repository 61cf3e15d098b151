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
  if (!bench.high) inker_.emplace();
  peepholes_.reserve(64);
}

void Troupe::pose(const Workbench& bench, const Shot& shot, bool hurried) {
  const Thrift thrift{(bench.high ? 0.8 : 1.5) * shot.frustum.pixelSize(shot.size), hurried,
                      bench.high ? 40.0 : 0.0};
  cast_.update(shot.scene, bench.world->site(), shot.horizon,
               bench.software ? std::optional(thrift) : std::nullopt);
  findPeepholes(shot.scene, shot.frustum, peepholes_);
}

void Troupe::drawSolidTrain(Workbench& bench, const Shot& shot, Coat coat) const {
  if (inker_ && coat == Coat::Ink) return;
  shelter(models_, shot.scene, bench.world->site());
  drawCoat(models_, cast_.gpu(Role::Train), shot.frustum.eye(), true, inkRangeFor(bench, shot),
           bench.counts, coat);
  unshelter(models_, bench.theme());
}

void Troupe::draw(Workbench& bench, const Shot& shot) const {
  const auto drawRole = [&](Role role, bool whole, double inkRange) {
    const auto give = [&](Coat coat) {
      drawCoat(models_, cast_.gpu(role), shot.frustum.eye(), whole, inkRange, bench.counts, coat);
    };
    give(Coat::Paint);
    if (!inker_) give(Coat::Ink);
  };
  beginCartoon(models_, bench, shot);
  models_.set("fleeting", 1.0);
  models_.set("wild", 0.0);
  drawMarked([&] { drawRole(Role::Objects, false, inkRangeFor(bench, shot)); });
  models_.set("fleeting", 0.0);
  if (peepholes_.empty()) {
    drawSolidTrain(bench, shot, Coat::Paint);
    drawSolidTrain(bench, shot, Coat::Ink);
  }
  drawRole(Role::Landmarks, false, inkRangeFor(bench, shot));
  models_.set("inkWeight", 0.8);
  models_.set("wild", bench.theme().night ? 0.0 : 0.8);
  models_.set("ownLight", bench.high ? (bench.theme().night ? 0.7 : 0.3) : 1.0);
  drawRole(Role::Beasts, true, 5 * bench.preset.inkRange);
}

void Troupe::drawGlassTrain(Workbench& bench, const Shot& shot) const {
  if (peepholes_.empty() && !bench.speck) return;
  const GpuCast& train = cast_.gpu(Role::Train);
  const Vec2 margin = featherFor(shot.size) / Vec2(shot.size);
  beginCartoon(glass_, bench, shot);
  shelter(glass_, shot.scene, bench.world->site());
  glass_.set("inkRange", inkRangeFor(bench, shot));
  glass_.set("origin", train.own().origin() - shot.frustum.eye());
  // With nothing to see through, the train is there already, and this only warms the program up.
  drawAsGlass(glass_, peepholes_, shot.size, [&] {
    train.own().draw(Batch::Solids);
    bench.counts.add(train.own().triangles(Batch::Solids));
    train.drawModels(bench.counts, [&](const Box& bounds) {
      return bench.speck || liesOver(peepholes_, margin, bounds, shot.frustum);
    });
  });
  beginCartoon(models_, bench, shot);
  models_.set("wild", 0.0);
  drawSolidTrain(bench, shot, Coat::Paint);
  drawAroundMarks([&] { drawSolidTrain(bench, shot, Coat::Ink); });
}

void Troupe::finish(Workbench& bench, const Shot& shot) {
  if (!inker_) return drawGlassTrain(bench, shot);
  const double range = inkRangeFor(bench, shot);
  inker_->draw(bench, shot, cast_.posed(Role::Beasts), true, 1.7, 5 * bench.preset.inkRange);
  inker_->draw(bench, shot, cast_.posed(Role::Landmarks), false, 1, range);
  drawMarked([&] { inker_->draw(bench, shot, cast_.posed(Role::Objects), false, 1, range); });
  drawGlassTrain(bench, shot);
  const auto inkTrain = [&] {
    inker_->draw(bench, shot, cast_.posed(Role::Train), true, 1, range);
  };
  peepholes_.empty() ? inkTrain() : drawAroundMarks(inkTrain);
}

}  // namespace heartline
