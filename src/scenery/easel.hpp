// Paints one sprite in dabs, each over the last.
#pragma once

#include <vector>

#include "heartline/scenery/paintings.hpp"

namespace heartline {

/// Lengths are shares of the sprite's height, from the middle of its foot.
struct Dab {
  Vec2 middle{0};
  Vec2 radii{0};  ///< Along it and across it.
  double angle = 0;
  double tone = 1;
  double side = 0;     ///< From -1, facing left, to 1.
  double accent = 0;   ///< The share of the second colour.
  double bulge = 0;    ///< How much its own top and sides differ from its middle.
  double pointed = 0;  ///< 0 for an ellipse, and 1 for a leaf.
  double blur = 0;     ///< The share of its radius over which it fades.
  double opacity = 1;
  double melt = 0;  ///< How far its lower half fades into what is there already.
};

class Easel {
 public:
  explicit Easel(const glm::ivec2& size)
      : size_(size), texels_(static_cast<std::size_t>(size.x) * size.y) {}

  void add(const Dab& dab);
  /// Thins all the paint from `top` down, to nothing at `bottom`.
  void fadeDown(double top, double bottom);
  /// Draws a dark line round all that is there, in the second colour if `accent` is 1.
  void outline(float accent);
  void copyTo(Painting& sheet, const glm::ivec2& corner) const;

 private:
  glm::ivec2 size_;
  std::vector<glm::vec4> texels_;
};

}  // namespace heartline
