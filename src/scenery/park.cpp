#include "heartline/scenery/park.hpp"

#include <atomic>
#include <cmath>
#include <set>

#include "heartline/platform/job.hpp"
#include "heartline/scenery/land.hpp"
#include "heartline/scenery/wildlife.hpp"
#include "heartline/sim/session.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double pieceLength = 30;

Vec3 centreOf(int column, int row) {
  return {(column + 0.5) * chunkSize, 0, (row + 0.5) * chunkSize};
}

void addLandNear(const Vec2& eye, double range, double nearRange, std::vector<Part>& parts) {
  const glm::ivec2 low = glm::floor((eye - range) / chunkSize);
  const glm::ivec2 high = glm::floor((eye + range) / chunkSize);
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.y; z <= high.y; ++z) {
      const double away = glm::distance(planOf(centreOf(x, z)), eye);
      if (away < range + 0.4 * chunkSize) parts.push_back({Layer::Ground, x, z});
      const Vec2 apart = glm::max(glm::abs(planOf(centreOf(x, z)) - eye) - chunkSize / 2, 0.0);
      if (glm::length(apart) < 2.5 * nearRange) parts.push_back({Layer::Paths, x, z});
      if (away < range)
        parts.push_back(
            {glm::length(apart) < nearRange ? Layer::NearProps : Layer::FarProps, x, z});
    }
  }
}

/// Whether the piece lies in a heap of earlier ones. Each support and hoop is tried against all the
/// track round it, so a heap that had them all would cost the square of its size.
bool isBuried(const PlanGrid& pieces, const Vec3& middle, std::size_t piece) {
  constexpr int mostInOnePlace = 12;
  int earlier = 0;
  return pieces.anyWithin(
      middle - pieceLength / 2, middle + pieceLength / 2,
      [&](std::size_t other) { return other < piece && ++earlier == mostInOnePlace; });
}

}  // namespace

Park::Park(Ride ride, Theme theme, Quality quality)
    : site_(std::move(ride), std::move(theme), quality), pieceGrid_({}, 1) {
  // An open track is drawn on past its ends, under the camera at the start and the cart at the end.
  const Curve& curve = site_.ride.curve;
  const double from = curve.closed() ? 0 : -size::cameraBehind - 4;
  const double to = curve.length() + (curve.closed() ? 0 : runOut);
  const int count = static_cast<int>(std::ceil((to - from) / pieceLength));
  std::vector<Vec3> middles;
  for (int i = 0; i < count; ++i) {
    const auto at = [&](double share) { return std::lerp(from, to, (i + share) / count); };
    middles.push_back(frameAt(site_.ride.track, at(0.5)).position);
    pieces_.push_back({at(0), at(1), middles.back()});
  }
  pieceGrid_ = PlanGrid(middles, chunkSize);
  for (std::size_t i = 0; i < pieces_.size(); ++i)
    pieces_[i].buried = isBuried(pieceGrid_, middles[i], i);
}

void Park::reframe(const Ride& ride) {
  site_ = Site(ride, site_.theme, site_.quality);  // The land has to make way for the new bank.
}

void Park::partsNear(const Vec3& eye, double range, std::vector<Part>& parts, double zoom,
                     double detail) const {
  const auto within = [&](const Vec3& place) {
    return glm::distance(planOf(place), planOf(eye)) < range;
  };
  const double nearRange = detail * site_.preset.nearRange;
  pieceGrid_.forEachNear(planOf(eye), range, [&](std::size_t piece) {
    if (!within(pieces_[piece].middle)) return;
    const double away = glm::distance(pieces_[piece].middle, eye);
    const auto add = [&](Layer layer) { parts.push_back({layer, static_cast<int>(piece)}); };
    const Layer plainTrack = away < 2.2 * nearRange * zoom ? Layer::FarTrack : Layer::DistantTrack;
    add(away < std::min(nearRange, 50.0) * zoom ? Layer::NearTrack : plainTrack);
    if (pieces_[piece].buried) return;
    if (away < 5 * site_.preset.nearRange)
      add(away < nearRange ? Layer::NearSupports : Layer::FarSupports);
    add(away < 1.3 * nearRange ? Layer::FlyThroughs : Layer::FarFlyThroughs);
  });
  site_.landmarkGrid.forEachNear(planOf(eye), range, [&](std::size_t i) {
    if (within(site_.landmarks[i].base.position))
      parts.push_back({Layer::Landmark, static_cast<int>(i)});
  });
  if (const Vec3& start = pieces_.front().middle; within(start))
    parts.push_back(
        {glm::distance(start, eye) < 1.5 * nearRange ? Layer::Station : Layer::FarStation});
  if (within(pieces_.back().middle)) parts.push_back({Layer::Gate});

  addLandNear(planOf(eye), range, nearRange, parts);
}

