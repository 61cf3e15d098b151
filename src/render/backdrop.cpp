#include <algorithm>
#include <array>

#include "heartline/course/random.hpp"
#include "land.hpp"

namespace heartline {
namespace {

/// `turns` round the horizon, `elevation` degrees above it.
Vec3 towards(double turns, double elevation) {
  const Vec2 flat = std::cos(glm::radians(elevation)) * aroundCircle(turns);
  return {flat.x, std::sin(glm::radians(elevation)), flat.y};
}

Colour skyColour(const Theme& theme, const Vec3& way) {
  const double height = std::max(0.0, way.y);
  const Colour low = glm::mix(theme.horizon, theme.sky, 1 - std::exp(-8 * height));
  const Colour clear = glm::mix(low, theme.zenith, glm::smoothstep(0.05, 0.75, height));
  const double glare = std::pow(std::max(0.0, glm::dot(way, theme.toSun)), 10);
  return glm::mix(clear, theme.horizon, 0.85 * glare * glm::smoothstep(0.0, 0.1, height));
}

void drawDome(const Pen& pen, const Theme& theme) {
  constexpr int sides = 24;
  constexpr std::array<double, 12> elevations{-90, 0, 2, 5, 9, 14, 21, 30, 40, 52, 68, 90};
  const auto corner = [&](int side, double elevation) {
    const Vec3 way = towards(1.0 * side / sides, elevation);
    return Corner{skyRadius * way, {skyColour(theme, way), 1}};
  };
  for (std::size_t row = 1; row < elevations.size(); ++row) {
    const double low = elevations[row - 1];
    const double high = elevations[row];
    for (int side = 0; side < sides; ++side) {
      pen.blend(
          {corner(side, low), corner(side + 1, low), corner(side + 1, high), corner(side, high)});
    }
  }
}

void drawSun(const Pen& pen, const Theme& theme) {
  const Frame facing = frameFrom({0.93 * skyRadius * theme.toSun, theme.toSun}, worldUp);
  pen.in(facing).drum(0.035 * skyRadius, 1, 16, {rgb(0xfffdf0), 1});
}

/// A ring of peaks whose feet fade into the fog. `haze` is 0 for clear air.
void drawRange(const Pen& pen, const Theme& theme, double radius, double tallest, double haze,
               Random random) {
  constexpr int peaks = 30;
  for (int peak = 0; peak < peaks; ++peak) {
    const double turns = (peak + random.between(-0.3, 0.3)) / peaks;
    const double height = tallest * random.between(0.4, 1);
    const double half = height / 360 * random.between(1.7, 2.6);
    const double distance = radius * random.between(0.95, 1.05);
    const auto at = [&](double across, double elevation) {
      return distance * towards(turns + across * half, elevation);
    };
    const Vec3 top = at(0, height);
    const Vec3 ridge = at(random.between(-0.25, 0.25), 0.5 * height);
    const Vec3 foot = at(random.between(-0.4, 0.4), -4);
    for (const double side : {-1.0, 1.0}) {
      const bool sunny = side * glm::dot(towards(turns + 0.25, 0), theme.toSun) > 0;
      const auto tint = [&](const Colour& base) {
        return Paint{glm::mix(base * (sunny ? Colour{1.25, 1.2, 1.05} : Colour{0.72, 0.8, 0.95}),
                              theme.sky, haze),
                     1};
      };
      const auto rock = [&](const Vec3& point) {
        const double clear = glm::smoothstep(-0.07, 0.07, point.y / distance);
        return Corner{point, {glm::mix(theme.horizon, tint(theme.mountain).colour, clear), 1}};
      };
      const auto facet = [&](const Corner& a, const Corner& b, const Corner& c) {
        side > 0 ? pen.blend({a, b, c}) : pen.blend({a, c, b});
      };
      const Vec3 shoulder =
          at(side * random.between(0.35, 0.5), height * random.between(0.5, 0.62));
      facet(rock(foot), rock(at(1.6 * side, -4)), rock(shoulder));
      facet(rock(foot), rock(shoulder), rock(ridge));
      facet(rock(ridge), rock(shoulder), rock(top));
      if (height < 7.5) continue;
      const auto snow = [&](const Vec3& below, double share) {
        return Corner{0.995 * glm::mix(top, below, share), tint(0.85 * theme.cloud)};
      };
      facet(snow(ridge, 0.62), snow(shoulder, 0.45), snow(top, 0));
    }
  }
}

void drawClouds(const Pen& pen, const Theme& theme) {
  constexpr int clouds = 17;
  Random random(7);
  for (int cloud = 0; cloud < clouds; ++cloud) {
    const Vec3 way =
        towards((cloud + random.unit()) / clouds, 11 + 24 * std::pow(random.unit(), 2));
    const Vec3 level = glm::normalize(Vec3{way.x, 0, way.z});
    const Pen cluster =
        pen.in(frameFrom({0.85 * skyRadius * way, level}, worldUp)).scaled(random.between(70, 130));
    const Paint underside{glm::mix(theme.cloud, theme.sky, 0.45), 1};
    const int puffs = 3 + random.below(3);
    for (int puff = 0; puff < puffs; ++puff) {
      const double across = puff - (puffs - 1) / 2.0;
      const double size = random.between(0.85, 1.15) * (1 - 0.25 * std::abs(across));
      // Half discs on one flat base, each a little behind the last.
      const Pen disc =
          cluster.moved({0.95 * across, 0, -0.05 * puff}).scaled({1.15 * size, 0.85 * size, 1});
      constexpr int slices = 7;
      const auto rim = [&](int slice) {
        const Vec2 point = aroundCircle(0.5 * slice / slices);
        const double lit = std::min(1.0, 1.6 * point.y * size);
        return Corner{{point, 0}, {glm::mix(underside.colour, theme.cloud, lit), 1}};
      };
      for (int slice = 0; slice < slices; ++slice) {
        disc.blend({{Vec3{0}, underside}, rim(slice), rim(slice + 1)});
      }
    }
  }
}

}  // namespace

void drawBackdrop(const Pen& pen, const Theme& theme) {
  // Nearest first, so that the depth test spares the pixels behind.
  drawRange(pen, theme, 0.5 * skyRadius, 6, 0.1, Random(3));
  drawRange(pen, theme, 0.7 * skyRadius, 11.5, 0.35, Random(4));
  drawClouds(pen, theme);
  drawSun(pen, theme);
  drawDome(pen, theme);
}

}  // namespace heartline
