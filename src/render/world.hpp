// A park's meshes on the graphics card.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "gl.hpp"
#include "heartline/render/park.hpp"

namespace heartline {

struct WorldMeshes {
  std::vector<const GpuMesh*> ground;
  std::vector<const GpuMesh*> standing;  ///< Coaster and props: the things that cast shade.
};

class World {
 public:
  /// Without `atOnce`, each prepared mesh is sent to the card only when first wanted.
  World(std::unique_ptr<Park> park, bool atOnce);

  const Site& site() const { return park_->site(); }
  /// For the same curve in other frames.
  void reframe(const Ride& ride);

  /// Fills `found` with the meshes within `range` of `eye` whose bounds pass `wanted`, nearest
  /// first. They stay valid until `trim` or `reframe`.
  void gather(const Vec3& eye, double range, const std::function<bool(const Box&)>& wanted,
              WorldMeshes& found);

  /// Frees far meshes when there are many, so that memory does not grow with the track's length.
  void trim(const Vec3& eye);

 private:
  std::unique_ptr<Park> park_;
  std::map<Part, Mesh> prepared_;
  std::map<Part, GpuMesh> meshes_;
  std::vector<Part> parts_;
};

}  // namespace heartline
