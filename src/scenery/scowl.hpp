// The face of a hazard. It lies on a head of radius 1, which faces +z.
#pragma once

#include "models.hpp"

namespace heartline {

/// How finely it is made.
struct Carving {
  int sides;
  bool startled = false;  ///< The car is upon it.

  bool rough() const { return sides <= 6; }
  bool fine() const { return sides > 12; }
  /// Of a small part.
  int few() const { return fine() ? 10 : 4; }
};

Carving carvingOf(const Stance& stance);

/// An oval, whose top is cut off along a line that falls by `frown` towards +x.
void drawScowlPatch(const Pen& head, const Vec2& centre, const Vec2& half, double frown,
                    double lift, const Paint& paint, Carving carving);
void drawScowlEyes(const Pen& head, const Paint& iris, Carving carving);
void drawScowlTeeth(const Pen& head, const Paint& paint, Carving carving);

}  // namespace heartline
