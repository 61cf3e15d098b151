#include "actor_shapes.hpp"

#include <algorithm>
#include <vector>

namespace heartline {

void drawHose(const Pen& pen, std::span<const Knot> knots, int sides, const Vec3& across,
              double flatness) {
  const int rows = static_cast<int>(knots.size());
  pen.loft(rows, sides, [&](int row, int side) {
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

void drawHeartBoss(const Pen& pen, const Paint& edge, const Paint& top) {
  // clang-format off
  static constexpr std::array<Vec2, 12> heart{{
      {0, -1}, {0.58, -0.46}, {0.97, 0.1}, {0.98, 0.56}, {0.68, 0.88}, {0.28, 0.84},
      {0, 0.5}, {-0.28, 0.84}, {-0.68, 0.88}, {-0.98, 0.56}, {-0.97, 0.1}, {-0.58, -0.46}}};
  // clang-format on
  drawBoss(pen, heart, 0.35, edge, top);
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
