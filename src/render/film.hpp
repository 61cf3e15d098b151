// The high preset's last passes: glow, the sun's shafts, blur at the sides, smooth edges and the
// grade. All are in the window's own eight bits, which a software renderer filters far faster.
#pragma once

#include <optional>
#include <vector>

#include "gl.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

struct Exposure {
  double threshold;  ///< Whatever is brighter glows. White is 1.
  double bloom;
  /// How the nearest land smears: across and up in picture heights, and outwards as a share.
  Vec3 rush;
  Vec2 focus;     ///< Metres to what is sharp; and the blur far behind it, in picture heights.
  Vec2 sunPlace;  ///< From (0, 0) at the bottom left to (1, 1).
  Vec3 shafts;    ///< Their colour.
};

Exposure exposureOf(const Scene& scene, const Frustum& frustum, const Theme& theme);

class Film {
 public:
  /// A picture with one sample a pixel `isJagged`.
  explicit Film(bool isJagged);
  void develop(const SmoothTarget& target, const Exposure& exposure);

 private:
  void resize(const glm::ivec2& size);
  void spreadGlow(const TextureTarget& picture, double threshold) const;

  Program blur_;
  Program shafts_;
  Program soften_;
  Program print_;
  GlName noVertices_{GlName::Kind::VertexArray};
  glm::ivec2 size_{0};
  std::vector<TextureTarget> levels_;  ///< Each half the size of the last.
  std::optional<TextureTarget> air_;
  std::optional<TextureTarget> soft_;
};

}  // namespace heartline
