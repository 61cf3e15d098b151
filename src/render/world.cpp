#include "world.hpp"

#include <algorithm>
#include <utility>

#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// A fifth of a park's parts hold nothing, and a driver keeps kilobytes for each mesh.
std::optional<GpuMesh> sentUnlessBare(const Mesh& mesh) {
  return mesh.vertices.empty() ? std::nullopt : std::make_optional<GpuMesh>(mesh);
}

}  // namespace

World::World(std::unique_ptr<Park> park)
    : park_(std::move(park)), prepared_(park_->takePrepared()) {
  Mesh mesh;
  drawHeavens(Pen(mesh), site().theme, site().preset);
  heavens.upload(mesh, GL_STATIC_DRAW);
}

const Vista& World::vista() {
  if (!vista_) vista_.emplace(park_->takeVista());
  return *vista_;
}

bool World::upload(int most) {
  vista();
  for (; most > 0 && !prepared_.empty(); --most) {
    const auto next = prepared_.extract(prepared_.begin());
    meshes_.emplace(next.key(), sentUnlessBare(next.mapped()));
  }
  return !prepared_.empty();
}

bool World::discard(int most) {
  for (; most > 0 && !meshes_.empty(); --most) meshes_.erase(meshes_.begin());
  return !meshes_.empty();
}

void World::reframe(const Ride& ride) {
  park_->reframe(ride);
  prepared_.clear();
  meshes_.clear();
}

void World::gather(const Vec3& eye, double range, const std::function<bool(const Box&)>& wanted,
                   WorldMeshes& found, double zoom, double detail) {
  found.ground.clear();
  found.standing.clear();
  parts_.clear();
  park_->partsNear(eye, range, parts_, zoom, detail);
  for (const Part& part : parts_) {
    auto entry = meshes_.find(part);
    if (entry == meshes_.end()) {
      const auto ready = prepared_.extract(part);
      entry = meshes_
                  .emplace(part, sentUnlessBare(ready.empty() ? park_->build(part)
                                                              : std::move(ready.mapped())))
                  .first;
    }
    const std::optional<GpuMesh>& sent = entry->second;
    if (!sent) continue;
    const GpuMesh& mesh = *sent;
    if (!mesh.empty() && wanted(mesh.bounds()))
      (part.layer == Layer::Ground || part.layer == Layer::Paths ? found.ground : found.standing)
          .push_back(&mesh);
  }
  const auto nearer = [&](const GpuMesh* a, const GpuMesh* b) {
    return glm::distance(a->bounds().centre, eye) < glm::distance(b->bounds().centre, eye);
  };
  std::sort(found.ground.begin(), found.ground.end(), nearer);
  std::sort(found.standing.begin(), found.standing.end(), nearer);
}

void World::trim(const Vec3& eye) {
  constexpr std::size_t mostMeshes = 2400;
  if (meshes_.size() <= mostMeshes) return;
  std::erase_if(meshes_, [&](const auto& entry) {
    return !entry.second ||
           glm::distance(planOf(entry.second->origin()), planOf(eye)) > 1.5 * viewRange;
  });
}

}  // namespace heartline
