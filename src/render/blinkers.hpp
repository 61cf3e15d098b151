// The picture's foot darkens with speed, and under reduced motion all its edges do. Things fly past
// fastest there, and would flash.
#pragma once

#include "gl.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

class Blinkers {
 public:
  Blinkers();
  /// Over the finished picture.
  void draw(const Scene& scene, const glm::ivec2& size) const;

 private:
  Program foot_;
  Program allRound_;
  GlName noVertices_{GlName::Kind::VertexArray};
};

}  // namespace heartline