void Park::drawPiece(const Pen& pen, Layer layer, const Piece& piece) const {
  const bool near =
      layer == Layer::NearTrack || layer == Layer::NearSupports || layer == Layer::FlyThroughs;
  const Detail detail = near ? Detail::Near : Detail::Far;
  if (layer == Layer::FlyThroughs || layer == Layer::FarFlyThroughs)
    return drawFlyThroughs(pen, site_, piece.from, piece.to, detail);
  if (layer == Layer::DistantTrack)
    return drawTrack(pen, site_, piece.from, piece.to, Detail::Distant);
  if (layer <= Layer::FarTrack) return drawTrack(pen, site_, piece.from, piece.to, detail);
  drawSupports(pen, site_, piece.from, piece.to, detail);
  if (near) drawVerge(pen, site_, piece.from, piece.to);
}

Mesh Park::build(const Part& part) const {
  const auto [layer, i, j] = part;
  Mesh mesh;
  const auto penAt = [&](const Vec3& origin) {
    mesh.origin = origin;
    return Pen(mesh);
  };
  switch (layer) {
    case Layer::Ground:
      drawGround(penAt(centreOf(i, j)), site_, {i, j});
      mesh.weld();
      break;
    case Layer::Paths: drawPaths(penAt(centreOf(i, j)), site_, {i, j}); break;
    case Layer::NearProps: drawProps(penAt(centreOf(i, j)), site_, {i, j}, Detail::Near); break;
    case Layer::FarProps: drawProps(penAt(centreOf(i, j)), site_, {i, j}, Detail::Far); break;
    case Layer::Landmark:
      drawLandmarkBase(penAt(site_.landmarks[i].base.position), site_.theme, site_.landmarks[i]);
      break;
    case Layer::Station: drawStation(penAt(pieces_.front().middle), site_, Detail::Near); break;
    case Layer::FarStation: drawStation(penAt(pieces_.front().middle), site_, Detail::Far); break;
    case Layer::Gate: drawFinishGate(penAt(pieces_.back().middle), site_); break;
    default: drawPiece(penAt(pieces_[i].middle), layer, pieces_[i]);
  }
  return mesh;
}

std::vector<Part> Park::partsInSight() const {
  constexpr std::size_t mostParts = 1500;
  std::set<Part> seen;
  std::vector<Part> parts;
  for (const Piece& piece : pieces_) {
    if (seen.size() > mostParts) break;
    parts.clear();
    partsNear(piece.middle, site_.preset.viewRange + pieceLength, parts);
    seen.insert(parts.begin(), parts.end());
  }
  return {seen.begin(), seen.end()};
}

void Park::prepare(int threads) {
  const std::vector<Part> parts = partsInSight();
  std::vector<Mesh> meshes(parts.size());
  std::atomic<std::size_t> next = 0;
  // Each thread has a copy of the park, because the terrain caches its heights.
  const std::vector<Park> copies(threads - 1, *this);
  inParallel(threads, [&](int thread) {
    const Park& park = thread == 0 ? *this : copies[thread - 1];
    if (thread == 0) vista_ = takeVista();
    if (thread == threads - 1) {
      prepareGiant(park.site_);
      prepareHerds(park.site_);
    }
    for (std::size_t i = next++; i < parts.size(); i = next++) {
      checkpoint(static_cast<double>(i) / static_cast<double>(parts.size()));
      meshes[i] = park.build(parts[i]);
      meshes[i].vertices.shrink_to_fit();
      meshes[i].indices.shrink_to_fit();
      meshes[i].tubes.shrink_to_fit();
      meshes[i].sprites.shrink_to_fit();
    }
  });
  for (std::size_t i = 0; i < parts.size(); ++i) prepared_[parts[i]] = std::move(meshes[i]);
}

Painting Park::takeVista() {
  if (vista_.texels.empty()) return paintVista(site_.theme, site_.preset.vistaColumns);
  return std::exchange(vista_, {});
}

}  // namespace heartline
