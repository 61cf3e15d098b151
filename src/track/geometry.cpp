#include "heartline/track/geometry.hpp"

#include <cmath>

#include "heartline/track/portable.hpp"

namespace heartline {

std::optional<Vec3> directionAcross(const Vec3& vector, const Vec3& axis) {
  constexpr double negligible = 1e-6;
  const Vec3 across = vector - glm::dot(vector, axis) * axis;
  const double length = glm::length(across);
  if (length < negligible) return std::nullopt;
  return across / length;
}

Vec3 anyDirectionAcross(const Vec3& axis) {
  const Vec3 along = glm::abs(axis);
  Vec3 least = worldUp;
  if (along.y > along.x || along.y > along.z) {
    least = along.x <= along.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
  }
  return glm::normalize(least - glm::dot(least, axis) * axis);
}

Vec3 carried(const Vec3& up, const Vec3& from, const Vec3& to) {
  const double agreement = 1 + glm::dot(from, to);
  // A track that doubles back has no smallest rotation; turning about `up` itself will do.
  const Vec3 turned = agreement < 1e-9 ? up : up - (glm::dot(up, to) / agreement) * (from + to);
  const auto across = directionAcross(turned, to);
  return across ? *across : anyDirectionAcross(to);
}

Vec3 rolled(const Vec3& up, const Vec3& forward, double angle) {
  return portable::cos(angle) * up + portable::sin(angle) * glm::cross(forward, up);
}

double rollBetween(const Vec3& from, const Vec3& to, const Vec3& forward) {
  return portable::atan2(glm::dot(glm::cross(forward, from), to), glm::dot(from, to));
}

}  // namespace heartline
