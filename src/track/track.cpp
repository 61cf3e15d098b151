#include "heartline/track/track.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

/// A distance as a share of the way from one sample to the next.
struct Between {
  std::size_t from;
  std::size_t to;
  double share;
};

Between locate(const Centreline& line, double distance) {
  const double along = line.closed ? wrapped(distance, line.length) : distance;
  const double sample = std::clamp(along / line.spacing, 0.0, static_cast<double>(line.spans()));
  const std::size_t from = std::min(static_cast<std::size_t>(sample), line.spans() - 1);
  return {from, (from + 1) % line.size(), sample - static_cast<double>(from)};
}

}  // namespace

Frame frameFrom(const CurvePoint& point, const Vec3& roughlyUp) {
  const auto across = directionAcross(roughlyUp, point.forward);
  const Vec3 up = across ? *across : anyDirectionAcross(point.forward);
  return {point.position, point.forward, up, glm::cross(point.forward, up)};
}

Mat4 transformOf(const Frame& frame) {
  return {{frame.right, 0}, {frame.up, 0}, {-frame.forward, 0}, {frame.position, 1}};
}

std::size_t Centreline::index(std::ptrdiff_t sample) const {
  const auto count = std::ssize(points);
  if (sample >= 0 && sample < count) return sample;
  if (closed && count > 0) return (sample % count + count) % count;
  return sample < 0 ? 0 : count - 1;
}

Centreline sampleCurve(const Curve& curve, std::size_t count) {
  Centreline line;
  line.closed = curve.closed();
  line.length = curve.length();
  line.points.resize(count);
  line.curvature.resize(count);
  line.spacing = line.length / static_cast<double>(line.spans());
  for (std::size_t i = 0; i < count; ++i) line.points[i] = curve.at(line.distanceOf(i));
  for (std::ptrdiff_t i = 0; i < std::ssize(line.points); ++i) {
    const bool oneSided = !line.closed && (i == 0 || i + 1 == std::ssize(line.points));
    line.curvature[i] =
        (line.points[line.index(i + 1)].forward - line.points[line.index(i - 1)].forward) /
        (line.spacing * (oneSided ? 1 : 2));
  }
  return line;
}

std::size_t sampleCountFor(const Curve& curve, double spacing) {
  const auto spans = static_cast<std::size_t>(std::max(4L, std::lround(curve.length() / spacing)));
  return curve.closed() ? spans : spans + 1;
}

std::vector<Vec3> smoothed(const Centreline& line, const std::vector<Vec3>& values, int window) {
  const std::ptrdiff_t reach = window / 2;
  Vec3 sum{0};
  for (std::ptrdiff_t i = -reach; i <= reach; ++i) sum += values[line.index(i)];
  std::vector<Vec3> means(values.size());
  for (std::ptrdiff_t i = 0; i < std::ssize(values); ++i) {
    means[i] = sum / static_cast<double>(2 * reach + 1);
    sum += values[line.index(i + reach + 1)] - values[line.index(i - reach)];
  }
  return means;
}

Frame Track::frame(std::size_t sample) const {
  const CurvePoint& point = line.points[sample];
  return {point.position, point.forward, ups[sample], glm::cross(point.forward, ups[sample])};
}

std::vector<Frame> Track::frames() const {
  std::vector<Frame> all(line.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = frame(i);
  return all;
}

Frame frameAt(const Track& track, double distance) {
  const Centreline& line = track.line;
  const auto [from, to, t] = locate(line, distance);
  const CurvePoint& a = line.points[from];
  const CurvePoint& b = line.points[to];

  // Hermite, so that the cart's path has no corners at the samples.
  const Vec3 chord = b.position - a.position;
  const Vec3 bulge = (1 - t) * (a.forward * line.spacing - chord) -  //
                     t * (b.forward * line.spacing - chord);
  Vec3 position = a.position + t * chord + t * (1 - t) * bulge;

  const Vec3 blend = glm::mix(a.forward, b.forward, t);
  const Vec3 forward = glm::length(blend) > 1e-6 ? glm::normalize(blend) : a.forward;
  if (!line.closed) position += (distance - std::clamp(distance, 0.0, line.length)) * forward;
  return frameFrom({position, forward}, glm::mix(track.ups[from], track.ups[to], t));
}

Vec3 curvatureAt(const Centreline& line, double distance) {
  const auto [from, to, share] = locate(line, distance);
  return glm::mix(line.curvature[from], line.curvature[to], share);
}

}  // namespace heartline
