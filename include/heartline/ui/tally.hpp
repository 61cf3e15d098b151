// The score as the HUD shows it: one number that rolls, and under it what the last streak has won.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "heartline/sim/session.hpp"

namespace heartline {

struct Tally {
  std::int64_t rolling = 0;  ///< It catches up with the true score within a quarter of a second.
  std::int64_t streak = 0;   ///< The part of `rolling` that has come with no pause. 0 after a lull.
  std::string_view cause{};
};

Tally tallyOf(std::span<const Happening> log, const Moment& moment);

}  // namespace heartline
