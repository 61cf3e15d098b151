// How a player likes to see the ride. None of it changes a run.
#pragma once

namespace heartline {

struct ViewSettings {
  bool frontSeat = false;
  double roll = 1;          ///< The share of the track's bank that the camera takes.
  double fieldOfView = 60;  ///< Vertical degrees, at rest.
  double shake = 1;
  bool reducedMotion = false;  ///< No shake, sway, blur, spray, motes or widening with speed.

  bool operator==(const ViewSettings&) const = default;
};

}  // namespace heartline
