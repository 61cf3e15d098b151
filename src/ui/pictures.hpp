// Small drawings of a ride.
#pragma once

#include <span>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/ui/canvas.hpp"

namespace heartline {

/// The whole layout from above and aside, on its supports, turned by `angle` radians.
void drawLayout(const Canvas& canvas, const Rect& rect, const Ride& ride, double angle);

/// The ride's height along its length, lit between two distances. A ring marks each inversion.
void drawProfile(const Canvas& canvas, const Rect& rect, const Ride& ride, double from, double to);

/// The part of a path, which runs left to right, between two values of x. Never empty.
std::vector<Vec2> partBetween(std::span<const Vec2> path, double left, double right);

/// A coaster whose loop is a heart, 420 by 100 before `zoom`. `foot` is its bottom left corner.
void drawEmblem(const Canvas& canvas, const Vec2& foot, double zoom, Ink rail, Ink heart);

}  // namespace heartline
