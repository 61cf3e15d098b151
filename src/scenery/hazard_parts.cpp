#include "hazard_parts.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

void drawPanelLog(const Pen& pen, const Vec3& size, const Paint& paint) {
  pen.loft(4, 6, [&](int row, int side) {
    const Vec2 way = (row % 3 == 0 ? 0 : 0.5) * aroundCircle((side + 0.5) / 6);
    return Corner{size * Vec3{row < 2 ? -0.5 : 0.5, 1.15 * way.x, way.y},
                  paint.dimmed(0.55 + 0.9 * std::abs(way.y))};
  });
}

/// A ridge with a bright core.
void drawPanelLaser(const Pen& pen, const Vec3& size, const Paint& paint) {
  Paint core = paint;
  core.glow = 1;
  pen.loft(2, 4, [&](int row, int side) {
    return Corner{size * Vec3{row - 0.5, 0.5 * aroundCircle(side / 4.0)},
                  side % 2 == 1 ? core : paint.dimmed(0.3)};
  });
}

void drawPanelMember(const Pen& pen, Build build, const Vec3& size, double tone) {
  const Paint wood = Paint::livery(tone);
  switch (build) {
    case Build::Truss: return pen.box(Vec3{0}, size - 0.035 * yAxis, wood);
    case Build::Timber: return drawPanelLog(pen, size, wood);
    case Build::Box:
      return drawBevelled(pen, oblongOf(size.x, size.y), size.z, 0.035, {rgb(0xd8ecff), 0.5, 1},
                          Paint::livery(tone, 1));
    case Build::Lit: return drawPanelLaser(pen, size, Paint::livery(tone));
  }
}

/// A hay fork, a pick, a snow shovel or a wand with a star. Its handle ends at the origin.
void makeToolHead(const Pen& pen, int variety) {
  const Paint steel{rgb(0xdce4f0), 0.45, 1};
  const auto blade = [&](const Vec2& root, const Vec2& tip, double girth, const Paint& paint) {
    pen.rod({{root, 0}, paint.dimmed(0.6)}, {{tip, 0}, paint}, girth, 0, 3);
  };
  switch (static_cast<Build>(variety)) {
    case Build::Truss:
      pen.rod(-0.17 * xAxis, 0.17 * xAxis, 0.04, 3, steel.dimmed(0.6));
      for (const double x : {-0.14, 0.0, 0.14}) blade({x, 0}, {x, 0.46}, 0.045, steel);
      return;
    case Build::Timber:
      pen.rod(Vec3{0}, 0.46 * yAxis, 0.06, 3, Paint::livery());
      for (const double x : {-0.3, 0.3}) blade({0, 0.36}, {x, 0.23}, 0.09, steel);
      return;
    case Build::Box:
      return drawBoss(
          pen,
          std::array<Vec2, 6>{
              {{-0.05, 0}, {0.05, 0}, {0.2, 0.1}, {0.23, 0.46}, {-0.23, 0.46}, {-0.2, 0.1}}},
          0.05, steel.dimmed(0.45), steel);
    case Build::Lit:
      return drawStarBoss(pen.moved(0.18 * yAxis), 5, {0.28, 0.13}, 0.08, {rgb(0xff4838), 1},
                          {rgb(0xfff0c0), 1});
  }
}

/// The top of a sign, about its middle.
void makeSignBoard(const Pen& pen, int jumpable) {
  constexpr double half = (size::signTop - size::signBottom) / 2;
  for (const double facing : {0.0, pi}) {
    const Pen front = pen.turned(facing, yAxis);
    if (jumpable != 0) {
      drawChevron(front, {size::lanePitch / 2, half}, 0.62, hazardInk());
      drawChevron(front.moved({0, 0, 0.04}), {size::lanePitch / 2 - 0.08, half - 0.1}, 0.4,
                  Paint::livery());
      continue;
    }
    for (const double angle : {-0.62, 0.62}) {
      drawOblong(front.turned(angle, zAxis), 1.6, 0.32, marking());
      drawOblong(front.turned(angle, zAxis).moved(0.04 * zAxis), 1.52, 0.22, Paint::livery());
    }
  }
}

}  // namespace

Paint hazardInk() {
  return {rgb(0x181c2c), 0.5};
}

void drawHazardPanel(const Pen& pen, int variety, const Vec3& size, int members) {
  if (variety == plainHazard) return pen.box(Vec3{0}, size, Paint::livery(0.9));
  const double pitch = size.y / members;
  for (int member = 0; member < members; ++member) {
    drawPanelMember(pen.moved({0, (member + 0.5) * pitch - size.y / 2, 0}),
                    static_cast<Build>(variety), {size.x, pitch, size.z},
                    member % 2 == 0 ? 1 : 0.8);
  }
}

Paint hazardTrimOf(int variety) {
  if (variety == static_cast<int>(Build::Timber)) return {rgb(0xc4bcb4), 0.45};
  if (variety != static_cast<int>(Build::Lit)) return {rgb(0xf6f8ff), 0.55};
  Paint neon = Paint::livery();
  neon.glow = 1;
  return neon;
}

