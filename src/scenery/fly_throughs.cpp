// Places and hoops: things that rush past close by, and so give a sense of speed.
#include <algorithm>
#include <cmath>
#include <vector>

#include "heartline/sim/session.hpp"
#include "set_pieces.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// A ring round the track, which stands on the spine, unless it would be in the way.
void drawHoop(const Pen& world, const Site& site, const Frame& frame, int index, Detail detail) {
  const Theme& theme = site.theme;
  const int sides = detail == Detail::Near ? 48 : 20;
  // It skips the accents that are red or purple, like hazards.
  const Paint paint{theme.accent(1 + index % 2), theme.night ? 1 : 0.3, 1};
  std::vector<Corner> ring;
  for (int i = 0; i <= sides; ++i) {
    const Vec2 way = hoopRadius * aroundCircle(1.0 * i / sides - 0.25);
    ring.push_back({frame.offset(way.x, way.y + hoopMiddle), paint});
  }
  if (!site.drawIfClear(world, [&] { world.tube(ring, 0.14); })) return;
  world.tube(frame.offset(0, hoopMiddle - hoopRadius), frame.offset(0, gauge::spine), 0.1,
             theme.support);
  if (theme.night) world.lamp(frame.offset(0, 3), 8, 1.5 * paint.colour);
}

void drawPlaceBay(const Pen& world, const Site& site, const Place& place, int index,
                  Detail detail) {
  const Curve& curve = site.ride.curve;
  const double middle = (index + 0.5) * bayLength;
  const bool blind = !curve.closed() && (index + 2) * bayLength > curve.length() + runOut;
  const Bay bay{
      place, index, detail, middle - bayLength < place.from, blind || middle + bayLength > place.to,
      blind};
  const Frame stand = uprightOf(frameAt(site.ride.track, middle));
  if (place.kind == SetPieceKind::Arch) return drawRockArch(world, site, stand);
  if (place.kind == SetPieceKind::BigWheel) return drawBigWheel(world, site, stand, detail);
  isRock(place.kind) ? drawRockBay(world, site, bay) : drawHallBay(world, site, bay);
}

}  // namespace

void drawFlyThroughs(const Pen& world, const Site& site, double from, double to, Detail detail) {
  constexpr int baysBetweenRuns = 63;
  constexpr int baysBetweenHoops = 5;  // Any closer, and they would flash at speed.
  for (auto bay = static_cast<int>(std::ceil(from / bayLength)); bay * bayLength < to; ++bay) {
    const double distance = bay * bayLength;
    const int inRun = (bay + 20) % baysBetweenRuns;
    if (const Place* place = site.placeAt(distance + bayLength / 2)) {
      drawPlaceBay(world, site, *place, bay, detail);
    } else if (site.theme.build == Build::Lit && inRun < 3 * baysBetweenHoops &&
               inRun % baysBetweenHoops == 0 && distance < site.ride.curve.length() - 40 &&
               !site.inGap(distance) && site.placeAt(distance, 20) == nullptr) {
      drawHoop(world, site, frameAt(site.ride.track, distance), bay / baysBetweenHoops, detail);
    }
  }
}

}  // namespace heartline
