// The rounded shapes from which the car, the rider and the objects are made.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

inline Paint chromePaint(const Colour& colour, double glow) {
  Paint chrome{colour, glow, 1};
  chrome.grain = Grain::Chrome;
  return chrome;
}

/// As `Pen::loft`. If `fine`, a curve is drawn through the corners, with four times the triangles.
void drawRounded(const Pen& pen, bool fine, int rows, int sides,
                 const std::function<Corner(int row, int side)>& cornerAt);

/// The same for `Pen::vase`.
void drawTurned(const Pen& pen, bool fine, std::initializer_list<Pen::Ring> outline, int sides);

void drawEgg(const Pen& pen, const Vec3& centre, const Vec3& radii, const Paint& paint, int sides);

/// A ring about the y axis, darker underneath.
void drawHoop(const Pen& pen, double radius, double girth, const Paint& paint, int sides);

/// A point along a hose.
struct Knot {
  Vec3 position;
  double radius;
  Paint paint;
};

/// A smooth solid through the knots. It is `flatness` times as thick as it is wide along `across`.
void drawHose(const Pen& pen, std::span<const Knot> knots, int sides, const Vec3& across = xAxis,
              double flatness = 1, bool fine = false);

/// An outline in the xy plane that swells to a point, `height` along z from the pen's origin.
void drawBoss(const Pen& pen, std::span<const Vec2> outline, double height, const Paint& edge,
              const Paint& top);

/// The same, of a star that points up. `radii` are those of its tips and of its notches.
void drawStarBoss(const Pen& pen, int points, const Vec2& radii, double height, const Paint& edge,
                  const Paint& top);

/// The same, of a heart that reaches 1 from its middle.
void drawHeartBoss(const Pen& pen, const Paint& edge, const Paint& top, bool fine = false);

/// A slab whose front edges are cut back by `bevel` metres.
void drawBevelled(const Pen& pen, std::span<const Vec2> outline, double thickness, double bevel,
                  const Paint& edge, const Paint& front);

/// A band along an outline, between two multiples of its distance from the pen's origin.
void drawRim(const Pen& pen, std::span<const Vec2> outline, double inner, double outer,
             const Paint& paint);

/// A flat arrowhead that points up.
void drawChevron(const Pen& pen, const Vec2& half, double thickness, const Paint& paint);

/// The corners of a rectangle about the origin.
std::array<Vec2, 4> oblongOf(double width, double height);

/// A flat rectangle about the pen's origin, facing +z.
void drawOblong(const Pen& pen, double width, double height, const Paint& paint);

}  // namespace heartline
