#include "heartline/player/profile.hpp"

#include <algorithm>
#include <utility>

#include "heartline/course/random.hpp"

namespace heartline {

std::string keyOf(const Chart& chart) {
  std::uint64_t hash = chart.lastTick;
  const auto mix = [&](std::uint64_t value) { hash = Random(hash ^ value).next(); };
  for (const ChartObject& object : chart.objects) {
    for (const int part : {traitsOf(object.kind).id, static_cast<int>(object.lanes.bits),
                           object.enter, object.leave})
      mix(part);
  }
  for (const Thrill& thrill : chart.thrills) {
    mix(thrill.first);
    mix(thrill.last);
  }
  if (hasJump(chart.rules)) {
    mix(chart.rules);
    for (const ChartObject& object : chart.objects) mix(static_cast<int>(object.height));
    for (const int hang : chart.hang) mix(hang);
    for (const Mark& mark : chart.marks) {
      mix(mark.tick);
      mix(mark.last);
    }
  }
  return "ride-" + std::to_string(hash);
}

std::optional<Best> bestOf(const Profile& profile, const std::string& key) {
  const auto found = profile.bests.find(key);
  return found == profile.bests.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Best> bestOf(const Profile& profile, const std::string& key, bool assisted) {
  const std::optional<Best> best = bestOf(profile, key);
  if (!best || best->assisted == assisted) return best;
  const auto slowed = profile.slowed.find(key);
  if (slowed == profile.slowed.end()) return std::nullopt;
  return Best{slowed->second, best->medals, true};
}

bool submit(Profile& profile, const std::string& key, const Best& run) {
  bool better = run.score > bestOf(profile, key, run.assisted).value_or(Best{}).score;
  Best& best = profile.bests.try_emplace(key, run).first->second;
  const int medals = std::max(best.medals, run.medals);
  if (run.assisted && !best.assisted) {
    if (better) profile.slowed[key] = run.score;
  } else if (best.assisted && !run.assisted) {
    profile.slowed[key] = std::exchange(best, run).score;
    better = true;
  } else if (better) {
    best = run;
  }
  best.medals = medals;
  return better;
}

void merge(Profile& profile, const Profile& other) {
  for (const auto& [key, best] : other.bests) submit(profile, key, best);
  for (const auto& [key, score] : other.slowed) submit(profile, key, {score, 0, true});
}

int medalsUnder(const Profile& profile, const std::string& key) {
  return std::max(bestOf(profile, key).value_or(Best{}).medals,
                  bestOf(profile, noFailKeyOf(key)).value_or(Best{}).medals);
}

int medalCount(const Profile& profile) {
  const std::string prefix = tourKeyOf("");
  const std::string suffix = noFailKeyOf("");
  std::map<std::string_view, int> byRide;
  for (const auto& [key, best] : profile.bests) {
    if (best.medals == 0 || isDailyKey(key)) continue;
    std::string_view id = key;
    if (id.starts_with(prefix)) id.remove_prefix(prefix.size());
    if (id.ends_with(suffix)) id.remove_suffix(suffix.size());
    byRide[id] = std::max(byRide[id], best.medals);
  }
  int count = 0;
  for (const auto& [id, medals] : byRide) count += medals;
  return count;
}

}  // namespace heartline
