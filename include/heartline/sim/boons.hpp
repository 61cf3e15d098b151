// What Endless offers in each tunnel: one boon that keeps you alive, and one that earns.
#pragma once

#include <array>

#include "heartline/sim/step.hpp"

namespace heartline {

enum class Boon { None, Life, Shield, Magnet, Meter, Multiplier };

inline constexpr int boonMagnetTicks = 20 * ticksPerSecond;
inline constexpr int boonMultiplier = 3;

struct BoonLook {
  const char* name;
  std::uint32_t colour;
};
inline BoonLook lookOf(Boon boon) {
  constexpr std::array<BoonLook, 6> looks{{{"Nothing", 0x8494b4},
                                           {"A life back", 0xff4d63},
                                           {"Shield", 0x5cb4ff},
                                           {"Magnet for 20 s", 0x2fe08a},
                                           {"Full Heartbeat", 0xff7ad0},
                                           {"Multiplier +3", 0xffcb2e}}};
  return looks.at(static_cast<std::size_t>(boon));
}

/// In the left lane and in the right.
using BoonPair = std::array<Boon, 2>;

/// Two that are of use to a run in that state. `lot` settles what is left to chance.
BoonPair boonsFor(const RunState& state, std::uint64_t lot);

/// The one in the run's lane. The middle has none.
inline Boon boonTaken(const RunState& state, const BoonPair& boons) {
  return state.lane == 0 ? Boon::None : boons.at(state.lane < 0 ? 0 : 1);
}

RunState withBoon(RunState state, Boon boon);

}  // namespace heartline
