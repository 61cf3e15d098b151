#include "horizon.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/terrain.hpp"

namespace heartline {
namespace {

constexpr double levelShare = 0.7;  // Of the fog's range.
constexpr double sinking = 800;     // Metres, times the square of the share beyond that.

}  // namespace

double Horizon::slope() const {
  // No land is lower than the water. A triangle starts to tilt a little before the bend.
  return (frustum_.eye().y - water_) / (levelShare * fogRange_ - Terrain::cellSize);
}

double Horizon::sinkAt(double range) const {
  const double beyond = std::max(0.0, range / fogRange_ - levelShare);
  return sinking * beyond * beyond;
}

double Horizon::dip() const {
  return std::atan(slope());
}

bool Horizon::sees(const Box& box) const {
  const Vec3 offset = box.centre - frustum_.eye();
  const double nearest = glm::length(glm::max(glm::abs(planOf(offset)) - planOf(box.half), 0.0));
  const double farthest = glm::length(glm::abs(planOf(offset)) + planOf(box.half));
  const double top = box.half.y - sinkAt(nearest);
  const double bottom = -box.half.y - sinkAt(farthest);

  // The line of sight over the horizon comes closest to the sinking top where they fall alike.
  const double closest =
      std::clamp(fogRange_ * (levelShare + slope() * fogRange_ / (2 * sinking)), nearest, farthest);
  if (nearest > levelShare * fogRange_ &&
      offset.y + box.half.y - sinkAt(closest) < -slope() * closest)
    return false;
  return frustum_.sees(uprightBox(box.centre + (top + bottom) / 2 * worldUp,
                                  {box.half.x, (top - bottom) / 2, box.half.z}));
}

}  // namespace heartline
