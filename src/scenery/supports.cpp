#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "structure.hpp"

namespace heartline {
namespace {

constexpr double legRadius = 0.21;
constexpr double columnRadius = 0.34;  // A few stout ones read better than many wires.
/// Each metre of a leg is tried against the ride, so a tower kilometres tall would take minutes.
constexpr double longestLeg = 400;
constexpr double rootDepth = -1.5;  // Just outside the envelope.

Paint supportPaint(const Theme& theme) {
  if (theme.build != Build::Timber) return {theme.support, theme.night ? 0.5 : 0.35, 0.4};
  Paint timber{theme.support, theme.night ? 0.5 : 0.2};
  timber.grain = Grain::Wood;
  return timber;
}

/// Tall supports stand farther apart, or from a bend they would be a thicket.
bool isLofty(const Site& site, const Vec3& top) {
  return top.y - site.terrain.heightAt(planOf(top)) > 34;
}

/// Whether a post there would have nothing to hold up.
bool isUnderHole(const Site& site, int lane, double distance) {
  return site.inGap(distance) ||
         std::any_of(site.holes.begin(), site.holes.end(), [&](const CourseObject& hole) {
           return hole.lanes.has(lane) && distance > hole.at && distance < hole.at + hole.length;
         });
}

/// Whether a leg from track overhead would come down through a place with a roof.
bool piercesRoof(const Site& site, const Vec3& top, const Vec3& foot) {
  constexpr double reach = 7.5;  // Of the widest hollow, from its middle.
  const Vec3 leg = foot - top;
  for (const Section& tunnel : site.tunnels) {
    double distance = tunnel.from;
    while (distance <= tunnel.to) {
      const Vec3 middle = frameAt(site.ride.track, distance).offset(0, 2);
      const double share = glm::dot(middle - top, leg) / (glm::dot(leg, leg) + 1e-9);
      const double gap = glm::distance(middle, top + std::clamp(share, 0.0, 1.0) * leg);
      if (gap < reach && top.y > middle.y + 4) return true;
      distance += std::max(1.5, gap - reach);
    }
  }
  return false;
}

/// The foot of a leg from `top` that leans `splay` metres outwards for each metre of height, unless
/// the leg would cross the ride or a roof, or stand where a herd runs.
std::optional<Vec3> footFor(const Site& site, const Vec3& top, const Vec3& splay) {
  const double height = top.y - site.terrain.heightAt(planOf(top));
  Vec3 foot = top + splay * height;
  foot.y = site.terrain.heightAt(planOf(foot));
  if (foot.y > top.y || height > longestLeg || site.corridor.blockedBy(top, foot, legRadius) ||
      piercesRoof(site, top, foot) || site.spoilsShot(foot, 1, 0))
    return std::nullopt;
  return foot;
}

/// On the high preset timber is sawn square, close by. A tube is far cheaper.
void drawMember(const Pen& world, const Site& site, const Corner& from, const Corner& to,
                double radius, Detail detail) {
  if (site.theme.build == Build::Timber && detail == Detail::Near && site.preset.perPixel())
    return world.rod(from, to, 1.15 * radius, 1.15 * radius, 4);
  world.tube(std::array{from, to}, radius);
}

void drawBrace(const Pen& world, const Site& site, const Vec3& from, const Vec3& to,
               double radius) {
  if (!site.corridor.blockedBy(from, to, radius))
    world.tube(from, to, radius,
               supportPaint(site.theme).dimmed(site.theme.build == Build::Timber ? 0.62 : 0.8));
}

void drawLeg(const Pen& world, const Site& site, const Vec3& top, const Vec3& foot, Detail detail) {
  const Paint paint = supportPaint(site.theme);
  const bool stout =
      !site.corridor.blockedBy(glm::mix(top, foot, 0.02), foot,
                               (site.theme.build == Build::Timber ? 1.15 : 1) * columnRadius);
  // At the fair a floodlight shines up each leg.
  const Paint low =
      site.theme.build == Build::Lit ? Paint{0.35 * site.theme.canopy, 0.9} : paint.dimmed(0.55);
  drawMember(world, site, {foot - 0.5 * worldUp, low}, {top, paint},
             stout ? columnRadius : legRadius, detail);
  const int bulbs =
      site.theme.build == Build::Lit ? std::min(24, static_cast<int>((top.y - foot.y) / 4)) : 0;
  for (int bulb = 1; bulb < bulbs; ++bulb) {
    // They wind round it. On its axis, it would cut each to a sliver.
    const Vec2 out = (columnRadius + 0.25) * aroundCircle(0.382 * bulb);
    world.halo(glm::mix(foot, top, 1.0 * bulb / bulbs) + Vec3{out.x, 0, out.y}, 0.6, rgb(0xffd090));
  }
}

void drawColumn(const Pen& world, const Site& site, const Vec3& top, const Vec3& foot,
                Detail detail) {
  drawLeg(world, site, top, foot, detail);
  const double rim = std::max(foot.y, site.terrain.water()) + 0.4;
  if (detail == Detail::Far || rim > top.y - 1) return;
  const Paint concrete{site.theme.rock, Grain::Rock};
  world.moved({foot.x, 0, foot.z})
      .lathe({{1.0, foot.y - 0.8, concrete.dimmed(0.5)}, {0.75, rim, concrete}, {0, rim, concrete}},
             4);
}

/// Two legs, braced from one to the other.
void drawLattice(const Pen& world, const Site& site, const Vec3& top,
                 const std::array<Vec3, 2>& feet, Detail detail) {
  const int braces = static_cast<int>((top.y - feet[0].y) / 11);
  for (int i = 1; i <= braces; ++i) {
    const double down = i / (braces + 0.6);
    drawBrace(world, site, glm::mix(top, feet[0], down), glm::mix(top, feet[1], down), legRadius);
  }
  for (const Vec3& foot : feet) drawColumn(world, site, top, foot, detail);
}

/// Two splayed legs; a single one where the track is low.
bool drawFrame(const Pen& world, const Site& site, const Vec3& top, const Vec3& side,
               Detail detail) {
  const std::array feet{footFor(site, top, -0.2 * side), footFor(site, top, 0.2 * side)};
  if (!feet[0] || !feet[1] || top.y - feet[0]->y < 7) {
    const auto foot = footFor(site, top, Vec3{0});
    if (foot) drawColumn(world, site, top, *foot, detail);
    return foot.has_value();
  }
  drawLattice(world, site, top, {*feet[0], *feet[1]}, detail);
  return true;
}

/// An open girder like a crane's jib, which deepens from its point to its heel.
void drawJib(const Pen& world, const Site& site, const Vec3& point, const Vec3& heel,
             const Vec3& depth, Detail detail) {
  const Paint steel{site.theme.spine, 0.35, 0.8};
  const auto tie = [&](const Vec3& from, const Vec3& to, double radius) {
    if (!site.corridor.blockedBy(from, to, radius)) world.tube(from, to, radius, steel);
  };
  const int struts = detail == Detail::Near ? 7 : 0;
  const auto knot = [&](int strut) {
    return glm::mix(point, heel + 1.0 * (strut % 2) * depth, 1.0 * strut / struts);
  };
  for (int strut = 1; strut < struts; ++strut) tie(knot(strut), knot(strut + 1), 0.05);
  tie(point, heel + depth, 0.11);
  world.tube(point, heel, 0.13, steel);
}

/// For steep or inverted track, and track above other track: an arm out to the side, then down.
bool drawOutrigger(const Pen& world, const Site& site, const Vec3& root, const Vec3& side,
                   Detail detail) {
  const auto standsAt = [&](double reach) {
    const Vec3 elbow = root + reach * side;
    const auto foot = footFor(site, elbow, 0.12 * side);
    if (!foot || site.corridor.blockedBy(root, elbow, legRadius)) return false;
    const Vec3 down = *foot - elbow;
    drawJib(world, site, root, elbow, down * std::min(1.0, 0.27 * reach / glm::length(down)),
            detail);
    if (const auto stay = footFor(site, elbow, 0.37 * side))
      drawLattice(world, site, elbow, {*foot, *stay}, detail);
    else
      drawColumn(world, site, elbow, *foot, detail);
    return true;
  };
  // The nearer its legs pass to the lens, the more of the picture they fill.
  return standsAt(8.5) || standsAt(4.4);
}

void drawSteel(const Pen& world, const Site& site, double distance, Detail detail) {
  const Frame frame = frameAt(site.ride.track, distance);
  const Vec3 root = frame.offset(0, rootDepth);
  Vec3 side = directionAcross(frame.right, worldUp).value_or(-frame.up);
  // An outrigger goes first to the side on which no drone flies.
  const auto inShot = [&](const Vec3& way) {
    return site.spoilsShot(root + 9.0 * way - 30.0 * worldUp, 33, 1);
  };
  if (inShot(side) && !inShot(-side)) side = -side;
  const bool stands = (frame.up.y > 0.45 && drawFrame(world, site, root, side, detail)) ||
                      drawOutrigger(world, site, root, side, detail) ||
                      drawOutrigger(world, site, root, -side, detail);
  if (stands) world.tube(root, frame.offset(0, gauge::spine), legRadius, supportPaint(site.theme));
}

/// A wooden coaster's two battered posts, from the ground up.
using Bent = std::array<std::array<Vec3, 2>, 2>;

std::optional<Bent> bentAt(const Site& site, double distance) {
  const Frame frame = frameAt(site.ride.track, distance);
  if (frame.up.y < 0.4 || isUnderHole(site, -1, distance) || isUnderHole(site, 1, distance))
    return std::nullopt;
  const Vec3 side = levelRightOf(frame);
  Bent bent{};
  for (const int i : {0, 1}) {
    const double way = 2 * i - 1;
    const double x = way * gauge::edge(site.ride.width.opennessAt(distance));
    const auto foot = footFor(site, frame.offset(x, rootDepth), 0.14 * way * side);
    if (!foot) return std::nullopt;
    bent.at(i) = {*foot, frame.offset(x, rootDepth)};
  }
  return bent;
}

/// A bent, with its ledgers and diagonals, and the ribbons that run on to the next.
void drawBent(const Pen& world, const Site& site, const Bent& bent, const std::optional<Bent>& next,
              Detail detail) {
  const double storey = detail == Detail::Near ? 6.5 : 13;
  const auto level = [](const std::array<Vec3, 2>& post, double y) {
    return glm::mix(post[0], post[1],
                    std::clamp((y - post[0].y) / (post[1].y - post[0].y + 1e-6), 0.0, 1.0));
  };
  const double lowest = std::max(bent[0][0].y, bent[1][0].y);
  const double highest = std::min(bent[0][1].y, bent[1][1].y);
  for (auto floor = static_cast<int>(std::ceil(lowest / storey)); floor * storey < highest;
       ++floor) {
    const double y = floor * storey;
    drawBrace(world, site, level(bent[0], y), level(bent[1], y), 0.2);
    // Only the storeys near the top are crossed, or a tall trestle would be a thicket. They are
    // crossed alike in every bent, so that the eye reads one lattice.
    if (y > highest - 16)
      drawBrace(world, site, level(bent[0], y), level(bent[1], y + storey), 0.17);
    for (int i = 0; next && i < 2 && (y > highest - 16 || floor % 2 == 0); ++i)
      drawBrace(world, site, level(bent.at(i), y), level(next->at(i), y), 0.22);
  }
  for (const auto& [foot, top] : bent) drawLeg(world, site, top, foot, detail);
}

void drawTrestle(const Pen& world, const Site& site, double from, double to, Detail detail) {
  const Vec3 middle = frameAt(site.ride.track, (from + to) / 2).position;
  const int bents = detail == Detail::Near && !isLofty(site, middle) ? 3 : 2;
  const auto distanceOf = [&](int bent) { return std::lerp(from, to, 1.0 * bent / bents); };
  std::optional<Bent> next = bentAt(site, from);
  for (int i = 0; i < bents; ++i) {
    const std::optional<Bent> bent = std::exchange(next, bentAt(site, distanceOf(i + 1)));
    if (!bent) {
      if (i % 2 == 1 && !isUnderHole(site, 0, distanceOf(i)))
        drawSteel(world, site, distanceOf(i), detail);
      continue;
    }
    drawBent(world, site, *bent, next, detail);
    const Vec3 up = frameAt(site.ride.track, distanceOf(i)).up;
    // Pale posts would flash as they passed in the dark.
    const Paint post = supportPaint(site.theme).dimmed(site.inTunnel(distanceOf(i)) ? 0.08 : 1);
    for (const auto& [foot, top] : *bent)
      world.tube(top, top + (gauge::deck - 0.25 - rootDepth) * up, 0.19, post);
  }
}

}  // namespace

void drawSupports(const Pen& world, const Site& site, double from, double to, Detail detail) {
  if (site.theme.build == Build::Timber) return drawTrestle(world, site, from, to, detail);
  for (const double share : {0.25, 0.75}) {
    const double distance = std::lerp(from, to, share);
    const Vec3 top = frameAt(site.ride.track, distance).position;
    const bool spared = share > 0.5 && isLofty(site, top);
    if (!isUnderHole(site, 0, distance) && !spared) drawSteel(world, site, distance, detail);
  }
}

}  // namespace heartline
