// Under reduced motion the picture's edges darken with speed, since things fly past fastest there.
#pragma once

#include "gl.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

class Blinkers {
 public:
  Blinkers();
  /// Over the finished picture.
  void draw(const Scene& scene) const;

 private:
  Program program_;
  GlName noVertices_{GlName::Kind::VertexArray};
};

}  // namespace heartline
