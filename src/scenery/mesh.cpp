#include "heartline/scenery/mesh.hpp"

#include <cmath>
#include <map>
#include <mutex>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "packing.hpp"

namespace heartline {

const Mesh& madeOnce(void (*draw)(const Pen& pen, int variety), int variety) {
  static std::mutex turn;
  static std::map<std::pair<std::uintptr_t, int>, Mesh> models;
  const std::pair key{reinterpret_cast<std::uintptr_t>(draw), variety};
  std::unique_lock lock(turn);
  if (const auto made = models.find(key); made != models.end()) return made->second;
  // A frame must not wait while the next park's thread makes a slow model.
  lock.unlock();
  Mesh model;
  draw(Pen(model), variety);
  lock.lock();
  return models.try_emplace(key, std::move(model)).first->second;
}

Vec2 aroundCircle(double turns) {
  return {std::cos(2 * pi * turns), std::sin(2 * pi * turns)};
}

void Mesh::reset(const Vec3& newOrigin) {
  origin = newOrigin;
  vertices.clear();
  indices.clear();
  lights.clear();
  tubes.clear();
  lamps.clear();
  placements.clear();
  sprites.clear();
}

Box Mesh::bounds() const {
  constexpr double widestHalo = 3;
  if (vertices.empty()) return uprightBox(origin, Vec3{0});
  glm::vec3 low = vertices.front().position;
  glm::vec3 high = low;
  for (const Vertex& vertex : vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  for (std::size_t i = 0; i < sprites.size(); i += 6) {
    const Vertex& vertex = vertices[sprites[i]];
    low = glm::min(low, vertex.position - static_cast<float>(radiusOf(vertex)));
    high = glm::max(high, vertex.position + static_cast<float>(radiusOf(vertex)));
  }
  return uprightBox(origin + Vec3(low + high) / 2.0,
                    Vec3(high - low) / 2.0 + (lights.empty() && tubes.empty() ? 0 : widestHalo));
}

void Mesh::weld() {
  static_assert(sizeof(Vertex) == 28, "Padding would tell equal vertices apart");
  std::unordered_map<std::string_view, std::uint32_t> places;
  places.reserve(vertices.size());
  std::vector<Vertex> kept;
  for (std::vector<std::uint32_t>* batch : {&indices, &tubes, &lights, &sprites}) {
    for (std::uint32_t& index : *batch) {
      const Vertex& vertex = vertices[index];
      const auto [place, fresh] =
          places.try_emplace({reinterpret_cast<const char*>(&vertex), sizeof vertex}, kept.size());
      if (fresh) kept.push_back(vertex);
      index = place->second;
    }
  }
  vertices = std::move(kept);
}

void Mesh::eraseFrom(const Mark& mark) {
  vertices.resize(mark.vertices);
  indices.resize(mark.indices);
  lights.resize(mark.lights);
  tubes.resize(mark.tubes);
  lamps.resize(mark.lamps);
  sprites.resize(mark.sprites);
}

void Mesh::ghostFrom(const Mark& mark, const Colour& colour) {
  lights.resize(mark.lights);
  lights.insert(lights.end(), indices.begin() + static_cast<std::ptrdiff_t>(mark.indices),
                indices.end());
  indices.resize(mark.indices);
  for (Vertex& vertex : std::span(vertices).subspan(mark.vertices)) {
    vertex.paint = packPaint(colour * (0.6 + 0.4 * vertex.normal.y / 127));
    vertex.normal = {0, 0, unswollen, 0};
  }
}

}  // namespace heartline
