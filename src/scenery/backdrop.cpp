#include <array>
#include <cmath>

#include "heartline/scenery/land.hpp"
#include "sky.hpp"
#include "vista.hpp"

namespace heartline {
namespace {

/// The ring of sky between two elevations.
void drawSkyBand(const Pen& pen, const Theme& theme, double low, double high) {
  constexpr int sides = 30;
  const auto corner = [&](int side, double elevation) {
    // They crowd round the sun, or its glow would have edges.
    const double share = 1.0 * side / sides;
    const Vec3 way =
        towards(theme.sunBearing / (2 * pi) + share - 0.085 * aroundCircle(share).y, elevation);
    return Corner{skyRadius * way, {skyColour(theme, way), 1}};
  };
  for (int side = 0; side < sides; ++side)
    pen.blend(
        {corner(side, low), corner(side + 1, low), corner(side + 1, high), corner(side, high)});
}

}  // namespace

void drawHaze(const Pen& pen, const Theme& theme, double high, double low) {
  drawSkyBand(pen, theme, glm::degrees(std::atan(low)), glm::degrees(std::atan(high)));
}

void drawHeavens(const Pen& pen, const Theme& theme, const Preset& preset) {
  constexpr std::array<double, 9> elevations{0, 4, 9, 15, 23, 34, 48, 64, 90};
  for (std::size_t row = 1; row < elevations.size(); ++row)
    drawSkyBand(pen, theme, elevations.at(row - 1), elevations.at(row));
  drawSkyLights(pen, theme);
  if (theme.aurora == Colour{0}) drawClouds(pen, theme, preset.clouds);
}

Painting paintVista(const Theme& theme, int columns) {
  const glm::ivec2 size{columns, std::lround((vistaSlopes.y - vistaSlopes.x) * columns / (2 * pi))};
  Painting vista{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
  (theme.skyline == Skyline::City ? paintCity : paintCountry)(vista, theme);
  return vista;
}

}  // namespace heartline
