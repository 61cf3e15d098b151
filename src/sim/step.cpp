#include "heartline/sim/step.hpp"

#include <array>

#include "heartline/course/dimensions.hpp"
#include "rules1.hpp"
#include "rules2.hpp"

namespace heartline {

Stepped step(const Chart& chart, const RunState& state, Input input) {
  static constexpr std::array byVersion{rules1::step, rules2::step};
  static_assert(byVersion.size() == rules::version, "every version of the rules stays playable");
  return byVersion.at(chart.rules - 1)(chart, state, input);
}

bool touches(const RunState& state, const ChartObject& object) {
  return rules1::touches(state, object);
}

Input inputAfter(std::span<const Input> inputs, int tick) {
  return tick < std::ssize(inputs) ? inputs[tick] : Input{};
}

RunState playThrough(const Chart& chart, std::span<const Input> inputs) {
  RunState state;
  while (state.outcome == Outcome::Riding) {
    state = step(chart, state, inputAfter(inputs, state.tick)).state;
  }
  return state;
}

double lateralOf(const RunState& state) {
  return size::lanePitch * state.slide / rules::laneTicks;
}

}  // namespace heartline
