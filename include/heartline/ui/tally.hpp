// The score as the HUD shows it: points gather beside it while they keep coming, then drain in.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "heartline/sim/session.hpp"

namespace heartline {

struct Tally {
  std::int64_t banked = 0;
  std::int64_t gathered = 0;  ///< With `banked`, always the true score.
  std::string_view cause{};
};

Tally tallyOf(std::span<const Happening> log, const Moment& moment);

}  // namespace heartline
