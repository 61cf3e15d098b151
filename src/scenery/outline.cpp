#include "heartline/scenery/outline.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "packing.hpp"

namespace heartline {
namespace {

constexpr std::uint32_t noJoint = UINT32_MAX;

/// The two ends of a ring may differ by a rounding error.
glm::uvec3 cellOf(const Vertex& vertex) {
  return glm::ivec3(4096.0F * vertex.position + 1'000'000.3F);
}

/// Fills `joints`, and gives the one for each vertex of the solids. An arm or a giant's body is
/// done afresh in each frame, for which a table of nodes would be too slow.
std::vector<std::uint32_t> joinByPlace(const Mesh& mesh, std::vector<Vertex>& joints) {
  std::vector<std::uint32_t> jointOf(mesh.vertices.size(), noJoint);
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * mesh.vertices.size()), noJoint);
  for (const std::uint32_t index : mesh.indices) {
    if (jointOf[index] != noJoint) continue;
    const glm::uvec3 cell = cellOf(mesh.vertices[index]);
    std::size_t slot = std::rotr(73856093 * cell.x ^ 19349663 * cell.y ^ 83492791 * cell.z, 12) &
                       (slots.size() - 1);
    while (slots[slot] != noJoint && cellOf(joints[slots[slot]]) != cell)
      slot = (slot + 1) & (slots.size() - 1);
    if (slots[slot] == noJoint) {
      slots[slot] = static_cast<std::uint32_t>(joints.size());
      joints.push_back(mesh.vertices[index]);
    }
    jointOf[index] = slots[slot];
  }
  return jointOf;
}

/// For each joint, half the length of the solid that it is part of.
std::vector<float> girthsOf(const std::vector<Vertex>& joints,
                            const std::vector<std::uint32_t>& corners) {
  std::vector<std::uint32_t> leader(joints.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&](std::uint32_t joint) {
    while (leader[joint] != joint) joint = leader[joint] = leader[leader[joint]];
    return joint;
  };
  for (std::size_t i = 0; i < corners.size(); ++i)
    leader[leaderOf(corners[i])] = leaderOf(corners[i - i % 3]);
  std::vector bounds(joints.size(), std::pair{glm::vec3{HUGE_VALF}, glm::vec3{-HUGE_VALF}});
  for (std::uint32_t joint = 0; joint < joints.size(); ++joint) {
    auto& [low, high] = bounds[leaderOf(joint)];
    low = glm::min(low, joints[joint].position);
    high = glm::max(high, joints[joint].position);
  }
  std::vector<float> girths(joints.size());
  for (std::uint32_t joint = 0; joint < joints.size(); ++joint)
    girths[joint] =
        glm::distance(bounds[leaderOf(joint)].first, bounds[leaderOf(joint)].second) / 2;
  return girths;
}

/// Where the line passes a joint.
struct Stop {
  std::uint32_t joint;
  glm::vec3 place;        ///< From the eye.
  glm::vec3 outwards{0};  ///< The sum for the ridges that meet here.
  float ridges = 0;
  float nearer = 0;  ///< Metres by which the solid is, a pixel inside its outline.
};

void addVertices(Mesh& ink, const Stop& stop, Vertex paint, const Nib& nib) {
  const float range = glm::length(stop.place);
  const auto pixel = static_cast<float>(nib.pixel * glm::dot(Vec3(stop.place), nib.forward));
  const double metres =
      0.75 * nib.weight * std::min(0.0042 * range, 0.013 + 0.0012 * range / nib.zoom);
  const auto wide = static_cast<float>(std::clamp(metres / pixel, 1.1, 12.0)) + 1;
  const double opacity = 1 - glm::smoothstep(0.7 * nib.range, nib.range, 1.0 * range);
  // A mitre keeps the width round a corner.
  const glm::vec3 mean = stop.outwards / stop.ridges;
  const glm::vec3 step = pixel * mean / std::max(0.5F, glm::dot(mean, mean));
  const glm::vec3 eye = nib.eye - ink.origin;
  paint.position = eye + (stop.place - step) * (1 - (stop.nearer + pixel) / range);
  paint.normal = {0, 8 * wide, 0, 127 * opacity};
  ink.vertices.push_back(paint);
  paint.position = eye + (stop.place + (wide - 1) * step) * (1 + 2 * wide * pixel / range);
  paint.normal = {8 * wide, 0, 0, 127 * opacity};
  ink.vertices.push_back(paint);
}

}  // namespace

