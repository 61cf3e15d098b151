#include "gauges.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "heartline/track/measures.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

/// Over a tenth of a second, so that a kink in the track does not make the needle jump.
double steadyForceOf(const Ride& ride, const Moment& moment) {
  double sum = 0;
  for (const int ticks : {-6, -3, 0, 3, 6}) {
    Moment nearby = moment;
    nearby.tick = std::clamp<double>(moment.tick + ticks, 0, ride.motion.lastTick());
    sum += feltForce(ride.track, cartAt(ride.motion, nearby), ride.course.physics.gravity).normal;
  }
  return sum / 5;
}

}  // namespace

void drawForceDial(const Canvas& canvas, const Vec2& centre, const Ride& ride,
                   const Moment& moment) {
  constexpr double radius = 48;
  constexpr double least = -1;
  constexpr double most = 5;
  const auto angleOf = [&](double g) { return 0.72 * (std::clamp(g, least, most) - 2); };
  const auto outwards = [&](double g) { return Vec2{std::sin(angleOf(g)), -std::cos(angleOf(g))}; };
  const double force = steadyForceOf(ride, moment);
  canvas.disc(centre, radius + 9, ink::night.faded(0.8));
  // Each zone is a thin line, which swells from 1 g as far as the needle.
  const auto zone = [&](double from, double to, Ink colour) {
    canvas.arc(centre, radius + 3.5, angleOf(from) + 0.03, angleOf(to) - 0.03, 4, colour);
    canvas.arc(centre, radius, angleOf(std::clamp(1.0, from, to)),
               angleOf(std::clamp(force, from, to)), 11, colour);
  };
  zone(least, rules2::crestForce, ink::teal);
  zone(rules2::crestForce, rules2::valleyForce, ink::gold);
  zone(rules2::valleyForce, most, ink::violet);
  canvas.disc(centre + radius * outwards(force), 10, ink::night);
  canvas.disc(centre + radius * outwards(force), 7, ink::white);

  const double speed = canvas.units.roadSpeed().factor * cartAt(ride.motion, moment).velocity;
  canvas.shout(centre - Vec2{0, 6}, std::to_string(std::lround(speed)), Type::Title, ink::white,
               ink::cream, speed < 999.5 ? 0.7 : 0.5);
  canvas.text(centre + Vec2{0, 20}, canvas.units.roadSpeed().name, Type::Small, ink::white,
              Align::Centre);
  Ink colour = force > rules2::valleyForce ? ink::violet : ink::gold;
  if (force < rules2::crestForce) colour = ink::teal;
  canvas.shout(centre + Vec2{0, 40}, fmt::format("{:.1f} g", roundedTo(force, 10)), Type::Figure,
               colour, colour, 0.6);
}

void drawMultiplier(const Canvas& canvas, const Vec2& centre, const RunState& state,
                    int chainLength) {
  const bool top = state.multiplier == rules::topMultiplier;
  const double share = 1.0 * (state.chain % chainLength) / chainLength;
  canvas.disc(centre, 27, ink::night);
  if (top) {
    canvas.disc(centre, 23.5, ink::gold);
  } else {
    canvas.arc(centre, 22, 2 * pi * share, 2 * pi, 1.5, ink::slate);
    canvas.arc(centre, 22, 0, 2 * pi * share, 4, ink::gold);
  }
  const Ink figure = state.multiplier > 1 ? ink::gold : ink::white;
  canvas.text(centre, fmt::format("×{}", state.multiplier), Type::Figure, top ? ink::night : figure,
              Align::Centre, 0.72);
}

void drawHeartIcon(const Canvas& canvas, const Vec2& centre, double radius, bool full) {
  canvas.heart(centre + Vec2{0, 1}, radius + 3.5, ink::night, true);
  canvas.heart(centre, radius, full ? ink::heart : Ink{0x48547c}, true);
  if (full) canvas.disc(centre + radius * Vec2{-0.5, -0.42}, 0.17 * radius, {0xffd0d6});
}

double heartPulseAt(const Moment& moment) {
  const RunState& state = moment.state;
  const bool beating = state.heartbeatLeft > 0;
  if (!beating && state.meter < rules2::fullMeter) return 0;
  const double seconds =
      beating ? secondsOf(rules2::heartbeatTicks - state.heartbeatLeft) : moment.clock;
  return std::exp(-5 * glm::fract(2 * seconds));
}

void drawPulseTrace(const Canvas& canvas, const Rect& rect, double share, Ink lit) {
  constexpr int beats = 3;
  std::vector<Vec2> trace{rect.at(0, 0.6)};
  for (int beat = 0; beat < beats; ++beat) {
    for (const Vec2& turn : {Vec2{0.24, 0.6}, {0.4, 0}, {0.6, 1}, {0.72, 0.6}, {1, 0.6}})
      trace.push_back(rect.at((beat + turn.x) / beats, turn.y));
  }
  const double front = rect.at(share, 0).x;
  canvas.stroke(trace, 9, ink::night);
  canvas.stroke(partBetween(trace, front, HUGE_VAL), 3, ink::mist);
  if (share <= 0) return;
  const std::vector<Vec2> filled = partBetween(trace, rect.corner.x, front);
  canvas.stroke(filled, 5, lit);
  canvas.disc(filled.back(), 4.5, ink::white);
}

}  // namespace heartline
