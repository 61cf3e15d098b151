// How the human bot sees and errs.
#pragma once

#include <cstdint>
#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/sim/step.hpp"

namespace heartline {

/// A draw from a normal distribution given in seconds.
int normalTicks(Random& random, double mean, double deviation);

/// For each chart object, the tick from which the bot can act on it.
std::vector<int> noticedAt(const Ride& ride, const Chart& chart, Random& random);

/// The human bot under rules 2. It chooses a good line, and then presses as a person does.
std::vector<Input> thrillSeekerInputs(const Ride& ride, const Chart& chart, std::uint64_t seed);

}  // namespace heartline
