// From paints and directions to the bytes of a Vertex.
#pragma once

#include <algorithm>

#include "heartline/scenery/mesh.hpp"

namespace heartline {

inline glm::i8vec4 packNormal(const glm::vec3& normal, double gloss) {
  return {normal * (127 / std::max(glm::length(normal), 1e-20F)), 127 * gloss};
}

/// A light's size is 12 log2 of its radius. The least is as good as none.
inline constexpr std::int8_t unswollen = -127;

inline glm::u16vec4 packPaint(const Paint& paint) {
  return glm::clamp(glm::dvec4{paint.colour, paint.glow}, 0.0, 1.0) * 65535.0;
}

inline glm::i8vec4 packTraits(const Paint& paint) {
  return {static_cast<int>(paint.grain), 127 * paint.sunless, static_cast<int>(paint.liveried), 0};
}

}  // namespace heartline
