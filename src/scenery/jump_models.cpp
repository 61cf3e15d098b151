#include <array>
#include <cmath>

#include "models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

Paint darkSteel() {
  return {rgb(0x1b2233), 0.5};
}

/// It points up, from the pen's origin.
void drawChevron(const Pen& pen, const Vec2& half, double thickness, const Paint& paint) {
  const Vec3 tip{0, half.y, 0};
  const Vec3 notch{0, half.y - thickness, 0};
  pen.face({notch, {half.x, -half.y, 0}, {half.x, thickness - half.y, 0}, tip}, paint);
  pen.face({notch, tip, {-half.x, thickness - half.y, 0}, {-half.x, -half.y, 0}}, paint);
}

/// The top of a sign, about its middle.
void drawBoard(const Pen& pen, bool jumpable, const Paint& paint) {
  constexpr double half = (size::signTop - size::signBottom) / 2;
  for (const double facing : {0.0, pi}) {
    const Pen front = pen.turned(facing, yAxis);
    if (jumpable) {
      drawChevron(front, {size::lanePitch / 2, half}, 0.52, marking());
      drawChevron(front.moved({0, 0, 0.04}), {size::lanePitch / 2 - 0.05, half - 0.07}, 0.4, paint);
    }
    for (int stroke = 0; !jumpable && stroke < 2; ++stroke) {
      const Pen bar = front.turned(stroke == 0 ? 0.62 : -0.62, zAxis);
      bar.face({{-0.8, -0.16, 0}, {0.8, -0.16, 0}, {0.8, 0.16, 0}, {-0.8, 0.16, 0}}, marking());
      bar.face({{-0.76, -0.11, 0.04}, {0.76, -0.11, 0.04}, {0.76, 0.11, 0.04}, {-0.76, 0.11, 0.04}},
               paint);
    }
  }
}

}  // namespace

void drawSpikes(const Pen& pen, const Paint& paint) {
  constexpr double point = 0.38;
  constexpr double top = spikeTop - point - 0.25;
  for (const double x : {-0.42, 0.0, 0.42}) {
    const double tip = top + (x == 0 ? 0.25 : 0);
    pen.rod({x, 0.8, -0.1}, {x, tip, -0.1}, 0.045, 3, paint);
    pen.rod({{x, tip, -0.1}, marking()}, {{x, tip + point, -0.1}, marking()}, 0.12, 0, 4);
  }
  pen.box({0, top - 0.3, -0.1}, {0.92, 0.07, 0.07}, paint);
}

/// A low board with arrows that point up: go over.
void drawHurdle(const Pen& pen) {
  constexpr double bottom = 0.14;
  constexpr double middle = (bottom + size::hurdleHeight) / 2;
  constexpr double width = size::hazardWidth + 0.1;
  const Paint paint = colourOf(ObjectKind::Hurdle);
  pen.box({0, middle, 0}, {width, size::hurdleHeight - bottom, 0.16}, paint);
  pen.box({0, size::hurdleHeight, 0}, {width + 0.04, 0.09, 0.22}, marking());
  for (const double side : {-1.0, 1.0}) {
    drawChevron(pen.moved({side * 0.34, middle - 0.02, 0.11}), {0.25, 0.19}, 0.18, darkSteel());
    pen.box({side * 0.45, 0.04, 0}, {0.12, 0.22, 0.6}, darkSteel());
  }
}

/// A gate to leap through, with an arrow on top. Over a hole that no jump clears, a red cross.
void drawSign(const Pen& pen, const Stance& stance) {
  const Paint paint = colourOf(stance.jumpable ? ObjectKind::Hole : ObjectKind::Barrier);
  constexpr double middle = Body::sign().middle();
  // It hangs where a jumping rider's head goes, so it shrinks away when it is too late to be read.
  const double shown = glm::smoothstep(0.02, 0.14, stance.secondsAway);
  if (shown > 0) drawBoard(pen.moved({0, middle, 0}).scaled(shown), stance.jumpable, paint);
  for (const int side : {-1, 1}) {
    if (stance.lane != side && stance.lanes.has(stance.lane + side)) continue;
    constexpr int bands = 6;
    const double x = side * (size::lanePitch / 2 - 0.03);
    for (int band = 0; band < bands; ++band) {
      const auto heightAt = [](int edge) { return gauge::deck + edge * middle / bands; };
      pen.rod({x, heightAt(band), 0}, {x, heightAt(band + 1), 0}, 0.06, 4,
              band % 2 == 0 ? marking() : paint);
    }
  }
}

