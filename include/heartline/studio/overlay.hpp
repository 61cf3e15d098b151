// The designer's overlay: compare frame modes on a running ride, and measure what they do.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "heartline/platform/job.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/studio/orbit.hpp"
#include "heartline/studio/plots.hpp"

namespace heartline {

/// What recent frames have cost.
struct FrameMeter {
  double seconds = 0;  ///< A running mean.
  DrawCounts counts{};

  void addFrame(double length) { seconds = std::lerp(seconds, length, 0.1); }
};

struct ModeRow {
  FrameMode mode;
  Figures figures;
  bool fair;
};

class Overlay {
 public:
  /// Checking the ride holds a frame up for `patience` seconds at the most.
  explicit Overlay(const Ride& ride, double patience = forEver);

  /// Call after the ride has changed.
  void measure(const Ride& ride);

  /// For a session that has started afresh on a new chart: takes it to that tick, paused, and gives
  /// it back to the bot if the bot had it.
  void rejoin(Session& session, int tick, bool piloted);

  /// Call as it closes. A bot that has not found its line yet gives the cart back.
  void leave(Session& session) const;

  /// Draws the panels, which pause, step and scrub the session. Returns the course that the
  /// designer wants instead of the ride's, if any.
  std::optional<Course> draw(const Ride& ride, Session& session, const FrameMeter& meter);

  /// Whether the designer has asked for the settings to be written to the course.
  bool applied() const { return applied_; }

  /// Gives the scene the designer's camera and markings.
  void decorate(Scene& scene);

 private:
  struct Measured {
    Report report;
    std::vector<Input> botInputs;
  };
  void collect(Session& session);
  void drawRideControls(const Ride& ride, Session& session);
  void drawViewControls();
  void drawComparison(const Ride& ride, std::optional<Course>& edited);

  Course original_;
  double patience_;
  Job<Measured> measuring_;
  std::optional<int>
      rejoinedAt_;  ///< While the session waits for the bot's inputs on its new chart.
  std::vector<Input> botInputs_;  ///< They ride the cart when the designer scrubs or hands over.
  Report report_;
  std::vector<Plot> plots_;
  Job<std::vector<ModeRow>> comparing_;
  std::vector<ModeRow> modes_;
  bool pickedMode_ = false;  ///< From the table, which then stays as it is.
  std::vector<Plot> pinnedPlots_;
  std::optional<Track> pinnedTrack_;
  bool applied_ = false;
  Mesh guides_;
  Orbit orbit_;
  bool orbiting_ = false;
  bool pinnedUp_ = false;
  bool showAxes_ = true;
};

/// ImGui's look for the designer's tools.
void styleTools();

}  // namespace heartline
