// The pass that draws the line round the cast on the presets that are lit as a cartoon.
#pragma once

#include <unordered_map>

#include "heartline/scenery/outline.hpp"
#include "workbench.hpp"

namespace heartline {

class Inker {
 public:
  Inker();

  /// Outlines the mesh's models, and its own solids too if it is `whole`. The line blends with what
  /// is behind, so that must be there already.
  void draw(Workbench& bench, const Shot& shot, const Mesh& mesh, bool whole, double weight,
            double range);

 private:
  Program program_;
  std::unordered_map<const Mesh*, Ridges> ridges_;
  Mesh ink_;
  GpuMesh sent_;
};

}  // namespace heartline
