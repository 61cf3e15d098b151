// The shapes of what stands at a fair.
#pragma once

#include "trees.hpp"

namespace heartline {

inline constexpr Colour bulbLight{1, 0.58, 0.19};

constexpr bool isAttraction(Prop prop) {
  return prop == Prop::Tent || prop == Prop::Carousel || prop == Prop::Pavilion;
}

/// A line across a walk.
struct Crossing {
  Vec2 middle;
  Vec2 toRight;  ///< From there to its edge.
};

/// A length of a walk or a path, with its two lit kerbs.
void drawPavedLength(const Pen& world, const Site& site, const Crossing& from, const Crossing& to,
                     Detail detail);

/// The lit paving and the queue round an attraction of that height.
void drawPlaza(const Pen& world, const Site& site, const Vec2& middle, double height, Detail detail,
               Random random);

/// The lit walks along two edges of a cell, where it has any.
void drawAvenues(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail);
/// Floodlit trees, hung with bulbs, for a cell that has nothing else.
void drawGarden(const Pen& world, const Site& site, const glm::ivec2& cell, Detail detail);

/// Between two points of the shore.
void drawQuay(const Pen& world, const Site& site, Vec2 from, Vec2 to);

void drawTent(const Brush& b);
void drawStall(const Brush& b);
void drawCarousel(const Brush& b);
void drawPavilion(const Brush& b);
void drawNeonSign(const Brush& b);
void drawBalloons(const Brush& b);
void drawLamp(const Brush& b);
void drawLightTree(const Brush& b);

}  // namespace heartline
