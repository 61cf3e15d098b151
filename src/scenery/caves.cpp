// Rock that the ride passes through: caves, mines, ice caves, cuttings and arches.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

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
  const Frame frame = frameAt(site.ride.track, distance);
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
  for (Vec3* foot : {&face.outside.front(), &face.outside.back()})
    foot->y = std::min(foot->y, site.terrain.heightAt(planOf(*foot)) - 1);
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

/// Of the inside, darker the deeper it lies. `tone` runs from 0 to 1.
Paint liningOf(const Theme& theme, SetPieceKind kind, double height, double depth, double tone) {
  Paint paint = rockPaint(theme, 2 * height).dimmed((1 - 0.9 * depth) * (0.65 + 0.7 * tone));
  paint.sunless = kind == SetPieceKind::Cutting ? 0 : 1;
  paint.grain = Grain::Rock;
  return paint;
}

/// Blocks that jut from the walls, and hide where they meet the floor.
void drawWallBlocks(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& face,
                    int bay) {
  const bool fine = site.preset.perPixel();
  Random random = Random::at(bay, 0, 68);
  for (int corner = 0; corner < vaultCorners; ++corner) {
    const int row = std::min(corner, vaultCorners - 1 - corner);
    if (!fine && (row + bay) % 2 != 0) continue;
    const Vec3& root = face.inside.at(corner);
    const Vec3 inwards = glm::normalize(face.frame.offset(0, 1.9) - root);
    // Its top faces into the cave.
    const Pen block =
        world
            .in(frameFrom({root - 0.15 * inwards,
                           directionAcross(face.frame.forward, inwards).value_or(xAxis)},
                          inwards))
            .scaled({random.between(1.3, 1.9), random.between(0.7, 1.1), 2.2})
            .turned(random.between(0, 2 * pi), yAxis);
    const Paint paint =
        inGrottoLight(liningOf(site.theme, kind, root.y, 0.9 * face.depth, random.between(0.3, 1)),
                      kind, row, face.depth);
    const std::size_t first = world.mesh().vertices.size();
    site.drawIfClear(world, [&] { drawStone(block, {paint, paint, fine, false}, random); });
    backlightGrotto(std::span(world.mesh().vertices).subspan(first), kind, face);
  }
}

void drawPitProps(const Pen& pen, double swell) {
  Paint timber{rgb(0xe09848), Grain::Wood};
  timber.glow = 0.6;
  constexpr double girth = 0.42;
  const Vec2 corner{3.9 * swell, 1.9 + 3.3 * swell};
  pen.box({0, corner.y, 0}, {2 * corner.x + 1.6, girth, girth}, timber);
  for (const double side : {-1.0, 1.0}) {
    pen.box({side * corner.x, corner.y / 2 - 0.7, 0}, {girth, corner.y + 1.4, 0.9 * girth}, timber);
    pen.rod({side * corner.x, corner.y - 1.1, 0}, {side * (corner.x - 1), corner.y, 0}, 0.18, 4,
            timber);
    for (const double y : {0.4, 2.4})
      pen.box({side * corner.x, y, 0}, {girth + 0.08, 0.2, girth + 0.04}, {rgb(0x384868), 0.5});
    for (const double y : {0.1, 0.6})
      pen.box({side * (corner.x + 0.3), y, -bayLength}, {0.08, 0.38, 2 * bayLength},
              timber.dimmed(1 - 0.5 * y));
  }
}

void drawStalactites(const Pen& world, const RockFace& face, int bay, const Paint& base,
                     const Paint& tip) {
  Random random = Random::at(bay, 0, 62);
  for (int corner = 2; corner < vaultCorners - 2; ++corner) {
    const Vec3 root =
        glm::mix(face.inside.at(corner), face.inside.at(corner + (corner % 2 == 0 ? 1 : -1)),
                 random.between(0, 0.5));
    world.rod({root + 0.9 * worldUp, base}, {root - random.between(0.6, 1.5) * worldUp, tip}, 0.42,
              0, 4);
  }
}

/// Crystals that light the wall behind them.
void drawGeode(const Pen& pen, const Colour& light) {
  for (int crystal = 0; crystal < 3; ++crystal) {
    const double length = 1.9 - 0.5 * crystal;
    pen.turned(2.4 * crystal, yAxis)
        .turned(0.15 + 0.25 * crystal, xAxis)
        .lathe({{0.15, 0, {0.2 * light, 0.8, 1}},
                {0.26, 0.72 * length, {light, 0.8, 1}},
                {0, length, {Colour{1}, 1}}},
               4);
  }
  pen.lamp(yAxis, 5, 2.5 * light);
}

void drawFallenRock(const Pen& world, const Site& site, const Vec3& middle, const Vec3& size,
                    Random& random) {
  const Pen stone = world.moved(middle).turned(random.between(0, pi), yAxis).scaled(size);
  site.drawIfClear(
      world, [&] { drawButtress(stone, site.theme, middle.y, random, site.preset.perPixel()); });
}

