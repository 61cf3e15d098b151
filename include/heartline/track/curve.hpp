// Curves through or near control points, addressed by arc length.
#pragma once

#include <vector>

#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

enum class CurveKind { CatmullRom, Line, Bezier, BSpline };

inline constexpr Names<CurveKind, 4> curveKinds{{{CurveKind::CatmullRom, "catmull-rom"},
                                                 {CurveKind::Line, "line"},
                                                 {CurveKind::Bezier, "bezier"},
                                                 {CurveKind::BSpline, "b-spline"}}};

inline constexpr double maxTrackLength = 50'000;
inline constexpr double minTrackLength = 0.01;
/// De Casteljau's cost grows with the square of the degree.
inline constexpr std::size_t maxBezierPoints = 256;

struct CurveShape {
  CurveKind kind = CurveKind::CatmullRom;
  bool closed = false;
  std::vector<Vec3> points{};

  bool operator==(const CurveShape&) const = default;
};

struct CurvePoint {
  Vec3 position;
  Vec3 forward;  ///< Unit length.
};

/// One polynomial piece, for t from 0 to 1.
struct Cubic {
  Vec3 c0, c1, c2, c3;

  Vec3 position(double t) const { return c0 + t * (c1 + t * (c2 + t * c3)); }
  Vec3 velocity(double t) const { return c1 + t * (2.0 * c2 + (3 * t) * c3); }
};

/// The cubic between two points with those velocities.
Cubic hermite(const Vec3& from, const Vec3& leaving, const Vec3& to, const Vec3& arriving);

class Curve {
 public:
  /// Skips repeated points. Throws std::invalid_argument, with a cause fit to show to a designer,
  /// when too few are left or the length is out of range.
  explicit Curve(const CurveShape& shape);

  double length() const { return knots_.back().distance; }
  bool closed() const { return closed_; }

  /// A circuit wraps the distance; an open curve clamps it to its ends.
  CurvePoint at(double distance) const;

  /// Position and forward direction as a transform (see transformOf), with a level right axis.
  Mat4 transformAt(double distance) const;

  /// The distance at which each segment starts. A Bezier is one segment.
  const std::vector<double>& segmentStarts() const { return segmentStarts_; }

  /// For each of the shape's points, repeats too, the distance at which it has most say.
  const std::vector<double>& pointDistances() const { return pointDistances_; }

 private:
  /// A place whose distance is known. The next knot is at `t + span` on the same piece.
  struct Knot {
    double distance;
    std::size_t piece;
    double t;
    double span;
  };

  bool closed_;
  std::vector<Cubic> pieces_;
  std::vector<Knot> knots_;
  std::vector<double> segmentStarts_;
  std::vector<double> pointDistances_;
};

/// `distance` brought into 0..length on a circuit.
double wrapped(double distance, double length);

}  // namespace heartline
