// Controls for the curve, the frame mode and the roll keys.
#pragma once

#include <optional>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

void editFrames(const Ride& ride, FrameSettings& frames);
void editRolls(const Ride& ride, std::vector<RollKey>& rolls, double cursor,
               const Units& units = {});
/// `rider` frames bank by themselves, and keys that were set for another mode would lean them over.
/// So they go with a change to that mode, and the original ones come back with another.
std::vector<RollKey> rollsForMode(const Course& now, const Course& original, FrameMode mode);

/// Draws into the current window. Returns the course as the designer has changed it, if at all.
/// `cursor` is where a new roll key goes.
std::optional<Course> editTrack(const Ride& ride, const Course& original, double cursor);

}  // namespace heartline
