#include "pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace heartline {

void drawLayout(const Canvas& canvas, const Rect& rect, const Ride& ride, double angle) {
  constexpr int spans = 320;
  constexpr double tilt = 0.42;    // How much of the map's depth shows.
  constexpr double stretch = 1.3;  // Of heights.
  std::array<Vec3, spans + 1> points{};
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
  for (int i = 0; i <= spans; ++i) {
    points.at(i) = ride.curve.at(ride.curve.length() * i / spans).position;
    low = glm::min(low, points.at(i));
    high = glm::max(high, points.at(i));
  }
  const Vec3 foot{(low.x + high.x) / 2, low.y - 2, (low.z + high.z) / 2};
  double radius = 1;
  double above = 0;  // The most that any point rises in the picture, at any angle.
  for (const Vec3& point : points) {
    const double out = glm::distance(planOf(point), planOf(foot));
    radius = std::max(radius, out);
    above = std::max(above, tilt * out + stretch * (point.y - foot.y));
  }
  const double below = tilt * radius;
  const double scale = std::min(rect.size.x / (2 * radius), rect.size.y / (above + below));
  const auto seen = [&](const Vec3& point, double lift) {
    const Vec3 p = point - foot;
    const double depth = p.x * std::sin(angle) + p.z * std::cos(angle);
    return rect.centre() + scale * Vec2{p.x * std::cos(angle) - p.z * std::sin(angle),
                                        tilt * depth + (above - below) / 2 - lift * stretch * p.y};
  };
  for (int i = 0; i < spans; ++i) {
    canvas.line(seen(points.at(i), 0), seen(points.at(i + 1), 0), 3, Ink{0x000000, 0.35});
    if (i % 4 == 0)
      canvas.line(seen(points.at(i), 0), seen(points.at(i), 1), 1, ink::mist.faded(0.35));
  }
  for (int i = 0; i < spans; ++i) {
    const bool inverted = frameAt(ride.track, ride.curve.length() * i / spans).up.y < 0;
    canvas.line(seen(points.at(i), 1), seen(points.at(i + 1), 1), 3.2,
                inverted ? ink::gold : ink::teal);
  }
  canvas.heart(seen(points[0], 1), 8, ink::heart, true);
}

void drawProfile(const Canvas& canvas, const Rect& rect, const Ride& ride, double from, double to) {
  constexpr int bars = 48;
  const auto distanceOf = [&](int bar) { return (bar + 0.5) / bars * ride.curve.length(); };
  std::array<double, bars> heights{};
  for (int i = 0; i < bars; ++i) heights.at(i) = ride.curve.at(distanceOf(i)).position.y;
  const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
  for (int i = 0; i < bars; ++i) {
    const double share = std::lerp(0.17, 1, (heights.at(i) - *low) / std::max(10.0, *high - *low));
    const bool lit = from <= distanceOf(i) && distanceOf(i) <= to;
    canvas.panel(rect.at((i + 0.5) / bars, 1 - share / 2), rect.size * Vec2{0.67 / bars, share},
                 lit ? ink::teal : ink::white.faded(0.3), 0);
  }
}

}  // namespace heartline
