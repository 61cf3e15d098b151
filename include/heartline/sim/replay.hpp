// A run, kept. It holds its own chart, so it outlives changes to the ride, the physics and the
// generator.
#pragma once

#include <optional>
#include <string>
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

/// An input that differs from what was held before it.
struct InputChange {
  int tick = 0;
  Input input{};

  bool operator==(const InputChange&) const = default;
};
using InputChanges = std::vector<InputChange>;

InputChanges changesIn(std::span<const Input> inputs);
/// One a tick, for that many ticks at least.
std::vector<Input> inputsFrom(const InputChanges& changes, int ticks);

/// What a run of Endless adds to the replay of its first leg. The seed gives the other legs.
struct EndlessRun {
  int generator = 1;
  int seed = 0;
  std::vector<InputChanges> laterLegs{};
  Result result{};  ///< Of the whole run, with the ticks of its last leg.
  int metres = 0;

  bool operator==(const EndlessRun&) const = default;
};

struct Replay {
  Course course;
  Chart chart;
  std::vector<Input> inputs;  ///< One for each tick of the run.
  Result result;
  std::string player{};  ///< A name, if they had one.
  std::optional<EndlessRun> endless{};

  const Result& wholeResult() const { return endless ? endless->result : result; }
  bool operator==(const Replay&) const = default;
};

inline Replay record(Course course, Chart chart, std::vector<Input> inputs) {
  const Result result = resultOf(playThrough(chart, inputs));
  inputs.resize(result.ticks);
  return {std::move(course), std::move(chart), std::move(inputs), result};
}

}  // namespace heartline
