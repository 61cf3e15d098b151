#include "heartline/course/terrain.hpp"

#include <utility>

#include "heartline/course/random.hpp"
#include "heartline/track/track.hpp"

namespace heartline {
namespace {

constexpr double pointSpacing = 6;
constexpr double headroom = 7;  // Kept under the track, wherever that leaves the land above zero.
/// A triangle under the envelope can have a corner this far from the nearest track point.
constexpr double flatRadius = Terrain::cellSize * std::numbers::sqrt2 + 7;
constexpr double steepestBank = 0.4;

std::vector<Vec3> pointsAlong(const Curve& curve) {
  std::vector<Vec3> points;
  for (const CurvePoint& point : sampleCurve(curve, sampleCountFor(curve, pointSpacing)).points) {
    points.push_back(point.position);
  }
  return points;
}

double openCountry(const Vec2& place) {
  return 14 + 20 * noise(place, 290, 1) + 9 * noise(place, 120, 2);
}

}  // namespace

Terrain::Terrain(const Curve& curve) : trackPoints_(pointsAlong(curve)), grid_(trackPoints_, 60) {}

Terrain::Terrain(const Curve& curve, double water, std::function<double(const Vec2&)> shape)
    : Terrain(curve) {
  water_ = water;
  shape_ = std::move(shape);
}

double Terrain::cornerHeight(int column, int row) const {
  if (corners_.size() > 60'000) corners_.clear();
  const auto [corner, fresh] = corners_.try_emplace(column * 0x1'0000'0000LL + row);
  const Vec2 place = Vec2{column, row} * cellSize;
  if (fresh) corner->second = shape_ ? shape_(place) : shapedCorner(place);
  return corner->second;
}

double Terrain::shapedCorner(const Vec2& place) const {
  double ceiling = groundLevel + steepestBank * (reach - flatRadius);
  double nearest = reach;
  double weights = 1e-9;
  double heights = 0;
  grid_.forEachNear(place, reach, [&](std::size_t i) {
    const Vec3& point = trackPoints_[i];
    const double distance = glm::distance(planOf(point), place);
    if (distance >= reach) return;
    ceiling = std::min(ceiling, std::max(groundLevel, point.y - headroom) +
                                    steepestBank * std::max(0.0, distance - flatRadius));
    nearest = std::min(nearest, distance);
    const double closeness = (reach - distance) / (distance + 25);
    weights += closeness * closeness * closeness;
    heights += closeness * closeness * closeness * point.y;
  });
  // Near the ride the land echoes its height: hills under the crests, a lake under the dips.
  const double echo = 0.6 * heights / weights - 5.5 + 3.5 * noise(place, 75, 3);
  const double height = glm::mix(echo, openCountry(place), glm::smoothstep(25.0, reach, nearest));
  return std::min(height + 1.1 * noise(place, 27, 4), ceiling);
}

double Terrain::heightAt(const Vec2& place) const {
  const glm::ivec2 cell = glm::floor(place / cellSize);
  const Vec2 within = place / cellSize - Vec2(cell);
  const double first = cornerHeight(cell.x, cell.y);
  const double last = cornerHeight(cell.x + 1, cell.y + 1);
  const double side =
      within.x > within.y ? cornerHeight(cell.x + 1, cell.y) : cornerHeight(cell.x, cell.y + 1);
  return first + std::max(within.x, within.y) * (side - first) +
         std::min(within.x, within.y) * (last - side);
}

double Terrain::distanceToTrack(const Vec2& place) const {
  double nearest = reach;
  grid_.forEachNear(place, reach, [&](std::size_t i) {
    nearest = std::min(nearest, glm::distance(planOf(trackPoints_[i]), place));
  });
  return nearest;
}

}  // namespace heartline
