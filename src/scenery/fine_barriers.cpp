#include "fine_barriers.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

/// A box whose edges are rounded by `corner` metres.
void drawCushion(const Pen& pen, const Vec3& centre, const Vec3& size, double corner,
                 const Paint& paint) {
  const Vec3 core = size / 2.0 - corner;
  constexpr std::array rises{-0.25, -0.25, -0.125, 0.0, 0.0, 0.125, 0.25, 0.25};
  pen.loft(rises.size(), 12, [&](int row, int side) {
    const int quarter = side / 3;
    const Vec2 up = aroundCircle(rises.at(row));
    const Vec2 way = aroundCircle(quarter / 4.0 + side % 3 / 8.0);
    const Vec2 plan =
        (row % 7 == 0 ? 0.0 : 1.0) *
        (Vec2{core.x, core.z} * glm::sign(aroundCircle((quarter + 0.5) / 4)) + corner * up.x * way);
    return Corner{centre + Vec3{plan.x, (row < 4 ? -core.y : core.y) + corner * up.y, -plan.y},
                  paint.dimmed(0.75 + 0.25 * up.y + (row < 4 ? 0 : 0.1))};
  });
}

void drawRoundBaleGate(const Pen& pen) {
  const Paint straw{rgb(0xe8b838), 0.3};
  for (const double y : {0.4, 1.06}) {
    drawCushion(pen, {0, y, -0.12}, {1.3, 0.68, 0.55}, 0.16, straw);
    for (const double x : {-0.36, 0.36})
      drawCushion(pen, {x, y, -0.12}, {0.04, 0.7, 0.57}, 0.02, rgb(0x8c5020));
  }
  Random random(67);
  for (int stalk = 0; stalk < 16; ++stalk) {
    const Vec3 root{random.between(-0.5, 0.5), 1.34, random.between(-0.3, 0.1)};
    pen.rod({root, straw},
            {root + Vec3{0.15 * root.x + random.between(-0.1, 0.1), 0.15, 0.05}, straw.dimmed(1.3)},
            0.02, 0, 3);
  }
  const Paint wood = Paint::livery(1, 0.3);
  for (const double y : {0.3, 0.67, 1.04})
    drawCushion(pen, {0, y, 0.17}, {1.3, 0.31, 0.08}, 0.03, wood);
  for (const double x : {-0.58, 0.58})
    drawCushion(pen, {x, 0.68, 0.2}, {0.16, 1.26, 0.14}, 0.04, wood.dimmed(0.6));
}

void drawRoundDynamite(const Pen& pen) {
  const Paint paper{rgb(0xf4dcb0), 0.3};
  const Paint wrap = Paint::livery(1, 0.6);
  for (const double x : {-0.43, 0.0, 0.43}) {
    pen.moved(x * xAxis).vase({{0.215, 0.08, wrap},
                               {0.215, 1.26, wrap},
                               {0.18, 1.32, wrap},
                               {0.18, 1.32, paper},
                               {0, 1.3, paper.dimmed(0.6)}},
                              14);
    const std::array<Knot, 3> fuse{{{{x, 1.28, 0}, 0.02, hazardInk()},
                                    {{x + 0.02, 1.4, 0}, 0.02, hazardInk()},
                                    {{x + 0.1, 1.45, 0}, 0.02, hazardInk()}}};
    drawHose(pen, fuse, 4, zAxis);
    drawEgg(pen, fuse[2].position, Vec3{0.045}, {rgb(0xffe060), 1}, 6);
  }
  for (const double y : {0.28, 1.1})
    drawCushion(pen, y * yAxis, {1.33, 0.11, 0.46}, 0.055, {rgb(0x403038), 0.2, 0.8});
}

void drawRoundIceWall(const Pen& pen) {
  const Paint ice{rgb(0x58c0f0), 0.4, 1};
  const Paint snow{rgb(0xf0f6ff), 0.3};
  for (const double y : {0.38, 0.98}) drawCushion(pen, {0, y, -0.1}, {1.32, 0.6, 0.5}, 0.08, ice);
  for (const double x : {-0.35, 0.0, 0.35})
    drawCushion(pen, {x, 0.66, 0.17}, {0.32, 1.12, 0.08}, 0.035, Paint::livery(1, 0.8));
  for (const Vec2& heap : {Vec2{-0.4, 0.13}, {0, 0.17}, {0.4, 0.12}})
    drawEgg(pen, {heap.x, 1.27, -0.06}, {0.3, heap.y, 0.34}, snow, 12);
  for (int icicle = -3; icicle <= 3; ++icicle)
    pen.rod({{0.19 * icicle, 1.26, 0.23}, snow},
            {{0.19 * icicle, 1.07 + 0.06 * std::sin(8 * icicle), 0.24}, ice}, 0.05, 0, 5);
}

/// A sign with bulbs round it, as over a booth.
void drawMarquee(const Pen& pen) {
  Paint brass{rgb(0xe0a040), 0.3, 1};
  brass.grain = Grain::Chrome;
  drawCushion(pen, {0, 0.74, -0.02}, {1.3, 1.32, 0.38}, 0.12, brass);
  drawCushion(pen, {0, 0.72, 0.06}, {1.04, 1.06, 0.3}, 0.08, Paint::livery(0.8, 1));
  for (int bulb = 0; bulb < 16; ++bulb) {
    const Pen side = pen.moved({0, 0.73, 0.17}).turned((bulb % 4) * pi / 2, zAxis);
    const int along = bulb / 4;
    drawEgg(side, {0.285 * along - 0.57, 0.575, 0}, Vec3{0.055}, {rgb(0xfff0c0), 1}, 6);
  }
}

