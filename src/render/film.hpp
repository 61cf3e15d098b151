// The high preset's last passes: bloom and tone mapping, from linear light to the window.
#pragma once

#include <vector>

#include "gl.hpp"

namespace heartline {

class Film {
 public:
  Film();
  void develop(const TextureTarget& light, double bloom);

 private:
  Program blur_;
  Program toneMap_;
  GlName noVertices_{GlName::Kind::VertexArray};
  glm::ivec2 size_{0};
  std::vector<TextureTarget> levels_;  ///< Each half the size of the last.
};

}  // namespace heartline
