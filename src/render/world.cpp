#include "world.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {
namespace {

constexpr double pieceLength = 30;
constexpr int supportsPerPiece = 2;
constexpr double nearTrackRange = 85;
constexpr std::size_t mostMeshes = 2400;

Vec3 centreOf(const glm::ivec2& chunk) {
  return {(chunk.x + 0.5) * chunkSize, 0, (chunk.y + 0.5) * chunkSize};
}

}  // namespace

World::World(const Ride& ride, const Theme& theme)
    : ride_(ride), theme_(theme), terrain_(ride.curve), corridor_(ride), pieceGrid_({}, 1) {
  // An open track is drawn on past its ends, under the camera at the start and the cart at the end.
  const bool closed = ride.curve.closed();
  const double from = closed ? 0 : -size::cameraBehind - 4;
  const double to = ride.curve.length() + (closed ? 0 : runOut);
  const int count = static_cast<int>(std::ceil((to - from) / pieceLength));
  std::vector<Vec3> middles;
  for (int i = 0; i < count; ++i) {
    const auto at = [&](double share) { return std::lerp(from, to, (i + share) / count); };
    middles.push_back(frameAt(ride.track, at(0.5)).position);
    pieces_.push_back({at(0), at(1), middles.back()});
  }
  pieceGrid_ = PlanGrid(middles, chunkSize);
}

void World::rebuildCoaster() {
  corridor_ = SightCorridor(ride_);
  std::erase_if(meshes_,
                [](const auto& entry) { return std::get<Layer>(entry.first) > Layer::Props; });
}

void World::warmUp() {
  WorldMeshes unused;
  for (const Piece& piece : pieces_) {
    if (meshes_.size() > mostMeshes * 3 / 4) break;
    gather(
        piece.middle, viewRange, [](const Sphere& /*any*/) { return true; }, unused);
  }
}

void World::gather(const Vec3& eye, double range, const std::function<bool(const Sphere&)>& wanted,
                   WorldMeshes& found) {
  found.ground.clear();
  found.standing.clear();
  const auto within = [&](const Vec3& place, double margin) {
    return glm::distance(planOf(place), planOf(eye)) < range + margin;
  };
  const auto offer = [&](const Key& key, std::vector<const GpuMesh*>& into) {
    const GpuMesh& mesh = meshOf(key);
    if (mesh.triangles() > 0 && wanted(mesh.bounds())) into.push_back(&mesh);
  };

  pieceGrid_.forEachNear(planOf(eye), range, [&](std::size_t i) {
    if (!within(pieces_[i].middle, 0)) return;
    const bool near = glm::distance(pieces_[i].middle, eye) < nearTrackRange;
    offer({near ? Layer::NearTrack : Layer::FarTrack, static_cast<int>(i), 0}, found.standing);
  });
  if (within(pieces_.front().middle, 0)) offer({Layer::Station, 0, 0}, found.standing);
  if (within(pieces_.back().middle, 0)) offer({Layer::Gate, 0, 0}, found.standing);

  const glm::ivec2 low = glm::floor((planOf(eye) - range) / chunkSize);
  const glm::ivec2 high = glm::floor((planOf(eye) + range) / chunkSize);
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.y; z <= high.y; ++z) {
      if (within(centreOf({x, z}), 0.4 * chunkSize)) offer({Layer::Ground, x, z}, found.ground);
      if (within(centreOf({x, z}), 0)) offer({Layer::Props, x, z}, found.standing);
    }
  }
  const auto nearer = [&](const GpuMesh* a, const GpuMesh* b) {
    return glm::distance(a->bounds().centre, eye) < glm::distance(b->bounds().centre, eye);
  };
  std::sort(found.ground.begin(), found.ground.end(), nearer);
  std::sort(found.standing.begin(), found.standing.end(), nearer);
}

void World::trim(const Vec3& eye) {
  if (meshes_.size() <= mostMeshes) return;
  std::erase_if(meshes_, [&](const auto& entry) {
    return glm::distance(planOf(entry.second.origin()), planOf(eye)) > viewRange + 2 * chunkSize;
  });
}

const GpuMesh& World::meshOf(const Key& key) {
  if (const auto known = meshes_.find(key); known != meshes_.end()) return known->second;
  build(key, scratch_);
  return meshes_.emplace(key, GpuMesh(scratch_)).first->second;
}

void World::build(const Key& key, Mesh& mesh) const {
  const auto [layer, i, j] = key;
  const Site site{ride_, theme_, terrain_, corridor_};
  const auto penAt = [&](const Vec3& origin) {
    mesh.reset(origin);
    return Pen(mesh);
  };
  switch (layer) {
    case Layer::Ground: return drawGround(penAt(centreOf({i, j})), site, {i, j});
    case Layer::Props: return drawProps(penAt(centreOf({i, j})), site, {i, j});
    case Layer::Station: return drawStation(penAt(pieces_.front().middle), site);
    case Layer::Gate: return drawFinishGate(penAt(pieces_.back().middle), site);
    case Layer::NearTrack:
    case Layer::FarTrack: break;
  }
  const Piece& piece = pieces_[i];
  const Detail detail = layer == Layer::NearTrack ? Detail::Near : Detail::Far;
  const Pen pen = penAt(piece.middle);
  drawTrack(pen, site, piece.from, piece.to, detail);
  for (int support = 0; support < supportsPerPiece; ++support) {
    drawSupport(pen, site, std::lerp(piece.from, piece.to, (support + 0.5) / supportsPerPiece),
                detail);
  }
}

}  // namespace heartline
