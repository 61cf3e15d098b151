#include "heartline/sim/forces.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/sim/tuning.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

/// Calls `visit` with the first tick and the feel of each unbroken spell in which `holds`.
template <typename Test, typename Visit>
void forEachSpell(std::span<const Feel> feel, Test holds, Visit visit) {
  for (auto from = std::find_if(feel.begin(), feel.end(), holds); from != feel.end();) {
    const auto to = std::find_if_not(from, feel.end(), holds);
    visit(static_cast<int>(from - feel.begin()), std::span(from, to));
    from = std::find_if(to, feel.end(), holds);
  }
}

/// The least and the most of one part.
Vec2 rangeOf(std::span<const Feel> spell, double Feel::*part) {
  Vec2 range{HUGE_VAL, -HUGE_VAL};
  for (const Feel& feel : spell)
    range = {std::min(range.x, feel.*part), std::max(range.y, feel.*part)};
  return range;
}

Feature featureOf(std::span<const Feel> inverted) {
  constexpr double steep = 0.8;
  const bool dives = inverted.back().climb < -steep;
  if (inverted.front().climb > steep) return dives ? Feature::Loop : Feature::Immelmann;
  if (dives) return Feature::DiveLoop;
  return inverted[inverted.size() / 2].normal < rules2::crestForce ? Feature::ZeroGRoll
                                                                   : Feature::Corkscrew;
}

}  // namespace

std::vector<Feel> feelOf(const Ride& ride) {
  std::vector<Feel> feel;
  feel.reserve(ride.motion.ticks.size());
  for (const CartState& cart : ride.motion.ticks) {
    const Frame frame = frameAt(ride.track, cart.distance);
    const FeltForce felt = feltForceIn(frame, ride.track, cart, ride.course.physics.gravity);
    feel.push_back({felt.normal, felt.lateral, frame.up.y, frame.forward.y});
  }
  return feel;
}

std::vector<std::uint8_t> hangOf(std::span<const Feel> feel) {
  const auto normalAt = [&](std::size_t tick) {
    return feel[std::min(tick, feel.size() - 1)].normal;
  };
  double sum = 0;
  for (int tick = 0; tick < rules2::hangWindow; ++tick) sum += normalAt(tick);
  std::vector<std::uint8_t> hang(feel.size());
  for (std::size_t tick = 0; tick < feel.size(); ++tick) {
    const double ticks = rules2::hangAtOneG / std::sqrt(std::max(1e-6, sum / rules2::hangWindow));
    hang[tick] = static_cast<std::uint8_t>(
        std::clamp<long>(std::lround(ticks), rules2::shortestHang, rules2::longestHang));
    sum += normalAt(tick + rules2::hangWindow) - normalAt(tick);
  }
  return hang;
}

std::vector<Inversion> inversionsOf(std::span<const Feel> feel) {
  constexpr double overturned = -0.5;  // An overbanked turn is no inversion.
  std::vector<Inversion> inversions;
  forEachSpell(
      feel, [](const Feel& now) { return now.upY < 0; },
      [&](int first, std::span<const Feel> spell) {
        if (rangeOf(spell, &Feel::upY).x < overturned)
          inversions.push_back(
              {featureOf(spell), first, first + static_cast<int>(spell.size()) - 1});
      });
  return inversions;
}

std::vector<Mark> marksOf(std::span<const Feel> feel) {
  constexpr double ejector = -0.3;
  constexpr int leadIn =
      ticksPerSecond;  // The most from a valley to the inversion it is named for.
  const std::vector<Inversion> inversions = inversionsOf(feel);
  std::vector<Mark> found;
  const auto add = [&](Feature feature, int first, std::span<const Feel> spell, double peak) {
    const int ticks = std::min(static_cast<int>(spell.size()), rules2::longestTuck);
    if (ticks >= rules2::shortestMoment)
      found.push_back({feature, first, first + ticks - 1,
                       static_cast<int>(std::lround(10 * std::clamp(peak, -99.0, 99.0)))});
  };
  forEachSpell(
      feel, [](const Feel& now) { return now.normal < rules2::crestForce && now.upY > 0.5; },
      [&](int first, std::span<const Feel> spell) {
        const double least = rangeOf(spell, &Feel::normal).x;
        add(least < ejector ? Feature::Ejector : Feature::Airtime, first, spell, least);
      });
  forEachSpell(
      feel, [](const Feel& now) { return now.normal > rules2::valleyForce; },
      [&](int first, std::span<const Feel> spell) {
        const auto next = std::partition_point(inversions.begin(), inversions.end(),
                                               [&](auto& other) { return other.first < first; });
        const bool leads =
            next != inversions.end() && next->first < first + std::ssize(spell) + leadIn;
        add(leads ? next->feature : Feature::Valley, first, spell, rangeOf(spell, &Feel::normal).y);
      });
  std::sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.tick < b.tick; });

  std::vector<Mark> marks;
  for (const Mark& mark : found) {
    // The first must be seen coming.
    if (mark.tick > (marks.empty() ? ticksPerSecond : marks.back().last + rules2::attemptTicks))
      marks.push_back(mark);
  }
  return marks;
}

}  // namespace heartline