/// A scowl over its headlamps, and a grille of teeth.
void drawRunawayFace(const Pen& front) {
  const Paint white{rgb(0xfff8ec), 0.7};
  drawEgg(front, {0, -0.23, -0.02}, {0.42, 0.17, 0.06}, hazardInk(), 18);
  for (int tooth = -2; tooth <= 2; ++tooth)
    front.moved({0.14 * tooth, -0.1 - 0.012 * tooth * tooth, 0.04})
        .turned(pi, xAxis)
        .vase({{0.07, 0, white}, {0, 0.19, white}}, 4);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(front, {side * 0.27, 0.14, 0}, {0.2, 0.19, 0.08}, {rgb(0xfff4b0), 0.92}, 18);
    drawEgg(front, {side * 0.22, 0.11, 0.065}, {0.075, 0.09, 0.03}, hazardInk(), 12);
    drawEgg(front.moved({side * 0.27, 0.29, 0.06}).turned(side * 0.42, zAxis), Vec3{0},
            {0.28, 0.075, 0.05}, hazardInk(), 12);
  }
}

}  // namespace

void makeKeg(const Pen& pen, int variety) {
  const bool fine = variety >= plainHazard;
  const auto build = static_cast<Build>(variety % plainHazard);
  const bool lit = build == Build::Lit;
  const Paint hoop = lit ? Paint{rgb(0xffc040), 0.8, 1} : Paint{rgb(0x3c3444), 0.3, 0.8};
  const Paint load = hazardLoadOf(variety % plainHazard);
  const Pen keg = pen.moved(-0.08 * zAxis).scaled({1, 1, 0.56});
  constexpr std::array<Vec2, 8> outline{{{0.53, 0.08},
                                         {0.6, 0.3},
                                         {0.6, 0.3},
                                         {0.67, 0.68},
                                         {0.6, 1.08},
                                         {0.6, 1.08},
                                         {0.55, 1.24},
                                         {0, 1.24}}};
  const int sides = fine ? 36 : 7;
  keg.loft(outline.size(), sides, [&](int row, int side) {
    // Every third line is the joint between two staves.
    const bool joint = fine && side % 3 == 0;
    const Vec2 way =
        outline.at(row).x * (joint ? 0.975 : 1) * aroundCircle(0.25 + 1.0 * side / sides);
    return Corner{{way.x, outline.at(row).y, -way.y},
                  row < 2 || row > 4 ? hoop : Paint::livery(joint ? 0.45 : 1, 0.5)};
  });
  // Apples, coal, snowballs or candyfloss.
  const Paint heap = build == Build::Truss ? Paint{rgb(0x9cd030), 0.35, 0.7} : load;
  if (!fine) keg.vase({{0.52, 1.24, heap.dimmed(0.6)}, {0, 1.47, heap}}, sides);
  for (int lump = 0; fine && lump < 9; ++lump) {
    const Vec2 way = 0.13 * std::sqrt(lump) * aroundCircle(0.382 * lump);
    drawEgg(pen, {way.x, 1.34 - 0.011 * lump, 0.5 * way.y - 0.08}, Vec3{0.14},
            heap.dimmed(1 - 0.03 * lump), 10);
  }
  for (const double side : {-1.0, 1.0}) {
    const Pen stroke = pen.moved({0, 0.69, 0.31 + 0.012 * side}).turned(side * 0.75, zAxis);
    const Paint white{rgb(0xfff8ec), lit ? 1 : 0.55, 0.5};
    if (fine)
      drawCushion(stroke, Vec3{0}, {1.1, 0.17, 0.06}, 0.03, white);
    else
      drawOblong(stroke, 1.1, 0.17, white);
  }
  drawHazardBase(pen, variety % plainHazard);
}

void makeFineRunaway(const Pen& pen, int variety) {
  const Pen body = pen.moved({0, 0.71, (size::hazardDepth - runawayLength) / 2});
  const Paint steel{rgb(0x485070), 0.3, 0.5};
  drawCushion(body, Vec3{0}, {size::hazardWidth - 0.06, 0.9, runawayLength}, 0.2,
              Paint::livery(1, 1));
  drawCushion(body, 0.42 * yAxis, {size::hazardWidth + 0.04, 0.13, runawayLength + 0.08}, 0.06,
              steel);
  for (int lump = 0; lump < 8; ++lump) {
    const Vec2 way = 0.16 * std::sqrt(lump) * aroundCircle(0.382 * lump);
    drawEgg(body, {way.x, size::runawayHeight - 0.93 - 0.018 * lump, way.y}, Vec3{0.24},
            hazardLoadOf(variety), 9);
  }
  drawRunawayFace(body.moved({0, -0.04, runawayLength / 2 + 0.01}));
  for (const double side : {-1.0, 1.0}) {
    for (const double z : {-0.05, -0.95})
      drawEgg(pen, {side * 0.33, 0.2, z}, {0.12, 0.22, 0.22}, hazardInk(), 10);
  }
}

void makeFineBarrier(const Pen& pen, int variety) {
  constexpr std::array byBuild{drawRoundBaleGate, drawRoundDynamite, drawRoundIceWall, drawMarquee};
  byBuild.at(variety)(pen);
  const bool lit = variety == static_cast<int>(Build::Lit);
  const Pen cross = pen.moved({0, 0.7, 0.26});
  for (const double side : {-1.0, 1.0})
    drawCushion(cross.turned(side * 0.75, zAxis), 0.015 * side * zAxis,
                {lit ? 1.2 : 1.42, 0.17, 0.08}, 0.04, {rgb(0xfff8ec), lit ? 1 : 0.55, 0.5});
  if (!lit) drawEgg(cross, 0.05 * zAxis, {0.05, 0.05, 0.03}, {rgb(0x566078), 0.2, 1}, 8);
  drawHazardBase(pen, variety);
}

}  // namespace heartline