Ridges ridgesOf(const Mesh& mesh) {
  Ridges solid;
  const std::vector<std::uint32_t> jointOf = joinByPlace(mesh, solid.joints);
  std::vector<std::uint32_t> corners(mesh.indices.size());
  std::ranges::transform(mesh.indices, corners.begin(), [&](auto index) { return jointOf[index]; });
  const auto placeOf = [&](std::size_t corner) { return solid.joints[corners[corner]].position; };
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const glm::vec3 normal = glm::cross(placeOf(i + 1) - placeOf(i), placeOf(i + 2) - placeOf(i));
    solid.planes.emplace_back(normal, -glm::dot(normal, placeOf(i)));
  }
  const std::vector<float> girths = girthsOf(solid.joints, corners);

  // Each corner begins an edge, and those that begin at one joint are chained.
  const auto after = [](std::uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; };
  std::vector<std::uint32_t> lastAt(solid.joints.size(), noJoint);
  std::vector<std::uint32_t> earlier(corners.size());
  for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
    const std::uint32_t from = corners[corner];
    const std::uint32_t to = corners[after(corner)];
    std::uint32_t twin = lastAt[to];
    while (twin != noJoint && corners[after(twin)] != from) twin = earlier[twin];
    earlier[corner] = std::exchange(lastAt[from], corner);
    if (twin == noJoint || mesh.vertices[mesh.indices[corner]].paint.a > 0.99 * UINT16_MAX)
      continue;
    // An outline in a valley would be hidden by its sides.
    if (glm::dot(solid.planes[corner / 3], glm::vec4{placeOf(after(after(twin))), 1}) > 1e-9)
      continue;
    solid.ridges.push_back({{from, to},
                            {corner / 3, twin / 3},
                            {corners[after(after(corner))], corners[after(after(twin))]},
                            girths[from]});
  }
  return solid;
}

void traceOutline(Mesh& ink, const Ridges& solid, const Placement& placement, const Nib& nib) {
  constexpr double leastGirth = 8;  // Pixels. A line round every stud would blot the shape.
  const glm::mat4x3 toInk = glm::transpose(placement.toMesh);
  const glm::vec3 eye = nib.eye - ink.origin;
  const glm::vec4 eyeInModel{glm::inverse(glm::mat3(toInk)) * (eye - toInk[3]), 1};
  const double least = leastGirth * nib.pixel * glm::distance(eye, toInk[3]) /
                       std::max(glm::length(toInk[0]), glm::length(toInk[1]));
  const auto placeOf = [&](std::uint32_t joint) {
    return toInk * glm::vec4{solid.joints[joint].position, 1} - eye;
  };
  std::vector<char> facing(solid.planes.size());
  std::ranges::transform(solid.planes, facing.begin(),
                         [&](const glm::vec4& plane) { return glm::dot(plane, eyeInModel) > 0; });

  std::vector<Stop> stops;
  std::vector<std::uint32_t> stopOf(solid.joints.size(), noJoint);
  for (const auto& [ends, faces, apexes, girth] : solid.ridges) {
    if (facing[faces[0]] == facing[faces[1]] || girth < least) continue;
    const std::size_t front = facing[faces[0]] != 0 ? 0 : 1;
    const std::array joints{ends.at(front), ends.at(1 - front)};
    const glm::vec3 from = placeOf(joints[0]);
    const glm::vec3 to = placeOf(joints[1]);
    const glm::vec3 apex = placeOf(apexes.at(front));
    const glm::vec3 outwards = glm::normalize(glm::cross(from, to) + 1e-12F);
    const float range = std::min(glm::length(from), glm::length(to));
    const float deep = std::abs(glm::dot(apex, outwards)) / (static_cast<float>(nib.pixel) * range);
    const float nearer = std::max(0.0F, range - glm::length(apex)) / std::max(1.0F, deep);
    std::array<std::uint32_t, 2> inner{};
    for (std::size_t end = 0; end < 2; ++end) {
      std::uint32_t& index = stopOf[joints.at(end)];
      if (index == noJoint) {
        index = static_cast<std::uint32_t>(stops.size());
        stops.push_back({joints.at(end), end == 0 ? from : to});
      }
      Stop& stop = stops[index];
      stop.outwards += outwards;
      stop.ridges += 1;
      stop.nearer = std::max(stop.nearer, nearer);
      inner.at(end) = static_cast<std::uint32_t>(ink.vertices.size()) + 2 * index;
    }
    const auto [a, b] = inner;
    ink.indices.insert(ink.indices.end(), {a, a + 1, b + 1, a, b + 1, b});
  }
  for (const Stop& stop : stops) {
    Vertex vertex = solid.joints[stop.joint];
    if (vertex.traits.z != 0)
      vertex.paint = glm::vec4(vertex.paint) * glm::min(placement.livery, 1.0F);
    addVertices(ink, stop, vertex, nib);
  }
}

}  // namespace heartline
