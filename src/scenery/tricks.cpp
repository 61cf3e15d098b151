#include "tricks.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/sim/tuning.hpp"

namespace heartline {

Trick trickAt(const Moment& moment) {
  const RunState& state = moment.state;
  // A Perfect tuck earns none.
  if (!moment.perfectAt || !state.inAir() || *moment.perfectAt < state.tookOff) return {};
  // If the jump is cut short the trick stops, and she rights the car by the shorter way.
  constexpr double seconds = 0.8;
  const double righting = state.landsAt - rules2::slamTicks;
  const double progress =
      std::min(secondsOf(std::min(moment.tick, righting) - *moment.perfectAt) / seconds, 1.0);
  const double left = glm::smoothstep(1.0 * state.landsAt, righting, moment.tick);
  const double depth =
      glm::smoothstep(0.0, 0.2, progress) * glm::smoothstep(1.0, 0.7, progress) * left;
  // Its way must not change as she steers, so it goes by the tick.
  const double way = state.tookOff % 2 == 0 ? 1 : -1;
  const double round = left * std::remainder(2 * pi * glm::smoothstep(0.08, 1.0, progress), 2 * pi);
  switch (state.perfects % 4) {
    case 1:
      return {
          .depth = depth, .roll = way * round, .drawnIn = 0.3 * std::sqrt(depth), .holding = depth};
    case 2:
      return {
          .depth = depth, .yaw = 0.15 * way * depth, .pitch = 0.5 * depth, .drawnIn = 0.1 * depth};
    case 3:
      return {.depth = depth,
              .yaw = way * round,
              .roll = 0.12 * way * depth,
              .drawnIn = 0.42 * std::sqrt(depth)};
    default:
      return {.depth = depth,
              .yaw = -0.75 * way * depth,
              .roll = 0.22 * way * depth,
              .drawnIn = 0.36 * std::sqrt(depth)};
  }
}

}  // namespace heartline
