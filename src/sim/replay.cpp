#include "heartline/sim/replay.hpp"

#include <algorithm>

namespace heartline {
namespace {

Input heldOf(const Input& input) {
  return {0, input.duck, input.raise};
}

}  // namespace

InputChanges changesIn(std::span<const Input> inputs) {
  InputChanges changes;
  Input held;
  for (int tick = 0; tick < std::ssize(inputs); ++tick) {
    if (inputs[tick] != held) changes.push_back({tick, inputs[tick]});
    held = heldOf(inputs[tick]);
  }
  return changes;
}

std::vector<Input> inputsFrom(const InputChanges& changes, int ticks) {
  std::vector<Input> inputs;
  Input held;
  for (const InputChange& change : changes) {
    inputs.resize(change.tick, held);
    inputs.push_back(change.input);
    held = heldOf(change.input);
  }
  inputs.resize(std::max<std::size_t>(inputs.size(), ticks), held);
  return inputs;
}

}  // namespace heartline
