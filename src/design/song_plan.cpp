#include "song_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heartline {
namespace {

constexpr double burstsApart = 15;  // Seconds: a drop, a feature or two, and a climb.
constexpr double longestLoudRun = 40;

double meanOver(const std::vector<double>& steps, double from, double to) {
  const auto indexOf = [&](double seconds) { return std::lround(seconds / SongOutline::step); };
  const auto first = std::clamp<std::ptrdiff_t>(indexOf(from), 0, std::ssize(steps) - 1);
  const auto last = std::clamp<std::ptrdiff_t>(indexOf(to), first + 1, std::ssize(steps));
  return std::accumulate(steps.begin() + first, steps.begin() + last, 0.0) /
         static_cast<double>(last - first);
}

/// Not held within 0 and 1, so that a burst from loud to louder still shows.
std::vector<double> scaledLoudness(const SongOutline& song) {
  std::vector<double> bySecond;
  bySecond.reserve(static_cast<std::size_t>(song.seconds));
  for (int second = 0; second < song.seconds - 1; ++second)
    bySecond.push_back(meanOver(song.loudness, second, second + 2));
  std::sort(bySecond.begin(), bySecond.end());
  const double loud = bySecond[bySecond.size() * 9 / 10];
  const double range = std::clamp(loud - bySecond[bySecond.size() / 10], 0.35 * loud, 0.6 * loud);
  std::vector<double> scaled;
  for (const double now : song.loudness) scaled.push_back(1 - (loud - now) / (range + 1e-12));
  return scaled;
}

struct Candidate {
  double at;
  double rise;
  double after;

  double weight() const { return rise + 1.5 * after; }
};

/// The beats on which the music grows more than on any near them, and that leave time to climb to
/// and to ride on from. The weightiest comes first.
std::vector<Candidate> candidatesOf(const SongOutline& song, const std::vector<double>& level) {
  std::vector<Candidate> candidates;
  for (const double at : song.beats) {
    if (at < 8 || at > song.seconds - 7) continue;
    const auto riseOver = [&](double reach) {
      return meanOver(level, at, at + reach) - meanOver(level, at - reach, at);
    };
    // The short view tells one beat from the next.
    candidates.push_back({at, 0.7 * riseOver(4) + 0.3 * riseOver(1), meanOver(level, at, at + 6)});
  }
  std::erase_if(candidates, [all = candidates](const Candidate& one) {
    return std::any_of(all.begin(), all.end(), [&](const Candidate& other) {
      return std::abs(other.at - one.at) < 3 && other.rise > one.rise;
    });
  });
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](auto& a, auto& b) { return a.weight() > b.weight(); });
  return candidates;
}

}  // namespace

double SongPlan::meanBetween(double from, double to) const {
  return std::clamp(meanOver(intensity, from, to), 0.0, 1.0);
}

double SongPlan::quietUntil(double from) const {
  while (from < seconds && meanBetween(from, from + 3) < quiet) from += 0.5;
  return std::min(from, seconds);
}

SongPlan planOf(const SongOutline& song) {
  SongPlan plan{song.seconds, scaledLoudness(song)};
  const std::vector<Candidate> candidates = candidatesOf(song, plan.intensity);
  std::vector<Burst>& bursts = plan.bursts;
  const auto offer = [&](const Candidate& candidate, double longestAllowed) {
    const auto next = std::partition_point(bursts.begin(), bursts.end(),
                                           [&](auto& burst) { return burst.at < candidate.at; });
    const double before = next == bursts.begin() ? -burstsApart : (next - 1)->at;
    const double after = next == bursts.end() ? song.seconds + burstsApart : next->at;
    if (std::min(candidate.at - before, after - candidate.at) < burstsApart ||
        after - before < longestAllowed)
      return;
    bursts.insert(next,
                  {candidate.at, std::clamp(candidate.weight() / 2, 0.0, 1.0), bursts.empty()});
  };
  for (const Candidate& candidate : candidates) {
    if (candidate.rise > 0.17 && candidate.after > SongPlan::quiet) offer(candidate, 0);
  }
  // A wall of sound still needs a drop now and then.
  for (const Candidate& candidate : candidates) {
    if (bursts.empty()) offer(candidate, 0);
    if (candidate.rise > 0 && candidate.after > SongPlan::quiet) offer(candidate, longestLoudRun);
  }
  return plan;
}

}  // namespace heartline
