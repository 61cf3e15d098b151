#include "heartline/course/corridor.hpp"

#include "heartline/course/box.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

constexpr double searchRadius = 9;  // The diagonal of two envelopes.
/// Slices nearer than this along the track are one stretch; a kink between them is a fault of its
/// own.
constexpr double sameStretch = 8;

Box envelopeOf(const Frame& frame, const Vec2& outline, double thickness) {
  return boxIn(frame, 0, outline.x, size::envelopeBottom, outline.y, thickness);
}

std::vector<Frame> slicesOf(const Ride& ride) {
  const std::size_t count = sampleCountFor(ride.curve, 1);
  const auto spans = static_cast<double>(ride.curve.closed() ? count : count - 1);
  std::vector<Frame> slices;
  slices.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    slices.push_back(frameAt(ride.track, ride.curve.length() * static_cast<double>(i) / spans));
  }
  return slices;
}

std::vector<Vec3> positionsOf(const std::vector<Frame>& frames) {
  std::vector<Vec3> positions;
  positions.reserve(frames.size());
  for (const Frame& frame : frames) positions.push_back(frame.position);
  return positions;
}

}  // namespace

double envelopeTopAt(const Ride& ride, double distance) {
  if (!hasJump(ride.course.rules)) return size::envelopeTop;
  return ride.width.blend(distance, size::envelopeTop, size::jumpingEnvelopeTop);
}

Corridor::Corridor(const Ride& ride)
    : closed_(ride.curve.closed()),
      slices_(slicesOf(ride)),
      thickness_(ride.curve.length() / static_cast<double>(slices_.size() - (closed_ ? 0 : 1))),
      grid_(positionsOf(slices_), searchRadius) {
  for (std::size_t i = 0; i < size(); ++i) {
    sizes_.emplace_back(
        ride.width.blend(distanceOf(i), size::narrowEnvelopeWidth, size::envelopeWidth),
        envelopeTopAt(ride, distanceOf(i)));
  }
}

double Corridor::lowestPoint(std::size_t slice) const {
  const Box box = envelopeOf(slices_[slice], sizes_[slice], 0);
  return box.centre.y - box.reachAlong(worldUp);
}

std::optional<std::size_t> Corridor::overlapOf(std::size_t slice) const {
  checkpoint();
  const Box box = envelopeOf(slices_[slice], sizes_[slice], thickness_);
  std::optional<std::size_t> found;
  const auto overlaps = [&](std::size_t other) {
    double apart = std::abs(distanceOf(other) - distanceOf(slice));
    if (closed_) apart = std::min(apart, distanceOf(size()) - apart);
    if (apart > sameStretch && overlap(box, envelopeOf(slices_[other], sizes_[other], thickness_)))
      found = other;
    return found.has_value();
  };
  // In a heap of track, a look close by finds one without trying thousands of near misses.
  const Vec3& place = slices_[slice].position;
  for (const double reach : {0.7, searchRadius}) {
    if (grid_.anyWithin(place - reach, place + reach, overlaps)) break;
  }
  return found;
}

bool Corridor::blockedBy(const Vec3& from, const Vec3& to, double radius) const {
  constexpr double ceiling = size::cameraAbove + 1.2;
  const double reach = searchRadius + radius;
  const int steps = 1 + static_cast<int>(glm::distance(from, to));
  const auto pointAt = [&](int step) {
    return glm::mix(from, to, static_cast<double>(step) / steps);
  };
  // It is tried at points a metre apart, and a batch of them shares one search.
  constexpr int batch = 12;
  for (int first = 0; first <= steps; first += batch) {
    const int last = std::min(first + batch - 1, steps);
    const Vec3 start = pointAt(first);
    const Vec3 end = pointAt(last);
    const auto holdsAPoint = [&](std::size_t slice) {
      const Frame& frame = slices_[slice];
      // Whether any of the line between two points lies within the slice along each of its axes.
      const auto spans = [&](const Vec3& a, const Vec3& b) {
        const Vec3 offA = a - frame.position;
        const Vec3 offB = b - frame.position;
        const auto meets = [&](const Vec3& axis, double low, double high) {
          const double atA = glm::dot(offA, axis);
          const double atB = glm::dot(offB, axis);
          return (atA > low - radius || atB > low - radius) &&
                 (atA < high + radius || atB < high + radius);
        };
        return meets(frame.forward, -thickness_, thickness_) &&
               meets(frame.up, size::envelopeBottom, ceiling) &&
               meets(frame.right, -sizes_[slice].x / 2, sizes_[slice].x / 2);
      };
      if (!spans(start, end)) return false;
      for (int step = first; step <= last; ++step) {
        const Vec3 point = pointAt(step);
        if (spans(point, point) &&
            glm::clamp(frame.position, point - reach, point + reach) == frame.position)
          return true;
      }
      return false;
    };
    if (grid_.anyWithin(glm::min(start, end) - reach, glm::max(start, end) + reach, holdsAPoint))
      return true;
  }
  return false;
}

}  // namespace heartline
