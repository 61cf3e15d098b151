// Frames by distance. Rails, cart, lanes, hazards, coins and camera are all placed from frameAt.
#pragma once

#include <vector>

#include "heartline/track/curve.hpp"
#include "heartline/track/geometry.hpp"

namespace heartline {

/// A position with unit axes, where right = forward x up.
struct Frame {
  Vec3 position;
  Vec3 forward;
  Vec3 up;
  Vec3 right;

  /// The point that far to the right, above and ahead of the frame's position.
  Vec3 offset(double toRight, double above, double ahead = 0) const {
    return position + toRight * right + above * up + ahead * forward;
  }
};

/// The frame at `point` whose up is nearest to `roughlyUp`.
Frame frameFrom(const CurvePoint& point, const Vec3& roughlyUp);

/// From a model's space (x right, y up, -z forward) to the world.
Mat4 transformOf(const Frame& frame);

/// A curve sampled evenly by arc length. An open one includes both ends; a circuit does not repeat
/// its first sample.
struct Centreline {
  bool closed = false;
  double length = 0;
  double spacing = 0;
  std::vector<CurvePoint> points;
  std::vector<Vec3> curvature;  ///< Central difference of the tangents, per metre.

  std::size_t size() const { return points.size(); }
  /// The gaps between neighbouring samples; a circuit's last one leads back to the first sample.
  std::size_t spans() const { return closed ? size() : size() - 1; }
  double distanceOf(std::size_t sample) const { return static_cast<double>(sample) * spacing; }
  /// Any index made valid: wrapped on a circuit, clamped on an open track.
  std::size_t index(std::ptrdiff_t sample) const;
};

/// `count` is at least 2.
Centreline sampleCurve(const Curve& curve, std::size_t count);

/// How many samples lie about `spacing` apart.
std::size_t sampleCountFor(const Curve& curve, double spacing);

/// The centred mean of one value a sample. An even `window` is widened by one.
std::vector<Vec3> smoothed(const Centreline& line, const std::vector<Vec3>& values, int window);

struct Track {
  Centreline line;
  std::vector<Vec3> ups;  ///< One a sample: unit length, across the tangent.

  Frame frame(std::size_t sample) const;
  std::vector<Frame> frames() const;
};

/// A circuit wraps the distance. An open track runs straight on past its ends.
Frame frameAt(const Track& track, double distance);

Vec3 curvatureAt(const Centreline& line, double distance);

}  // namespace heartline
