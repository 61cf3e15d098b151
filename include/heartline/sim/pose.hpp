#pragma once

#include "heartline/sim/step.hpp"

namespace heartline {

/// The car on the track. None of this feeds back into the rules.
struct Pose {
  double lateral = 0;  ///< Metres right of the middle.
  double trail = 0;    ///< `lateral`, smoothed. The camera follows it and the rider lags with it.
  double crouch = 0;   ///< 0 seated, 1 ducked.
  double arms = 0;     ///< 0 down, 1 up.
  double lift = 0;     ///< 0 on the track, 1 at the top of a jump.
  double rise = 0;     ///< `lift`, smoothed. The camera follows it.
  double stretch = 0;  ///< Towards 1 as the car leaps, and towards -1 as it lands.
  double surge = 0;    ///< 1 during a Heartbeat, eased in and out.
};

/// The side of the picture that the car leaves free: -1 for the left, and 1 for the right.
inline double freeSideOf(const Pose& pose) {
  return pose.lateral > 0.1 ? -1 : 1;
}

/// One tick on from `before`, with the run in that state.
Pose poseAfter(const Pose& before, const RunState& state, int rules);

Pose blended(const Pose& from, const Pose& to, double share);

}  // namespace heartline
