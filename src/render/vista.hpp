// A park's far country on the graphics card.
#pragma once

#include "gpu_mesh.hpp"
#include "heartline/scenery/paintings.hpp"

namespace heartline {

/// Of that many of its lowest rows. It is smoothly filtered, and left bound.
GlName textureOf(const Painting& painting, int rows);

/// How a vista hangs when the edge of the park's land lies `dip` radians below level. Left level,
/// it would float over that land.
struct Hang {
  double drop;     ///< Of its horizon, as a slope.
  double stretch;  ///< Of all below that.

  explicit Hang(double dip);
  double foot() const { return vistaSlopes.x * stretch - drop; }
};

class Vista {
 public:
  explicit Vista(const Painting& painting);

  /// With the program of vista.vert in use. Returns how many triangles that took.
  int draw(const Program& program, const Hang& hang) const;

 private:
  Vista(const Painting& painting, int rows);

  Vec2 slopes_;  ///< Of the texture, which leaves out the bare sky.
  GlName texture_;
  GpuMesh ring_;
};

}  // namespace heartline
