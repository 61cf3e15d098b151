#include "sweeper.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"
#include "scowl.hpp"

namespace heartline {
namespace {

constexpr double sweeperMiddle = 0.72;
constexpr std::array<Vec2, 4> sweeperOutline{{{0, -0.7}, {0.7, 0}, {0, 0.7}, {-0.7, 0}}};

/// A pair of horns, ears or feelers.
void drawPestEars(const Pen& head, double spread, double girth, const Paint& foot, const Paint& tip,
                  Carving carving) {
  for (const double side : {-1.0, 1.0})
    head.turned(side * spread, zAxis)
        .rod({{0, 0.8, 0.2}, foot}, {{0, 1.6, 0.25}, tip}, girth, 0.02, carving.few());
}

void drawPestBeak(const Pen& head, double length, const Paint& paint, Carving carving) {
  const std::array<Knot, 3> beak{{{{0, -0.25, 0.85}, 0.26, paint},
                                  {{0, -0.32, 1.25}, 0.17, paint},
                                  {{0, -0.32 - length, 1.35}, 0, paint.dimmed(0.6)}}};
  drawHose(head, beak, 4, xAxis, 1, carving.fine());
}

void drawHornetParts(const Pen& head, Carving carving) {
  drawScowlTeeth(head, marking(), carving);
  drawPestEars(head, 0.4, 0.06, hazardInk(), hazardInk(), carving);
  for (const double side : {-1.0, 1.0})
    drawEgg(head.turned(0.4 * side, zAxis), {0, 1.55, 0.25}, Vec3{0.15}, hazardInk(),
            carving.few());
  drawHoop(head.moved(0.62 * yAxis), 0.72, 0.12, hazardInk(), carving.sides);
}

void drawVultureParts(const Pen& head, Carving carving) {
  drawPestBeak(head, 0.55, {rgb(0xffe070), 0.4, 0.8}, carving);
  drawPestEars(head, 0.2, 0.16, hazardInk(), hazardInk(), carving);
  drawHoop(head.moved(-0.7 * yAxis), 0.72, 0.22, marking(), carving.sides);
}

void drawOwlParts(const Pen& head, Carving carving) {
  for (const double side : {-1.0, 1.0})
    drawScowlPatch(head, {0.38 * side, -0.04}, {0.48, 0.56}, 0, 1.015, marking(), carving);
  drawPestBeak(head, 0.3, hazardInk(), carving);
  drawPestEars(head, 0.65, 0.3, Paint::livery(), marking(), carving);
}

void drawBatParts(const Pen& head, Carving carving) {
  drawScowlPatch(head, {0, -0.5}, {0.42, 0.2}, 0, 1.02, {rgb(0x600c34), 0.4}, carving);
  drawEgg(head, {0, -0.2, 0.98}, {0.17, 0.11, 0.12}, {rgb(0xff70c8), 0.6, 1}, carving.few());
  for (const double x : {-0.22, 0.22})
    head.rod({{x, -0.38, 0.95}, marking()}, {{x, -0.8, 0.88}, marking()}, 0.1, 0, carving.few());
  drawPestEars(head, 0.5, 0.42, Paint::livery(), {rgb(0xff70c8), 0.9}, carving);
}

/// Towards +x: three feathers with white tips, of which the longest is the diamond's point.
void drawPestWing(const Pen& pen, Carving carving) {
  if (carving.rough()) return pen.face({{0.2, -0.42, 0}, {0.72, 0, 0}, {0.2, 0.42, 0}}, marking());
  for (const double spread : {-0.5, 0.0, 0.5}) {
    const double tip = spread == 0 ? 0.76 : 0.68;
    const std::array<Knot, 5> feather{{{0.2 * xAxis, 0.2, Paint::livery(0.6)},
                                       {0.72 * tip * xAxis, 0.16, Paint::livery()},
                                       {0.73 * tip * xAxis, 0.16, marking()},
                                       {0.9 * tip * xAxis, 0.09, marking()},
                                       {tip * xAxis, 0, marking()}}};
    drawHose(pen.turned(spread, zAxis), feather, 4, yAxis, 0.35, carving.fine());
  }
}

/// Towards +x: skin stretched between three fingers, of which the longest is the diamond's point.
void drawBatWing(const Pen& pen, Carving carving) {
  const Vec3 wrist{0.42, 0.36, 0};
  constexpr std::array<Vec3, 4> tips{
      {{0.77, 0.04, 0}, {0.6, -0.2, 0}, {0.42, -0.34, 0}, {0.2, -0.2, 0}}};
  const Paint bone = Paint::livery(1, 0.5);
  const Corner root{wrist, {rgb(0xff9840), 0.8}};
  const Paint hem{rgb(0xffe8c0), 0.8};
  drawHose(pen,
           std::array{Knot{{0.22, 0.05, 0}, 0.07, bone}, Knot{wrist, 0.05, bone},
                      Knot{wrist + Vec3{0, 0.13, 0}, 0, marking()}},
           5, zAxis);
  for (std::size_t i = 0; i + 1 < tips.size(); ++i) {
    pen.rod({wrist, bone}, {tips.at(i), bone}, 0.04, 0.012, carving.few());
    const Corner notch{glm::mix((tips.at(i) + tips.at(i + 1)) / 2.0, wrist, 0.18), hem};
    for (const Vec3& tip : {tips.at(i), tips.at(i + 1)}) {
      pen.blend({root, notch, {tip, hem}});
      pen.blend({root, {tip, hem}, notch});
    }
  }
}

/// Towards +x: two of gauze, of which the longer is the diamond's point.
void drawHornetWings(const Pen& pen, Carving carving) {
  const Paint gauze{rgb(0xe0f4ff), 0.7, 1};
  drawEgg(pen.turned(0.16, zAxis), 0.5 * xAxis, {0.27, 0.17, 0.03}, gauze, carving.few() + 2);
  drawEgg(pen.turned(-0.55, zAxis), 0.44 * xAxis, {0.2, 0.12, 0.03}, gauze, carving.few() + 2);
}

/// Its variety is its park's build, plus 4 for each of its sides.
void makeSweeper(const Pen& pen, int variety) {
  const Carving carving{variety / 4};
  const Pen middle = pen.moved(sweeperMiddle * yAxis);
  constexpr std::array wings{drawHornetWings, drawPestWing, drawPestWing, drawBatWing};
  for (const double turn : {0.0, pi}) {
    if (carving.rough())
      drawPestWing(middle.turned(turn, zAxis), carving);
    else
      wings.at(variety % 4)(middle.turned(turn, yAxis), carving);
  }
  const Pen head = middle.scaled({0.37, 0.42, 0.34});
  drawEgg(head, Vec3{0}, Vec3{1}, Paint::livery(1.1, 0.5), carving.sides);
  drawScowlEyes(head, {rgb(0xfff8c0), 0.9}, carving);
  constexpr std::array byBuild{drawHornetParts, drawVultureParts, drawOwlParts, drawBatParts};
  if (!carving.rough()) byBuild.at(variety % 4)(head, carving);
  // It spins on a point, like a top.
  pen.vase({{0, 0.02, hazardInk()}, {0.1, 0.2, hazardInk()}, {0.3, 0.4, Paint::livery(0.6)}},
           carving.few());
}

}  // namespace

void drawSweeper(const Pen& pen, const Stance& stance, const Paint& paint) {
  // It hovers, and no two keep time.
  const double beat = stance.still ? 0 : std::sin(9 * stance.clock + 2 * stance.lane);
  pen.moved({stance.swing, sweeperMiddle, 0})
      .turned(0.13 * beat, zAxis)
      .turned(-0.22 * stance.lane * stance.facing, yAxis)
      .moved(-sweeperMiddle * yAxis)
      .place(madeOnce(makeSweeper, static_cast<int>(stance.build) + 4 * carvingOf(stance).sides),
             paint);
  for (std::size_t i = 0; std::abs(stance.swing) > 0.05 && i < sweeperOutline.size(); ++i) {
    pen.moved({0, sweeperMiddle, -0.05})
        .tube({0.94 * sweeperOutline.at(i), 0}, {0.94 * sweeperOutline.at((i + 1) % 4), 0}, 0.05,
              {glm::mix(paint.colour, Colour{1}, 0.12), 1});
  }
}

}  // namespace heartline
