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

std::vector<Vec2> partBetween(std::span<const Vec2> path, double left, double right) {
  const auto pointAt = [&](double x) {
    const auto next = std::find_if(path.begin() + 1, path.end() - 1,
                                   [&](const Vec2& corner) { return corner.x >= x; });
    const Vec2& last = *(next - 1);
    return glm::mix(last, *next, std::clamp((x - last.x) / (next->x - last.x), 0.0, 1.0));
  };
  std::vector<Vec2> part{pointAt(left)};
  const Vec2 end = pointAt(right);
  for (const Vec2& corner : path) {
    if (part.back().x + 0.05 < corner.x && corner.x < end.x - 0.05) part.push_back(corner);
  }
  if (end.x > part.back().x + 0.05) part.push_back(end);
  return part;
}

void drawProfile(const Canvas& canvas, const Rect& rect, const Ride& ride, double from, double to) {
  const int spans = static_cast<int>(rect.size.x / 3.5);
  const double length = ride.curve.length();
  std::vector<Vec2> path;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (int i = 0; i <= spans; ++i) {
    path.emplace_back(1.0 * i / spans, frameAt(ride.track, length * i / spans).position.y);
    low = std::min(low, path.back().y);
    high = std::max(high, path.back().y);
  }
  for (Vec2& at : path) at = rect.at(at.x, 0.8 * (1 - (at.y - low) / std::max(10.0, high - low)));
  // A software renderer pays for each span, so those that hardly bend are joined.
  std::vector<Vec2> line{path.front()};
  for (std::size_t i = 1; i + 1 < path.size(); ++i) {
    const double share = (path[i].x - line.back().x) / (path[i + 1].x - line.back().x);
    if (std::abs(std::lerp(line.back().y, path[i + 1].y, share) - path[i].y) > 0.25)
      line.push_back(path[i]);
  }
  line.push_back(path.back());
  const auto xOf = [&](double distance) { return rect.at(distance / length, 0).x; };
  const std::vector<Vec2> lit = partBetween(line, xOf(from), xOf(to));
  const double floor = rect.at(0, 1).y;
  const Ink unlit{0x2b3768, 0.7};
  canvas.area(partBetween(line, xOf(0), xOf(from)), floor, unlit, unlit.faded(0.2));
  canvas.area(partBetween(line, xOf(to), xOf(length)), floor, unlit, unlit.faded(0.2));
  canvas.area(lit, floor, ink::teal, ink::teal.faded(0.35));
  canvas.stroke(line, 7, ink::night);
  canvas.stroke(line, 3, ink::white);

  // Finer than the path, since a roll may be over within one of its spans.
  const std::vector<Vec3>& ups = ride.track.ups;
  int inverted = 0;
  for (int i = 0; i <= 4 * spans; ++i) {
    if (i < 4 * spans && ups.at(ups.size() * i / 4 / spans).y < 0) {
      ++inverted;
    } else if (inverted > 0) {
      const Vec2 ring = path.at((i - inverted / 2) / 4) - Vec2{0, 6};
      canvas.disc(ring, 5.5, ink::night);
      canvas.arc(ring, 3.4, 0, 2 * pi, 1.8, ink::gold);
      inverted = 0;
    }
  }
  canvas.disc(lit.back(), 7.5, ink::night);
  canvas.disc(lit.back(), 5, {0xff8030});
}

void drawEmblem(const Canvas& canvas, const Vec2& foot, double zoom, Ink rail, Ink heart) {
  // Cubic curves, end to end: the lift and the drop, a hill, the loop, and the way out.
  constexpr std::array<Vec2, 28> knots{
      {{0, 10},   {26, 10},   {40, 74},   {66, 74},  {92, 74},  {94, 10},   {126, 10},
       {150, 10}, {154, 42},  {176, 42},  {198, 42}, {204, 8},  {240, 8},   {272, 8},
       {290, 14}, {308, 26},  {334, 43},  {358, 62}, {351, 83}, {344, 104}, {314, 104},
       {308, 80}, {302, 104}, {272, 104}, {265, 83}, {258, 62}, {282, 43},  {308, 26}}};
  constexpr std::array<Vec2, 4> wayOut{{{308, 26}, {330, 12}, {360, 8}, {420, 10}}};
  constexpr std::size_t steps = 14;
  std::vector<Vec2> path{foot + zoom * Vec2{1, -1} * knots[0]};
  const auto addCurve = [&](std::span<const Vec2> k) {
    for (std::size_t i = 1; i <= steps; ++i) {
      const double t = static_cast<double>(i) / steps;
      const double s = 1 - t;
      path.push_back(foot +
                     zoom * Vec2{1, -1} *
                         (s * s * (s * k[0] + 3 * t * k[1]) + t * t * (3 * s * k[2] + t * k[3])));
    }
  };
  for (std::size_t i = 0; i + 3 < knots.size(); i += 3) addCurve(std::span(knots).subspan(i));
  addCurve(wayOut);
  const std::span<const Vec2> all = path;
  for (int x = 18; x < 226; x += 12) {
    const Vec2 top = partBetween(all.first(5 * steps), foot.x + zoom * x, HUGE_VAL).front();
    canvas.line(top, {top.x, foot.y}, 1.5 * zoom, rail.faded(0.35));
  }
  for (const std::size_t lobe : {5, 7}) {
    const std::span<const Vec2> outline = all.subspan(lobe * steps, 2 * steps + 1);
    std::vector<Vec2> half(outline.rbegin(), outline.rend());
    for (Vec2& corner : half) corner.x += lobe == 5 ? -0.5 : 0.5;  // No seam shows between them.
    canvas.polygon(half, heart, heart, {0, 1});
  }
  canvas.stroke(path, 4.5 * zoom, rail);
}

}  // namespace heartline
