// Rock that the ride passes through: caves, mines, ice caves, cuttings and arches.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "grotto_light.hpp"
#include "grottoes.hpp"
#include "ice.hpp"
#include "prop_models.hpp"
#include "rock_face.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

/// The right half of an outline, from the foot up.
using HalfVault = std::array<Vec2, vaultCorners / 2>;
constexpr HalfVault caveInside{{{3.6, caveFloor}, {4.5, 0.9}, {4.4, 3.3}, {3.2, 5.2}, {1.2, 6}}};
constexpr HalfVault caveOutside{{{15, -3}, {12, 3.5}, {9.5, 8}, {6, 10.5}, {2.2, 11.5}}};
constexpr HalfVault cuttingWall{{{3.6, -1.6}, {4.6, 1}, {4.9, 4}, {5.8, 7}, {7.2, 9.5}}};
constexpr HalfVault cuttingBack{{{17, -3}, {14.5, 3.5}, {12.5, 7}, {10, 9.2}, {7.2, 9.5}}};

Vec3 onVault(const Frame& frame, const HalfVault& half, int corner, double swell,
             double height = 1) {
  constexpr double middle = 1.9;
  const int row = std::min(corner, vaultCorners - 1 - corner);
  const Vec2& point = half.at(row);
  return frame.offset((row == corner ? swell : -swell) * point.x,
                      row == 0 ? point.y : middle + swell * (height * point.y - middle));
}

bool hasCorner(const Place& place, int corner) {
  return place.walled.at(2 * corner / vaultCorners);
}

/// From that corner to the next. A cutting has no roof or floor.
bool hasFacet(const Place& place, int corner) {
  return hasCorner(place, corner) &&
         (place.kind != SetPieceKind::Cutting || (corner + 1) % (vaultCorners / 2) != 0);
}

double swellAt(const Site& site, const Frame& frame) {
  double swell = 1;
  for (int corner = 0; corner + 1 < vaultCorners; ++corner) {
    while (swell < 1.7 &&
           site.corridor.blockedBy(onVault(frame, caveInside, corner, swell),
                                   onVault(frame, caveInside, corner + 1, swell), 0.3))
      swell += 0.15;
  }
  return swell;
}

RockFace rockFaceAt(const Site& site, const Place& place, int bay) {
  const bool open = place.kind == SetPieceKind::Cutting;
  const double distance = bay * bayLength;
  const double fromEnd = std::min(distance - place.from, place.to - distance);
  const Frame onTrack = frameAt(site.ride.track, distance);
  // A cutting's walls stand upright, however the track is banked.
  const Frame frame = open ? uprightOf(onTrack) : onTrack;
  RockFace face{
      frame, {}, {}, swellAt(site, frame), open ? 0.1 : glm::smoothstep(-2.0, 9.0, fromEnd)};
  const double grown = glm::smoothstep(-5.0, 12.0, fromEnd);
  const double bulk = std::max(open ? 1 : std::lerp(0.72, 1.1, grown), 0.74 * face.swell);
  // The hill slopes back from each mouth.
  const Vec3 back =
      std::copysign(1 - glm::smoothstep(0.0, 9.0, fromEnd), place.from + place.to - 2 * distance) *
      frame.forward;
  for (int corner = 0; corner < vaultCorners; ++corner) {
    Random random = Random::at(bay, corner, 60);
    const int side = 2 * corner / vaultCorners;
    const double height = open ? grown * (1 + 0.35 * noise({distance, 99 * side}, 11, 61)) : 1;
    face.inside.at(corner) = onVault(frame, open ? cuttingWall : caveInside, corner,
                                     face.swell * random.between(1, 1.3), height);
    // Where it stands in a lake, its floor lies on the water.
    face.inside.at(corner).y = std::max(face.inside.at(corner).y, site.terrain.water() + 0.1);
    face.outside.at(corner) = onVault(frame, open ? cuttingBack : caveOutside, corner,
                                      bulk * random.between(1, 1.15), height);
    face.outside.at(corner) += random.between(2, 4.5) * back;
    if (open && std::abs(2 * corner - vaultCorners + 1) == 1)
      face.outside.at(corner) = face.inside.at(corner);
  }
  const auto ground = [&](Vault& outline) {
    for (Vec3* foot : {&outline.front(), &outline.back()})
      foot->y = std::min(foot->y, site.terrain.heightAt(planOf(*foot)) - 1);
  };
  ground(face.outside);
  if (open) ground(face.inside);
  return face;
}

