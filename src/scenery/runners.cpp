// Horses, mustangs and reindeer.
#include <array>
#include <cmath>

#include "animals.hpp"
#include "giant_parts.hpp"

namespace heartline {
namespace {

constexpr double runnerHips = 1.3;   // Metres from the ground.
constexpr double runnerKnee = 0.62;  // And from the hip.

/// Of the coat, which is a livery.
Paint runnerCoat(double tone) {
  Paint paint = Paint::livery(tone, 0.3);
  paint.glow = 0.35;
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

void drawRunnerHead(const Pen& pen, bool deer, bool fine) {
  const Paint muzzle{rgb(deer ? 0xfff0dc : 0xf0b8a0), 0.45};
  const std::array skull{
      Knot{{0, 0.04, 0.28}, 0, runnerCoat(1)},      Knot{{0, 0.03, 0.16}, 0.24, runnerCoat(1)},
      Knot{{0, -0.02, -0.15}, 0.27, runnerCoat(1)}, Knot{{0, -0.16, -0.45}, 0.18, runnerCoat(1)},
      Knot{{0, -0.25, -0.66}, 0.18, muzzle},        Knot{{0, -0.29, -0.8}, 0, muzzle}};
  drawHose(pen, skull, fine ? 8 : 5, xAxis, 1, fine);
  drawBothSides(pen, [&] {
    drawTusk(pen, {{0.14, 0.16, 0.1}, runnerCoat(0.9)},
             {{deer ? 0.45 : 0.2, deer ? 0.3 : 0.55, 0.2}, runnerCoat(0.6)}, {0.02, 0, 0}, 0.1,
             fine);
    const Pen eye = pen.moved({0.225, 0.07, -0.17}).turned(1.8, yAxis);
    drawEgg(eye, Vec3{0}, {0.1, 0.115, 0.04}, {Colour{1}, 0.8}, fine ? 10 : 4);
    drawEgg(eye, {0.01, 0, 0.025}, {0.062, 0.08, 0.03}, {rgb(0x1c1030), 0.6, 1}, fine ? 10 : 4);
    if (deer) drawAntler(pen.moved({0, 0.2, 0}), fine);
  });
}

/// From its hips' height.
void makeRunnerBody(const Pen& pen, int variety) {
  const auto build = static_cast<Build>(variety / 2);
  const bool fine = variety % 2 == 1;
  const bool deer = build == Build::Box;
  const Paint hair{rgb(std::array{0xffd860U, 0x40242cU, 0xfff8ecU}.at(variety / 2)), 0.45};
  const std::array trunk{
      Knot{{0, 0.24, 1.02}, 0, runnerCoat(1)},    Knot{{0, 0.22, 0.82}, 0.37, runnerCoat(1)},
      Knot{{0, 0.2, 0.45}, 0.46, runnerCoat(1)},  Knot{{0, 0.12, -0.05}, 0.42, runnerCoat(0.9)},
      Knot{{0, 0.2, -0.55}, 0.47, runnerCoat(1)}, Knot{{0, 0.24, -0.95}, 0, runnerCoat(1)}};
  drawHose(pen, trunk, 8, xAxis, 1.05, fine);
  const std::array neck{Knot{{0, 0.2, -0.5}, 0.38, deer ? hair : runnerCoat(1)},
                        Knot{{0, 0.65, -0.85}, 0.28, deer ? hair : runnerCoat(1)},
                        Knot{{0, 1.05, -1.12}, 0.2, runnerCoat(1)}};
  drawHose(pen, neck, fine ? 8 : 5, xAxis, 1, fine);
  drawRunnerHead(pen.moved({0, 1.08, -1.22}).scaled(1.22), deer, fine);
  if (deer) return drawEgg(pen, {0, 0.48, 1}, {0.14, 0.2, 0.16}, hair, fine ? 8 : 4);
  const int locks = fine ? 6 : 3;
  for (int lock = 0; lock < locks; ++lock) {
    const Vec3 root = glm::mix(Vec3{0, 1.25, -1.15}, Vec3{0, 0.6, -0.5}, lock / (locks - 1.0));
    drawTusk(pen, {root, hair.dimmed(0.7)},
             {root + Vec3{lock % 2 == 0 ? 0.1 : -0.1, 0.16, 0.7}, hair}, 0.12 * yAxis,
             fine ? 0.16 : 0.24, fine);
  }
  const std::array tail{Knot{{0, 0.45, 0.85}, 0.06, hair.dimmed(0.7)},
                        Knot{{0, 0.68, 1.25}, 0.2, hair}, Knot{{0, 0.42, 1.65}, 0.17, hair},
                        Knot{{0, 0.4, 2}, 0, hair}};
  drawHose(pen, tail, fine ? 6 : 4, xAxis, 1.2, fine);
}

void makeRunnerThigh(const Pen& pen, int fine) {
  drawHose(
      pen,
      std::array{Knot{0.25 * yAxis, 0.1, runnerCoat(0.95)}, Knot{Vec3{0}, 0.24, runnerCoat(0.95)},
                 Knot{-(runnerKnee + 0.05) * yAxis, 0.1, runnerCoat(0.8)}},
      fine == 1 ? 10 : 4);
}

void makeRunnerShin(const Pen& pen, int fine) {
  constexpr double sole = runnerKnee - runnerHips;
  const Paint hoof{rgb(0x382838), 0.3};
  drawHose(pen,
           std::array{Knot{0.08 * yAxis, 0.09, runnerCoat(0.8)},
                      Knot{(sole + 0.16) * yAxis, 0.095, {Colour{1}, 0.4}},
                      Knot{(sole + 0.13) * yAxis, 0.11, hoof}, Knot{sole * yAxis, 0.135, hoof},
                      Knot{(sole - 0.01) * yAxis, 0, hoof}},
           fine == 1 ? 10 : 4);
}

}  // namespace

void drawRunner(const Pen& pen, Build build, const Gait& gait, bool fine) {
  constexpr std::array<std::array<std::uint32_t, 3>, 3> coats{{{0xffffff, 0xc86830, 0xfff0d8},
                                                               {0xfff8f0, 0x9098b8, 0x884428},
                                                               {0xb86830, 0x985028, 0xc88040}}};
  const Paint coat = rgb(coats.at(static_cast<std::size_t>(build)).at(gait.member));
  const Vec2 stroke = gait.effort * aroundCircle(gait.strides);
  const Pen body = pen.scaled(1.15)
                       .moved((runnerHips + 0.16 * (gait.effort + stroke.y)) * yAxis)
                       .turned(0.13 * stroke.x, xAxis);
  body.place(madeOnce(makeRunnerBody, varietyOf(build, fine)), coat);
  for (int leg = 0; leg < 4; ++leg) {
    const bool fore = leg < 2;
    // In the air it is at full stretch.
    const Vec2 swing =
        gait.effort * aroundCircle(gait.strides + (fore ? 0 : 0.5) + 0.1 * (leg % 2));
    const Pen thigh = body.moved({leg % 2 == 0 ? 0.24 : -0.24, 0, fore ? -0.55 : 0.6})
                          .turned(0.9 * swing.y + (fore ? 0.3 : -0.1) * gait.effort, xAxis);
    thigh.place(madeOnce(makeRunnerThigh, static_cast<int>(fine)), coat);
    thigh.moved(-runnerKnee * yAxis)
        .turned((fore ? -0.75 : -0.4) * (gait.effort + swing.x), xAxis)
        .place(madeOnce(makeRunnerShin, static_cast<int>(fine)), coat);
  }
}

}  // namespace heartline
