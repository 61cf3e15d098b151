#include "runaway.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"
#include "heartline/course/dimensions.hpp"
#include "structure.hpp"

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

/// A loose wagon, headlamps first, heaped with what its park has.
void makeRunaway(const Pen& pen, int variety) {
  constexpr double x = size::hazardWidth / 2;
  constexpr double brim = 1.16;
  constexpr std::array<Vec2, 4> tub{{{0.16 - x, -0.45}, {x - 0.16, -0.45}, {x, 0.45}, {-x, 0.45}}};
  const Pen body = pen.moved({0, brim - 0.45, size::hazardDepth / 2 - runawayLength / 2});
  const Pen front = body.moved((runawayLength / 2 + 0.02) * zAxis);
  body.slab(tub, runawayLength, Paint::livery(1, 0.4));
  const bool plain = variety == plainHazard;
  const Paint load = hazardLoadOf(variety);
  body.moved(0.45 * yAxis)
      .vase({{plain ? 0 : 0.64, 0, load.dimmed(0.5)},
             {0.42, 0.18, load},
             {0, size::runawayHeight - brim + 0.03, load}},
            plain ? 3 : 7);
  for (const double side : {-1.0, 1.0}) {
    const Pen lamp = front.moved({side * 0.29, 0.1, 0});
    const Paint light{rgb(0xfff4b0), 0.92};
    lamp.turned(pi / 2, xAxis)
        .lathe({{0.18, 0, light.dimmed(0.6)}, {0, 0.05, light}}, plain ? 4 : 8);
    if (plain) continue;
    drawOblong(lamp.moved({0, 0.15, 0.06}).turned(side * 0.4, zAxis), 0.46, 0.13, hazardInk());
    for (const double z : {-0.05, -0.95}) {
      pen.moved({side * gauge::rail, 0.2, z})
          .turned(-side * pi / 2, zAxis)
          .lathe({{0.21, -0.08, hazardInk()}, {0.21, 0.08, hazardInk()}, {0, 0.1, marking()}}, 5);
    }
  }
  drawOblong(front.moved(-0.26 * yAxis), 0.76, 0.22, hazardInk());
  if (plain) return;
  drawRim(front, tub, 0.94, 1.02, marking());
  for (int tooth = -2; tooth <= 2; ++tooth) {
    front.moved({0.14 * tooth, -0.17, 0.02})
        .face({{-0.07, 0, 0}, {0, -0.16, 0}, {0.07, 0, 0}}, marking());
  }
}

void drawRunawayBeams(const Pen& pen) {
  for (const double x : {-0.29, 0.29}) pen.halo({x, 0.8, 0.4}, 0.7, 0.5 * rgb(0xfff0b0));
}

}  // namespace

void drawRunaway(const Pen& pen, const Stance& stance, const Paint& paint) {
  if (!stance.detailed) drawRunawayBeams(pen);  // Close by, they would blur its face.
  pen.turned(stance.still ? 0 : 0.04 * std::sin(17 * stance.clock), zAxis)
      .place(madeOnce(stance.fine ? makeFineRunaway : makeRunaway,
                      stance.detailed ? static_cast<int>(stance.build) : plainHazard),
             paint);
}

}  // namespace heartline
