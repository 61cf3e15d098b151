#include "gpu_mesh.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace heartline {
namespace {

constexpr int indicesPerCluster = 3 * 32;
constexpr GLuint firstPlacementAttribute = 4;  // Three rows, and the livery.

const void* offsetPointer(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets so.
  return reinterpret_cast<const void*>(bytes);
}

void describeAttribute(GLuint index, GLint size, GLenum type, GLboolean share, std::size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, size, type, share, sizeof(Vertex), offsetPointer(offset));
}

template <typename Item>
GLsizeiptr bytesIn(const std::vector<Item>& items) {
  return static_cast<GLsizeiptr>(items.size() * sizeof(Item));
}

/// Veins would not show on scattered crystals, and the bands' shader is slow.
bool needsBands(const Mesh& mesh) {
  constexpr float leastFacet = 6;  // Square metres.
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
    const auto grain = static_cast<Grain>(corner(0).traits.x);
    if (grain == Grain::Rock || grain == Grain::Masonry) return true;
    if (grain == Grain::Ice &&
        glm::length(glm::cross(corner(1).position - corner(0).position,
                               corner(2).position - corner(0).position)) > 2 * leastFacet)
      return true;
  }
  return false;
}

}  // namespace

GpuMesh::GpuMesh() {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
  describeAttribute(0, 3, GL_FLOAT, GL_FALSE, offsetof(Vertex, position));
  describeAttribute(1, 4, GL_BYTE, GL_TRUE, offsetof(Vertex, normal));
  describeAttribute(2, 4, GL_UNSIGNED_SHORT, GL_TRUE, offsetof(Vertex, paint));
  describeAttribute(3, 4, GL_BYTE, GL_FALSE, offsetof(Vertex, traits));
}

void GpuMesh::upload(const Mesh& mesh, GLenum usage) {
  origin_ = mesh.origin;
  bounds_ = mesh.bounds();
  lamps_ = mesh.lamps;

  banded_ = needsBands(mesh);
  icy_ = std::ranges::any_of(mesh.indices, [&](std::uint32_t index) {
    return static_cast<Grain>(mesh.vertices[index].traits.x) == Grain::Ice;
  });
  std::vector<std::uint32_t> dry;
  std::vector<std::uint32_t> wet;
  dry.reserve(mesh.indices.size());
  std::partition_copy(mesh.indices.begin(), mesh.indices.end(), std::back_inserter(wet),
                      std::back_inserter(dry),
                      [&](std::uint32_t index) { return mesh.vertices[index].normal.w < 0; });
  const std::array<const std::vector<std::uint32_t>*, 5> batches{&dry, &wet, &mesh.tubes,
                                                                 &mesh.lights, &mesh.sprites};
  std::vector<std::uint32_t> joined;
  joined.reserve(mesh.indices.size() + mesh.tubes.size() + mesh.lights.size() +
                 mesh.sprites.size());
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    const std::vector<std::uint32_t>& indices = *batches.at(batch);
    Range& range = ranges_.at(batch);
    range.first = static_cast<int>(joined.size());
    range.count = static_cast<int>(indices.size());
    joined.insert(joined.end(), indices.begin(), indices.end());
    range.clusters.clear();
    for (int i = 0; i < range.count; ++i) {
      const Vertex& vertex = mesh.vertices[indices[i]];
      const auto swell = static_cast<float>(batch >= static_cast<std::size_t>(Batch::Lights)
                                                ? radiusOf(vertex)
                                                : tubeUnit * std::abs(vertex.traits.w));
      const Cluster round{vertex.position - swell, vertex.position + swell};
      if (i % indicesPerCluster == 0) range.clusters.push_back(round);
      Cluster& cluster = range.clusters.back();
      cluster = {glm::min(cluster.low, round.low), glm::max(cluster.high, round.high)};
    }
  }
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
  glBufferData(GL_ARRAY_BUFFER, bytesIn(mesh.vertices), mesh.vertices.data(), usage);
  // Short ones save memory, which is not worth a copy of what is sent afresh each frame.
  const bool shortened = usage == GL_STATIC_DRAW && mesh.vertices.size() <= UINT16_MAX;
  indexType_ = shortened ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
  const auto send = [&](const auto& all) {
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, bytesIn(all), all.data(), usage);
  };
  shortened ? send(std::vector<std::uint16_t>(joined.begin(), joined.end())) : send(joined);
}

const void* GpuMesh::indexPointer(int index) const {
  return offsetPointer(index * (indexType_ == GL_UNSIGNED_INT ? sizeof(GLuint) : sizeof(GLushort)));
}

void GpuMesh::draw(Batch batch) const {
  const Range& range = rangeOf(batch);
  glBindVertexArray(layout_.get());
  glDrawElements(GL_TRIANGLES, range.count, indexType_, indexPointer(range.first));
}

