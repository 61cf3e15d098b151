// The shapes of trees, rocks and fairground things.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

inline constexpr Colour snow{0.92, 0.95, 1};

inline Colour paleRock(const Theme& theme) {
  return glm::mix(theme.rock, theme.upland, 0.65);
}

/// It stands on the origin, at most 1 tall and `propReach` from its axis, and roots below it.
void drawProp(const Pen& pen, Prop prop, const Theme& theme, Random random, Detail detail);
inline constexpr double propReach = 0.66;

/// The usual height, in metres.
double heightOf(Prop prop);

/// A mesa, a peak or a tower block, by the theme's skyline. Its radius and height are about 1.
void drawCrag(const Pen& pen, const Theme& theme, Random random);

}  // namespace heartline
