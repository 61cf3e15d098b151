// Halos, streaks and ghosts, which add to the picture and hide nothing.
#pragma once

#include <span>

#include "workbench.hpp"

namespace heartline {

class Lights {
 public:
  Lights();
  /// They fade by `fog` for each metre. With the eye `overMirror` metres above water, it is their
  /// reflections that are drawn.
  void draw(Workbench& bench, const Shot& shot, std::span<const GpuMesh* const> meshes,
            const Vec3& eye, double fog, double overMirror = 0) const;

 private:
  Program program_;
};

}  // namespace heartline
