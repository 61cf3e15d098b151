#include "costumes.hpp"

#include <array>

#include "actor_shapes.hpp"
#include "car.hpp"

namespace heartline {
namespace {

/// Just inside the sphere on which a face is drawn.
void drawSkull(const Pen& pen, const Paint& coat, const Paint& muzzle) {
  pen.loft(9, 14, [&](int row, int side) {
    const Vec2 up = aroundCircle(row / 16.0 - 0.25);
    const Vec2 way = aroundCircle(side / 14.0);
    const Vec3 point{up.x * way.y, up.y, up.x * way.x};
    const bool pale = point.z > 0.45 && point.y < -0.1;
    return Corner{0.985 * point, pale ? muzzle : coat.dimmed(0.85 + 0.15 * up.y)};
  });
}

void makeCostumeHead(const Pen& pen, int variety) {
  const auto kind = static_cast<RiderKind>(variety);
  const Paint dark{rgb(0x2c1616), 0.2, 0.8};
  const Paint cream{rgb(0xfff0d8), 0.45};
  const Paint coat{rgb(std::array{0xb06c30U, 0xf47420U, 0x62c838U, 0xb8c8dcU}.at(variety - 1)), 0.2,
                   kind == RiderKind::Robot ? 1.0 : 0.0};
  drawSkull(pen, coat, kind == RiderKind::Robot ? coat : cream);
  if (kind == RiderKind::Bear || kind == RiderKind::Fox)
    drawEgg(pen, {0, -0.24, 0.98}, {0.17, 0.12, 0.14}, dark, 8);
  for (const double side : {-1.0, 1.0}) {
    if (kind == RiderKind::Bear) {
      drawEgg(pen, {0.72 * side, 0.8, 0}, {0.38, 0.38, 0.2}, coat, 8);
      drawEgg(pen, {0.72 * side, 0.82, 0.12}, {0.22, 0.22, 0.12}, cream, 8);
    } else if (kind == RiderKind::Fox) {
      pen.turned(-0.55 * side, zAxis)
          .scaled({1, 1, 0.5})
          .vase({{0.44, 0.8, coat}, {0.24, 1.35, coat}, {0.24, 1.35, dark}, {0, 1.75, dark}}, 6);
      pen.turned(-1.9 * side, zAxis).vase({{0.38, 0.8, cream}, {0, 1.4, cream}}, 5);
    } else if (kind == RiderKind::Frog) {
      drawEgg(pen, {0.5 * side, 0.86, 0.2}, Vec3{0.36}, coat, 8);
      drawEgg(pen, {0.3 * side, 0.2, -0.9}, {0.2, 0.2, 0.1}, coat.dimmed(0.45), 8);
    } else {
      pen.turned(pi / 2, yAxis).moved({0, 0, side}).drum(0.36, 0.34, 10, {rgb(0x30e0ff), 0.9});
    }
  }
  const Paint gold{rgb(0xffd23e), 0.6, 1};
  if (kind == RiderKind::Frog)
    pen.vase({{0.2, 0.9, gold}, {0.3, 1.35, gold}, {0, 1.1, gold.dimmed(0.6)}}, 5);
  if (kind != RiderKind::Robot) return;
  pen.rod({0, 0.9, 0}, {0, 1.4, 0}, 0.06, 4, dark);
  drawEgg(pen, {0, 1.48, 0}, Vec3{0.18}, {rgb(0xff3050), 1}, 8);
}

/// Its outline is given as metres back along the car, and up.
void drawFin(const Pen& pen, std::span<const Vec2> outline, const Paint& paint) {
  pen.turned(-pi / 2, yAxis).slab(outline, 0.05, paint);
}

/// Swept back and out from the jets, with pale tips.
void drawTailFins(const Pen& pen, const Paint& lacquer, const Paint& white) {
  const std::array<Knot, 6> fin{{{{0, 0.18, -0.55}, 0.36, lacquer.dimmed(0.9)},
                                 {{0, 0.36, -0.38}, 0.24, lacquer},
                                 {{0, 0.5, -0.27}, 0.18, lacquer},
                                 {{0, 0.5, -0.27}, 0.18, white},
                                 {{0, 0.64, -0.15}, 0.13, white},
                                 {{0, 0.67, -0.05}, 0, white}}};
  for (const double side : {-1.0, 1.0}) {
    pen.moved(carJet * Vec3{side, 1, 1})
        .turned(-0.42 * side, zAxis)
        .loft(fin.size(), 6, [&](int row, int corner) {
          const Vec2 way = fin.at(row).radius * aroundCircle(corner / 6.0);
          return Corner{fin.at(row).position + Vec3{0.2 * way.y, 0, way.x}, fin.at(row).paint};
        });
  }
}

void drawSpoiler(const Pen& pen, const Paint& lacquer, const Paint& white) {
  pen.moved({0, 0.78, 1.05}).turned(-0.25, xAxis).box(Vec3{0}, {1.36, 0.04, 0.32}, white);
  pen.box({0, 0.08, -1.14}, {1.1, 0.04, 0.24}, white);
  for (const double side : {-1.0, 1.0}) {
    pen.box({0.69 * side, 0.79, 1.05}, {0.04, 0.24, 0.42}, lacquer);
    pen.rod({0.3 * side, 0.3, 0.85}, {0.3 * side, 0.77, 1.05}, 0.035, 4, {rgb(0x383e50), 0.15});
  }
}

void drawSharkFins(const Pen& pen, const Paint& lacquer, const Paint& white) {
  drawFin(pen, std::array<Vec2, 4>{{{0.62, 0.4}, {1.08, 0.2}, {1.06, 0.6}, {1.3, 1.02}}}, lacquer);
  for (const double side : {-1.0, 1.0}) {
    drawFin(pen.moved({0.45 * side, 0.2, 0}).turned(-1.75 * side, zAxis),
            std::array<Vec2, 3>{{{-0.45, 0}, {0.2, 0}, {0.45, 0.38}}}, lacquer);
    for (int tooth = 0; tooth < 4; ++tooth)
      pen.moved({side * (0.08 + 0.11 * tooth), 0.24, -1.27 + 0.045 * tooth * tooth})
          .turned(pi, xAxis)
          .vase({{0.06, 0, white}, {0, 0.18, white}}, 4);
  }
}

void drawBoosters(const Pen& pen, const Paint& lacquer, const Paint& white) {
  const Paint steel{rgb(0x383e50), 0.15, 0.6};
  for (const double side : {-1.0, 1.0}) {
    pen.moved({0.58 * side, 0.56, 1})
        .turned(pi / 2, xAxis)
        .vase({{0, -1.15, lacquer},
               {0.16, -0.8, lacquer},
               {0.16, -0.8, white},
               {0.17, -0.2, white},
               {0.1, -0.1, steel},
               {0.18, 0.08, steel},
               {0.14, 0.08, {rgb(0x3090ff), 1}},
               {0, 0.42, {rgb(0xe0f8ff), 1}}},
              8);
  }
}

void drawDragonParts(const Pen& pen, const Paint& lacquer, const Paint& white) {
  const Paint gold{rgb(0xffd23e), 0.5, 0.6};
  const std::array<Knot, 5> tail{{{{0, 0.36, 0.8}, 0.15, lacquer},
                                  {{0, 0.47, 1.15}, 0.12, lacquer},
                                  {{0.06, 0.62, 1.32}, 0.09, lacquer},
                                  {{0.16, 0.8, 1.28}, 0.06, lacquer},
                                  {{0.2, 0.9, 1.22}, 0.04, lacquer}}};
  drawHose(pen, tail, 6);
  pen.moved({0.2, 0.86, 1.24})
      .scaled({1, 1, 0.4})
      .vase({{0, 0, gold}, {0.16, 0.04, gold}, {0, 0.3, gold}}, 4);
  constexpr std::array<Vec2, 7> wing{
      {{-0.1, 0}, {0.55, 0}, {0.85, 0.2}, {0.6, 0.3}, {0.8, 0.55}, {0.45, 0.5}, {0.3, 0.75}}};
  for (const double side : {-1.0, 1.0}) {
    drawFin(pen.moved({0.42 * side, 0.34, 0.2}).turned(-0.55 * side, zAxis), wing, gold);
    pen.moved({0.2 * side, 0.34, -0.75})
        .turned(0.5, xAxis)
        .turned(-0.4 * side, zAxis)
        .vase({{0.07, 0, white}, {0, 0.4, white}}, 5);
  }
}

void makeCarTrim(const Pen& pen, int variety) {
  constexpr std::array byKind{drawTailFins, drawSpoiler, drawSharkFins, drawBoosters,
                              drawDragonParts};
  byKind.at(variety)(pen, Paint::livery(0.8, 1), {rgb(0xfff6e4), 0.1, 1});
}

}  // namespace

void drawCostumeHead(const Pen& pen, RiderKind kind) {
  pen.place(madeOnce(makeCostumeHead, static_cast<int>(kind)));
}

void drawCarTrim(const Pen& pen, CarKind kind, const Paint& livery) {
  pen.place(madeOnce(makeCarTrim, static_cast<int>(kind)), livery);
}

}  // namespace heartline
