#include "heartline/track/nurbs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <glm/vec4.hpp>

namespace heartline {
namespace {

/// Of a place among `count` vertices between two corners. The first and last spans each hold two.
double parameterOf(double place, int count) {
  if (count <= 4) return place / (count - 1);
  if (place < 2) return place / 2;
  return place > count - 3 ? count - 3 - (count - 1 - place) / 2 : place - 1;
}

/// De Boor's method, on whole-numbered knots that are held between `knots.x` and `knots.y`.
Vec3 blendOf(const Nurbs& curve, int first, int degree, int span, double t, const Vec2& knots) {
  std::array<glm::dvec4, 4> points{};
  for (int i = 0; i <= degree; ++i) {
    const NurbsVertex& vertex = curve.vertex(first + span + i);
    points.at(i) = vertex.weight * glm::dvec4{vertex.position, 1};
  }
  for (int level = 1; level <= degree; ++level) {
    for (int i = degree; i >= level; --i) {
      const double low = std::max<double>(knots.x, span + i - degree);
      const double high = std::min<double>(knots.y, span + i + 1 - level);
      points.at(i) = glm::mix(points.at(i - 1), points.at(i), (t - low) / (high - low));
    }
  }
  return Vec3(points.at(degree)) / points.at(degree).w;
}

}  // namespace

Nurbs::Nurbs(std::vector<NurbsVertex> vertices, bool closed)
    : vertices_(std::move(vertices)), closed_(closed) {
  const auto count = static_cast<int>(vertices_.size());
  for (int i = 0; i < count; ++i) {
    if (vertices_[i].strict || (!closed && (i == 0 || i + 1 == count))) corners_.push_back(i);
  }
  if (!closed || corners_.empty()) return;
  corners_.insert(corners_.begin(), corners_.back() - count);
  corners_.push_back(corners_[1] + count);
}

const NurbsVertex& Nurbs::vertex(int index) const {
  const auto count = static_cast<int>(vertices_.size());
  return vertices_[closed_ ? (index % count + count) % count : std::clamp(index, 0, count - 1)];
}

Vec3 Nurbs::at(double index) const {
  if (corners_.empty())
    return blendOf(*this, -1, 3, static_cast<int>(index), index, {-HUGE_VAL, HUGE_VAL});
  const auto next = std::upper_bound(corners_.begin() + 1, corners_.end() - 1, index);
  const int first = *(next - 1);
  const int count = *next - first + 1;
  const int degree = std::min(3, count - 1);
  const int spans = count - degree;
  const double t = parameterOf(index - first, count);
  return blendOf(*this, first, degree, std::min(static_cast<int>(t), spans - 1), t, {0, spans});
}

}  // namespace heartline
