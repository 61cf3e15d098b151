#include "homeward.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "heartline/proof/rideable.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

Vec2 wayOf(double heading) {
  return {portable::cos(heading), portable::sin(heading)};
}

/// A turn on the map whose curvature eases in, holds, and eases out.
struct Bend {
  double angle;  ///< To the right.
  double radius;
  double longestEase;

  double ease() const {
    return std::min(longestEase, std::sqrt(std::abs(angle) * radius * longestEase) + 1);
  }
  double length() const { return std::max(std::abs(angle) * radius, ease()) + ease(); }
  double curvatureAt(double at) const {
    return angle / (length() - ease()) * glm::smoothstep(0.0, ease(), std::min(at, length() - at));
  }
  double headingAt(double at) const {
    const double near = std::clamp(std::min(at, length() - at), 0.0, length());
    const double t = std::min(near / ease(), 1.0);
    const double share =
        (ease() * t * t * t * (1 - t / 2) + std::max(0.0, near - ease())) / (length() - ease());
    return angle * (2 * at < length() ? share : 1 - share);
  }
  /// It is symmetric, so its chord points halfway round.
  double chord() const {
    constexpr int steps = 6;
    double sum = 0;
    for (int i = 0; i <= steps; ++i) {
      const int weight = i % steps == 0 ? 1 : 2 + 2 * (i % 2);  // Simpson's rule.
      sum += weight * portable::cos(headingAt(length() * i / (2 * steps)) - angle / 2);
    }
    return sum * length() / (3 * steps);
  }
};

struct Approach {
  Bend first;
  double straight;
  Bend second;

  double length() const { return first.length() + straight + second.length(); }
};

/// The shortest first.
std::vector<Approach> routesBetween(const Vec2& gap, double heading, double turn,
                                    const Bend& like) {
  constexpr double widest = 1.75 * pi;
  constexpr double scan = pi / 9;
  std::vector<Approach> routes;
  for (const double total : {turn - 2 * pi, turn, turn + 2 * pi}) {
    const auto bend = [&](double angle) { return Bend{angle, like.radius, like.longestEase}; };
    // What the straight must cover, ahead and to the right, after a first turn of that angle.
    const auto leftAfter = [&](double first) {
      const Vec2 way = wayOf(heading + first);
      const Vec2 left = gap - bend(first).chord() * wayOf(heading + first / 2) -
                        bend(total - first).chord() * wayOf(heading + (first + total) / 2);
      return Vec2{glm::dot(left, way), glm::dot(left, Vec2{-way.y, way.x})};
    };
    const double least = std::max(-widest, total - widest);
    double before = leftAfter(least).y;
    for (int i = 1; least + i * scan <= std::min(widest, total + widest); ++i) {
      Vec2 bracket{least + (i - 1) * scan, least + i * scan};
      const double here = leftAfter(bracket.y).y;
      if ((std::exchange(before, here) > 0) == (here > 0)) continue;
      for (int halving = 0; halving < 14; ++halving) {
        const double middle = (bracket.x + bracket.y) / 2;
        ((leftAfter(middle).y > 0) == (here > 0) ? bracket.y : bracket.x) = middle;
      }
      if (const double ahead = leftAfter(bracket.x).x; ahead >= 0)
        routes.push_back({bend(bracket.x), ahead, bend(total - bracket.x)});
    }
  }
  std::stable_sort(routes.begin(), routes.end(),
                   [](auto& a, auto& b) { return a.length() < b.length(); });
  return routes;
}

}  // namespace

Course soundestOf(std::span<const Course> offers, double from) {
  const Course* best = nullptr;
  std::size_t fewest = SIZE_MAX;
  for (const Course& course : offers) {
    const Ride ride = bake(course);
    Findings warnings = forceWarnings(ride);
    std::erase_if(warnings, [&](const Finding& found) { return found.at < from; });
    const std::size_t count = warnings.size() + 2 * rideabilityProblems(ride).size();
    if (count < fewest) best = &course;
    fewest = std::min(fewest, count);
    if (fewest == 0) break;
  }
  if (best == nullptr) throw Refusal(say(Say::NoWayHome));
  return *best;
}

Stretch wayHome(const WayHome& home, const Joint& from, const Joint& to, double speed,
                double spacing) {
  Stretch stretch{{}, {}, 0, to};
  const double rise = to.position.y - from.position.y;
  std::vector<Approach> routes =
      routesBetween(planOf(to.position - from.position) - homeRun * wayOf(to.heading), from.heading,
                    std::remainder(to.heading - from.heading, 2 * pi), {0, home.radius, 30});
  std::erase_if(routes, [&](const Approach& route) { return route.length() < 3 * std::abs(rise); });
  if (routes.empty()) throw Refusal(say(Say::NoWayHome));
  const Approach route = routes[std::min<std::size_t>(home.way, routes.size()) - 1];

  const double second = route.first.length() + route.straight;
  const auto wayAt = [&](double at) {
    return wayOf(from.heading + route.first.headingAt(at) + route.second.headingAt(at - second));
  };
  stretch.length = route.length() + homeRun;
  const int steps = static_cast<int>(std::lround(stretch.length / spacing));
  const double step = stretch.length / steps;
  const Physics physics;
  Vec2 place = planOf(from.position);
  for (int i = 1; i <= steps; ++i) {
    const double at = i * step;
    const double u = std::min(1.0, at / route.length());
    const double above =
        rise * glm::smoothstep(0.0, 1.0, u) + home.height * 16 * (u * u) * ((1 - u) * (1 - u));
    place += step * wayAt(at - step / 2);
    stretch.points.emplace_back(place.x, from.position.y + above, place.y);
    // Steeper than 63 degrees, it would roll too fast.
    const double squared = std::max(150.0, coastOver(physics, at, above).after(speed * speed));
    const double lean = squared / physics.gravity *
                        (route.first.curvatureAt(at) + route.second.curvatureAt(at - second));
    const Vec2 way = wayAt(at);
    stretch.ups.push_back(worldUp + lean / std::sqrt(1 + lean * lean / 6) * Vec3{-way.y, 0, way.x});
  }
  // What the sums have missed is spread along it.
  const Vec3 missed = to.position - stretch.points.back();
  for (int i = 1; i <= steps; ++i)
    stretch.points[i - 1] += glm::smoothstep(0.0, 1.0, 1.0 * i / steps) * missed;
  return stretch;
}

}  // namespace heartline
