#include "drifts.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"

namespace heartline {

void drawDrift(const Pen& world, const Site& site, const Vec2& place, double length,
               Random random) {
  const Vec3 base{place.x, site.terrain.heightAt(place), place.y};
  const double height = length * random.between(0.12, 0.17);
  if (base.y < site.terrain.water() + 0.8 || glm::length(riseAt(site.terrain, place)) > 0.45 ||
      site.spoilsShot(base, height, 0.3 * length))
    return;
  const Vec2 lee = glm::normalize(Vec2{random.between(-0.4, 0.4), random.between(-0.4, 0.4)} -
                                  planOf(site.theme.towardsSun(0)));
  const Vec2 across{lee.y, -lee.x};
  const Paint soil = soilPaint(site, base);
  const bool snowy = site.theme.skyline == Skyline::Peaks;
  Paint crest = soil;
  crest.colour = glm::mix(soil.colour, snowy ? Colour{1} : 1.1 * site.theme.upland,
                          site.theme.night ? 0.1 : 0.8);
  if (!site.theme.night) crest.glow = 0.3;
  Paint slip = soil;
  slip.colour *= snowy ? Colour{0.76, 0.86, 1} : Colour{1, 0.72, 0.55};
  if (!site.theme.night) slip.glow = snowy ? 0.15 : 0.4;
  // Down the wind, and up. A dune's crest is given twice, which keeps it sharp. Snow lies round.
  const std::array<Vec2, 5> section =
      snowy ? std::array<Vec2, 5>{{{-0.5, -0.05},
                                   {-0.24, 0.4},
                                   {-0.02, 0.66},
                                   {0.14, 0.36},
                                   {0.34, -0.05}}}
            : std::array<Vec2, 5>{{{-0.42, -0.1}, {-0.17, 0.62}, {0, 1}, {0, 1}, {0.17, -0.1}}};
  const std::array paints{soil, crest, crest, slip, soil};
  const double wriggle = random.between(-0.06, 0.06);
  site.drawIfClear(world, [&] {
    constexpr int rows = 5;
    drawRounded(world, site.preset.perPixel(), rows, section.size(), [&](int row, int side) {
      const double along = 2.0 * row / (rows - 1) - 1;
      const double bulk = 1 - along * along;
      const Vec2& point = section.at(side);
      const Vec2 spot = place + length * (0.5 * along * across +
                                          (point.x * std::sqrt(bulk) + 0.22 * along * along +
                                           wriggle * std::sin(pi * along)) *
                                              lee);
      return Corner{{spot.x, site.terrain.heightAt(spot) + height * (point.y * bulk - 0.1), spot.y},
                    paints.at(side)};
    });
  });
}

}  // namespace heartline
