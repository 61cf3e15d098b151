// The arch that a ride threads: of living rock, in the meadow a gatehouse, and in the peaks of ice.
#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "ice.hpp"
#include "masonry.hpp"
#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

Paint palaceIce(double tone) {
  Paint paint{glm::mix(rgb(0x1878e8), rgb(0xa0ecff), tone), 0.55, 1};
  paint.grain = Grain::Ice;
  return paint;
}

/// Storeys of ice that each flare to a ledge of snow, under a crown of crystals.
void drawIceTower(const Pen& pen, double foot, int crystals) {
  constexpr double storey = 6.5;
  constexpr double top = 13;
  const Paint drift{snow, 0.3};
  const int storeys = std::min(12, static_cast<int>(std::ceil((top - foot + 2) / storey)));
  for (int floor = 0; floor < storeys; ++floor) {
    const double high = top - storey * floor;
    const double radius = 3.1 + 0.22 * floor;
    pen.lathe({{radius, floor + 1 == storeys ? foot - 3 : high - storey, palaceIce(0)},
               {radius - 0.2, high - 2, palaceIce(0.75)},
               {radius + 0.6, high - 0.7, palaceIce(0.25)},
               {radius + 0.7, high - 0.7, drift},
               {radius + 0.4, high, drift},
               {0, high + 0.6, drift}},
              6);
  }
  drawIceCrystal(pen.moved(top * yAxis), 11, 0);
  for (int i = 0; i < crystals; ++i)
    drawIceCrystal(
        pen.moved(top * yAxis).turned(2.4 * i, yAxis).moved(1.7 * zAxis).turned(0.3, xAxis),
        6.5 - 0.4 * i, i, i % 3 == 1);
}

/// Two towers, and between them an arch of blocks with icicles, under a snowflake.
void drawIceGate(const Pen& pen, double foot, int sides) {
  constexpr int blocks = 11;
  constexpr double radius = 10;
  for (const double side : {-1.0, 1.0})
    drawIceTower(pen.moved(13.4 * side * xAxis), foot, sides - 1);
  for (int i = 0; i < blocks; ++i) {
    const auto at = [&](double share, double out) {
      return (radius + out) * aroundCircle(0.5 * (i + share) / blocks) + Vec2{0, 3.5};
    };
    const double depth = i % 2 == 0 ? 2.6 : 3.2;
    const std::array outline{at(0.02, 0), at(0.02, depth), at(0.98, depth), at(0.98, 0)};
    drawBevelled(pen, outline, 3.4, 0.25, palaceIce(1), palaceIce(0.45 + 0.25 * std::sin(2.4 * i)));
    if (std::abs(i - blocks / 2) > 3) continue;
    drawEgg(pen.moved({at(0.5, depth), 0}).turned(pi * ((i + 0.5) / blocks - 0.5), zAxis), Vec3{0},
            {2.2, 0.7, 2.1}, {snow, 0.3}, sides + 2);
    for (const double share : {0.25, 0.75})
      pen.rod({{at(share, 0.4), 1.3}, palaceIce(0.6)},
              {{at(share, 0) - Vec2{0, 1.7 + std::sin(7 * (i + share))}, 1.3}, {snow, 0.8}}, 0.42,
              0, 4);
  }
  const Pen flake = pen.moved({0, 20.4, 0});
  for (int arm = 0; arm < 6; ++arm) {
    const Pen own = flake.turned(pi * arm / 3, zAxis);
    const Paint frost{rgb(0xe8fcff), 0.9};
    own.tube(Vec3{0}, 3.6 * yAxis, 0.2, frost);
    for (const double side : {-1.0, 1.0}) own.tube(1.9 * yAxis, {0.95 * side, 2.8, 0}, 0.15, frost);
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
    const auto draw = [&] {
      if (site.theme.skyline == Skyline::Hills) return drawGatehouse(pen, site.theme, foot / size);
      if (site.theme.skyline == Skyline::Peaks)
        return drawIceGate(pen, foot / size, site.preset.sides);
      drawBeddedArch(pen, site.theme, foot / size, 2 * site.preset.sides - 3, random);
    };
    if (site.drawIfClear(pen, draw)) return;
  }
}

}  // namespace heartline
