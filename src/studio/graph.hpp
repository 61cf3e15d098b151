// One plot, drawn with its scale, its limits and its value at the cursor.
#pragma once

#include "axis.hpp"
#include "heartline/studio/plots.hpp"

namespace heartline {

struct Graph {
  TrackAxis axis;
  float top;
  float height;
  Vec2 range;  ///< In the game's own units.

  float y(double value) const {
    return top + height * static_cast<float>(0.94 - 0.88 * (value - range.x) / (range.y - range.x));
  }
  double valueAPoint() const { return (range.y - range.x) / (0.88 * height); }
};

ImU32 colourOf(Measure measure);

/// Its name and its value go in the `gutter` to its left.
void drawGraph(const Graph& graph, const Plot& plot, const Ride& ride, double cursor, float gutter,
               const Units& units);
/// Another line on the same axes, for a track of that length.
void drawTrace(const Graph& graph, const Plot& plot, double length, ImU32 colour);

}  // namespace heartline
