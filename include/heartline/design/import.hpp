// Makes another tool's coaster rideable. docs/importing.md lists the steps.
#pragma once

#include <string>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/course/trace.hpp"
#include "heartline/proof/finding.hpp"

namespace heartline {

struct Imported {
  Ride ride;
  std::vector<std::string> notes;  ///< The steps, in words.
  Findings problems;               ///< What could not be mended. The ride is not fit to play.
  std::vector<Sentence> steps{};   ///< What was done.
};

/// Throws std::invalid_argument where Curve does. The objects are fair in the mode given.
Imported importTrace(const Trace& trace, std::optional<FrameMode> mode = {});

/// `authored` if the trace has up vectors, else `rider-2`.
FrameMode modeFor(const Trace& trace);

/// The frames of the trace as it stands, neither bridged, moved nor resized. In `authored` with no
/// sample count there is one for each of its points.
std::vector<Frame> framesOf(const Trace& trace, const FrameSettings& settings);

/// The mean angle, in degrees, between a trace's own ups and those that the mode finds from its
/// points alone.
double bankingErrorOf(const Trace& trace, FrameMode mode);

}  // namespace heartline
