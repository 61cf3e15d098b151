// A park's meshes on the graphics card.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "gpu_mesh.hpp"
#include "heartline/scenery/park.hpp"
#include "vista.hpp"

namespace heartline {

struct WorldMeshes {
  std::vector<const GpuMesh*> ground;
  std::vector<const GpuMesh*> standing;  ///< Coaster and props: the things that cast shade.
};

/// The share of high's range of detail that a software renderer is given.
inline constexpr double sparedDetail = 0.6;

class World {
 public:
  /// Each mesh is sent to the card when first wanted, unless `upload` has sent it before.
  explicit World(std::unique_ptr<Park> park);

  /// These send and free up to `most` meshes, and return whether any are left.
  bool upload(int most);
  bool discard(int most);

  const Site& site() const { return park_->site(); }
  /// For the same curve in other frames.
  void reframe(const Ride& ride);

  /// Fills `found` with the meshes within `range` of `eye` whose bounds pass `wanted`, nearest
  /// first. They stay valid until `trim` or `reframe`. See Park::partsNear for the last two.
  void gather(const Vec3& eye, double range, const std::function<bool(const Box&)>& wanted,
              WorldMeshes& found, double zoom = 1, double detail = 1);

  /// Frees far meshes when there are many, so that memory does not grow with the track's length.
  void trim(const Vec3& eye);

  GpuMesh heavens;
  /// It is sent to the card when first wanted, as the meshes are.
  const Vista& vista();

 private:
  struct PartHash {
    std::size_t operator()(const Part& part) const noexcept {
      return (part.i * std::size_t{4099} + part.j) * 32 + static_cast<std::size_t>(part.layer);
    }
  };

  std::unique_ptr<Park> park_;
  std::map<Part, Mesh> prepared_;
  std::unordered_map<Part, std::optional<GpuMesh>, PartHash> meshes_;
  std::vector<Part> parts_;
  std::optional<Vista> vista_;
};

}  // namespace heartline
