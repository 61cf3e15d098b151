#include <algorithm>
#include <optional>

#include "structure.hpp"

namespace heartline {
namespace {

constexpr double radius = 0.27;
/// Each metre of a leg is tried against the ride, so a tower kilometres tall would take minutes.
constexpr double longestLeg = 400;

int sidesFor(const Site& site, Detail detail) {
  if (detail != Detail::Near) return 3;
  return site.quality == Quality::Low ? 4 : 6;
}

/// The foot of a leg from `top` that leans `splay` metres outwards for each metre of height, unless
/// the leg would cross the ride.
std::optional<Vec3> footFor(const Site& site, const Vec3& top, const Vec3& splay) {
  const double height = top.y - site.terrain.heightAt(planOf(top));
  Vec3 foot = top + splay * height;
  foot.y = site.terrain.heightAt(planOf(foot));
  if (foot.y > top.y || height > longestLeg || site.corridor.blockedBy(top, foot, radius))
    return std::nullopt;
  return foot;
}

void drawLeg(const Pen& world, const Site& site, const Vec3& top, const Vec3& foot, Detail detail) {
  const Colour& paint = site.theme.support;
  const Vec3 buried = foot + 0.5 * glm::normalize(foot - top);
  world.rod({buried, 0.75 * paint}, {top, paint}, 1.25 * radius, radius, sidesFor(site, detail));
  if (detail == Detail::Far) return;
  const double rim = std::max(foot.y, waterLevel) + 0.45;
  const Colour concrete = site.theme.rock;
  world.moved({foot.x, 0, foot.z})
      .lathe({{1.0, foot.y - 0.8, concrete}, {0.8, rim, concrete}, {0, rim, concrete}}, 4);
}

/// Two splayed legs under the spine; a single one where the track is low.
bool drawTrestle(const Pen& world, const Site& site, const Vec3& top, const Vec3& side,
                 Detail detail) {
  const auto left = footFor(site, top, -0.17 * side);
  const auto right = footFor(site, top, 0.17 * side);
  if (!left || !right || top.y - left->y < 8) {
    const auto foot = footFor(site, top, Vec3{0});
    if (foot) drawLeg(world, site, top, *foot, detail);
    return foot.has_value();
  }
  drawLeg(world, site, top, *left, detail);
  drawLeg(world, site, top, *right, detail);
  const int braces = static_cast<int>((top.y - left->y) / 9);
  for (int brace = 1; brace <= braces; ++brace) {
    const double share = (brace + 0.25) / (braces + 1);
    const Vec3 a = glm::mix(top, *left, share);
    const Vec3 b = glm::mix(top, *right, share);
    if (!site.corridor.blockedBy(a, b, radius)) world.rod(a, b, 0.15, 3, site.theme.support);
  }
  return true;
}

/// For steep or inverted track, and track above other track: an arm out to the side, then down.
bool drawOutrigger(const Pen& world, const Site& site, const Vec3& root, const Vec3& side,
                   Detail detail) {
  const Vec3 elbow = root + 4.4 * side;
  const auto foot = footFor(site, elbow, 0.2 * side);
  if (!foot || site.corridor.blockedBy(root, elbow, radius)) return false;
  world.rod(root, elbow, radius, sidesFor(site, detail), site.theme.support);
  for (const Vec3& joint : {root, elbow}) {
    if (detail != Detail::Near) break;
    world.moved(joint).scaled(1.4 * radius).gem(site.theme.support, site.theme.support);
  }
  drawLeg(world, site, elbow, *foot, detail);
  return true;
}

}  // namespace

void drawSupport(const Pen& world, const Site& site, double distance, Detail detail) {
  if (site.inGap(distance)) return;
  const Frame frame = frameAt(site.ride.track, distance);
  const Vec3 root = frame.offset(0, gauge::spine - 0.75);
  const Vec3 side = directionAcross(frame.right, worldUp).value_or(-frame.up);
  const bool stands = (frame.up.y > 0.45 && drawTrestle(world, site, root, side, detail)) ||
                      drawOutrigger(world, site, root, side, detail) ||
                      drawOutrigger(world, site, root, -side, detail);
  if (!stands) return;
  const Paint paint = site.theme.spine;
  site.drawIfClear(world, [&] {
    world.in(frame)
        .moved({0, gauge::spine, 0})
        .lathe({{0, -1, paint}, {0.42, -0.85, paint}, {0.14, -0.26, paint}},
               sidesFor(site, detail));
  });
}

}  // namespace heartline
