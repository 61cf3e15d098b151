// Shapes the land that is drawn. `check` looks over a plainer one, and this stays under all that it
// proves to be in view.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <unordered_map>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/sim/session.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

/// The lowest point in each cell of land that has to stay in the open.
class Ceiling {
 public:
  void keepOpen(const Vec3& point) {
    constexpr double slack = 1.6;  // Over half of the step between two points.
    for (int corner = 0; corner < 4; ++corner) {
      const Vec2 place = planOf(point) + slack * (2.0 * Vec2{corner % 2, corner / 2} - 1.0);
      const auto entry = cells_.try_emplace(keyOf(glm::floor(place / Terrain::cellSize)), point.y);
      entry.first->second = std::min(entry.first->second, point.y);
    }
    lowest_ = std::min(lowest_, point.y);
  }
  double lowest() const { return lowest_; }

  /// The corners of those cells stay under it, and the next ones make a bank no steeper than that.
  double over(const Vec2& corner, double steepness) const {
    constexpr int rings = 3;
    const glm::ivec2 home = glm::round(corner / Terrain::cellSize);
    double ceiling = HUGE_VAL;
    for (int i = 0; i < 4 * rings * rings; ++i) {
      const glm::ivec2 step = glm::ivec2{i % (2 * rings), i / (2 * rings)} - rings;
      const auto cell = cells_.find(keyOf(home + step));
      if (cell == cells_.end()) continue;
      const double cells = glm::length(glm::abs(Vec2(step) + 0.5) - 0.5);
      ceiling = std::min(ceiling, cell->second + steepness * Terrain::cellSize * cells);
    }
    return ceiling;
  }

 private:
  static std::int64_t keyOf(const glm::ivec2& cell) { return cell.x * 0x1'0000'0000LL + cell.y; }

  std::unordered_map<std::int64_t, double> cells_;
  double lowest_ = HUGE_VAL;
};

Ceiling ceilingOf(const Ride& ride, const SightCorridor& corridor) {
  constexpr double margin = 0.5;
  Ceiling ceiling;
  for (int at = -16; at < ride.curve.length() + runOut + 2; at += 2) {
    const Frame frame = frameAt(ride.track, at);
    for (const double x : {-size::envelopeWidth / 2, 0.0, size::envelopeWidth / 2}) {
      for (const double y : {size::envelopeBottom, size::cameraAbove + 1.2})
        ceiling.keepOpen(frame.offset(x, y) - margin * worldUp);
    }
  }
  for (const auto& [from, to] : corridor.lines()) {
    for (int i = 0; i <= 4; ++i) ceiling.keepOpen(glm::mix(from, to, i / 4.0) - worldUp);
  }
  return ceiling;
}

/// The land is drawn to this height, wholly at the middle and not at all at the radius.
struct Swell {
  Vec3 middle;
  double radius;
};

/// Lakes under the lowest dips, slopes for the avalanches, and hills under the places.
std::vector<Swell> swellsOf(const Ride& ride, const std::vector<Place>& places, double water) {
  std::vector<Swell> swells;
  const auto pointAt = [&](double distance) { return frameAt(ride.track, distance).position; };
  for (const double dip : dipsOf(ride)) {
    // A bay runs off to either side.
    for (const Vec3& pool :
         {Vec3{0, -12, 52}, Vec3{0, 22, 52}, Vec3{42, -25, 46}, Vec3{-46, 38, 56}}) {
      const Vec3 point = frameAt(ride.track, dip).offset(pool.x, 0, pool.y);
      swells.push_back({{point.x, water - 3, point.z}, pool.z});
    }
  }
  for (const auto& [kind, at] : ride.course.setPieces) {
    for (int on = 0; kind == SetPieceKind::Avalanche && on < lengthOf(kind); on += 40) {
      const Frame frame = frameAt(ride.track, at + on);
      swells.push_back({frame.position + 85.0 * levelRightOf(frame) + 52.0 * worldUp, 78});
    }
  }
  for (const Place& place : places) {
    const double from = std::max(place.from, 0.0);
    const double to = std::min(place.to, ride.curve.length());
    if (place.kind == SetPieceKind::Arch || place.kind == SetPieceKind::LightTunnel) continue;
    const double above = place.kind == SetPieceKind::BigWheel ? -bigWheelRadius - 3 : -1.5;
    for (int i = 0; from + 30 * i < to; ++i) {
      Vec3 middle = pointAt(std::min(from + 30 * i + 15, (from + 30 * i + to) / 2));
      middle.y = std::max(water + 0.8, middle.y + (isRock(place.kind) ? 10 : above));
      swells.push_back({middle, 52});
    }
  }
  const Vec3 start = pointAt(0);
  swells.push_back({{start.x, std::max(water + 0.8, start.y - 2), start.z}, 60});
  return swells;
}

