#include "beam.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "hazard_parts.hpp"

namespace heartline {
namespace {

constexpr double beamHeight = size::beamTop - size::beamUnderside;
// Any deeper, and it would flicker through a keyhole's barriers.
constexpr double beamDepth = size::hazardDepth - 0.06;
constexpr double beamPostTop = 3.05;

/// One lane of a bar with arrows that point down: go under.
void makeBeam(const Pen& pen, int variety) {
  const Pen middle = pen.moved({0, size::beamUnderside + beamHeight / 2, 0});
  drawHazardPanel(middle, variety, {size::lanePitch, beamHeight, beamDepth},
                  std::array{2, 1, 1, 2, 1}.at(variety));
  drawHazardTrim(pen.moved(size::beamTop * yAxis), variety, size::lanePitch, beamDepth + 0.03);
  // Purple alone is lost against a night sky.
  if (variety == static_cast<int>(Build::Lit))
    drawHazardTrim(pen.moved((size::beamUnderside + 0.05) * yAxis), variety, size::lanePitch,
                   beamDepth);
  for (const double x : {-0.37, 0.37}) {
    middle.moved({x, -0.02, size::hazardDepth / 2 + 0.03})
        .face({{0, -0.19, 0}, {0.24, 0.15, 0}, {-0.24, 0.15, 0}}, marking());
  }
}

/// Along the top of a bar: a garland, an iron strap, a drift of snow or a row of bulbs.
void drawBeamCrest(const Pen& top, Build build) {
  constexpr int count = 6;
  const Pen front = top.moved(beamDepth / 2 * zAxis);
  for (int i = 0; i < count; ++i) {
    const Vec3 place = size::lanePitch * ((i + 0.5) / count - 0.5) * xAxis;
    const double whim = std::sin(2.4 * i);
    if (build == Build::Truss) {
      drawEgg(front, place - 0.07 * zAxis, {0.17, 0.075, 0.13},
              {rgb(i % 2 == 0 ? 0x48b038 : 0x70c840), 0.3}, 6);
      if (i % 2 == 0)
        drawEgg(front, place + Vec3{0.05, 0.02, 0.06}, Vec3{0.055}, {rgb(0xffe070), 0.5}, 5);
    }
    if (build == Build::Timber)
      drawEgg(front, place - 0.03 * yAxis, Vec3{0.03}, {rgb(0xffd890), 0.3, 1}, 4);
    if (build == Build::Box)
      drawEgg(top, place, {0.2, 0.075 + 0.02 * whim, 0.6 * beamDepth}, {rgb(0xf6f8ff), 0.45}, 7);
    if (build == Build::Lit) {
      for (const double y : {-0.02, 0.03 - beamHeight})
        drawEgg(front, place + y * yAxis, Vec3{0.04}, {rgb(0xffe8a0), 1}, 4);
    }
  }
  if (build == Build::Timber)
    top.box(-0.03 * yAxis, {size::lanePitch, 0.08, beamDepth - 0.04}, {rgb(0x504850), 0.2, 0.6});
}

/// The same from close by: rounded, with arrows that stand out from it.
void makeCloseBeam(const Pen& pen, int variety) {
  const Pen middle = pen.moved({0, size::beamUnderside + beamHeight / 2, 0});
  constexpr std::array turns{0.0, 0.09, 0.16, 0.34, 0.41, 0.5, 0.66, 0.84};
  middle.loft(4, turns.size(), [&](int row, int side) {
    const Vec2 way = aroundCircle(turns.at(side) - 0.25);
    const Vec2 square = (row % 3 == 0 ? 0 : 0.5) * glm::sign(way) * glm::sqrt(glm::abs(way));
    return Corner{Vec3{row < 2 ? -0.5 : 0.5, square.y, -square.x} *
                      Vec3{-size::lanePitch, beamHeight, -beamDepth},
                  Paint::livery(0.7 + 0.35 * way.y, variety < 2 ? 0.4 : 1)};
  });
  drawBeamCrest(pen.moved(size::beamTop * yAxis), static_cast<Build>(variety));
  constexpr std::array<Vec2, 3> arrow{{{0, -0.19}, {0.24, 0.12}, {-0.24, 0.12}}};
  for (const double x : {-0.37, 0.37}) {
    const Pen face = middle.moved({x, -0.02, beamDepth / 2});
    drawBoss(face.moved(0.01 * zAxis).scaled(1.25), arrow, 0.005, hazardInk(), hazardInk());
    drawBoss(face.moved(0.025 * zAxis), arrow, 0.05, marking().dimmed(0.85), marking());
  }
}

void makeBeamPost(const Pen& pen, int variety) {
  const Paint paint = Paint::livery(0.45);
  pen.lathe({{0.2, -0.2, hazardInk()},
             {0.1, 0.12, paint.dimmed(0.4)},
             {0.1, size::beamTop + 0.06, paint},
             {0, size::beamTop + 0.18, hazardTrimOf(variety)}},
            4);
}

/// Petals or points round the z axis.
void drawBeamRosette(const Pen& pen, int petals, double girth, const Paint& paint) {
  for (int petal = 0; petal < petals; ++petal)
    pen.turned(2 * pi * petal / petals, zAxis)
        .scaled({1, 1, 0.4})
        .vase({{0.5 * girth, 0, paint.dimmed(0.7)}, {girth, 0.13, paint}, {0, 0.3, paint}}, 4);
}

/// A sunflower, a steer's skull, a snowflake or a star.
void makeBeamFinial(const Pen& pen, int variety) {
  const Paint bone{rgb(0xfff0d8), 0.4};
  switch (static_cast<Build>(variety)) {
    case Build::Truss:
      drawBeamRosette(pen, 10, 0.06, {rgb(0xffd020), 0.4});
      return drawEgg(pen, 0.02 * zAxis, {0.13, 0.13, 0.06}, {rgb(0x6c3818), 0.3}, 8);
    case Build::Timber:
      pen.vase({{0, -0.26, bone}, {0.07, -0.2, bone}, {0.15, 0.04, bone}, {0, 0.15, bone}}, 8);
      for (const double side : {-1.0, 1.0}) {
        drawEgg(pen, {0.07 * side, 0.01, 0.11}, Vec3{0.045}, hazardInk(), 5);
        drawHose(pen,
                 std::array{Knot{{0.1 * side, 0.07, 0}, 0.05, bone},
                            Knot{{0.27 * side, 0.1, 0}, 0.04, bone},
                            Knot{{0.32 * side, 0.27, 0}, 0, bone.dimmed(0.4)}},
                 4, zAxis);
      }
      return;
    case Build::Box:
      drawBeamRosette(pen, 6, 0.05, {rgb(0xffffff), 0.6, 1});
      return drawBeamRosette(pen.turned(pi / 6, zAxis).scaled(0.6), 6, 0.07,
                             {rgb(0x80d8ff), 0.6, 1});
    case Build::Lit: return drawBeamRosette(pen, 5, 0.09, {rgb(0xffe070), 1});
  }
}

/// A flag, a lantern, an icicle or a bulb, hanging from the origin. Its variety is its park's
/// build, plus 4 if it is close.
void makeBeamHanging(const Pen& pen, int variety) {
  const auto build = static_cast<Build>(variety % 4);
  Paint light = Paint::livery();
  light.glow = 1;
  if (build == Build::Truss || variety < 4) {
    const double half = build == Build::Truss ? 0.15 : 0.08;
    return pen.blend({{-half * xAxis, Paint::livery()},
                      {-0.3 * yAxis, Paint::livery(0.7)},
                      {half * xAxis, Paint::livery()}});
  }
  const Paint iron = hazardInk();
  if (build == Build::Timber)
    return pen.lathe({{0, -0.3, iron},
                      {0.08, -0.28, iron},
                      {0.06, -0.26, light},
                      {0.075, -0.12, light},
                      {0.1, -0.11, iron},
                      {0, 0, iron}},
                     4);
  if (build == Build::Lit) return drawEgg(pen, -0.11 * yAxis, {0.075, 0.1, 0.075}, light, 6);
  for (const double x : {-0.09, 0.0, 0.1})
    pen.rod({x * xAxis, Paint::livery(0.7, 1)}, {{x, 2 * std::abs(x) - 0.38, 0}, marking()}, 0.05,
            0, 4);
}

/// A line that sags from `left` to `right`, and what swings from it.
void drawBeamString(const Pen& pen, const Stance& stance, const Vec2& ends, int row,
                    const Paint& paint) {
  const auto at = [&](double share) {
    return Vec3{std::lerp(ends.x, ends.y, share), 3 - 0.55 * row - 0.5 * share * (1 - share), 0};
  };
  const Paint cord{paint.colour, 1};
  if (!stance.detailed) return pen.tube(at(0), at(1), 0.03, cord);
  pen.tube(
      std::array<Corner, 5>{
          {{at(0), cord}, {at(0.25), cord}, {at(0.5), cord}, {at(0.75), cord}, {at(1), cord}}},
      0.025);
  const auto build = static_cast<int>(stance.build);
  const Paint pale{rgb(std::array{0xffffffU, 0xffd070U, 0xc8ecffU, 0xffe8a0U}.at(build)), 0.7};
  // The lower row leaves the middle of the lane clear.
  const int count = row == 0 ? (stance.build == Build::Timber ? 1 : 3) : 2;
  for (int i = 0; i < count; ++i) {
    const bool rigid = stance.still || stance.build == Build::Box;
    const bool dyed = (i + row) % 2 != 0 && build % 3 == 0;
    pen.moved(at((i + 0.5) / count))
        .turned(rigid ? 0 : 0.22 * std::sin(6 * stance.clock + 2 * i + 3 * row + stance.lane),
                zAxis)
        .place(madeOnce(makeBeamHanging, build + (stance.close ? 4 : 0)), dyed ? paint : pale);
  }
}

void drawBeamPost(const Pen& post, const Stance& stance, int variety, const Paint& paint) {
  if (stance.detailed) post.place(madeOnce(makeBeamPost, variety), paint);
  post.tube(Vec3{0}, (stance.tall ? beamPostTop : size::beamUnderside) * yAxis, 0.07,
            paint.dimmed(0.6));
  if (!stance.tall) return;
  if (!stance.close) return post.tube(beamPostTop * yAxis, spikeTop * yAxis, 0.1, marking());
  post.moved({0, spikeTop - 0.28, 0.12}).place(madeOnce(makeBeamFinial, variety));
  for (int band = 0; band < 3; ++band)
    post.tube((2.05 + 0.3 * band) * yAxis, (2.17 + 0.3 * band) * yAxis, 0.08, marking());
}

}  // namespace

void drawBeam(const Pen& pen, const Stance& stance, int variety, const Paint& paint) {
  const auto edge = [&](int side) { return side * (stance.lane == side ? 0.9 : 0.75); };
  const double left = edge(-1);
  const double right = edge(1);
  pen.moved({(left + right) / 2, 0, 0})
      .scaled({(right - left) / size::lanePitch, 1, 1})
      .place(madeOnce(stance.close ? makeCloseBeam : makeBeam, variety), paint);
  if (stance.detailed) pen.tube({left, -0.26, 0}, {right, -0.26, 0}, 0.09, hazardInk());
  for (int row = 0; stance.tall && row < 2; ++row)
    drawBeamString(pen, stance, {left, right}, row, paint);
  for (const int side : {-1, 1}) {
    if (!stance.joins(side)) drawBeamPost(pen.moved(edge(side) * xAxis), stance, variety, paint);
  }
}

}  // namespace heartline
