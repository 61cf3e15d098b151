// The high preset's last passes, from linear light to the window: bloom, blur at the sides, tone
// mapping, the grade, and smooth edges.
#pragma once

#include <optional>
#include <vector>

#include "gl.hpp"

namespace heartline {

class Film {
 public:
  /// A picture with one sample a pixel `isJagged`.
  explicit Film(bool isJagged);
  /// `rush` runs from 0, for sharp sides, to 1.
  void develop(const TextureTarget& light, double bloom, double rush);

 private:
  void resize(const glm::ivec2& size);
  void spreadGlow(const TextureTarget& light) const;

  Program blur_;
  Program smear_;
  Program toneMap_;
  std::optional<Program> edges_;
  GlName noVertices_{GlName::Kind::VertexArray};
  glm::ivec2 size_{0};
  std::vector<TextureTarget> levels_;  ///< Each half the size of the last.
  std::optional<TextureTarget> smeared_;
  std::optional<TextureTarget> jagged_;
};

}  // namespace heartline
