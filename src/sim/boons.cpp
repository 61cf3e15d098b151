#include "heartline/sim/boons.hpp"

#include <algorithm>
#include <utility>

#include "heartline/course/random.hpp"

namespace heartline {

BoonPair boonsFor(const RunState& state, std::uint64_t lot) {
  constexpr std::array earners{Boon::Multiplier, Boon::Meter, Boon::Magnet};
  Random random(lot);
  const int first = random.below(earners.size());
  const auto earnerOtherThan = [&](Boon taken) {
    for (std::size_t i = 0; i < earners.size(); ++i) {
      const Boon boon = earners.at((first + i) % earners.size());
      if (boon != taken && withBoon(state, boon) != state) return boon;
    }
    return Boon::Shield;
  };
  BoonPair boons{state.lives < rules::lives ? Boon::Life : Boon::Shield,
                 earnerOtherThan(Boon::None)};
  if (withBoon(state, boons[0]) == state) boons[0] = earnerOtherThan(boons[1]);
  if (random.chance(0.5)) std::swap(boons[0], boons[1]);
  return boons;
}

RunState withBoon(RunState state, Boon boon) {
  if (boon == Boon::Life) state.lives = std::min(rules::lives, state.lives + 1);
  if (boon == Boon::Shield) state.shielded = true;
  if (boon == Boon::Magnet) state.magnetLeft = boonMagnetTicks;
  if (boon == Boon::Meter) state.meter = rules2::fullMeter;
  if (boon == Boon::Multiplier)
    state.multiplier = std::min(rules::topMultiplier, state.multiplier + boonMultiplier);
  return state;
}

}  // namespace heartline
