// Horses, mustangs and reindeer.
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "animals.hpp"
#include "giant_parts.hpp"
#include "heartline/scenery/clay.hpp"
#include "packing.hpp"

namespace heartline {
namespace {

constexpr double runnerHips = 1.52;  // Metres from the ground.
constexpr double runnerKnee = 0.76;  // And from the hip.

/// Of the coat, which is a livery.
Paint runnerCoat(double tone) {
  Paint paint = Paint::livery(tone, 0.3);
  paint.glow = 0.55;
  return paint;
}

void drawAntler(const Pen& pen, bool fine) {
  const Paint horn{rgb(0xffe8b8), 0.5};
  const auto tine = [&](const Vec3& root, const Vec3& tip, double radius) {
    drawTusk(pen, {root, horn}, {tip, horn}, {0.08, -0.03, 0.06}, radius, fine);
  };
  tine({0.1, 0, 0}, {0.5, 0.85, 0.3}, 0.075);
  tine({0.25, 0.2, 0.1}, {0.25, 0.62, -0.25}, 0.055);
  tine({0.42, 0.42, 0.2}, {0.8, 0.6, 0.4}, 0.05);
}

/// It is all of the coat's colour, and darker at the muzzle.
void drawRunnerClay(const Pen& pen, bool deer, bool fine) {
  const auto tone = [](double share) { return Paint{Colour{share}, 0.55, 0.35}; };
  const double poll = deer ? 0.9 : 1.02;
  const std::vector<Lump> lumps = onBothSides({
      {{{0, 0.17, -0.45}, 0.47}, {{0, 0.22, 0.3}, 0.37}, tone(1), 0.15, {0.88, 1, 1}},
      {{{0.16, 0.24, 0.6}, 0.36}, {{0.23, -0.12, 0.6}, 0.2}, tone(0.95), 0.1, {0.8, 1, 1.1}},
      {{{0.2, 0.26, -0.55}, 0.27}, {{0.24, -0.1, -0.56}, 0.17}, tone(0.95), 0.07},
      {{{0, 0.35, -0.62}, 0.36}, {{0, poll - 0.1, -0.95}, 0.26}, tone(1), 0.2, {0.75, 1, 1}},
      ballOf({{0, poll + 0.04, -1.2}, 0.34}, tone(1), 0.1, {0.9, 1, 1.05}),
      {{{0, poll, -1.35}, 0.23}, {{0, poll - 0.14, -1.66}, 0.17}, tone(1), 0.1},
      ballOf({{0, poll - 0.17, -1.76}, 0.2}, tone(0.42), 0.06),
      {{{0, poll - 0.2, -1.3}, 0.14}, {{0, poll - 0.38, -1.66}, 0.085}, tone(0.6), 0.04},
  });
  Mesh& mesh = pen.mesh();
  const std::size_t first = mesh.vertices.size();
  drawClay(pen, lumps, fine ? 0.06 : 0.12);
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first))
    vertex.traits = packTraits(runnerCoat(1));
  const Pen head = pen.moved({0, poll + 0.04, -1.2});
  drawBothSides(pen, [&] {
    drawTusk(head, {{0.16, 0.22, 0.1}, runnerCoat(0.9)},
             {{deer ? 0.6 : 0.26, deer ? 0.36 : 0.66, 0.3}, runnerCoat(0.5)}, {0.02, 0, 0}, 0.12,
             fine);
    drawGiantEye(head.moved({0.245, 0.08, -0.08}).turned(1.85, yAxis).scaled({0.14, 0.165, 0.085}),
                 rgb(0x985020), runnerCoat(0.8), 0.9, fine);
    if (deer) drawAntler(head.moved({0, 0.26, 0.04}).scaled(1.3), fine);
  });
}

/// Locks that stream back in waves, from those two roots and between them.
void drawLocks(const Pen& pen, const Vec3& first, const Vec3& last, int locks, double length,
               const Paint& hair, bool fine) {
  for (int lock = 0; lock < locks; ++lock) {
    const Vec3 root = glm::mix(first, last, lock / (locks - 1.0));
    const double side = lock % 2 == 0 ? 1 : -1;
    const Paint paint = hair.dimmed(1 + 0.15 * side);
    const auto knot = [&](double along, double rise, double radius) {
      return Knot{root + length * Vec3{0.12 * side * along,
                                       rise + 0.12 * along * (1 - 2.0 * lock / locks), along},
                  radius, along == 0 ? hair.dimmed(0.6) : paint};
    };
    drawHose(
        pen,
        std::array{knot(0, 0, 0.07), knot(0.3, 0.17, 0.15), knot(0.7, 0.08, 0.1), knot(1, 0.2, 0)},
        4, xAxis, 1.2, fine);
  }
}

