#include "pieces.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "heartline/words/sentence.hpp"

namespace heartline {
namespace {

/// `indices` gets each original point's place among those kept.
std::vector<Vec3> withoutRepeats(const CurveShape& shape, std::vector<std::size_t>& indices) {
  const auto same = [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 1e-6; };
  std::vector<Vec3> points;
  for (const Vec3& point : shape.points) {
    if (points.empty() || !same(point, points.back())) points.push_back(point);
    indices.push_back(points.size() - 1);
  }
  while (shape.closed && points.size() > 1 && same(points.front(), points.back())) {
    points.pop_back();
  }
  return points;
}

/// Adds a guide point at each end, so that segment i is shaped by points i to i + 3.
/// A circuit's guides come from its other end; an open end mirrors its neighbour.
std::vector<Vec3> withGuides(std::vector<Vec3> points, bool closed) {
  const std::size_t last = points.size() - 1;
  const Vec3 before = closed ? points[last] : 2.0 * points[0] - points[1];
  const Vec3 after = closed ? points[1] : 2.0 * points[last] - points[last - 1];
  if (closed) points.push_back(points.front());
  points.push_back(after);
  points.insert(points.begin(), before);
  return points;
}

Cubic straight(const Vec3& from, const Vec3& to) {
  return {from, to - from, Vec3{0}, Vec3{0}};
}

Cubic centripetal(const Vec3& p0, const Vec3& p1, const Vec3& p2, const Vec3& p3) {
  const double before = std::sqrt(glm::distance(p0, p1));
  const double span = std::sqrt(glm::distance(p1, p2));
  const double after = std::sqrt(glm::distance(p2, p3));
  const Vec3 leaving = (p1 - p0) / before - (p2 - p0) / (before + span) + (p2 - p1) / span;
  const Vec3 arriving = (p2 - p1) / span - (p3 - p1) / (span + after) + (p3 - p2) / after;
  return hermite(p1, leaving * span, p2, arriving * span);
}

Cubic bSpline(const Vec3& p0, const Vec3& p1, const Vec3& p2, const Vec3& p3) {
  return hermite((p0 + 4.0 * p1 + p2) / 6.0, (p2 - p0) / 2.0, (p1 + 4.0 * p2 + p3) / 6.0,
                 (p3 - p1) / 2.0);
}

struct BezierPoint {
  Vec3 position;
  Vec3 velocity;
};

BezierPoint deCasteljau(std::vector<Vec3> points, double t) {
  const auto degree = static_cast<double>(points.size() - 1);
  for (std::size_t count = points.size() - 1; count > 1; --count) {
    for (std::size_t i = 0; i < count; ++i) points[i] = glm::mix(points[i], points[i + 1], t);
  }
  return {glm::mix(points[0], points[1], t), degree * (points[1] - points[0])};
}

/// Exact up to degree 3. Above it, the error falls with the fourth power of the piece count.
std::vector<Cubic> bezierPieces(std::vector<Vec3> points, bool closed) {
  if (points.size() > maxBezierPoints) {
    throw Refusal(say(Say::BezierTooLong, maxBezierPoints));
  }
  if (closed) points.push_back(points.front());
  const std::size_t count = 64 + 8 * points.size();
  const double span = 1.0 / static_cast<double>(count);
  std::vector<Cubic> pieces;
  BezierPoint from = deCasteljau(points, 0);
  for (std::size_t i = 1; i <= count; ++i) {
    const BezierPoint to = deCasteljau(points, static_cast<double>(i) * span);
    pieces.push_back(hermite(from.position, from.velocity * span, to.position, to.velocity * span));
    from = to;
  }
  return pieces;
}

}  // namespace

Cubic hermite(const Vec3& from, const Vec3& leaving, const Vec3& to, const Vec3& arriving) {
  const Vec3 chord = to - from;
  return {from, leaving, 3.0 * chord - 2.0 * leaving - arriving, leaving + arriving - 2.0 * chord};
}

Pieces piecesOf(const CurveShape& shape) {
  Pieces pieces;
  std::vector<Vec3> points = withoutRepeats(shape, pieces.ofPoint);
  if (points.size() < (shape.closed ? 3U : 2U)) {
    throw Refusal(say(shape.closed ? Say::CircuitNeedsPoints : Say::TrackNeedsPoints));
  }
  const std::size_t segments = points.size() - (shape.closed ? 0 : 1);
  if (shape.kind == CurveKind::Bezier) {
    pieces.cubics = bezierPieces(std::move(points), shape.closed);
  } else {
    const std::vector<Vec3> p = withGuides(std::move(points), shape.closed);
    const auto curved = shape.kind == CurveKind::BSpline ? bSpline : centripetal;
    pieces.cubics.reserve(segments);
    for (std::size_t i = 0; i < segments; ++i) {
      pieces.cubics.push_back(shape.kind == CurveKind::Line
                                  ? straight(p[i + 1], p[i + 2])
                                  : curved(p[i], p[i + 1], p[i + 2], p[i + 3]));
    }
  }
  for (std::size_t& index : pieces.ofPoint)
    index = std::min(index, segments) * pieces.cubics.size() / segments;
  return pieces;
}

}  // namespace heartline
