// One track of a NoLimits 2 park, and the line that it describes.
#pragma once

#include "heartline/track/nurbs.hpp"
#include "trace_formats.hpp"

namespace heartline {

/// Here a place along the track is an index among its vertices, with its fraction.
struct ParkTrack {
  struct Roll {
    double place = 0;
    double degrees = 0;     ///< To the left.
    bool vertical = false;  ///< Counted from +z, and not from level.
    bool strict = false;    ///< The roll comes to rest there.
  };
  /// It lasts until the next one.
  struct Stretch {
    double place = 0;
    std::optional<Machine> machine{};
  };

  bool closed = false;
  std::vector<NurbsVertex> vertices;
  std::vector<Roll> rolls;
  std::vector<Stretch> stretches;
};

/// Its spline runs that many metres above the rails. Throws std::invalid_argument where Curve does.
RawTrace traceOf(ParkTrack track, double aboveRails);

}  // namespace heartline
