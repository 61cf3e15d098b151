// A run, kept. It holds its own chart, so it outlives changes to the ride, the physics and the
// generator.
#pragma once

#include <vector>

#include "heartline/sim/step.hpp"

namespace heartline {

struct Result {
  bool finished = false;
  int ticks = 0;
  int hits = 0;
  int coins = 0;
  std::int64_t score = 0;
  int gems = 0;

  bool operator==(const Result&) const = default;
};

inline Result resultOf(const RunState& end) {
  return {end.outcome == Outcome::Finished, end.tick, end.hits, end.coins, end.score, end.gems};
}

struct Replay {
  Course course;
  Chart chart;
  std::vector<Input> inputs;  ///< One for each tick of the run.
  Result result;

  bool operator==(const Replay&) const = default;
};

inline Replay record(Course course, Chart chart, std::vector<Input> inputs) {
  const Result result = resultOf(playThrough(chart, inputs));
  inputs.resize(result.ticks);
  return {std::move(course), std::move(chart), std::move(inputs), result};
}

}  // namespace heartline