struct Relief {
  Skyline skyline;
  Ceiling ceiling;
  double water;
  std::vector<Swell> swells;
  std::vector<CurvePoint> track;
  PlanGrid swellGrid = gridOver(swells, [](const Swell& swell) { return swell.middle; });
  PlanGrid trackGrid = gridOver(track, [](const CurvePoint& point) { return point.position; });

  /// Metres by which the country rises round the ride.
  double hillsAt(const Vec2& place) const {
    const double broad = glm::smoothstep(-0.45, 0.6, noise(place, 170, 1));
    const double ridges = 1 - std::abs(noise(place, 80, 2));
    switch (skyline) {
      case Skyline::Hills: return broad * (13 + 8 * noise(place, 70, 2)) - 1;
      case Skyline::Peaks: return broad * 40 * ridges * ridges + 2 * noise(place, 20, 5);
      case Skyline::City: return 0;
      case Skyline::Buttes: break;
    }
    const double beds = 2.6 * broad * (0.4 + 0.6 * ridges);  // Benches, with cliffs between.
    return 13 * (std::floor(beds) + glm::smoothstep(0.8, 1.0, glm::fract(beds))) + beds;
  }

  double heightAt(const Vec2& place) const {
    double nearest = Terrain::reach;
    double weights = 1e-9;
    double heights = 0;
    trackGrid.forEachNear(place, Terrain::reach, [&](std::size_t i) {
      const double distance = glm::distance(planOf(track[i].position), place);
      const double closeness = std::max(0.0, Terrain::reach - distance) / (distance + 14);
      const double weight = closeness * closeness * closeness * closeness;
      nearest = std::min(nearest, distance);
      weights += weight;
      heights += weight * std::max(0.0, track[i].position.y - water - 3);
    });
    // Near the ride the land echoes its height, but leaves the crests high in the air.
    const double echo = std::min(heights / weights, 14 + 13 * noise(place, 130, 3)) * 0.8;
    double height = water + 1.5 + 0.7 * noise(place, 27, 4) +
                    echo * (1 - glm::smoothstep(15.0, 110.0, nearest)) +
                    hillsAt(place) * glm::smoothstep(8.0, 50.0, nearest);
    // A fair is built on level islands in a lagoon.
    if (skyline == Skyline::City)
      height = water + std::clamp(14 * noise(place, 64, 7) + 0.8 - nearest / 45, -3.0, 1.5);
    swellGrid.forEachNear(place, 85, [&](std::size_t i) {
      const auto& [middle, radius] = swells[i];
      const double out = glm::distance(planOf(middle), place) / radius +
                         (middle.y < water ? 0.34 : 0.12) * noise(place, 26, 6);
      height = std::lerp(middle.y, height, glm::smoothstep(0.3, 1.0, out));
    });
    constexpr std::array steepest{0.62, 1.25, 0.72, 0.5};  // Only the canyon has walls.
    return std::min(height, ceiling.over(place, steepest.at(static_cast<std::size_t>(skyline))));
  }
};

}  // namespace

Terrain landFor(const Ride& ride, const Theme& theme, const SightCorridor& corridor,
                const std::vector<Place>& places) {
  Ceiling ceiling = ceilingOf(ride, corridor);
  const double water = ceiling.lowest() - 0.6;
  // On a bank, a cave's floor is lower than the ride at one side, and sunlit land would show
  // through.
  for (const Place& place : places) {
    if (!isRock(place.kind) || !hasRoof(place.kind)) continue;
    for (int on = 6; place.from + on < place.to - 6; on += 2) {
      for (const double x : {-5.0, 0.0, 5.0})
        ceiling.keepOpen(frameAt(ride.track, place.from + on).offset(x, -1.6) - 0.5 * worldUp);
    }
  }
  const auto relief = std::make_shared<const Relief>(
      Relief{theme.skyline, std::move(ceiling), water, swellsOf(ride, places, water),
             sampleCurve(ride.curve, sampleCountFor(ride.curve, 8)).points});
  return {ride.curve, water, [relief](const Vec2& place) { return relief->heightAt(place); }};
}

}  // namespace heartline
