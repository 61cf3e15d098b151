#include "line.hpp"

#include <algorithm>
#include <array>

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
  constexpr int stride = 30;  // Ticks.
  constexpr int inARun = 5;
  std::vector<CourseObject> objects;
  const auto add = [&](ObjectKind kind, int tick, int lane) {
    const double at = distanceAt(ride, tick);
    if (!inPortal(ride, at) && objects.size() < maxObjects / 2)
      objects.push_back({kind, at, LaneSet::of(lane)});
  };
  const auto beside = [&](int lane) { return lane != 0 ? 0 : 2 * random.below(2) - 1; };
  int helps = 0;
  int free = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    free = std::max(free, line[i - 1].last);
    int lane = line[i - 1].lane;
    int run = 0;
    for (int tick = free; tick <= line[i].first; tick += stride) {
      const int left = (line[i].first - tick) / stride;
      if (++run > inARun && left > 2) {
        run = 0;
        lane = beside(lane);
        continue;
      }
      if (left < 2) lane += std::clamp(line[i].lane - lane, -1, 1);
      // A magnet in the first half of a ride and a shield in the second.
      const bool helping = helps < 2 && tick > line.back().first * (1 + 2 * helps) / 5;
      add(helping ? std::array{ObjectKind::Magnet, ObjectKind::Shield}.at(helps++)
                  : ObjectKind::Coin,
          tick, lane);
    }
  }
  return objects;
}

}  // namespace heartline