/// A facet of the outside. What is nearly level has the park's ground on it.
void drawCrust(const Pen& world, const Site& site, const std::array<Vec3, 3>& corners) {
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const bool level = normal.y > 0.72 * glm::length(normal);
  const double height = (corners[0].y + corners[1].y + corners[2].y) / 3;
  world.face(corners,
             level ? Paint{site.theme.upland, Grain::Soil} : rockPaint(site.theme, height));
}

/// Of the inside. `tone` runs from 0 to 1. Under a roof it takes its colour from the light.
Paint liningOf(const Theme& theme, SetPieceKind kind, double height, double tone) {
  if (kind == SetPieceKind::Cutting) return rockPaint(theme, 2 * height).dimmed(0.6 + 0.63 * tone);
  if (kind == SetPieceKind::IceCave) return {(0.5 + 0.5 * tone) * Colour{0.6, 0.9, 1}, Grain::Ice};
  const Colour rock = kind == SetPieceKind::Mine ? Colour{1.05, 1.1, 1.35} : Colour{1.1, 1.5, 1.6};
  return {(0.16 + 0.34 * tone) * rock, Grain::Rock};
}

/// Blocks that jut from the walls, and hide where they meet the floor.
void drawWallBlocks(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& near,
                    const RockFace& far, int bay) {
  const bool fine = site.preset.perPixel();
  Random random = Random::at(bay, 0, 68);
  if (std::min(near.depth, far.depth) < 0.15) return;  // They would break through the mouth.
  const int blocks = fine ? 26 : 7;
  for (int i = 0; i < blocks; ++i) {
    const double round = (vaultCorners - 1) * (i + random.unit()) / blocks;
    const auto corner = static_cast<int>(round);
    const auto on = [&](const RockFace& face) {
      return glm::mix(face.inside.at(corner), face.inside.at(corner + 1), round - corner);
    };
    const Vec3 root = glm::mix(on(near), on(far), glm::fract(0.618 * i + 0.3 * bay));
    const Vec3 inwards = glm::normalize(near.frame.offset(0, 1.9, 1.5) - root);
    const double size = (fine ? 0.8 : 1.15) * random.between(0.75, 1.25);
    // Its top faces into the cave.
    const Pen block =
        world
            .in(frameFrom({root - 0.25 * inwards,
                           directionAcross(near.frame.forward, inwards).value_or(xAxis)},
                          inwards))
            .scaled(size * Vec3{1.2, 0.8, 1.9})
            .turned(random.between(0, 2 * pi), yAxis);
    const Paint paint = liningOf(site.theme, kind, root.y, random.between(0.3, 1));
    site.drawIfClear(world, [&] { drawStone(block, {paint, paint, fine, false}, random); });
  }
}

/// Great stones piled over the outside, most thickly round a mouth.
void drawRubble(const Pen& world, const Site& site, const RockFace& face, const Bay& bay) {
  const bool atMouth = bay.first || bay.last;
  const bool open = bay.place.kind == SetPieceKind::Cutting;
  Random random = Random::at(bay.index, 0, 64);
  for (int corner = 0; corner < vaultCorners; ++corner) {
    if (!hasCorner(bay.place, corner)) continue;
    const Vec3 middle = glm::mix(face.inside.at(corner), face.outside.at(corner),
                                 atMouth ? random.between(0.7, 0.9) : 0.95);
    const int row = std::min(corner, vaultCorners - 1 - corner);
    // One over the track is flatter and lies higher, or it would hang through the roof.
    const bool overhead = row >= 2 && !open;
    const Vec3 size = random.between(2.4, 3.4) * (overhead ? Vec3{1, 0.45, 1} : Vec3{1});
    const Vec3 lift =
        (overhead ? 1.4 : 0) * glm::normalize(face.inside.at(corner) - face.frame.position);
    if (random.chance(atMouth ? 1 : (site.preset.perPixel() ? 0.29 : 0.16)))
      drawFallenRock(world, site, middle + lift, size, random);
  }
}

void drawInterior(const Pen& world, const Site& site, const Bay& bay, const RockFace& near,
                  const RockFace& far) {
  const SetPieceKind kind = bay.place.kind;
  if (kind == SetPieceKind::Cutting) return drawCuttingStacks(world, site, near, bay);
  drawWallBlocks(world, site, kind, near, far, bay.index);
  if (kind == SetPieceKind::IceCave) return drawIceGrowth(world, site, near, bay.index);
  (kind == SetPieceKind::Cave ? drawCaveFittings : drawMineFittings)(world, site, near, far,
                                                                     bay.index);
}

