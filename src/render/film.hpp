// The high preset's last passes: glow, the sun's shafts, blur at the sides, smooth edges and the
// grade. All are in the window's own eight bits, which a software renderer filters far faster.
#pragma once

#include <optional>
#include <vector>

#include "gl.hpp"
#include "heartline/scenery/frustum.hpp"
#include "lens.hpp"

namespace heartline {

class Film {
 public:
  /// A picture with one sample a pixel `isJagged`.
  explicit Film(bool isJagged);
  void develop(const SmoothTarget& target, const Scene& scene, const Frustum& frustum,
               const Theme& theme);

 private:
  void soften(const TextureTarget& picture, const Scene& scene) const;
  void resize(const glm::ivec2& size);
  void spreadGlow(const TextureTarget& picture) const;

  double farBlur_;  ///< In picture heights. A processor cannot afford to blur so much of it.
  Program blur_;
  Program shafts_;
  Program soften_;
  Program print_;
  Program printFilmed_;
  Lens lens_;
  GlName noVertices_{GlName::Kind::VertexArray};
  glm::ivec2 size_{0};
  std::vector<TextureTarget> levels_;  ///< Each half the size of the last.
  std::optional<TextureTarget> air_;

  std::optional<TextureTarget> soft_;
};

}  // namespace heartline
