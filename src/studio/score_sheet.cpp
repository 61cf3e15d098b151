#include "score_sheet.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"
#include "heartline/proof/par.hpp"

namespace heartline {

std::vector<Vec3> parLineOf(const Ride& ride) {
  const Chart chart = chartOf(ride);
  std::vector<Vec3> line;
  RunState state;
  for (const Input input : parInputs(chart)) {
    state = step(chart, state, input).state;
    if (state.tick % 8 == 0)
      line.emplace_back(cartAt(ride.motion, state.tick).distance, size::lanePitch * state.lane,
                        state.inAir() ? size::jumpRise : 0);
  }
  return line;
}

std::vector<Vec2> jumpFrom(const Ride& ride, const Chart& chart, double at) {
  constexpr int steps = 16;
  std::vector<Vec2> arc;
  const auto tick = static_cast<std::size_t>(tickAt(ride.motion, at));
  for (int i = 0; tick < chart.hang.size() && i <= steps; ++i) {
    const double share = 1.0 * i / steps;
    arc.emplace_back(
        cartAt(ride.motion, static_cast<double>(tick) + share * chart.hang[tick]).distance,
        4 * share * (1 - share) * size::jumpRise);
  }
  return arc;
}

double placeOfBeat(const Ride& ride, const BeatGrid& beats, double beat) {
  return cartAt(ride.motion, beats.secondsAt(beat) * ticksPerSecond).distance;
}

double beatAt(const Ride& ride, const BeatGrid& beats, double distance) {
  return beats.beatAt(secondsOf(tickAt(ride.motion, distance)));
}

}  // namespace heartline
