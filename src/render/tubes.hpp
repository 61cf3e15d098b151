// Rails, struts and supports, with their haloes and their reflections.
#pragma once

#include "workbench.hpp"

namespace heartline {

class Tubes {
 public:
  explicit Tubes(bool shadowed);

  /// The park's, in the water. They are too thin to be found in the picture.
  void drawMirrored(Workbench& bench, const Shot& shot,
                    std::span<const GpuMesh* const> meshes) const;
  /// The park's, and then those that `drawMore` draws with the program that it is given.
  void draw(Workbench& bench, const Shot& shot,
            const std::function<void(const Program&)>& drawMore) const;

 private:
  void drawHaloes(Workbench& bench, const Shot& shot) const;

  Program thin_;
  Program bold_;
};

}  // namespace heartline
