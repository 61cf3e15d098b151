#include "heartline/player/profile.hpp"

#include <algorithm>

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
  if (chart.rules > 1) mix(chart.rules);
  return "ride-" + std::to_string(hash);
}

std::optional<Best> bestOf(const Profile& profile, const std::string& key) {
  const auto found = profile.bests.find(key);
  return found == profile.bests.end() ? std::nullopt : std::optional(found->second);
}

bool submit(Profile& profile, const std::string& key, const Best& run) {
  Best& best = profile.bests[key];
  const bool better =
      run.score > best.score || (run.score == best.score && best.assisted && !run.assisted);
  const int medals = std::max(best.medals, run.medals);
  if (better) best = run;
  best.medals = medals;
  return better;
}

int medalCount(const Profile& profile) {
  int count = 0;
  for (const auto& [key, best] : profile.bests) count += best.medals;
  return count;
}

}  // namespace heartline