/// Great stones piled over the outside, most thickly round a mouth.
void drawRubble(const Pen& world, const Site& site, const RockFace& face, int bay, bool atMouth,
                bool open) {
  Random random = Random::at(bay, 0, 64);
  for (int corner = 0; corner < vaultCorners; ++corner) {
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

/// A cutting's walls are stacks of stone, so that they match the cliffs round them.
void drawCuttingStacks(const Pen& world, const Site& site, const RockFace& face, int bay) {
  Random random = Random::at(bay, 0, 69);
  for (const auto& [foot, top] : {std::pair{1, 4}, {8, 5}}) {
    const Vec3& low = face.inside.at(foot);
    const Vec3& high = face.inside.at(top);
    const Vec3 outwards = (foot == 1 ? 1.0 : -1.0) * levelRightOf(face.frame);
    const double height = std::max(1.0, (high.y - low.y + 3) / 2.5) * random.between(0.8, 1.15);
    drawFallenRock(world, site, low + 1.9 * outwards + (1.7 * height - 3) * worldUp,
                   {2.6, height, 2.6}, random);
  }
}

void drawCaveFittings(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& face,
                      int bay) {
  const Pen pen = world.in(face.frame);
  if (kind == SetPieceKind::Mine && bay % 2 == 0)
    site.drawIfClear(world, [&] { drawPitProps(pen, face.swell); });
  if (kind == SetPieceKind::Cave)
    site.drawIfClear(world, [&] {
      drawStalactites(world, face, bay, {rgb(0x4018b0), 0.9}, {rgb(0x40d8ff), 0.9});
    });
  if (kind != SetPieceKind::Cutting) {
    const Pen foot = pen.moved({(bay % 2 == 0 ? 3.7 : -3.7) * face.swell, -0.4, 0});
    site.drawIfClear(
        world, [&] { drawGeode(foot, rgb(kind == SetPieceKind::Mine ? 0xffc020 : 0x30d8ff)); });
  }
  if (kind == SetPieceKind::Cutting || bay % 2 != 0) return;
  const Colour light = rgb(kind == SetPieceKind::Cave ? 0x60c8ff : 0xffb860);
  const Vec3 lantern{(bay % 4 == 0 ? 3.5 : -3.5) * face.swell, 3.3, 0.4};
  site.drawIfClear(world, [&] {
    pen.moved(lantern).scaled({0.16, 0.24, 0.16}).gem({light, 1}, {Colour{1}, 1});
    pen.halo(lantern, 1.2, 0.6 * light);
    pen.lamp(lantern, 8, 3.5 * light);
  });
}

void drawInterior(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& face,
                  const RockFace& far, int bay) {
  if (kind == SetPieceKind::IceCave) return drawIceGrowth(world, site, face, bay);
  kind == SetPieceKind::Cutting ? drawCuttingStacks(world, site, face, bay)
                                : drawWallBlocks(world, site, kind, face, bay);
  const std::size_t first = world.mesh().vertices.size();
  drawCaveFittings(world, site, kind, face, bay);
  if (kind != SetPieceKind::Cutting) drawGrottoLights(world, site, kind, face, far, bay);
  for (Vertex& vertex : std::span(world.mesh().vertices).subspan(first))
    vertex.traits.y = sunlessIndoors;
}

/// The inside, from that corner to the next.
void drawLining(const Pen& world, const Site& site, const Bay& bay, const RockFace& near,
                const RockFace& far, int corner) {
  if (bay.place.kind == SetPieceKind::IceCave)
    return drawIcePanel(world, near, far, corner, bay.index,
                        bay.detail == Detail::Near && site.preset.perPixel());
  const auto wall = [&](const RockFace& face, int end, int at) {
    const Vec3& point = face.inside.at(at);
    const double tone = Random::at(bay.index + end, at, 63).unit();
    return Corner{point,
                  inGrottoLight(liningOf(site.theme, bay.place.kind, point.y, face.depth, tone),
                                bay.place.kind, std::min(at, vaultCorners - 1 - at), face.depth)};
  };
  const int next = (corner + 1) % vaultCorners;
  world.blend({wall(near, 0, corner), wall(near, 0, next), wall(far, 1, next)});
  world.blend({wall(near, 0, corner), wall(far, 1, next), wall(far, 1, corner)});
}

/// Where the track twists or dips, a floor at its usual depth would be in the way. This one is as
/// much lower as it must be, and runs on under the walls.
void drawSunkenFloor(const Pen& world, const Site& site, const Bay& bay, RockFace near,
                     RockFace far) {
  for (int attempt = 0; attempt < 4; ++attempt) {
    for (RockFace* face : {&near, &far}) {
      face->inside.front() += 0.5 * face->frame.right - 0.35 * face->frame.up;
      face->inside.back() -= 0.5 * face->frame.right + 0.35 * face->frame.up;
    }
    if (site.drawIfClear(world, [&] { drawLining(world, site, bay, near, far, vaultCorners - 1); }))
      return;
  }
}

}  // namespace

void drawRockBay(const Pen& world, const Site& site, const Bay& bay) {
  const SetPieceKind kind = bay.place.kind;
  const RockFace near = rockFaceAt(site, bay.place, bay.index);
  const RockFace far = rockFaceAt(site, bay.place, bay.index + 1);
  const auto crust = [&](const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    site.drawIfClear(world, [&] {
      drawCrust(world, site, {a, b, c});
      drawCrust(world, site, {a, c, d});
    });
  };
  for (int i = 0; i < vaultCorners; ++i) {
    const int next = (i + 1) % vaultCorners;
    const bool floor = next == 0;
    if (kind == SetPieceKind::Cutting && (floor || next == vaultCorners / 2)) continue;
    const bool lined = site.drawIfClear(world, [&] { drawLining(world, site, bay, near, far, i); });
    if (floor && !lined) drawSunkenFloor(world, site, bay, near, far);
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
  if (!bay.first) drawInterior(world, site, kind, near, far, bay.index);
  drawRubble(world, site, bay.last ? far : near, bay.index, bay.first || bay.last,
             kind == SetPieceKind::Cutting);
}

}  // namespace heartline
