// The sky, what shines in it, and the haze below the horizon.
#pragma once

#include "lights.hpp"

namespace heartline {

class SkyPass {
 public:
  /// With no depth test, before all else. A processor fills it in while the cast is posed.
  void draw(Workbench& bench, const Shot& shot, const Program& plain, const Lights& lights);
  /// After the park, which spares a graphics card all of it that is hidden.
  void drawBehind(Workbench& bench, const Shot& shot, const Program& plain, const Lights& lights);

 private:
  Mesh changing_;  ///< The haze and the moon, which depend on the camera.
  GpuMesh sent_;
};

}  // namespace heartline
