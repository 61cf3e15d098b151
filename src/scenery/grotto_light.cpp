#include "grotto_light.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "packing.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

struct GrottoPalette {
  Colour gloom;
  Colour stream;
  Colour wall;
  std::array<Colour, 2> floor;  ///< The second is the rarer.
};

GrottoPalette paletteOf(SetPieceKind kind) {
  if (kind == SetPieceKind::Mine)
    return {{0.17, 0.1, 0.4}, rgb(0xff7818), rgb(0xffa040), {rgb(0xff9020), rgb(0xff9020)}};
  if (kind == SetPieceKind::IceCave)
    return {{0.1, 0.36, 1.05}, rgb(0x80f0ff), rgb(0x60c8ff), {rgb(0x3098d8), rgb(0xff50e8)}};
  return {{0.16, 0.09, 0.5}, rgb(0x20e0e8), rgb(0x30b8ff), {rgb(0xff38b8), rgb(0xffa828)}};
}

/// What reaches a point from one gleam, in the world's space.
Colour lightFrom(const Gleam& gleam, double reach, const Vec3& point, const Vec3& normal) {
  const Vec3 way = gleam.place - point;
  const double near = std::max(0.0, 1 - glm::length(way) / reach);
  return gleam.colour *
         (near * near *
          glm::smoothstep(-0.5, 0.8, glm::dot(normal, way) / (glm::length(way) + 0.1)));
}

/// The streams' light, and the gloom where none of it falls. It is the same all along, or it would
/// flash. Both are in the frame's space.
Colour steadyLightAt(const GrottoPalette& palette, const Vec3& point, const Vec3& normal,
                     double swell) {
  const Vec3 toStream{std::copysign(3.0 * swell, point.x) - point.x, caveFloor - point.y, 0};
  const double away = glm::length(toStream) + 0.1;
  return palette.gloom * (0.75 + 0.5 * normal.y) +
         palette.stream * (2.2 * std::exp(-0.42 * away) *
                           glm::smoothstep(-0.25, 0.9, glm::dot(normal, toStream) / away)) +
         // Faces that turn towards the way out give each stone a bright edge.
         0.5 * palette.stream * std::pow(glm::smoothstep(0.5, -0.2, normal.z), 2) *
             glm::smoothstep(caveFloor, 1.0, point.y);
}

}  // namespace

Gleam floorGleamOf(SetPieceKind kind, int bay, double swell) {
  return {{(bay % 2 == 0 ? -4.0 : 4.0) * swell, -0.7, 0},
          paletteOf(kind).floor.at(bay % 3 == 0 ? 1 : 0)};
}

Gleam wallGleamOf(SetPieceKind kind, int bay, double swell) {
  return {{(bay % 4 < 2 ? 3.3 : -3.3) * swell, 3.4, 0.5}, paletteOf(kind).wall};
}

Colour streamLightOf(SetPieceKind kind) {
  return paletteOf(kind).stream;
}

void bakeGrottoLight(Mesh& mesh, const Mesh::Mark& from, const Site& site, const Place& place,
                     int bay, double swell) {
  const Frame frame = frameAt(site.ride.track, bay * bayLength);
  const GrottoPalette palette = paletteOf(place.kind);
  std::vector<Gleam> gleams;
  for (int other = bay - 2; other <= bay + 3; ++other) {
    const Frame there = frameAt(site.ride.track, other * bayLength);
    const auto add = [&](const Gleam& gleam, double lift) {
      gleams.push_back(
          {there.offset(0.85 * gleam.place.x, gleam.place.y + lift, -gleam.place.z), gleam.colour});
    };
    add(floorGleamOf(place.kind, other, swell), 1.4);
    if (other % 2 == 0) add(wallGleamOf(place.kind, other, swell), 0);
  }
  const auto inFrame = [&](const Vec3& way) {
    return Vec3{glm::dot(way, frame.right), glm::dot(way, frame.up), -glm::dot(way, frame.forward)};
  };
  for (std::size_t i = from.indices; i < mesh.indices.size(); ++i) {
    Vertex& vertex = mesh.vertices[mesh.indices[i]];
    const bool baked = std::exchange(vertex.traits.y, sunlessIndoors) == sunlessIndoors;
    if (baked || vertex.paint.a == UINT16_MAX) continue;
    const Vec3 point = mesh.origin + Vec3(vertex.position);
    const Vec3 normal = Vec3(vertex.normal) / 127.0;
    const Vec3 local = inFrame(point - frame.position);
    Colour light = steadyLightAt(palette, local, inFrame(normal), swell);
    for (const Gleam& gleam : gleams) light += 3.8 * lightFrom(gleam, 4.3, point, normal);
    // Daylight comes in at each mouth.
    const double along = bay * bayLength - local.z;
    const double toMouth = std::max(0.0, std::min(along - place.from, place.to - along));
    light += 0.8 * site.theme.skylight * std::exp(-0.3 * toMouth);
    // Just short of shining, so that it is dimmed farther from the eye than what shines.
    vertex.paint = packPaint({Colour(vertex.paint) / 65535.0 * light, 0.98});
  }
}

}  // namespace heartline
