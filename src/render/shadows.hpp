// The high preset's shadow maps: a fine one round the cart, and a wide one for the park.
#pragma once

#include <array>

#include "heartline/scenery/scene.hpp"
#include "world.hpp"

namespace heartline {

class Shadows {
 public:
  explicit Shadows(int texels);

  /// Draws both maps. Changes the framebuffer, viewport and program.
  void update(World* world, std::span<const GpuCast> casts, const Camera& camera, const Vec3& toSun,
              DrawCounts& counts);
  /// Binds the maps, and tells the program in use how to read them.
  void bind(const Program& program) const;

 private:
  struct Map {
    double radius;    ///< Metres from its middle to its edge.
    Mat4 fromEye{1};  ///< To -1..1 across the map and through its depth.
  };
  int texels_;
  Program program_;
  TextureTarget depths_;  ///< The maps, side by side.
  std::array<Map, 2> maps_{{{24}, {170}}};
  WorldMeshes casters_;
};

}  // namespace heartline
