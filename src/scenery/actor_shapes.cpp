#include "actor_shapes.hpp"

#include <algorithm>
#include <vector>

namespace heartline {
namespace {

/// Halfway from `b` to `c`, on a curve through all four. A corner that is given twice is a crease,
/// which the curve does not look beyond.
Corner cornerBetween(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
  if (b.position == c.position) return b;
  const Vec3 firstBend = a.position - 2.0 * b.position + c.position;
  const Vec3 secondBend = b.position - 2.0 * c.position + d.position;
  const double first = a.position == b.position ? 0 : 1;
  const double second = c.position == d.position ? 0 : 1;
  const Vec3 bend = (first * firstBend + second * secondBend) / std::max(1.0, first + second);
  Corner middle{(b.position + c.position) / 2.0 - bend / 8.0, b.paint};
  middle.paint.colour = (b.paint.colour + c.paint.colour) / 2.0;
  return middle;
}

}  // namespace

void drawRounded(const Pen& pen, bool fine, int rows, int sides,
                 const std::function<Corner(int row, int side)>& cornerAt) {
  if (!fine) return pen.loft(rows, sides, cornerAt);
  std::vector<Corner> given(static_cast<std::size_t>(rows) * sides);
  for (int i = 0; i < rows * sides; ++i) given[i] = cornerAt(i / sides, i % sides);
  const auto onRing = [&](int row, int side) {
    const auto at = [&](int step) {
      return given[std::clamp(row, 0, rows - 1) * sides + (side / 2 + step + sides) % sides];
    };
    return side % 2 == 0 ? at(0) : cornerBetween(at(-1), at(0), at(1), at(2));
  };
  pen.loft(2 * rows - 1, 2 * sides, [&](int row, int side) {
    const auto at = [&](int step) { return onRing(row / 2 + step, side); };
    return row % 2 == 0 ? at(0) : cornerBetween(at(-1), at(0), at(1), at(2));
  });
}

void drawTurned(const Pen& pen, bool fine, std::initializer_list<Pen::Ring> outline, int sides) {
  drawRounded(pen, fine, static_cast<int>(outline.size()), sides, [&](int row, int side) {
    const Pen::Ring& ring = outline.begin()[row];
    const Vec2 way = ring.radius * aroundCircle((side + 0.5) / sides);
    return Corner{{way.x, ring.height, -way.y}, ring.paint};
  });
}

void drawEgg(const Pen& pen, const Vec3& centre, const Vec3& radii, const Paint& paint, int sides) {
  const int rows = sides / 2 + 1;
  pen.loft(rows, sides, [&](int row, int side) {
    const Vec2 up = aroundCircle(0.5 * row / (rows - 1) - 0.25);
    const Vec2 way = (row % (rows - 1) == 0 ? 0 : up.x) * aroundCircle(1.0 * side / sides);
    return Corner{centre + radii * Vec3{way.x, up.y, -way.y}, paint.dimmed(0.86 + 0.14 * up.y)};
  });
}

void drawHoop(const Pen& pen, double radius, double girth, const Paint& paint, int sides) {
  const int rows = 3 + sides / 4;
  pen.loft(rows, sides, [&](int row, int side) {
    const Vec2 round = aroundCircle(0.8 * row / (rows - 1) - 0.4);
    const Vec2 way = (radius + girth * round.x) * aroundCircle(1.0 * side / sides);
    return Corner{{way.x, girth * round.y, -way.y}, paint.dimmed(0.8 + 0.2 * round.y)};
  });
}

void drawHose(const Pen& pen, std::span<const Knot> knots, int sides, const Vec3& across,
              double flatness, bool fine) {
  const int rows = static_cast<int>(knots.size());
  drawRounded(pen, fine, rows, sides, [&](int row, int side) {
    const Vec3 along = glm::normalize(knots[std::min(row + 1, rows - 1)].position -
                                      knots[std::max(row - 1, 0)].position);
    const Vec3 thick = glm::normalize(glm::cross(along, across));
    const Vec2 way = knots[row].radius * aroundCircle(1.0 * side / sides);
    return Corner{knots[row].position + way.x * glm::cross(thick, along) + flatness * way.y * thick,
                  knots[row].paint};
  });
}

void drawBoss(const Pen& pen, std::span<const Vec2> outline, double height, const Paint& edge,
              const Paint& top) {
  pen.loft(2, static_cast<int>(outline.size()), [&](int row, int side) {
    return row == 0 ? Corner{{outline[side], 0}, edge} : Corner{height * zAxis, top};
  });
}

void drawStarBoss(const Pen& pen, int points, const Vec2& radii, double height, const Paint& edge,
                  const Paint& top) {
  std::vector<Vec2> outline(std::size_t{2} * points);
  for (int i = 0; i < 2 * points; ++i)
    outline[i] = radii[i % 2] * aroundCircle(0.25 + 0.5 * i / points);
  drawBoss(pen, outline, height, edge, top);
}

void drawHeartBoss(const Pen& pen, const Paint& edge, const Paint& top, bool fine) {
  // clang-format off
  static constexpr std::array<Vec2, 14> heart{{
      {0, -1}, {0.58, -0.46}, {0.97, 0.1}, {0.98, 0.56}, {0.68, 0.88}, {0.28, 0.84}, {0, 0.5},
      {0, 0.5}, {-0.28, 0.84}, {-0.68, 0.88}, {-0.98, 0.56}, {-0.97, 0.1}, {-0.58, -0.46}, {0, -1}}};
  // clang-format on
  if (!fine) return drawBoss(pen, heart, 0.35, edge, top);
  drawRounded(pen, true, 3, heart.size(), [&](int row, int side) {
    return Corner{
        {std::array{1.0, 0.72, 0.0}.at(row) * heart.at(side), std::array{0.0, 0.26, 0.35}.at(row)},
        row == 0 ? edge : top};
  });
}

void drawBevelled(const Pen& pen, std::span<const Vec2> outline, double thickness, double bevel,
                  const Paint& edge, const Paint& front) {
  std::vector<Vec3> back;
  std::vector<Vec3> shoulder;
  std::vector<Vec3> face;
  for (const Vec2& corner : outline) {
    back.emplace_back(corner, -thickness / 2);
    shoulder.emplace_back(corner, thickness / 2 - bevel);
    face.emplace_back(corner - bevel * glm::sign(corner), thickness / 2);
  }
  pen.skin(back, shoulder, front.dimmed(0.75));
  pen.skin(shoulder, face, edge);
  pen.face(face, front);
  std::reverse(back.begin(), back.end());
  pen.face(back, front);
}

void drawRim(const Pen& pen, std::span<const Vec2> outline, double inner, double outer,
             const Paint& paint) {
  const auto at = [&](std::size_t corner, double share) {
    return Vec3{share * outline[corner % outline.size()], 0};
  };
  for (std::size_t i = 0; i < outline.size(); ++i)
    pen.face({at(i, inner), at(i, outer), at(i + 1, outer), at(i + 1, inner)}, paint);
}

void drawChevron(const Pen& pen, const Vec2& half, double thickness, const Paint& paint) {
  pen.face({{0, half.y - thickness, 0},
            {half.x, -half.y, 0},
            {half.x, thickness - half.y, 0},
            {0, half.y, 0},
            {-half.x, thickness - half.y, 0},
            {-half.x, -half.y, 0}},
           paint);
}

std::array<Vec2, 4> oblongOf(double width, double height) {
  const Vec2 half{width / 2, height / 2};
  return {{-half, {half.x, -half.y}, half, {-half.x, half.y}}};
}

void drawOblong(const Pen& pen, double width, double height, const Paint& paint) {
  const auto [a, b, c, d] = oblongOf(width, height);
  pen.face({{a, 0}, {b, 0}, {c, 0}, {d, 0}}, paint);
}

}  // namespace heartline