void GpuMesh::select(Batch batch, const std::function<bool(const Box&)>& wanted,
                     Stretches& found) const {
  const Range& range = rangeOf(batch);
  found.lengths.clear();
  found.starts.clear();
  found.triangles = 0;
  bool joined = false;
  for (int first = 0; first < range.count; first += indicesPerCluster) {
    const auto& [low, high] = range.clusters[first / indicesPerCluster];
    if (!wanted(uprightBox(origin_ + Vec3(low + high) / 2.0, Vec3(high - low) / 2.0))) {
      joined = false;
      continue;
    }
    if (!std::exchange(joined, true)) {
      found.starts.push_back(indexPointer(range.first + first));
      found.lengths.push_back(0);
    }
    const int length = std::min(indicesPerCluster, range.count - first);
    found.lengths.back() += length;
    found.triangles += length / 3;
  }
}

void GpuMesh::draw(const Stretches& stretches) const {
  glBindVertexArray(layout_.get());
  glMultiDrawElements(GL_TRIANGLES, stretches.lengths.data(), indexType_, stretches.starts.data(),
                      static_cast<GLsizei>(stretches.starts.size()));
}

void GpuMesh::placeFrom(const GlName& placements) const {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, placements.get());
  constexpr std::size_t start = offsetof(Placement, toMesh);
  for (GLuint row = 0; row < 4; ++row) {
    glEnableVertexAttribArray(firstPlacementAttribute + row);
    glVertexAttribPointer(firstPlacementAttribute + row, 4, GL_FLOAT, GL_FALSE, sizeof(Placement),
                          offsetPointer(start + row * sizeof(glm::vec4)));
    glVertexAttribDivisor(firstPlacementAttribute + row, 1);
  }
}

void GpuMesh::drawPlaced(int count) const {
  glBindVertexArray(layout_.get());
  glDrawElementsInstanced(GL_TRIANGLES, rangeOf(Batch::Solids).count, indexType_, nullptr, count);
}

void placeNothing() {
  glVertexAttrib4f(firstPlacementAttribute, 1, 0, 0, 0);
  glVertexAttrib4f(firstPlacementAttribute + 1, 0, 1, 0, 0);
  glVertexAttrib4f(firstPlacementAttribute + 2, 0, 0, 1, 0);
  glVertexAttrib4f(firstPlacementAttribute + 3, 1, 1, 1, 0);
}

GpuCast::Model::Model(const Mesh& shape)
    : mesh(shape), shines(std::ranges::all_of(shape.vertices, [](const Vertex& vertex) {
        return vertex.paint.a == UINT16_MAX;
      })) {
  mesh.placeFrom(placements);
}

void GpuCast::upload(Mesh& mesh, const Vec3& eye) {
  own_.upload(mesh, GL_STREAM_DRAW);
  std::vector<Placement>& placements = mesh.placements;
  const auto rangeOf = [from = glm::vec3(eye - mesh.origin)](const Placement& placement) {
    return glm::distance(glm::vec4{0, 0, 0, 1} * placement.toMesh, from);
  };
  std::sort(placements.begin(), placements.end(), [&](auto& a, auto& b) {
    return a.model == b.model ? rangeOf(a) < rangeOf(b) : std::less{}(a.model, b.model);
  });
  placements_ = placements;
  ranges_.resize(placements.size());
  std::transform(placements.begin(), placements.end(), ranges_.begin(), rangeOf);
  runs_.clear();
  for (auto first = placements.begin(); first != placements.end();) {
    const Mesh* shape = first->model;
    const auto last =
        std::find_if(first, placements.end(), [&](auto& next) { return next.model != shape; });
    const Model& model = models_.try_emplace(shape, *shape).first->second;
    runs_.push_back(
        {&model, static_cast<int>(first - placements.begin()), static_cast<int>(last - first)});
    glBindBuffer(GL_ARRAY_BUFFER, model.placements.get());
    glBufferData(GL_ARRAY_BUFFER, (last - first) * GLsizeiptr{sizeof(Placement)}, &*first,
                 GL_STREAM_DRAW);
    first = last;
  }
}

void GpuCast::drawModels(DrawCounts& counts, std::optional<double> inkRange) const {
  for (const auto& [model, first, all] : runs_) {
    const auto nearest = ranges_.begin() + first;
    const auto count = static_cast<int>(
        std::lower_bound(nearest, nearest + all, inkRange.value_or(HUGE_VAL)) - nearest);
    if (count == 0 || (inkRange && model->shines)) continue;
    model->mesh.drawPlaced(count);
    counts.add(count * model->mesh.triangles(Batch::Solids));
  }
  placeNothing();  // Drawing from an array may spoil those values.
}

void GpuCast::drawModels(DrawCounts& counts, const std::function<bool(const Box&)>& wanted) const {
  for (const Run& run : runs_) {
    const GpuMesh& mesh = run.model->mesh;
    const auto isWanted = [&](const Placement& placement) {
      const glm::dmat4x3 toMesh = glm::transpose(placement.toMesh);
      Vec3 half{0};
      for (int axis = 0; axis < 3; ++axis)
        half += mesh.bounds().half[axis] * glm::abs(toMesh[axis]);
      return wanted(uprightBox(own_.origin() + toMesh * glm::dvec4{mesh.bounds().centre, 1}, half));
    };
    if (std::ranges::none_of(std::span(placements_).subspan(run.first, run.count), isWanted))
      continue;
    mesh.drawPlaced(run.count);
    counts.add(run.count * mesh.triangles(Batch::Solids));
  }
  placeNothing();
}

}  // namespace heartline
