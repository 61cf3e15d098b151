// All that the studio works out from its ride. What is too slow for a frame of a drag runs as a
// job.
#pragma once

#include <optional>
#include <vector>

#include "desk.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/studio/plots.hpp"
#include "score_sheet.hpp"

namespace heartline {

class Survey {
 public:
  /// Call after the ride has changed, or what the desk wants to see of it.
  void follow(const Ride& ride, const Desk& desk);
  /// Call once a frame.
  void collect(const Ride& ride, const Desk& desk, bool inGesture);
  /// Waits that many seconds at the most for the jobs.
  void await(double patience) const;
  bool isCurrent() const { return !stale_ && !checking_.pending(); }

  ScoreSheet sheet;
  std::vector<Plot> plots;
  Mesh guides;
  Report report;               ///< Pieces that cannot be built are among its problems.
  std::optional<Ride> closed;  ///< What closing the circuit would give.

 private:
  struct Checked {
    Report report{};
    std::vector<double> warnings{};
    Chart chart{};
  };
  /// What waits until a drag has ended.
  struct Extras {
    std::optional<Ride> closed{};
    std::vector<Vec3> par{};
  };
  /// Moments and hang time come with the check. Until then the last ones stand.
  void takeForces(Chart from);
  void drawGuides(const Ride& ride, const Desk& desk);

  std::vector<double> warnings_;
  Job<Checked> checking_;
  Job<Extras> extras_;
  bool stale_ = true;
  bool extrasStale_ = true;
};

}  // namespace heartline
