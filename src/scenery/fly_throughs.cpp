// Tunnels and hoops: things that rush past close by, and so give a sense of speed.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "heartline/sim/session.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double bayLength = 3;

/// A tunnel's cross-section, anticlockwise as the rider sees it.
constexpr std::array<Vec2, 8> vault{{{2.9, -1.15},
                                     {3.9, 0.9},
                                     {3.8, 3.5},
                                     {2.3, 5.1},
                                     {-2.3, 5.1},
                                     {-3.8, 3.5},
                                     {-3.9, 0.9},
                                     {-2.9, -1.15}}};

Vec3 onVault(const Frame& frame, std::size_t corner, double swell) {
  const Vec2 middle{0, 1.9};
  const Vec2 point = middle + swell * (vault.at(corner % vault.size()) - middle);
  return frame.offset(point.x, point.y);
}

/// One panel of one bay: its lining with a strip of light, its outside, and perhaps its two rims.
void drawPanel(const Pen& world, const Theme& theme, const Frame& near, const Frame& far,
               std::size_t panel, int bay, bool rimmed) {
  constexpr double outside = 1.1;
  const auto quad = [&](const Frame& a, double aSwell, const Frame& b, double bSwell,
                        const Paint& paint) {
    world.face({onVault(a, panel, aSwell), onVault(a, panel + 1, aSwell),
                onVault(b, panel + 1, bSwell), onVault(b, panel, bSwell)},
               paint);
  };
  Frame strip = near;
  strip.position = glm::mix(near.position, far.position, 0.12);
  // Each lit rib washes the lining beside it, and that fades towards the next.
  const auto lining = [&](int from, const Frame& frame, std::size_t corner) {
    const double wash = from % 3 == 0 ? 0.1 : 0.012;
    return Corner{onVault(frame, corner, 1),
                  {(panel % 2 == 0 ? 1.0 : 0.7) * (rgb(0x242844) + wash * theme.rail), 0.85}};
  };
  const bool ribbed = bay % 3 == 0;
  if (ribbed) quad(near, 1, strip, 1, {theme.rail, 1});
  const Frame& start = ribbed ? strip : near;
  world.blend({lining(bay, start, panel), lining(bay, start, panel + 1),
               lining(bay + 1, far, panel + 1), lining(bay + 1, far, panel)});
  quad(far, outside, near, outside, bay % 2 == 0 ? theme.canopy : theme.support);
  if (!rimmed) return;
  quad(near, outside, near, 1, {theme.canopy, theme.night ? 1 : 0.4});
  quad(far, 1, far, outside, {theme.canopy, theme.night ? 1 : 0.4});
}

void drawBay(const Pen& world, const Site& site, int bay, Detail detail) {
  const Frame near = frameAt(site.ride.track, bay * bayLength);
  const Frame far = frameAt(site.ride.track, (bay + 1) * bayLength);
  // Between the mouths a rim shows only where a panel has been left out.
  const bool rimmed = (detail == Detail::Near && site.quality != Quality::Low) ||
                      !site.inTunnel((bay - 0.5) * bayLength) ||
                      !site.inTunnel((bay + 1.5) * bayLength);
  for (std::size_t panel = 0; panel < vault.size(); ++panel)
    site.drawIfClear(world, [&] { drawPanel(world, site.theme, near, far, panel, bay, rimmed); });
  // A tunnel that outlasts an open track leads into the dark.
  if (site.ride.curve.closed() || (bay + 2) * bayLength <= site.ride.curve.length() + runOut)
    return;
  std::array<Vec3, vault.size()> cap{};
  for (std::size_t i = 0; i < cap.size(); ++i) cap[i] = onVault(far, i, 1.05);
  world.face(cap, {rgb(0x0c0e1c), 1});
  std::reverse(cap.begin(), cap.end());
  world.face(cap, site.theme.support);
}

/// A ring round the track, which stands on the spine, unless it would be in the way.
void drawHoop(const Pen& world, const Site& site, const Frame& frame, int index, Detail detail) {
  const Theme& theme = site.theme;
  const bool fine = site.quality == Quality::High;
  const int sides = (fine ? 24 : 16) * (detail == Detail::Near ? 2 : 1);
  constexpr double radius = 4.5;
  constexpr double tube = 0.19;
  // It skips the accents that are red or purple, like hazards.
  const Paint paint{theme.accent(theme.night ? index % 4 : 1 + index % 2), theme.night ? 1 : 0.6,
                    0.5};
  std::vector<Frame> ring(sides + 1);
  for (int i = 0; i <= sides; ++i) {
    const Vec2 way = aroundCircle(1.0 * i / sides - 0.25);
    ring.at(i) = frameFrom({{radius * way + Vec2{0, 2}, 0}, {-way.y, way.x, 0}}, zAxis);
  }
  // Tried along its middle, because trying each of its edges would slow the launch.
  const auto onRing = [&](int i) { return frame.offset(ring[i].position.x, ring[i].position.y); };
  for (int i = 0; i < sides; ++i) {
    if (site.corridor.blockedBy(onRing(i), onRing(i + 1), tube + 0.02)) return;
  }
  const Pen pen = world.in(frame);
  const bool stands = site.drawIfClear(world, [&] {
    pen.rod({0, 2 - radius, 0}, {0, gauge::spine - 0.28, 0}, 0.12, 4, theme.support);
  });
  if (stands) pen.pipe(ring, {0, 0}, tube, fine ? 6 : 3, paint);
}

}  // namespace

void drawFlyThroughs(const Pen& world, const Site& site, double from, double to, Detail detail) {
  constexpr int baysBetweenRuns = 63;
  for (auto bay = static_cast<int>(std::ceil(from / bayLength)); bay * bayLength < to; ++bay) {
    const double distance = bay * bayLength;
    const int inRun = (bay + 20) % baysBetweenRuns;
    if (site.inTunnel(distance + bayLength / 2)) {
      drawBay(world, site, bay, detail);
    } else if (inRun < 12 && inRun % 3 == 0 && distance < site.ride.curve.length() - 40 &&
               !site.inGap(distance)) {
      drawHoop(world, site, frameAt(site.ride.track, distance), bay / 3, detail);
    }
  }
}

}  // namespace heartline
