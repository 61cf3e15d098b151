// The track laid flat: its pieces, its sections, its moments, and the lanes where objects are
// placed.
#pragma once

#include <optional>

#include "desk.hpp"
#include "timeline_rows.hpp"

namespace heartline {

class Timeline {
 public:
  /// Takes the top of the current window.
  void draw(const Ride& ride, const ScoreSheet& sheet, const Findings& problems,
            const TrackAxis& axis, Desk& desk);

 private:
  struct Spot {
    double at;
    double snapped;           ///< Where an object would go.
    std::optional<int> lane;  ///< None above the lanes.
    double tolerance;         ///< Metres within which the mouse takes hold.
  };

  void press(const Ride& ride, const Spot& spot, Desk& desk);
  void drag(const Ride& ride, const Spot& spot, Desk& desk) const;

  enum class Gesture { None, Scrub, Move, Select };
  Gesture gesture_ = Gesture::None;
  double anchor_ = 0;  ///< Where a selection began.
};

}  // namespace heartline