void drawHazardTrim(const Pen& pen, int variety, double length, double depth) {
  if (variety == plainHazard) return;
  const Paint paint = hazardTrimOf(variety);
  const auto build = static_cast<Build>(variety);
  pen.box({0, -0.015, 0}, {length, 0.07, depth}, paint);
  const Pen front = pen.moved({0, -0.05, depth / 2 + 0.02});
  if (build == Build::Box) drawHazardFringe(front, length, paint);
  if (build == Build::Lit) drawOblong(front.moved(0.035 * yAxis), length, 0.06, marking());
  for (int rivet = -1; build == Build::Timber && rivet <= 1; ++rivet)
    drawOblong(front.moved({0.38 * rivet * length, 0.035, 0}), 0.05, 0.05, hazardInk());
}

void drawHazardFringe(const Pen& pen, double length, const Paint& paint) {
  constexpr int points = 7;
  const Vec3 half = length / (2 * points) * xAxis;
  for (int i = 0; i < points; ++i) {
    pen.moved((2.0 * i + 1 - points) * half)
        .face({-half, {0, -0.1 + 0.05 * std::sin(8 * i), 0}, half}, paint.dimmed(0.85));
  }
}

void drawHazardBase(const Pen& pen, int variety) {
  for (Vertex& vertex : pen.mesh().vertices) {
    const float light = 0.45F + 0.55F * glm::smoothstep(0.05F, 0.5F, vertex.position.y);
    vertex.paint = {light * glm::vec3(vertex.paint), vertex.paint.a};
  }
  if (variety == plainHazard) return;
  const Paint steel{rgb(0x566078), 0.2};
  const Pen plate = pen.moved(0.08 * yAxis).turned(-pi / 2, xAxis);
  const auto [a, b, c, d] = oblongOf(size::hazardWidth + 0.06, 0.76);
  const std::array<Vec3, 4> edge{{{a, 0}, {b, 0}, {c, 0}, {d, 0}}};
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const Vec3& from = edge.at(i);
    const Vec3& to = edge.at((i + 1) % edge.size());
    plate.blend({{from, steel}, {to, steel}, {Vec3{0}, Colour{0}}});
    plate.face({from - 0.18 * zAxis, to - 0.18 * zAxis, to, from}, steel.dimmed(0.5));
  }
  for (const double x : {-0.45, 0.45})
    drawOblong(pen.moved({x, 0, 0.39}).turned(pi / 4, zAxis), 0.08, 0.08, {rgb(0xdde4f0), 0.5});
}

void drawStaff(const Pen& pen, double x, const Paint& paint, int variety) {
  constexpr double foot = 0.1;
  constexpr double head = 0.6;
  const double length = spikeTop - foot - head;
  const Pen tool = pen.moved({x, foot, x == 0 ? -0.1 : 0.22}).turned(0.18 * x, zAxis);
  if (variety == plainHazard) return tool.tube(Vec3{0}, (length + head) * yAxis, 0.05, paint);
  const bool lit = variety == static_cast<int>(Build::Lit);
  tool.tube(Vec3{0}, length * yAxis, 0.05, {paint.colour, lit ? 1 : paint.glow, 1});
  tool.tube((length - 0.3) * yAxis, (length - 0.12) * yAxis, 0.06, marking());
  tool.moved({0, length, 0.05}).scaled(head / 0.46).place(madeOnce(makeToolHead, variety), paint);
}

void drawSign(const Pen& pen, const Stance& stance) {
  const Paint paint = colourOf(stance.jumpable ? ObjectKind::Hole : ObjectKind::Barrier);
  constexpr double middle = Body::sign().middle();
  // It hangs where a jumping rider's head goes, and its poles stand where the wheels run, so it
  // shrinks away when it is too late to be read.
  const double shown = glm::smoothstep(0.02, 0.14, stance.secondsAway);
  if (shown == 0) return;
  const Pen board = pen.moved({0, middle, 0}).scaled(shown);
  board.tube({-size::lanePitch / 2, 0, -0.1}, {size::lanePitch / 2, 0, -0.1}, 0.035, marking());
  board.place(madeOnce(makeSignBoard, static_cast<int>(stance.jumpable)), paint);
  pen.tube({-size::lanePitch / 2, gauge::deck - 0.1, 0},
           {size::lanePitch / 2, gauge::deck - 0.1, 0}, 0.07 * shown, hazardInk());
  for (const int side : {-1, 1}) {
    constexpr int bands = 6;
    const double x = side * (size::lanePitch / 2 - 0.03);
    const auto at = [&](int edge) { return Vec3{x, gauge::deck + edge * middle / bands, 0}; };
    // Any thinner, and it would be a scratch on the picture.
    for (int band = 0; shown > 0.3 && !stance.joins(side) && band < bands; ++band)
      pen.tube(at(band), at(band + 1), 0.06 * shown, band % 2 == 0 ? marking() : paint);
  }
}

Paint hazardLoadOf(int variety) {
  return {rgb(std::array{0xf2c850U, 0x443c48U, 0xf6f8ffU, 0xff70c8U}.at(variety)), 0.45};
}

}  // namespace heartline
