// The high preset's shadow maps: a fine one round the cart, drawn each frame, and a wide one of the
// park's fixed things, drawn again when the view has moved on.
#pragma once

#include <optional>

#include "heartline/scenery/scene.hpp"
#include "sprite_sheet.hpp"
#include "world.hpp"

namespace heartline {

class Shadows {
 public:
  /// A `software` renderer gets half of those texels.
  Shadows(int texels, bool software);

  /// For another park or other frames.
  void restart() { wideFocus_.reset(); }
  /// The fine map has that `reach`, in metres. Changes the framebuffer, viewport and program.
  void update(World* world, std::span<const GpuCast> casts, const Camera& camera, double reach,
              const Vec3& toSun, DrawCounts& counts);
  /// Binds the maps, and tells the program in use how to read them.
  void bind(const Program& program, const Vec3& eye) const;

 private:
  struct Map {
    double radius;  ///< Metres from its middle to its edge.
    double depth;   ///< And beyond its middle, away from the sun.
    int left;       ///< Its first column in the texture.
    Vec3 origin{0};
    Mat4 projection{1};  ///< From the origin, to -1..1 across the map and through its depth.
  };
  /// Leaves the program ready to add to that map.
  void drawFixed(Map& map, World* world, const Vec3& eye, const Vec3& focus, const Vec3& toSun,
                 DrawCounts& counts);

  bool software_;
  int texels_;
  Program program_;
  Program sprites_ = spriteCaster();
  TextureTarget depths_;  ///< The maps, side by side.
  Map fine_{22, 22, 0};
  Map wide_{180, 320, texels_};
  std::optional<Vec3> wideFocus_;
  WorldMeshes casters_;
  Stretches stretches_;
};

}  // namespace heartline
