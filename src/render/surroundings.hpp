// The high preset's lines, darkened corners and mirroring water, worked out from the picture's own
// depths.
#pragma once

#include <optional>

#include "gl.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

class Surroundings {
 public:
  /// A `software` renderer is spared the lines.
  explicit Surroundings(bool software);
  /// To all that has been drawn into the target so far, but for the sky.
  void apply(const SmoothTarget& target, const Frustum& frustum, const Site& site,
             const Scene& scene);

 private:
  int coarseness_;  ///< It is worked out at a size that many times smaller.
  Program gather_;
  Program copy_;
  Program lines_;
  GlName noVertices_{GlName::Kind::VertexArray};
  std::optional<TextureTarget> rough_;
  std::optional<TextureTarget> blended_;
};

}  // namespace heartline
