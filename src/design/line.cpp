#include "line.hpp"

#include <algorithm>
#include <array>

#include "rhythm.hpp"

namespace heartline {

bool inPortal(const Ride& ride, double at) {
  const std::vector<Section>& sections = ride.course.sections;
  return std::any_of(sections.begin(), sections.end(), [&](const Section& s) {
    return s.kind == SectionKind::Tunnel && (s.from == 0 || s.to >= ride.curve.length()) &&
           at >= s.from && at <= s.to;
  });
}

double distanceAt(const Ride& ride, int tick) {
  return roundedTo(ride.motion.ticks[std::clamp(tick, 0, ride.motion.lastTick())].distance, 10);
}

std::vector<CourseObject> coinsAlong(const Ride& ride, const std::vector<Waypoint>& line,
                                     Random& random) {
  constexpr int inARun = 5;
  std::vector<CourseObject> objects;
  const auto add = [&](ObjectKind kind, int tick, int lane) {
    const double at = distanceAt(ride, tick);
    if (!inPortal(ride, at) && objects.size() < maxObjects / 2)
      objects.push_back({kind, at, LaneSet::of(lane)});
  };
  const auto beside = [&](int lane) { return lane != 0 ? 0 : 2 * random.below(2) - 1; };
  const Rhythm rhythm(ride.course);
  const int allHelps = std::max(2, line.back().first / (30 * ticksPerSecond));
  int helps = 0;
  int free = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    free = std::max(free, line[i - 1].last);
    int lane = line[i - 1].lane;
    int run = 0;
    for (int tick = rhythm.from(free); tick <= line[i].first; tick = rhythm.nextCoin(tick)) {
      const int left = (line[i].first - tick) / (rhythm.nextCoin(tick) - tick);
      if (++run > inARun && left > 2) {
        run = 0;
        lane = beside(lane);
        continue;
      }
      if (left < 2) lane += std::clamp(line[i].lane - lane, -1, 1);
      // Magnets and shields by turns, evenly spread.
      const bool helping =
          helps < allHelps && tick > line.back().first / (2 * allHelps + 1) * (1 + 2 * helps);
      add(helping ? std::array{ObjectKind::Magnet, ObjectKind::Shield}.at(helps++ % 2)
                  : ObjectKind::Coin,
          tick, lane);
    }
  }
  return objects;
}

}  // namespace heartline