/// The inside, from that corner to the next.
void drawLining(const Pen& world, const Site& site, const Bay& bay, const RockFace& near,
                const RockFace& far, int corner) {
  const auto wall = [&](const RockFace& face, int end, int at) {
    const Vec3& point = face.inside.at(at);
    const double tone = Random::at(bay.index + end, at, 63).unit();
    return Corner{point, liningOf(site.theme, bay.place.kind, point.y, tone)
                             .dimmed(bay.place.kind == SetPieceKind::Cutting ? 1 : 0.45)};
  };
  const int next = (corner + 1) % vaultCorners;
  world.blend({wall(near, 0, corner), wall(near, 0, next), wall(far, 1, next)});
  world.blend({wall(near, 0, corner), wall(far, 1, next), wall(far, 1, corner)});
}

/// Where the track twists or dips, a floor at its usual depth would be in the way. This one is as
/// much lower as it must be, and runs on under the walls. The faces are left at that depth.
void drawSunkenFloor(const Pen& world, const Site& site, const Bay& bay, RockFace& near,
                     RockFace& far) {
  for (int attempt = 0; attempt < 4; ++attempt) {
    for (RockFace* face : {&near, &far}) {
      face->inside.front() += 0.5 * face->frame.right - 0.35 * face->frame.up;
      face->inside.back() -= 0.5 * face->frame.right + 0.35 * face->frame.up;
    }
    if (site.drawIfClear(world, [&] { drawLining(world, site, bay, near, far, vaultCorners - 1); }))
      return;
  }
}

void drawInside(const Pen& world, const Site& site, const Bay& bay, const RockFace& near,
                const RockFace& far) {
  const SetPieceKind kind = bay.place.kind;
  const Mesh::Mark start = world.mesh().mark();
  RockFace nearFloor = near;
  RockFace farFloor = far;
  for (int i = 0; i < vaultCorners; ++i) {
    const bool floor = i == vaultCorners - 1;
    if (!hasFacet(bay.place, i)) continue;
    const bool lined = site.drawIfClear(world, [&] { drawLining(world, site, bay, near, far, i); });
    if (floor && !lined) drawSunkenFloor(world, site, bay, nearFloor, farFloor);
  }
  if (bay.detail == Detail::Near && !bay.first) drawInterior(world, site, bay, near, far);
  if (kind == SetPieceKind::Cutting) return;
  if (kind != SetPieceKind::IceCave && !bay.first && !bay.last)
    drawGrottoStreams(world, site, kind, nearFloor, farFloor, bay.index);
  bakeGrottoLight(world.mesh(), start, site, bay.place, bay.index, near.swell);
}

}  // namespace

void drawFallenRock(const Pen& world, const Site& site, const Vec3& middle, const Vec3& size,
                    Random& random) {
  const Pen stone = world.moved(middle).turned(random.between(0, pi), yAxis).scaled(size);
  site.drawIfClear(
      world, [&] { drawButtress(stone, site.theme, middle.y, random, site.preset.perPixel()); });
}

void drawRockBay(const Pen& world, const Site& site, const Bay& bay) {
  const SetPieceKind kind = bay.place.kind;
  const RockFace near = rockFaceAt(site, bay.place, bay.index);
  const RockFace far = rockFaceAt(site, bay.place, bay.index + 1);
  drawInside(world, site, bay, near, far);
  const auto crust = [&](const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    site.drawIfClear(world, [&] {
      drawCrust(world, site, {a, b, c});
      drawCrust(world, site, {a, c, d});
    });
  };
  for (int i = 0; i < vaultCorners; ++i) {
    const int next = (i + 1) % vaultCorners;
    const bool floor = next == 0;
    if (!hasFacet(bay.place, i)) continue;
    if (!floor)
      crust(far.outside.at(i), far.outside.at(next), near.outside.at(next), near.outside.at(i));
    if (bay.first)
      crust(near.outside.at(i), near.outside.at(next), near.inside.at(next), near.inside.at(i));
    if (bay.last)
      crust(far.inside.at(i), far.inside.at(next), far.outside.at(next), far.outside.at(i));
  }
  if (bay.blind) drawDeadEnd(world, far.inside);
  if (bay.first) drawPortal(world.in(near.frame), site, kind, near.swell);
  if (bay.last && !bay.blind && bay.detail == Detail::Near)
    drawPortal(world.in(far.frame).turned(pi, yAxis), site, kind, far.swell);
  if (bay.detail != Detail::Near && !bay.first) return;
  drawRubble(world, site, bay.last ? far : near, bay);
}

}  // namespace heartline
