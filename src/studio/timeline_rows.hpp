// Draws the rows of the timeline.
#pragma once

#include "axis.hpp"
#include "desk.hpp"
#include "score_sheet.hpp"

namespace heartline {

/// From the top. The three lanes follow, with the left one first as on a map.
enum class Row { Ruler, Pieces, Sections, Moments, FirstLane };
inline constexpr int timelineRows = static_cast<int>(Row::FirstLane) + 3;

struct Rows {
  TrackAxis axis;
  float top;
  float pitch;

  float y(Row row, double below = 0) const {
    return top + pitch * static_cast<float>(static_cast<int>(row) + below);
  }
  float laneY(double lane) const { return y(Row::FirstLane, lane + 1.5); }
};

void drawRows(const Rows& rows, const Ride& ride, const ScoreSheet& sheet, const Findings& problems,
              const Desk& desk);

}  // namespace heartline