/// A loose car, headlamps first. It rattles as it comes.
void drawRunaway(const Pen& pen, const Stance& stance) {
  constexpr double x = size::hazardWidth / 2;
  constexpr double top = size::runawayHeight;
  constexpr std::array<Vec2, 6> outline{
      {{-x + 0.16, 0.22}, {x - 0.16, 0.22}, {x, 0.9}, {x, top}, {-x, top}, {-x, 0.9}}};
  const Pen body = pen.turned(0.05 * std::sin(23 * stance.clock), zAxis);
  body.moved({0, 0, 0.2 - runawayLength / 2})
      .slab(outline, runawayLength, colourOf(ObjectKind::Runaway));
  const Pen front = body.moved({0, 0, 0.23});
  drawRim(front, outline, {0, 0.85}, 0.9, 1.02, marking());
  for (const double side : {-1.0, 1.0}) {
    const Pen lamp = front.moved({side * 0.3, 0.98, 0});
    lamp.drum(0.17, 0.06, 8, {rgb(0xfffbe0), 1});
    lamp.moved({0, 0.17, 0.05})
        .turned(side * 0.4, zAxis)
        .box(Vec3{0}, {0.46, 0.12, 0.04}, darkSteel());
    if (!stance.detailed)
      lamp.halo({0, 0, 0.2}, 0.7, 0.5 * rgb(0xfff0b0));  // It would blur the face.
    pen.moved({side * 0.56, 0.2, -0.1}).turned(pi / 2, yAxis).drum(0.26, 0.16, 7, darkSteel());
  }
  front.box({0, 0.5, 0}, {0.76, 0.24, 0.04}, darkSteel());
  for (int tooth = -2; stance.detailed && tooth <= 2; ++tooth)
    front.box({0.14 * tooth, 0.5, 0.02}, {0.07, 0.2, 0.04}, marking());
}

/// A high or a low one has an arrow that says so.
void drawRing(const Pen& pen, const Stance& stance) {
  constexpr int sides = 14;
  constexpr double radius = 0.74;
  std::array<Frame, sides + 1> path{};
  for (int i = 0; i <= sides; ++i) {
    const Vec2 way = aroundCircle(1.0 * i / sides);
    path.at(i) = frameFrom({{radius * way, 0}, {-way.y, way.x, 0}}, zAxis);
  }
  pen.pipe(path, {0, 0}, 0.085, 4, {colourOf(ObjectKind::Ring).colour, 0.9, 1});
  if (stance.height == Height::Middle) return;
  drawChevron(pen.turned(stance.height == Height::High ? 0 : pi, zAxis), {0.34, 0.26}, 0.22,
              marking());
}

void drawGem(const Pen& pen) {
  const Paint deep = colourOf(ObjectKind::Gem);
  const Paint pale{rgb(0xffd6f2), 0.95, 1};
  constexpr int facets = 6;
  for (int i = 0; i < facets; ++i) {
    const auto at = [](double turns, double radius, double height) {
      const Vec2 way = radius * aroundCircle(turns / facets);
      return Vec3{way.x, height, -way.y};
    };
    const Paint side{(i % 2 == 0 ? 1 : 0.5) * deep.colour, 0.9, 1};
    pen.blend({{{0, -0.62, 0}, side}, {at(i + 1, 0.58, 0.14), deep}, {at(i, 0.58, 0.14), side}});
    pen.face({at(i, 0.58, 0.14), at(i + 1, 0.58, 0.14), at(i + 1, 0.32, 0.46), at(i, 0.32, 0.46)},
             i % 2 == 0 ? pale : deep);
    pen.face({at(i, 0.32, 0.46), at(i + 1, 0.32, 0.46), {0, 0.46, 0}}, pale);
  }
}

}  // namespace heartline
