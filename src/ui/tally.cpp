#include "heartline/ui/tally.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

constexpr int gatherTicks = 96;  ///< Points this close together are of one streak.
constexpr int longestStreak = 4 * ticksPerSecond;
constexpr double rollSeconds = 0.25;
constexpr int causeTicks = 60;  ///< For this long a cause gives way only to a richer one.

std::string_view causeOf(const Events& events) {
  const Points& points = events.points;
  if (points.lives > 0) return "Lives left";
  if (points.gems > 0) return "Gem";
  if (points.rings > 0) return events.ringSet ? "All rings" : "Ring";
  if (points.moments > 0) return "Well timed";
  if (points.stars > 0) return "Star";
  if (points.lateDodges > 0) return "Close call";
  if (events.shattered != 0) return "Smash";
  if (points.coins > 0) return "Coin";
  return points.dodges > 0 ? "Dodge" : "Hands up";
}

}  // namespace

Tally tallyOf(std::span<const Happening> log, const Moment& moment) {
  // Nothing before a lull still shows, so a long ride's log is not read from its start.
  std::size_t first = log.size();
  for (double later = moment.tick; first > 0 && later - log[first - 1].tick <= gatherTicks;)
    later = log[--first].tick;

  Tally tally{.rolling = moment.state.score};
  int began = longAgo;
  int latest = longAgo;
  int namedAt = longAgo;
  int namedWorth = 0;
  for (const Happening& entry : log.subspan(first)) {
    const int won = entry.events.points.total();
    if (won == 0) continue;
    if (entry.tick > std::min(latest + gatherTicks, began + longestStreak)) {
      tally.streak = 0;
      began = entry.tick;
    }
    latest = entry.tick;
    const std::int64_t rolled =
        std::llround(won * std::clamp(moment.secondsSince(entry.tick) / rollSeconds, 0.0, 1.0));
    tally.rolling -= won - rolled;
    tally.streak += rolled;
    if (won < namedWorth && entry.tick < namedAt + causeTicks) continue;
    tally.cause = causeOf(entry.events);
    namedAt = entry.tick;
    namedWorth = won;
  }
  if (moment.secondsSince(latest) > secondsOf(gatherTicks)) tally.streak = 0;
  return tally;
}

}  // namespace heartline
