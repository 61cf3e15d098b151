// A round tunnel down which ribbons of light wind.
#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hall.hpp"

namespace heartline {
namespace {

constexpr double tunnelFloor = -1.2;

/// `round` goes from 0 at the foot of the right wall, over the top, to 1 at the foot of the left.
Vec2 onTunnelWall(double round) {
  const Vec2 point = Vec2{0, 1.75} + Vec2{4.75, 4.55} * aroundCircle(0.726 * round - 0.113);
  return {point.x, std::max(tunnelFloor, point.y)};
}

constexpr int tunnelRibbons = 6;

/// A ribbon lies at each whole number. They wind so slowly that at 50 m/s no more than two pass in
/// a second.
double ribbonPhaseAt(double round, double bays) {
  return tunnelRibbons * round + bays * bayLength / 25;
}

Colour tunnelLightAt(const Theme& theme, double phase) {
  return glm::mix(theme.accent(0), theme.accent(1), 0.5 + 0.5 * std::cos(pi * phase));
}

/// It is brightest under each ribbon.
Paint tunnelWallAt(const Theme& theme, double round, double bays) {
  const double phase = ribbonPhaseAt(round, bays);
  const double near = std::pow(0.5 + 0.5 * aroundCircle(phase).x, 2);
  Paint paint{rgb(0x241464) + 0.26 * near * tunnelLightAt(theme, phase), 1};
  paint.sunless = 1;
  return paint;
}

void drawTunnelWall(const Hall& hall, const Bay& bay) {
  const Theme& theme = hall.site.theme;
  const int panels = bay.detail == Detail::Near ? 3 * hall.site.preset.sides + 3 : 8;
  const Paint outside{(bay.index % 2 == 0 ? 0.5 : 0.3) * theme.spine, 0.2, 0.6};
  for (int panel = 0; panel < panels; ++panel) {
    const auto corner = [&](int step, int along) {
      const double round = 1.0 * (panel + step) / panels;
      return Corner{hall.at(onTunnelWall(round), along),
                    tunnelWallAt(theme, round, bay.index + along)};
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    const auto drawInside = [&] {
      hall.world.blend({corners[0], corners[1], corners[2], corners[3]});
    };
    const bool solid = hall.site.drawIfClear(hall.world, [&] {
      drawInside();
      hall.world.face(
          {corners[3].position, corners[2].position, corners[1].position, corners[0].position},
          outside);
    });
    if (solid) continue;
    // Where it would hide a hazard it is glass, so that no ragged hole shows.
    const Mesh::Mark start = hall.world.mesh().mark();
    drawInside();
    hall.world.mesh().ghostFrom(start, 0.7 * corners[0].paint.colour);
  }
  hall.panel(onTunnelWall(1), onTunnelWall(0), {0, 1}, {rgb(0x2c1c78), 0.8, 1}, outside);
  for (const double foot : {0.0, 1.0}) {
    const Vec2 kerb = 0.95 * onTunnelWall(foot);
    hall.site.drawIfClear(hall.world, [&] {
      hall.world.tube(hall.at(kerb, 0), hall.at(kerb, 1), 0.05, {rgb(0xb8b8d8), 1});
    });
  }
}

/// Inside and out, with a row of bulbs between each two.
void drawTunnelRibbons(const Hall& hall, const Bay& bay) {
  const Theme& theme = hall.site.theme;
  const int first = static_cast<int>(std::ceil(ribbonPhaseAt(0, bay.index + 1)));
  for (int ribbon = first; ribbon < ribbonPhaseAt(1, bay.index); ++ribbon) {
    const auto at = [&](double along, double aside, double swell = 0.96) {
      const double round = (ribbon + aside - ribbonPhaseAt(0, bay.index + along)) / tunnelRibbons;
      return hall.at(swell * onTunnelWall(round), along);
    };
    const Colour light = tunnelLightAt(theme, ribbon);
    for (const double swell : {0.96, 1.05})
      hall.site.drawIfClear(hall.world, [&] {
        hall.world.tube(at(0, 0, swell), at(1, 0, swell), 0.06, {light, 1});
      });
    const int bulbs = bay.detail == Detail::Near ? hall.site.preset.crowd + 1 : 0;
    for (int bulb = 0; bulb < bulbs; ++bulb)
      hall.world.halo(at((bulb + 0.5) / bulbs, -0.5), 0.24, rgb(0xffd890));
  }
}

/// Stars that stand off the wall on each ribbon, and face the car.
void drawTunnelStars(const Hall& hall, const Bay& bay) {
  const double phase = ribbonPhaseAt(0, bay.index);
  for (auto ribbon = static_cast<int>(std::ceil(phase)); ribbon < phase + tunnelRibbons; ++ribbon) {
    if ((ribbon + bay.index) % 3 != 0) continue;
    const Vec2 place = 0.87 * onTunnelWall((ribbon - phase) / tunnelRibbons);
    const Colour light = tunnelLightAt(hall.site.theme, ribbon);
    hall.site.drawIfClear(hall.world, [&] {
      const Pen star = hall.world.in(hall.near).moved({place, 0}).turned(ribbon, zAxis);
      drawStarBoss(star, 5, {0.42, 0.19}, 0.16, {light, 1}, {Colour{1}, 1});
      star.halo(Vec3{0}, 1.1, 0.3 * light);
    });
  }
}

void drawTunnelRing(const Hall& hall, const Bay& bay, double along) {
  const int sides = bay.detail == Detail::Near ? 32 : 12;
  for (int side = 0; side < sides; ++side) {
    for (const double swell : {0.97, 1.08})
      hall.beam(swell * onTunnelWall(1.0 * side / sides),
                swell * onTunnelWall((side + 1.0) / sides), along, 0.11,
                {hall.site.theme.accent(2), 1});
  }
}

}  // namespace

void drawLightTunnelBay(const Hall& hall, const Bay& bay) {
  drawTunnelWall(hall, bay);
  drawTunnelRibbons(hall, bay);
  if (bay.detail == Detail::Near) drawTunnelStars(hall, bay);
  // Only at its mouths, since rings would flicker at speed.
  if (bay.first) drawTunnelRing(hall, bay, 0);
  if (bay.last) drawTunnelRing(hall, bay, 1);
  if (bay.index % 3 == 0)
    hall.world.lamp(hall.at({0, 3}, 0), 9,
                    0.8 * tunnelLightAt(hall.site.theme, ribbonPhaseAt(0.5, bay.index)));
  if (!bay.blind) return;
  std::array<Vec3, 17> end{};
  for (int i = 0; i < std::ssize(end); ++i) end.at(i) = hall.at(onTunnelWall(i / 16.0), 1);
  drawDeadEnd(hall.world, end);
}

}  // namespace heartline
