// Measures of a mesh that should be the skin of a solid.
#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "heartline/scenery/mesh.hpp"

namespace heartline::test {

/// Whether each edge is walked as often one way as the other.
inline bool isClosed(const Mesh& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> unmatched;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::uint32_t from = mesh.indices[i];
    const std::uint32_t to = mesh.indices[i - i % 3 + (i + 1) % 3];
    unmatched[std::minmax(from, to)] += from < to ? 1 : -1;
  }
  return std::ranges::all_of(unmatched, [](const auto& edge) { return edge.second == 0; });
}

/// Negative if it is inside out.
inline double volumeOf(const Mesh& mesh) {
  const auto corner = [&](std::size_t i) { return Vec3(mesh.vertices[mesh.indices[i]].position); };
  double volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
    volume += glm::dot(corner(i), glm::cross(corner(i + 1), corner(i + 2))) / 6;
  return volume;
}

}  // namespace heartline::test
