// What stands on the horizon. Heights are in degrees above it, and so are distances across it.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "prop_models.hpp"
#include "sky.hpp"

namespace heartline {
namespace {

/// A ring of land round the horizon.
struct Range {
  double foot;
  double tallest;
  double haze;  ///< 0 for clear air.
  std::uint64_t salt;
};

/// A corner of a range: degrees round, degrees up, and degrees out from the crest towards the eye.
using Knoll = Vec3;

Vec2 onRing(double bearing, double out) {
  return (57 - out) * aroundCircle(bearing / 360);
}

/// A point of the skyline, which fades into the fog at its foot.
Corner hazed(const Theme& theme, const Vec2& seenAt, const Colour& colour, double foot) {
  const Vec3 way = towards(seenAt.x / 360, seenAt.y);
  const Colour haze = hazeTowards(theme, way);
  const double mist = 0.4 * (1 - glm::smoothstep(foot, foot + 7, seenAt.y));
  return {
      skylineRadius * way,
      {glm::mix(haze, glm::mix(colour, haze, mist), glm::smoothstep(skylineFoot, 1.2, seenAt.y)),
       1}};
}

/// Summits in a row, with spurs and gullies worn into their flanks.
double mountainAt(const Range& range, double bearing, double out) {
  constexpr int summits = 15;
  constexpr double apart = 360.0 / summits;
  const double worn = ridgesAt(onRing(bearing, 0.8 * out), 0.75 * range.tallest, range.salt);
  double height = 0;
  for (int step = -1; step <= 1; ++step) {
    const int summit = static_cast<int>(std::floor(bearing / apart)) + step;
    Random random = Random::at((summit + summits) % summits, 0, range.salt);
    const Vec2 off{(summit + random.between(0.15, 0.85)) * apart - bearing, out};
    const double top = std::lerp(0.5, 1.3, std::pow(random.unit(), 1.5));
    height = std::max(height, top * std::exp(-glm::length(off) * (1.55 - worn) / (0.62 * apart)));
  }
  return range.tallest * height * (0.8 + 0.3 * worn);
}

/// Row 0 is the crest, and the last is the foot.
Knoll knollOfMountain(const Range& range, double bearing, double down) {
  const double out = 1.5 * range.tallest * std::pow(down, 1.3);
  const double height =
      std::max(mountainAt(range, bearing, out), (1 - down) * lowestSaddle * range.tallest);
  return {bearing, std::lerp(height, range.foot, std::pow(down, 2.5)), out};
}

/// Level beds, cut back into buttes and benches, over a slope of scree.
Knoll knollOfButte(const Range& range, double bearing, double down) {
  const Vec2 place = onRing(bearing, 0);
  const double mass = 0.12 + noise(place, 8, range.salt) + 0.45 * noise(place, 3.7, range.salt + 1);
  const double top = range.tallest * (lowestSaddle + 0.22 * glm::smoothstep(-0.55, 0.1, mass) +
                                      0.42 * glm::smoothstep(0.1, 0.16, mass) +
                                      0.2 * glm::smoothstep(0.5, 0.55, mass));
  const double height =
      std::min(top, std::lerp(1.1 * range.tallest, range.foot, std::pow(down, 1.25)));
  const double scree = std::max(0.0, 0.48 * range.tallest - height);
  return {bearing, height, 1.3 * scree + 4 * mass + 0.7 * noise(place, 1.9, range.salt + 2)};
}

Colour stoneOf(const Theme& theme, const Range& range, const Knoll& middle, double flatness) {
  const double patchy = noise(onRing(middle.x, middle.z), 2.2, range.salt + 9);
  if (theme.skyline == Skyline::Buttes)
    return glm::mix(theme.mountain, flatness > 0.4 ? theme.upland : theme.rock, 0.5) *
           (1 + 0.08 * std::sin(4 * middle.y));
  const bool alpine = theme.skyline == Skyline::Peaks;
  if (middle.y + 1.6 * patchy + 9 * flatness > (alpine ? 10.5 : 14.5) &&
      flatness + 0.2 * patchy > 0.52)
    return snow;
  const Colour forest = glm::mix(theme.mountain, alpine ? theme.needles : theme.lowland, 0.4);
  return middle.y + 1.2 * patchy < 3.4 ? forest : theme.mountain;
}

void drawSlope(const Pen& pen, const Theme& theme, const Range& range,
               const std::array<Knoll, 3>& corners) {
  const Vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (area.z < 1e-6) return;
  const Vec3 normal = glm::normalize(area);
  const Knoll middle = (corners[0] + corners[1] + corners[2]) / 3.0;
  // Always from the side, since a range with the sun behind it would have no shape.
  const double sunSide = std::sin(theme.sunBearing - glm::radians(middle.x));
  const Vec3 toSun = glm::normalize(Vec3{std::clamp(5 * sunSide, -1.0, 1.0), 0.3, 0.05});
  const double backlit = std::max(0.0, std::cos(theme.sunBearing - glm::radians(middle.x)));
  const Colour light =
      theme.skylight * (0.85 - 0.25 * backlit + 0.3 * normal.y) +
      (0.95 - 0.5 * backlit) * theme.sunlight * glm::smoothstep(0.0, 0.65, glm::dot(normal, toSun));
  const Colour air = glm::mix(theme.sky, hazeTowards(theme, towards(middle.x / 360, 0)), 0.5);
  const Colour colour = glm::mix(light * stoneOf(theme, range, middle, normal.y), air, range.haze);
  pen.blend({hazed(theme, corners[0], colour, range.foot),
             hazed(theme, corners[1], colour, range.foot),
             hazed(theme, corners[2], colour, range.foot)});
}

/// Each row lies below the last, so no pixel is painted twice.
void drawRange(const Pen& pen, const Theme& theme, const Range& range, int columns) {
  const int rows = 2 + columns / 50;
  const bool buttes = theme.skyline == Skyline::Buttes;
  const auto columnAt = [&](int column) {
    std::vector<Knoll> knolls;
    for (int row = 0; row <= rows; ++row) {
      Random random = Random::at(column % columns, buttes ? 0 : row, range.salt);
      const double bearing = (column + random.between(-0.4, 0.4)) * 360 / columns;
      Knoll knoll = (buttes ? knollOfButte : knollOfMountain)(range, bearing, 1.0 * row / rows);
      if (row > 0)
        knoll.y = std::max(range.foot, std::min(knoll.y, knolls.back().y - (buttes ? 0 : 0.3)));
      knolls.push_back(knoll);
    }
    return knolls;
  };
  std::vector<Knoll> right = columnAt(0);
  for (int column = 1; column <= columns; ++column) {
    const std::vector<Knoll> left = std::exchange(right, columnAt(column));
    for (int row = 0; row < rows; ++row) {
      // The diagonal runs along the higher ground, so that spurs stay sharp.
      std::array quad{left[row], left[row + 1], right[row + 1], right[row]};
      if (quad[0].y + quad[2].y < quad[1].y + quad[3].y)
        std::rotate(quad.begin(), quad.begin() + 1, quad.end());
      drawSlope(pen, theme, range, {quad[0], quad[1], quad[2]});
      drawSlope(pen, theme, range, {quad[0], quad[2], quad[3]});
    }
  }
}

/// A skyscraper in steps, with a lit crown and floors of windows.
void drawTower(const Pen& pen, const Theme& theme, const Range& range, double bearing,
               double windowSize, Random& random) {
  const Colour air = hazeTowards(theme, towards(bearing / 360, 0));
  const Colour neon = glm::mix(theme.accent(random.below(60)), air, range.haze);
  const auto pane = [&](double left, double right, double low, double high, const Colour& colour) {
    const auto at = [&](double x, double y) {
      return hazed(theme, {bearing + x, y}, colour, skylineFoot);
    };
    pen.blend({at(left, low), at(right, low), at(right, high), at(left, high)});
  };
  const double height = range.tallest * std::lerp(0.35, 1.5, std::pow(random.unit(), 2.2));
  double half = random.between(1.1, 2.1);
  double low = skylineFoot;
  for (const double share : {random.between(0.6, 0.85), 1.0}) {
    const double high = share * height;
    const Colour stone = glm::mix(theme.mountain, air, range.haze);
    pane(-half, 0.35 * half, low, high, 0.55 * stone);
    pane(0.35 * half, half, low, high, 1.25 * stone);
    if (random.chance(0.5)) pane(-half, half, high - 0.12, high, neon);
    for (int floor = 1; high - floor * windowSize > std::max(low, 0.5); ++floor) {
      const double y = high - floor * windowSize;
      const double x = half * random.between(-0.85, 0.2);
      pane(
          x, x + half * random.between(0.2, 0.6), y, y + 0.13,
          glm::mix(stone, glm::mix(rgb(0xffd9a0), neon, 0.3), (0.75 - range.haze) * random.unit()));
    }
    low = high;
    half *= random.between(0.5, 0.75);
  }
  if (height > 0.8 * range.tallest) pane(-0.05, 0.05, height, 1.2 * height, neon);
}

}  // namespace

double ridgesAt(const Vec2& place, double wavelength, std::uint64_t salt) {
  double sum = 0;
  for (const double weight : {0.57, 0.29, 0.14}) {
    sum += weight * std::pow(1 - std::abs(noise(place, wavelength, salt++)), 2);
    wavelength *= 0.45;
  }
  return sum;
}

double skylineHeight(const Theme& theme) {
  constexpr std::array<double, 4> bySkyline{13, 9, 19, 10.5};
  return bySkyline.at(static_cast<std::size_t>(theme.skyline));
}

void drawSkyline(const Pen& pen, const Theme& theme, const Preset& preset) {
  const double far = skylineHeight(theme);
  const double near = 0.55 * far;
  const int columns = preset.skylineColumns;
  if (theme.aurora == Colour{0}) drawClouds(pen, theme, preset.sides);
  if (hasRanges(theme)) {
    drawRange(pen, theme, {0.9 * lowestSaddle * near, far, 0.33, 40}, columns);
    drawRange(pen, theme, {skylineFoot, near, 0.14, 30}, 3 * columns / 4);
    return;
  }
  constexpr int towers = 44;
  for (const Range& range : {Range{0, far, 0.4, 4}, Range{0, 1.2 * near, 0.08, 3}}) {
    Random random(range.salt);
    for (int tower = 0; tower < towers; ++tower)
      drawTower(pen, theme, range, (tower + random.unit()) * 360 / towers, 130.0 / columns, random);
  }
}

}  // namespace heartline
