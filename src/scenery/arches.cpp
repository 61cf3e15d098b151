// The arch that a ride threads: of living rock, or in the meadow a gatehouse.
#include <algorithm>
#include <cmath>

#include "masonry.hpp"
#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

void drawIcicle(const Pen& pen, const Theme& theme, const Vec3& from, double length) {
  pen.rod({from + 1.5 * yAxis, {snow, 0.5, 1}}, {from - length * yAxis, {theme.shallows, 0.8, 1}},
          0.5, 0, 5);
}

/// A wood on top of an arch, and what hangs from it.
void drawOvergrowth(const Pen& pen, const Site& site, Random& random) {
  const Theme& theme = site.theme;
  const auto grow = [&](Prop prop, const Vec3& root, double height) {
    site.drawIfClear(pen, [&] {
      drawProp(pen.moved(root).scaled(height), prop, site, Random(random.next()), Detail::Near);
    });
  };
  for (int i = -4; i <= 4; ++i) {
    const double x = 2.1 * i + random.between(-0.6, 0.6);
    const double length = random.between(0.5, 1) * (i % 2 == 0 ? 2.5 : 6);
    site.drawIfClear(pen, [&] { drawIcicle(pen, theme, {x, 14.5, 4.2}, length); });
    if (i % 3 == 0 && i != 0)
      grow(theme.tallProps[i > 0 ? theme.tallProps.size() - 1 : 0], {x, 17.6, 0}, 8);
    else
      grow(Prop::Bush, {1.1 * x, 17.4, 2}, 3);
  }
}

}  // namespace

void drawRockArch(const Pen& world, const Site& site, const Frame& stand) {
  const auto groundAt = [&](double x) {
    return site.terrain.heightAt(planOf(stand.offset(x, 0))) - stand.position.y;
  };
  const double foot = std::min({groundAt(-15), groundAt(15), 0.0});
  Random random(static_cast<std::uint64_t>(std::abs(stand.position.x)));
  // It grows until it is out of the ride's way.
  for (const double size : {0.85, 1.0, 1.2, 1.45}) {
    const Pen pen = world.in(stand).scaled(size);
    if (!site.drawIfClear(pen, [&] {
          if (site.theme.skyline == Skyline::Hills)
            return drawGatehouse(pen, site.theme, foot / size);
          drawBeddedArch(pen, site.theme, foot / size, site.preset.sides + 1, random);
        }))
      continue;
    if (site.theme.skyline == Skyline::Peaks) drawOvergrowth(pen, site, random);
    return;
  }
}

}  // namespace heartline
