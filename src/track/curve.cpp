#include "heartline/track/curve.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "heartline/track/track.hpp"
#include "heartline/words/sentence.hpp"
#include "pieces.hpp"

namespace heartline {
namespace {

/// By three-point Gauss-Legendre quadrature.
double arcLength(const Cubic& piece, double from, double to) {
  const double half = (to - from) / 2;
  const double middle = from + half;
  const double node = half * std::sqrt(0.6);
  const auto speed = [&](double t) { return glm::length(piece.velocity(t)); };
  return half * (5 * speed(middle - node) + 8 * speed(middle) + 5 * speed(middle + node)) / 9;
}

/// More knots where the piece is far from a steady straight line.
int knotsFor(const Cubic& piece) {
  const double bend = glm::length(piece.c2) + glm::length(piece.c3);
  const double share = bend / (bend + glm::length(piece.c1) + 1e-12);
  return 1 + static_cast<int>(24 * share);
}

Vec3 forwardOf(const Cubic& piece, double t) {
  // At a cusp the velocity vanishes, and the first derivative that does not shows the way on.
  for (const Vec3& way : {piece.velocity(t), piece.c2 + (3 * t) * piece.c3, piece.c3}) {
    const double length = glm::length(way);
    if (length > 1e-14) return way / length;
  }
  return {1, 0, 0};
}

}  // namespace

double wrapped(double distance, double length) {
  return distance - length * std::floor(distance / length);
}

Curve::Curve(const CurveShape& shape) : closed_(shape.closed) {
  for (const Vec3& point : shape.points) {
    if (!(glm::length(point) < 1e12)) throw Refusal(say(Say::PointOutOfReach));
  }
  Pieces made = piecesOf(shape);
  pieces_ = std::move(made.cubics);
  std::vector<double> pieceStarts;
  double distance = 0;
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    pieceStarts.push_back(distance);
    const int count = knotsFor(pieces_[i]);
    const double span = 1.0 / count;
    for (int k = 0; k < count; ++k) {
      knots_.push_back({distance, i, k * span, span});
      distance += arcLength(pieces_[i], k * span, (k + 1) * span);
    }
    if (distance > maxTrackLength) throw Refusal(say(Say::TrackTooLong));
  }
  if (distance < minTrackLength) throw Refusal(say(Say::TrackTooShort));
  knots_.push_back({distance, pieces_.size() - 1, 1, 0});
  segmentStarts_ = shape.kind == CurveKind::Bezier ? std::vector<double>{0} : pieceStarts;
  pieceStarts.push_back(distance);
  for (const std::size_t piece : made.ofPoint) pointDistances_.push_back(pieceStarts[piece]);
}

CurvePoint Curve::at(double distance) const {
  distance = std::clamp(closed_ ? wrapped(distance, length()) : distance, 0.0, length());
  const auto next = std::upper_bound(knots_.begin() + 1, knots_.end() - 1, distance,
                                     [](double d, const Knot& knot) { return d < knot.distance; });
  const Knot& knot = *(next - 1);
  const Cubic& piece = pieces_[knot.piece];
  const double wanted = distance - knot.distance;

  double t = knot.t + knot.span * wanted / std::max(next->distance - knot.distance, 1e-300);
  for (int newtonStep = 0; newtonStep < 4; ++newtonStep) {
    const double excess = arcLength(piece, knot.t, t) - wanted;
    const double speed = std::max(glm::length(piece.velocity(t)), 1e-12);
    t = std::clamp(t - excess / speed, knot.t, knot.t + knot.span);
    if (std::abs(excess) < 1e-4) break;  // The step just taken squared that error.
  }
  return {piece.position(t), forwardOf(piece, t)};
}

Mat4 Curve::transformAt(double distance) const {
  return transformOf(frameFrom(at(distance), worldUp));
}

}  // namespace heartline
