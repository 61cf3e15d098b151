// Finds rolls by laying the bends that one would make over those of the track.
#include <algorithm>
#include <vector>

#include <glm/exponential.hpp>

#include "heartline/track/portable.hpp"
#include "station.hpp"

namespace heartline {
namespace {

/// Of the bends with the pattern's, sideways and upwards. Twisted hills reach 0.93 and 0.84.
constexpr Vec2 leastLikeness{0.955, 0.85};
constexpr double narrowestHelix = 0.65;  // Metres of radius.
constexpr double widestHelix = 8;

double turnAt(double share) {
  return 2 * pi * glm::smoothstep(0.0, 1.0, share);
}

/// Less their mean and their trend, so that the track's own turn and hill count for little, and
/// faded towards the ends, where the next element begins.
void level(std::vector<Vec2>& bends) {
  const double half = static_cast<double>(bends.size() - 1) / 2;
  const auto offset = [&](std::size_t i) { return static_cast<double>(i) / half - 1; };
  const auto weight = [&](std::size_t i) { return 1 - 0.95 * offset(i) * offset(i); };
  Vec2 mean{0};
  Vec2 trend{0};
  Vec2 weights{0};
  for (std::size_t i = 0; i < bends.size(); ++i) {
    mean += weight(i) * bends[i];
    trend += weight(i) * offset(i) * bends[i];
    weights += weight(i) * Vec2{1, offset(i) * offset(i)};
  }
  for (std::size_t i = 0; i < bends.size(); ++i)
    bends[i] = std::sqrt(weight(i)) * (bends[i] - mean / weights.x - offset(i) * trend / weights.y);
}

/// Sideways and upwards, for a roll to the right round a heart 1 m above the rails.
std::vector<Vec2> patternOf(int length) {
  const auto upAt = [&](int metre) {
    const double turn = turnAt(1.0 * metre / length);
    return Vec2{portable::sin(turn), portable::cos(turn)};
  };
  std::vector<Vec2> bends(length + 1);
  for (int i = 0; i <= length; ++i) bends[i] = 2.0 * upAt(i) - upAt(i - 1) - upAt(i + 1);
  level(bends);
  return bends;
}

struct Helix {
  double likeness;
  std::size_t first;
  int length;
  double way;
};

/// `bends` are sideways and upwards. `window` is room to work in.
std::optional<Helix> helixAt(std::span<const Vec2> bends, std::size_t first,
                             std::span<const Vec2> pattern, std::vector<Vec2>& window) {
  const std::span<const Vec2> here = bends.subspan(first, pattern.size());
  if (here[here.size() / 2].y > -0.01) return std::nullopt;
  window.assign(here.begin(), here.end());
  level(window);
  Vec2 both{0};
  Vec2 own{1e-12};
  Vec2 patterns{0};
  for (std::size_t i = 0; i < window.size(); ++i) {
    both += window[i] * pattern[i];
    own += window[i] * window[i];
    patterns += pattern[i] * pattern[i];
  }
  const Vec2 likeness = Vec2{std::abs(both.x), both.y} / glm::sqrt(own * patterns);
  const Vec2 radius = glm::abs(both) / patterns;
  // A hill under the roll adds to what is seen upwards.
  if (likeness.x < leastLikeness.x || likeness.y < leastLikeness.y || radius.x < narrowestHelix ||
      radius.x > widestHelix || radius.y < 0.5 * radius.x || radius.y > 3 * radius.x)
    return std::nullopt;
  return Helix{likeness.x, first, static_cast<int>(pattern.size()) - 1, both.x > 0 ? 1.0 : -1.0};
}

std::vector<Helix> helicesIn(std::span<const Station> stations) {
  std::vector<Vec2> bends;
  bends.reserve(stations.size());
  for (const Station& station : stations) {
    const Vec2 sky = station.sky / std::max(1e-6, glm::length(station.sky));
    bends.emplace_back(glm::dot(station.bend, rightOf(sky)), glm::dot(station.bend, sky));
  }
  std::vector<Helix> found;
  std::vector<Vec2> window;
  for (const int length : {28, 32, 37, 42, 48, 55, 63}) {
    const std::vector<Vec2> pattern = patternOf(length);
    for (std::size_t first = 0; first + length < stations.size(); ++first) {
      const std::optional<Helix> helix = helixAt(bends, first, pattern, window);
      const std::span<const Station> along = stations.subspan(first, length);
      const auto steep = [](const Station& station) { return std::abs(station.climb) > 0.83; };
      if (helix && std::none_of(along.begin(), along.end(), steep)) found.push_back(*helix);
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](auto& a, auto& b) { return a.likeness > b.likeness; });
  return found;
}

}  // namespace

void pardonRolls(std::span<Station> stations) {
  std::vector<bool> taken(stations.size());
  for (const Helix& helix : helicesIn(stations)) {
    if (taken[helix.first + helix.length / 2]) continue;
    for (int metre = 0; metre <= helix.length; ++metre) {
      if (taken[helix.first + metre]) continue;
      taken[helix.first + metre] = true;
      Station& station = stations[helix.first + metre];
      const double turn = helix.way * turnAt(1.0 * metre / helix.length);
      station.sky = portable::cos(turn) * station.sky + portable::sin(turn) * rightOf(station.sky);
      // A slow rider does hang sideways in a roll.
      station.lateralWeight /= 4;
      station.firmness = 4;
    }
  }
}

}  // namespace heartline
