#include "heartline/ui/tally.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

constexpr int gatherTicks = 96;  ///< Points this close together are of one streak.
constexpr int longestStreak = 4 * ticksPerSecond;
constexpr double drainSeconds = 0.45;
constexpr int causeTicks = 60;  ///< For this long a cause gives way only to a richer one.

std::string_view causeOf(const Events& events) {
  const Points& points = events.points;
  if (points.lives > 0) return "Lives left";
  if (points.gems > 0) return "Gem";
  if (points.rings > 0) return events.ringSet ? "All rings" : "Ring";
  if (points.moments > 0) return "Moment";
  if (points.stars > 0) return "Star";
  if (points.lateDodges > 0) return "Close call";
  if (events.shattered != 0) return "Smash";
  if (points.coins > 0) return "Coin";
  return points.dodges > 0 ? "Dodge" : "Hands up";
}

}  // namespace

Tally tallyOf(std::span<const Happening> log, const Moment& moment) {
  // All that came before a lull has drained, so a long ride's log is not read from its start.
  constexpr double lull = secondsOf(gatherTicks) + drainSeconds;
  std::size_t first = log.size();
  for (double later = moment.tick; first > 0 && secondsOf(later - log[first - 1].tick) < lull;)
    later = log[--first].tick;

  Tally tally;
  std::int64_t streak = 0;
  int began = 0;
  int ends = -1;
  const auto undrained = [&] {
    const double drained = glm::smoothstep(0.0, drainSeconds, moment.secondsSince(ends));
    return std::llround(static_cast<double>(streak) * (1 - drained));
  };
  int namedAt = longAgo;
  int namedWorth = 0;
  for (const Happening& entry : log.subspan(first)) {
    const int won = entry.events.points.total();
    if (won == 0) continue;
    if (entry.tick > ends) {
      tally.gathered += undrained();
      streak = 0;
      began = entry.tick;
    }
    streak += won;
    ends = std::min(entry.tick + gatherTicks, began + longestStreak);
    if (won < namedWorth && entry.tick < namedAt + causeTicks) continue;
    tally.cause = causeOf(entry.events);
    namedAt = entry.tick;
    namedWorth = won;
  }
  tally.gathered += undrained();
  tally.banked = moment.state.score - tally.gathered;
  return tally;
}

}  // namespace heartline
