// The stones that line a cutting.
#include <algorithm>
#include <utility>

#include "ice.hpp"
#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

/// Two steps up a cutting's wall, under snow or turf, since bare rock in shade would be one flat
/// tone. In the peaks each has a cornice.
void drawCuttingShelves(const Pen& world, const Site& site, const Vec3& foot, const Vec3& outwards,
                        double height, Random& random) {
  for (const double share : {0.04, 0.4}) {
    const double rise = (share + random.between(-0.05, 0.09)) * height;
    const Vec3 lip = foot + (0.22 * rise - 1.1) * outwards + rise * worldUp;
    const Pen shelf = world.moved(lip + 1.3 * outwards - 0.8 * worldUp)
                          .turned(random.between(0, pi), yAxis)
                          .scaled({2.1, 1.1, 2.1});
    const bool stands =
        site.drawIfClear(world, [&] { drawButtress(shelf, site.theme, lip.y, random, true); });
    if (!stands || site.theme.skyline != Skyline::Peaks) continue;
    const Pen edge = world.in(frameFrom({lip, outwards}, worldUp));
    site.drawIfClear(world, [&] { drawCornice(edge, site.preset.sides, random); });
  }
}

}  // namespace

void drawCuttingStacks(const Pen& world, const Site& site, const RockFace& face, const Bay& bay) {
  Random random = Random::at(bay.index, 0, 69);
  for (const auto& [foot, top] : {std::pair{1, 4}, {8, 5}}) {
    if (!bay.place.walled.at(2 * foot / vaultCorners)) continue;
    const Vec3& low = face.inside.at(foot);
    const Vec3& high = face.inside.at(top);
    const Vec3 outwards = (foot == 1 ? 1.0 : -1.0) * levelRightOf(face.frame);
    const Vec3 place = low + 1.9 * outwards;
    const double depth = std::max(3.0, low.y - site.terrain.heightAt(planOf(place)) + 1.5);
    const double height = std::max(1.0, (high.y - low.y + depth) / 2.5) * random.between(0.8, 1.15);
    drawFallenRock(world, site, place + (1.7 * height - depth) * worldUp, {2.6, height, 2.6},
                   random);
    if (site.theme.skyline != Skyline::Buttes)
      drawCuttingShelves(world, site, low, outwards, high.y - low.y, random);
  }
}

}  // namespace heartline
