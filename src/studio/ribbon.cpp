#include "heartline/studio/ribbon.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/proof/fairness.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

/// A very long track is drawn more coarsely, so that a drag stays quick.
int stepsAlong(const Ride& ride, double spacing) {
  return std::clamp(static_cast<int>(ride.curve.length() / spacing), 8, 4000);
}

void drawUps(const Pen& pen, const Track& track, int count, double length, const Paint& paint) {
  for (int i = 0; i <= count; ++i) {
    const Frame frame = frameAt(track, track.line.length * i / count);
    pen.rod({frame.position, paint}, {frame.offset(0, length), paint}, 0.35, 0, 3);
  }
}

}  // namespace

Scale scaleOf(Measure measure) {
  constexpr std::array<Scale, measureNames.size()> scales{{{-1, 1, ""},
                                                           {-5, 5, "°/m"},
                                                           {0, 35, "m/s"},
                                                           {-1, 5, "g"},
                                                           {-1.5, 1.5, "g"},
                                                           {0, longestWarning, "s"},
                                                           {0, 60, "m"},
                                                           {-120, 120, "°"},
                                                           {-150, 150, "°/s"}}};
  return scales.at(static_cast<std::size_t>(measure));
}

Unit unitOf(Measure measure, const Units& units) {
  if (measure == Measure::Height) return units.length();
  return measure == Measure::Speed ? units.speed() : Unit{1, scaleOf(measure).unit};
}

double measureAt(const Ride& ride, Measure measure, double distance) {
  if (measure == Measure::UpY) return frameAt(ride.track, distance).up.y;
  if (measure == Measure::RollRate) return rollRateAt(ride.track, distance);
  if (measure == Measure::Height) return frameAt(ride.track, distance).position.y;
  if (measure == Measure::Bank) return bankOf(frameAt(ride.track, distance));
  const double speed = speedAt(ride.motion, distance);
  if (measure == Measure::RollSpeed) return speed * rollRateAt(ride.track, distance);
  if (measure == Measure::Speed) return speed;
  const FeltForce felt = feltForce(ride.track, {distance, speed}, ride.course.physics.gravity);
  return measure == Measure::Normal ? felt.normal : felt.lateral;
}

std::vector<double> warningTimes(const Ride& ride) {
  Sight sight(ride);
  std::vector<double> times;
  for (int i = 0; i * warningSpacing < ride.motion.ticks.back().distance; ++i) {
    const double at = i * warningSpacing;
    times.push_back(
        footingProblem(ride, at) ? 0 : sight.warningOf({ObjectKind::Barrier, at}, {}).seconds);
  }
  return times;
}

Colour rampColour(double share) {
  constexpr std::array<std::uint32_t, 5> stops{0x6a35c8, 0x2f78e0, 0x1fc2b4, 0x9be04a, 0xfff3a0};
  const double place = std::clamp(share, 0.0, 0.9999) * (stops.size() - 1);
  const auto stop = static_cast<std::size_t>(place);
  return glm::mix(rgb(stops.at(stop)), rgb(stops.at(stop + 1)), glm::fract(place));
}

void drawRibbon(const Pen& pen, const Ride& ride, Measure measure,
                std::span<const double> warnings) {
  const Scale scale = scaleOf(measure);
  const auto colourAt = [&](double distance) {
    const auto warning = static_cast<std::size_t>(distance / warningSpacing);
    if (distance > ride.motion.ticks.back().distance ||
        (measure == Measure::Warning && warning >= warnings.size()))
      return rgb(0x6b7280);
    const double value =
        measure == Measure::Warning ? warnings[warning] : measureAt(ride, measure, distance);
    return rampColour((value - scale.low) / (scale.high - scale.low));
  };
  const int steps = stepsAlong(ride, 2);
  std::array<Corner, 3> last{};
  for (int i = 0; i <= steps; ++i) {
    const double distance = ride.curve.length() * i / steps;
    const Frame frame = frameAt(ride.track, distance);
    const double half = ride.width.blend(distance, size::narrowTrackWidth, size::trackWidth) / 2;
    const Colour colour = colourAt(distance);
    const std::array<Corner, 3> here{{{frame.offset(-half, 0), {colour, 0.9}},
                                      {frame.offset(half, 0), {colour, 0.9}},
                                      {frame.offset(0, -1.1), {0.25 * colour, 0.9}}}};
    for (std::size_t side = 0; i > 0 && side < 3; ++side)
      pen.blend({last.at(side), last.at((side + 1) % 3), here.at((side + 1) % 3), here.at(side)});
    last = here;
    if (i % 8 == 0)
      pen.rod({frame.position.x, 0, frame.position.z}, here[2].position, 0.16, 3,
              {rgb(0x55628a), 1});
  }
}

void drawComparison(const Pen& pen, const Ride& ride, FrameMode other) {
  FrameSettings settings = ride.course.frames;
  settings.mode = other;
  const Track track =
      buildTrack(ride.curve, settings,
                 {ride.course.ups, ride.course.rolls, &ride.motion, ride.course.physics.gravity});
  drawUps(pen, ride.track, stepsAlong(ride, 5), 5, {rgb(0x3dff6e), 1});
  drawUps(pen, track, stepsAlong(ride, 5), 8, {rgb(0xff5fd2), 1});
}

void drawGrid(const Pen& pen, const Ride& ride) {
  Vec2 low{HUGE_VAL};
  Vec2 high{-HUGE_VAL};
  const std::vector<CurvePoint>& points = ride.track.line.points;
  for (const CurvePoint& point : points) {
    low = glm::min(low, planOf(point.position));
    high = glm::max(high, planOf(point.position));
  }
  const double cell = glm::distance(low, high) < 2000 ? 20 : 500;
  const glm::ivec2 first = glm::floor(low / cell) - 6.0;
  const glm::ivec2 last = glm::ceil(high / cell) + 6.0;
  const auto tile = [&](int x, int z) {
    const auto at = [&](int dx, int dz) { return cell * Vec3{x + dx, 0, z + dz}; };
    pen.face({at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, {rgb(0x242f4d), 1});
  };
  for (int x = first.x; x < last.x; ++x) {
    for (int z = first.y + ((x + first.y) & 1); z < last.y; z += 2) tile(x, z);
  }
}

}  // namespace heartline