/// From its hips' height.
void makeRunnerBody(const Pen& pen, int variety) {
  const bool fine = variety % 2 == 1;
  const bool deer = static_cast<Build>(variety / 2) == Build::Box;
  const Paint hair{rgb(std::array{0xffd048U, 0x583038U, 0xfff8ecU}.at(variety / 2)), 0.45, 0.5};
  drawRunnerClay(pen, deer, fine);
  if (!deer) {
    drawLocks(pen, {0, 1.36, -1.3}, {0, 0.66, -0.5}, fine ? 7 : 4, 0.75, hair, fine);
    return drawLocks(pen, {0, 0.52, 0.85}, {0, 0.36, 0.92}, fine ? 4 : 2, 1.15, hair, fine);
  }
  drawEgg(pen, {0, 0.52, 0.98}, {0.14, 0.2, 0.16}, hair, fine ? 10 : 4);
  const Pen neck = pen.moved({0, 0.52, -0.76}).turned(-0.55, xAxis);
  drawHoop(neck, 0.31, 0.075, {rgb(0x20b060), 0.45, 0.6}, fine ? 16 : 6);
  drawEgg(neck, {0, -0.08, -0.42}, Vec3{0.11}, chromePaint(rgb(0xffc030), 0.5), fine ? 10 : 4);
}

void makeRunnerThigh(const Pen& pen, int fine) {
  drawHose(
      pen,
      std::array{Knot{0.25 * yAxis, 0.1, runnerCoat(0.95)}, Knot{Vec3{0}, 0.25, runnerCoat(0.95)},
                 Knot{-0.75 * runnerKnee * yAxis, 0.125, runnerCoat(0.85)},
                 Knot{-runnerKnee * yAxis, 0.13, runnerCoat(0.8)},
                 Knot{-(runnerKnee + 0.1) * yAxis, 0, runnerCoat(0.8)}},
      fine == 1 ? 10 : 5);
}

void makeRunnerShin(const Pen& pen, int fine) {
  constexpr double sole = runnerKnee - runnerHips;
  const Paint hoof{rgb(0x382838), 0.3};
  drawHose(pen,
           std::array{Knot{0.08 * yAxis, 0.1, runnerCoat(0.8)},
                      Knot{(sole + 0.34) * yAxis, 0.085, runnerCoat(0.8)},
                      Knot{(sole + 0.16) * yAxis, 0.13, {Colour{1}, 0.4}},
                      Knot{(sole + 0.13) * yAxis, 0.155, hoof}, Knot{sole * yAxis, 0.18, hoof},
                      Knot{(sole - 0.01) * yAxis, 0, hoof}},
           fine == 1 ? 10 : 5);
}

}  // namespace

void drawRunner(const Pen& pen, Build build, const Gait& gait, bool fine) {
  constexpr std::array<std::array<std::uint32_t, 3>, 3> coats{{{0xffffff, 0xc86830, 0xfff0d8},
                                                               {0xfff8f0, 0x9098b8, 0x884428},
                                                               {0xd88840, 0xb86830, 0xe8b070}}};
  const Paint coat = rgb(coats.at(static_cast<std::size_t>(build)).at(gait.member));
  // It is highest with its legs gathered, and lands on its hind feet.
  const Vec2 stroke = gait.effort * aroundCircle(gait.strides);
  const double rise = 0.8 * gait.rearing;  // Radians, about the hind hips.
  const Pen body =
      pen.scaled(1.08)
          .moved({0, runnerHips + 0.1 * (stroke.x - 0.7 * gait.effort) - 0.2 * gait.rearing, 0.6})
          .turned(0.13 * stroke.y + rise, xAxis)
          .moved(-0.6 * zAxis);
  body.place(madeOnce(makeRunnerBody, varietyOf(build, fine)), coat);
  // A gallop's four beats, in strides: the forelegs, and then the hind.
  constexpr std::array footfalls{0.4, 0.56, 0.0, 0.15};
  for (int leg = 0; leg < 4; ++leg) {
    const bool fore = leg < 2;
    // A leg sweeps back straight, and folds to come forward.
    const Vec2 swing = gait.effort * aroundCircle(gait.strides - footfalls.at(leg));
    const double fold = std::max(0.0, 0.2 * gait.effort - swing.y);
    // Radians at the hip and the knee.
    const Vec2 running =
        fore ? Vec2{0.85 * swing.x + 0.7 * fold, -1.35 * fold}
             : Vec2{0.7 * swing.x - 0.3 * gait.effort - 0.3 * fold - 0.1, 0.2 + 0.75 * fold};
    // Up on its haunches, it paws the air with each forefoot in turn.
    const double paw = aroundCircle(gait.paws + 0.5 * leg).x;
    const Vec2 reared =
        fore ? Vec2{0.9 + 0.35 * paw, -1.5 + 0.5 * paw} : Vec2{-1.25 + 0.3 * (leg - 2), 0.85};
    const Vec2 bends = glm::mix(running, reared, gait.rearing);
    const Pen thigh =
        body.moved({leg % 2 == 0 ? 0.24 : -0.24, -0.05, fore ? -0.56 : 0.6}).turned(bends.x, xAxis);
    thigh.place(madeOnce(makeRunnerThigh, static_cast<int>(fine)), coat);
    thigh.moved(-runnerKnee * yAxis)
        .turned(bends.y, xAxis)
        .place(madeOnce(makeRunnerShin, static_cast<int>(fine)), coat);
  }
}

}  // namespace heartline
