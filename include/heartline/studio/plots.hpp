// Graphs along the track, sharing one cursor.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/proof/finding.hpp"
#include "heartline/studio/ribbon.hpp"

namespace heartline {

struct Plot {
  Measure measure;
  /// The least and greatest value in each column, so that a one-sample spike is never lost.
  std::vector<Vec2> columns;
  Vec2 range;  ///< Of the vertical axis.
};

Plot plotOf(const Ride& ride, Measure measure);
/// The five that compare frame modes.
std::vector<Plot> plotsOf(const Ride& ride);

/// Fills the current ImGui window. Returns the distance that the mouse is holding, if any. Pinned
/// plots are drawn behind, in white.
std::optional<double> drawPlots(const std::vector<Plot>& plots, const Ride& ride,
                                const Findings& problems, double cursor,
                                std::span<const Plot> pinned = {});

}  // namespace heartline
