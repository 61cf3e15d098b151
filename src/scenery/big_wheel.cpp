// The big wheel that a ride threads.
#include <array>
#include <cmath>

#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

constexpr double openEye = 0.45;  // The share of the radius that is left open for the ride.
constexpr double eyeOverTrack = 3;

Paint bigWheelPaint(const Theme& theme, int accent) {
  return {theme.accent(accent), theme.night ? 1 : 0.25, 0.6};
}

Paint bigWheelSteel(const Theme& theme) {
  return {theme.support, theme.night ? 0.5 : 0.1, 0.6};
}

/// Each pair ends in a roller, on which the inner rings turn.
void drawBigWheelLegs(const Pen& world, const Site& site, const Frame& stand, Detail detail) {
  const Theme& theme = site.theme;
  const Pen hub = world.in(stand).moved({0, eyeOverTrack, 0});
  for (const double x : {-1.0, 1.0}) {
    const Vec3 ground = stand.offset(15 * x, 0);
    const double foot = site.terrain.heightAt(planOf(ground)) - ground.y - 6;
    const Vec3 bearing = (openEye * bigWheelRadius + 0.7) * x * xAxis;
    for (const double z : {-1.0, 1.0})
      site.drawIfClear(world, [&] {
        hub.tube({15 * x, foot, 6 * z}, bearing + 1.5 * z * zAxis, 0.5, bigWheelSteel(theme));
      });
    if (detail != Detail::Near) continue;
    site.drawIfClear(world, [&] {
      hub.moved(bearing).drum(0.85, 4.2, 12, bigWheelPaint(theme, 0).dimmed(theme.night ? 0.4 : 1));
      hub.moved(bearing).drum(0.4, 4.5, 8, bigWheelPaint(theme, 1));
    });
  }
}

}  // namespace

void drawBigWheel(const Pen& world, const Site& site, const Frame& stand, Detail detail) {
  constexpr int cars = 20;
  const Theme& theme = site.theme;
  const Pen hub = world.in(stand).moved({0, eyeOverTrack, 0});
  const auto lit = [&](int index) { return bigWheelPaint(theme, index); };
  const auto at = [&](double car, double share, double z) {
    return Vec3{share * bigWheelRadius * aroundCircle(car / cars), z};
  };
  // Each overlaps the next, so that no joint shows.
  const auto arc = [&](double car, double share, double z, const Paint& paint) {
    const std::array<Corner, 3> bend{{{at(car - 0.03, share, z), paint},
                                      {at(car + 0.5, share, z), paint},
                                      {at(car + 1.03, share, z), paint}}};
    site.drawIfClear(world, [&] { hub.tube(bend, 0.21); });
  };

  for (int car = 0; car < cars; ++car) {
    for (const double z : {-1.2, 1.2}) {
      site.drawIfClear(world, [&] {
        hub.tube(at(car, openEye, z), at(car + std::copysign(0.5, z), 1, z), 0.06,
                 bigWheelSteel(theme));
      });
      if (z > 0 && detail != Detail::Near) continue;
      arc(car, openEye, z, lit(1));
      arc(car - 0.5, 1, z, lit(0));
    }
    site.drawIfClear(world, [&] {
      const Paint paint = lit(car).dimmed(theme.night ? 0.6 : 1);
      const Pen gondola = hub.moved(at(car + 0.5, 1, 0));
      if (theme.night) gondola.halo(1.5 * zAxis, 1.8, 0.5 * theme.accent(car));
      if (detail != Detail::Near)
        return gondola.vase({{0, -2.9, paint}, {1.4, -1.4, paint}, {0, 0, paint}}, 4);
      drawGondola(gondola.scaled(0.85), paint, site.preset.perPixel());
    });
  }
  drawBigWheelLegs(world, site, stand, detail);
  if (theme.night) hub.lamp(Vec3{0}, 24, 1.5 * theme.accent(1));
}

}  // namespace heartline
