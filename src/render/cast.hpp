// All that moves in one frame, as meshes.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "gpu_mesh.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"
#include "stand_ins.hpp"

namespace heartline {

/// Objects are the hazards, the pick-ups and the effects. Landmarks are their moving parts. Beasts
/// are the giant and the wildlife.
enum class Role { Train, Objects, Landmarks, Beasts };

class Cast {
 public:
  Cast();

  /// Draws it all afresh, and sends it to the card.
  void update(const Scene& scene, const Site& site, const Horizon& horizon,
              const std::optional<Thrift>& thrift);

  const GpuCast& gpu(Role role) const { return sent_.at(static_cast<std::size_t>(role)); }
  const Mesh& posed(Role role) const { return meshes_.at(static_cast<std::size_t>(role)); }
  std::span<const GpuCast> all() const { return sent_; }

 private:
  StandIns standIns_;
  Mesh& mesh(Role role) { return meshes_.at(static_cast<std::size_t>(role)); }

  std::array<Mesh, 4> meshes_{};
  std::array<GpuCast, 4> sent_{};
};

/// A little below the rails, where the car's shade is deepest. It sinks away as the car jumps.
Vec3 underCarOf(const Scene& scene);

}  // namespace heartline
