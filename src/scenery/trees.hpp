// The shapes of what grows.
#pragma once

#include "prop_models.hpp"

namespace heartline {

/// What each model is handed.
struct Brush {
  const Pen& pen;
  const Theme& theme;
  Random& random;
  bool near;
  int sides;  ///< Of a round thing near by.

  /// Whether a tree is worth building. With few sides, its picture looks better.
  bool solid() const { return near && sides > 6; }
  Colour leaf() const { return theme.leaves[random.below(static_cast<int>(theme.leaves.size()))]; }
  Colour accent() const { return theme.accent(random.below(60)); }
  /// The whole plant, as one sprite.
  void picture(Sprite sprite, const Colour& colour) const {
    pen.sprite(sprite, 0.47 * yAxis, 1.04, colour, {.mirrored = random.chance(0.5)});
  }
  void trunk(double height) const {
    pen.vase({{0.06, -0.12, 0.8 * theme.trunk}, {0.022, height, 1.5 * theme.trunk}}, 4);
  }
};

void drawPine(const Brush& b, const Colour& needles, bool snowy);
/// Clumps of leaves round one middle.
void drawFoliage(const Brush& b, const Vec3& middle, const Vec3& size, int clumps,
                 const Colour& light);
void drawBroadleaf(const Brush& b);
void drawPoplar(const Brush& b);
void drawCactus(const Brush& b);

}  // namespace heartline
