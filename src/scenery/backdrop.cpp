#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"
#include "sky.hpp"

namespace heartline {
namespace {

/// The ring of sky between two elevations.
void drawSkyBand(const Pen& pen, const Theme& theme, double low, double high) {
  constexpr int sides = 20;
  const auto corner = [&](int side, double elevation) {
    const Vec3 way = towards(1.0 * side / sides, elevation);
    return Corner{skyRadius * way, {skyColour(theme, way), 1}};
  };
  for (int side = 0; side < sides; ++side)
    pen.blend(
        {corner(side, low), corner(side + 1, low), corner(side + 1, high), corner(side, high)});
}

/// From `lowest` degrees up.
void drawDome(const Pen& pen, const Theme& theme, double lowest) {
  const std::array<double, 8> elevations{lowest, std::max(4.0, lowest + 2), 9, 15, 23, 34, 50, 90};
  for (std::size_t row = 1; row < elevations.size(); ++row)
    drawSkyBand(pen, theme, elevations[row - 1], elevations[row]);
}

constexpr double skylineFoot = -3;  // Degrees.
constexpr double skylineRadius = 0.6 * skyRadius;

/// A point of the skyline, which fades into the fog at its foot.
Corner hazed(const Theme& theme, const Vec3& point, const Colour& colour) {
  const double clear =
      glm::smoothstep(std::sin(glm::radians(skylineFoot)), 0.05, point.y / glm::length(point));
  return {point, {glm::mix(hazeTowards(theme, point), colour, clear), 1}};
}

/// A ring of buttes, or of towers with lit windows.
void drawBlocks(const Pen& pen, const Theme& theme, double tallest, double haze, Random random) {
  const bool city = theme.skyline == Skyline::City;
  const int blocks = city ? 42 : 18;
  for (int block = 0; block < blocks; ++block) {
    const double turns = (block + random.between(-0.3, 0.3)) / blocks;
    const double height = tallest * random.between(0.35, 1);
    const double half = random.between(0.1, 0.35) / blocks;
    const double distance = skylineRadius * (0.94 + 0.04 * (block % 4));
    const Colour stone = glm::mix(theme.mountain, hazeTowards(theme, towards(turns, 0)), haze);
    const auto at = [&](double across, double elevation) {
      return distance * towards(turns + across * half, elevation);
    };
    const auto wall = [&](double left, double right, double spread, double low, double high,
                          double tone) {
      const auto corner = [&](double across, double elevation) {
        return hazed(theme, at(across, elevation), tone * stone);
      };
      pen.blend({corner(left * spread, low), corner(right * spread, low), corner(right, high),
                 corner(left, high)});
    };
    const double edge = random.between(-0.4, 0.4);
    for (const auto& [left, right, tone] :
         {std::tuple{-1.0, edge, 0.8}, std::tuple{edge, 1.0, 1.15}}) {
      wall(left, right, city ? 1 : 1.12, city ? skylineFoot : 0.45 * height, height, tone);
      if (!city) wall(1.12 * left, 1.12 * right, 2.8, skylineFoot, 0.45 * height, tone);
    }
    for (int window = 0; city && window < 3; ++window) {
      const double x = random.between(-0.8, 0.4);
      const double y = height * (0.45 + 0.18 * window);
      const Paint lit{glm::mix(stone, theme.accent(block), 0.55 - haze), 0.9};
      pen.face({at(x, y), at(x + 0.4, y), at(x + 0.4, y + 0.16), at(x, y + 0.16)}, lit);
    }
  }
}

constexpr int peaksInRange = 17;
constexpr int spurSteps = 4;

/// A mountain of the skyline, in degrees up and in peaks round.
struct Summit {
  double middle;
  double height;
  double base;
  double haze;                             ///< 0 for clear air.
  std::array<Vec3, spurSteps + 1> spur{};  ///< It zigzags down between the two faces.
};

Vec3 onSkyline(double peaks, double elevation) {
  return skylineRadius * towards(peaks / peaksInRange, elevation);
}

/// One face, from the spur out to the saddle.
void drawFlank(const Pen& pen, const Theme& theme, const Summit& summit, const Vec2& saddle,
               Random& random) {
  const auto& [middle, height, base, haze, spur] = summit;
  const bool right = saddle.x > middle;
  const bool sunny =
      right == (glm::dot(towards(middle / peaksInRange + 0.25, 0), theme.toSun()) > 0);
  const Colour light = 1.1 * theme.skylight + (sunny ? 0.85 : 0.12) * theme.sunlight + 0.06;
  const auto facet = [&](const Vec3& a, const Vec3& b, const Vec3& c, bool snowy) {
    const Colour colour =
        glm::mix(light * (snowy ? Colour{0.85} : theme.mountain), theme.sky, summit.haze);
    pen.blend({hazed(theme, a, colour), hazed(theme, right ? b : c, colour),
               hazed(theme, right ? c : b, colour)});
  };
  Vec3 above = spur[0];
  for (int step = 1; step <= spurSteps; ++step) {
    const double along = 1.0 * step / spurSteps;
    const double notch = std::array{0.0, 0.2, -0.25, 0.15, 0.0}.at(step) * random.unit();
    const Vec3 crest = onSkyline(std::lerp(middle, saddle.x, along),
                                 std::lerp(height, saddle.y, std::pow(along, 0.8) + notch));
    const double snowLine = 5 + 2.2 * step;
    if (step > 1) facet(spur.at(step - 1), crest, above, height > snowLine - 2);
    facet(spur.at(step - 1), spur.at(step), crest, height > snowLine);
    above = crest;
  }
  facet(spur.back(), onSkyline(saddle.x, base), above, false);
}

/// A ring of mountains, which rise from `base` degrees and never dip below a quarter of the
/// tallest.
void drawRange(const Pen& pen, const Theme& theme, double base, double tallest, double haze,
               std::uint64_t salt) {
  const auto heightOf = [&](int peak) {
    return tallest *
           std::lerp(0.53, 1.25,
                     std::pow(Random::at((peak + peaksInRange) % peaksInRange, 0, salt).unit(), 2));
  };
  for (int peak = 0; peak < peaksInRange; ++peak) {
    Random random = Random::at(peak, 1, salt);
    Summit summit{peak + random.between(0.25, 0.75), heightOf(peak), base, haze};
    for (int step = 0; step <= spurSteps; ++step)
      summit.spur.at(step) =
          onSkyline(summit.middle + (step % 2 == 0 ? 1 : -1) * random.between(0.005, 0.018) * step,
                    std::lerp(summit.height, base, std::pow(1.0 * step / spurSteps, 1.5)));
    for (const int side : {-1, 1})
      drawFlank(pen, theme, summit,
                {peak + (side + 1) / 2.0, 0.48 * std::min(summit.height, heightOf(peak + side))},
                random);
  }
}

/// In degrees.
double tallestOf(const Theme& theme) {
  constexpr std::array<double, 4> bySkyline{11.5, 7.5, 17, 10.5};
  return bySkyline.at(static_cast<std::size_t>(theme.skyline));
}

/// Ranges have no gaps, so what lies behind them is left out: a software renderer pays for each
/// pixel that is painted over.
bool hasRanges(const Theme& theme) {
  return theme.skyline == Skyline::Hills || theme.skyline == Skyline::Peaks;
}

/// In degrees.
double domeRim(const Theme& theme) {
  return hasRanges(theme) ? 0.23 * tallestOf(theme) : 0;
}

/// Degrees by which the skyline follows the land's edge down. Left level, it would float over a
/// blank band of haze.
double dropAt(double dip) {
  return std::clamp(0.7 * (glm::degrees(dip) + skylineFoot), 0.0, 10.0);
}

}  // namespace

Vec3 skylineOrigin(double dip) {
  return -skylineRadius * std::tan(glm::radians(dropAt(dip))) * worldUp;
}

void drawHaze(const Pen& pen, const Theme& theme, double dip, bool toNadir) {
  const double bottom = toNadir ? -90 : -glm::degrees(dip);
  const double drop = dropAt(dip);
  // The sinking skyline turns through a little less than `drop`.
  const double top = hasRanges(theme) ? skylineFoot + 0.1 - 0.9 * drop : 0;
  if (bottom < top) drawSkyBand(pen, theme, bottom, top);
  if (hasRanges(theme) && drop > 0)
    drawSkyBand(pen, theme, domeRim(theme) - 1.1 * drop, domeRim(theme));
}

void drawHeavens(const Pen& pen, const Theme& theme) {
  drawDome(pen, theme, domeRim(theme));
  drawSkyLights(pen, theme);
}

void drawSkyline(const Pen& pen, const Theme& theme) {
  const double far = tallestOf(theme);
  const double near = 0.58 * far;
  if (theme.aurora == Colour{0}) drawClouds(pen, theme);
  if (hasRanges(theme)) {
    drawRange(pen, theme, 0.23 * near, far, 0.36, 40);
    drawRange(pen, theme, skylineFoot, near, 0.08, 30);
  } else {
    drawBlocks(pen, theme, far, 0.35, Random(4));
    drawBlocks(pen, theme, near, 0.1, Random(3));
  }
}

}  // namespace heartline
