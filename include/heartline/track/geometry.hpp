// Conventions for the whole game: metres, seconds and radians, right-handed, Y up.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace heartline {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat4 = glm::dmat4;

inline constexpr double pi = std::numbers::pi;
inline constexpr Vec3 worldUp{0, 1, 0};

/// To that many parts of a unit, so that a file can hold the number exactly in a few digits.
inline double roundedTo(double value, double parts) {
  return std::round(value * parts) / parts + 0.0;  // Adding zero turns -0 into 0.
}
inline Vec3 roundedTo(const Vec3& v, double parts) {
  return {roundedTo(v.x, parts), roundedTo(v.y, parts), roundedTo(v.z, parts)};
}

/// Where a point lies on the map: its x and z.
inline Vec2 planOf(const Vec3& point) {
  return {point.x, point.z};
}

/// The unit direction of the part of `vector` that lies across the unit `axis`, if it has one.
std::optional<Vec3> directionAcross(const Vec3& vector, const Vec3& axis);

/// The world axis least along the unit `axis`, made perpendicular to it. Y wins a tie, then X.
Vec3 anyDirectionAcross(const Vec3& axis);

/// `up`, which lies across `from`, after the smallest rotation that takes `from` to `to`.
Vec3 carried(const Vec3& up, const Vec3& from, const Vec3& to);

/// `up` turned about `forward`. A positive angle leans the rider to the right.
Vec3 rolled(const Vec3& up, const Vec3& forward, double angle);

/// The angle, -pi to pi, by which `rolled` takes `from` to `to`.
double rollBetween(const Vec3& from, const Vec3& to, const Vec3& forward);

}  // namespace heartline
