// How each frame mode does on one ride.
#pragma once

#include <optional>
#include <vector>

#include "heartline/studio/overlay.hpp"

namespace heartline {

/// Slow: it checks the ride in each mode that it can have.
std::vector<ModeRow> compareModes(const Ride& ride);

/// Returns the mode whose row was clicked.
std::optional<FrameMode> drawModesTable(const std::vector<ModeRow>& rows, FrameMode current);

}  // namespace heartline
