#include <algorithm>
#include <array>
#include <cmath>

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

/// In degrees.
double domeRim(const Theme& theme) {
  return hasRanges(theme) ? 0.9 * lowestSaddle * skylineHeight(theme) : 0;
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

}  // namespace heartline
