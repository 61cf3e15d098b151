#include "runaway.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"
#include "heartline/course/dimensions.hpp"
#include "scowl.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double engineFront = size::hazardDepth / 2;
constexpr double engineBack = engineFront - runawayLength;
constexpr double engineHalf = size::hazardWidth / 2;
constexpr Vec3 engineFace{0, 0.8, engineFront - 0.27};
constexpr double boilerRadius = 0.46;

Paint engineBrass() {
  return {rgb(0xffc030), 0.4, 1};
}

/// Bars that sweep the rails, in the park's own trim: straw, iron, snow or neon.
void drawCowcatcher(const Pen& pen, int build, Carving carving) {
  const auto at = [](double across, double up) {
    return Vec3{(engineHalf - 0.1 * up) * across, 0.06 + 0.32 * up,
                engineFront - 0.2 * up - 0.22 * std::abs(across)};
  };
  const int bars = carving.rough() ? 3 : 5;
  const Paint bar = build == static_cast<int>(Build::Timber) ? marking() : hazardLoadOf(build);
  for (int i = -bars; i < bars; ++i) {
    const Vec2 across = Vec2{i, i + 1} / static_cast<double>(bars);
    pen.face({at(across.x, 0), at(across.y, 0), at(across.y, 1), at(across.x, 1)},
             (i < 0 ? i + 1 : i) % 2 == 0 ? bar : hazardInk());
  }
}

/// Its roof is heaped with what its park has.
void drawEngineCab(const Pen& pen, int build, Carving carving) {
  constexpr double depth = 0.5;
  constexpr double eaves = size::runawayHeight - 0.12;
  const Pen cab = pen.moved((engineBack + depth / 2) * zAxis);
  cab.box((eaves + 0.3) / 2 * yAxis, {2 * engineHalf - 0.12, eaves - 0.3, depth},
          Paint::livery(0.8, 1));
  constexpr std::array<Vec2, 5> roof{
      {{-engineHalf, 0}, {engineHalf, 0}, {0.45, 0.1}, {0, 0.13}, {-0.45, 0.1}}};
  cab.moved(eaves * yAxis).slab(roof, depth + 0.14, hazardLoadOf(build));
  const Paint pane{rgb(0xffe890), 0.92};
  for (const double side : {-1.0, 1.0}) {
    drawOblong(cab.moved({0.45 * side, eaves - 0.15, depth / 2 + 0.01}), 0.17, 0.18, pane);
    if (carving.rough()) continue;
    drawOblong(cab.turned(side * pi / 2, yAxis).moved({0, eaves - 0.22, engineHalf - 0.05}), 0.3,
               0.28, pane);
    drawOblong(cab.turned(pi, yAxis).moved({0.26 * side, eaves - 0.22, depth / 2 + 0.01}), 0.32,
               0.28, pane);
  }
}

/// A little engine with a scowl on its smokebox. Its variety is its park's build, plus 4 for each
/// of its sides.
void makeRunaway(const Pen& pen, int variety) {
  const int build = variety % 4;
  const Carving carving{variety / 4};
  const Paint coat = Paint::livery(1, 1);
  const Paint iron{rgb(0x303450), 0.2, 0.8};
  const Pen along = pen.moved(engineFace).turned(pi / 2, xAxis);
  along.vase({{boilerRadius, -0.7, coat.dimmed(0.6)},
              {boilerRadius, -0.1, coat},
              {boilerRadius, -0.1, engineBrass()},
              {1.1 * boilerRadius, 0, engineBrass()},
              {0.95 * boilerRadius, 0.03, engineBrass()},
              {0.95 * boilerRadius, 0.03, coat.dimmed(0.5)},
              {0.66 * boilerRadius, 0.19, coat},
              {0, 0.26, coat}},
             carving.sides + 2);
  const Pen face = pen.moved(engineFace).scaled({boilerRadius, boilerRadius, 0.26});
  drawScowlEyes(face, {rgb(0xffd040), 0.9}, carving);
  drawScowlTeeth(face, marking(), carving);
  // Its staff stands in the funnel.
  pen.moved(-0.2 * zAxis)
      .vase({{0.13, 1.2, iron},
             {0.23, size::runawayHeight + 0.02, iron},
             {0, size::runawayHeight, hazardInk()}},
            carving.few() + 2);
  drawEngineCab(pen, build, carving);
  drawCowcatcher(pen, build, carving);
  for (const double side : {-1.0, 1.0}) {
    along.moved({0.49 * side, 0, 0.27})
        .vase({{0.16, -0.7, coat.dimmed(0.6)},
               {0.16, 0, coat},
               {0.16, 0, engineBrass()},
               {0, 0.09, {rgb(0xfff4b0), 0.92}}},
              carving.few() + 2);
    for (int axle = 0; !carving.rough() && axle < 2; ++axle)
      pen.moved({side * (gauge::rail - 0.14), 0.24, -0.35 - 0.55 * axle})
          .turned(-side * pi / 2, zAxis)
          .lathe({{0.24, -0.06, iron}, {0.24, 0.06, iron}, {0, 0.09, engineBrass()}},
                 carving.few() + 2);
  }
}

/// From afar it is a tub with two lamps.
void makeFarRunaway(const Pen& pen, int /*variety*/) {
  constexpr std::array<Vec2, 5> outline{{{-engineHalf, 0.2},
                                         {engineHalf, 0.2},
                                         {engineHalf, 1.2},
                                         {0, size::runawayHeight},
                                         {-engineHalf, 1.2}}};
  pen.moved((engineFront + engineBack) / 2 * zAxis)
      .slab(outline, runawayLength, Paint::livery(1, 0.4));
  const Pen front = pen.moved((engineFront + 0.02) * zAxis);
  for (const double x : {-0.29, 0.29})
    drawOblong(front.moved({x, 0.85, 0}), 0.28, 0.28, {rgb(0xfff4b0), 0.92});
  drawOblong(front.moved(0.42 * yAxis), 0.76, 0.22, hazardInk());
}

void drawRunawayBeams(const Pen& pen) {
  for (const double x : {-0.29, 0.29}) pen.halo({x, 0.8, 0.4}, 0.7, 0.5 * rgb(0xfff0b0));
}

}  // namespace

void drawRunaway(const Pen& pen, const Stance& stance, const Paint& paint) {
  if (!stance.detailed) drawRunawayBeams(pen);  // Close by, they would blur its face.
  pen.turned(stance.still ? 0 : 0.04 * std::sin(17 * stance.clock), zAxis)
      .place(stance.detailed ? madeOnce(makeRunaway, static_cast<int>(stance.build) +
                                                         4 * carvingOf(stance).sides)
                             : madeOnce(makeFarRunaway),
             paint);
}

}  // namespace heartline
