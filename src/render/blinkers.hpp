// Under reduced motion the picture's edges darken with speed, since things fly past fastest there.
#pragma once

#include <optional>

#include "gl.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

class Blinkers {
 public:
  /// Over the finished picture.
  void draw(const Scene& scene);

 private:
  std::optional<Program> program_;  ///< Most players never need it.
  GlName noVertices_{GlName::Kind::VertexArray};
};

}  // namespace heartline
