#include <array>

#include "actor_shapes.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/actors.hpp"
#include "models.hpp"

namespace heartline {
namespace {

constexpr double waymarkRange = 150;

void makeBoonHeart(const Pen& pen, int /*variety*/) {
  drawHeartBoss(pen.scaled(0.42), Paint::livery(0.7), Paint::livery());
}

void drawBoonDoor(const Pen& pen, Boon boon, double clock) {
  const Paint paint{rgb(lookOf(boon).colour), 1};
  std::array<Corner, 11> arch{};
  for (std::size_t i = 0; i < arch.size(); ++i) {
    const Vec2 way = aroundCircle((static_cast<double>(i) - 1) / 16);
    const bool foot = i == 0 || i + 1 == arch.size();
    arch.at(i) = {foot ? Vec3{std::copysign(0.8, way.x), 0, 0} : Vec3{0.8 * way, 0} + 2.0 * yAxis,
                  paint};
  }
  pen.tube(arch, 0.1);
  pen.halo({0, 1.5, 0.3}, 1.9, 0.55 * paint.colour);
  const Pen sign = pen.moved({0, 1.7, 0}).scaled(1.5).turned(0.4 * std::sin(3 * clock), yAxis);
  if (boon == Boon::Life || boon == Boon::Meter) return sign.place(madeOnce(makeBoonHeart), paint);
  if (boon == Boon::Multiplier) return drawModel(sign, ObjectKind::Star);
  drawModel(sign, boon == Boon::Shield ? ObjectKind::Shield : ObjectKind::Magnet);
}

/// Of light alone, and so it hides nothing.
void drawBestBanner(const Pen& pen, double scale) {
  constexpr int beads = 17;
  const Colour gold = rgb(0xffcb2e);
  for (int bead = 0; bead < beads; ++bead) {
    const Vec2 way = aroundCircle(0.5 * bead / (beads - 1)) * Vec2{3.2 * scale, 1.6 + 2.8 * scale};
    pen.halo({way, 0}, 0.55, bead % 2 == 0 ? gold : Colour{1});
  }
  for (const double side : {-3.2 * scale, 3.2 * scale})
    pen.streak({side, -8, 0}, {side, 30, 0}, 0.35 * xAxis, gold);
  pen.streak({-3.6 * scale, 0.1, 0}, {3.6 * scale, 0.1, 0}, 0.25 * yAxis, gold);
}

}  // namespace

void drawWaymarks(const Pen& world, const Scene& scene) {
  const Ride& ride = scene.ride;
  const double here = cartAt(ride.motion, scene.moment).distance;
  if (const auto at = scene.bestEndedAt; at && *at > here - 6 && *at < here + waymarkRange)
    drawBestBanner(world.in(frameAt(ride.track, *at)), ride.width.blend(*at, 0.4, 1));
  const double doors = ride.curve.length() - 4;
  if (!scene.boons || doors > here + waymarkRange) return;
  for (const int side : {0, 1})
    drawBoonDoor(
        world.in(frameAt(ride.track, doors)).moved({(2 * side - 1) * size::lanePitch, 0, 0}),
        scene.boons->at(side), scene.view.reducedMotion ? 0 : scene.moment.clock);
}

}  // namespace heartline
