// A city across the water. Lengths are slopes from the eye.
#include <algorithm>
#include <cmath>
#include <optional>

#include "heartline/course/random.hpp"
#include "sky.hpp"
#include "vista.hpp"

namespace heartline {
namespace {

/// Paints each texel of a rectangle for which `colourAt` has a colour. It is told how far across
/// that is, from -1 to 1, and how far up.
void paintBlock(Painting& vista, double middle, double half, const Vec2& heights, auto colourAt) {
  const double texel = 2 * pi / vista.size.x;
  const int top = std::min(vista.size.y - 2, static_cast<int>(vistaRowAt(vista, heights.y)));
  for (auto row = static_cast<int>(vistaRowAt(vista, heights.x)); row < top; ++row) {
    for (auto column = static_cast<int>((middle - half) / texel); column * texel < middle + half;
         ++column) {
      if (const std::optional<Colour> colour =
              colourAt(((column + 0.5) * texel - middle) / half, vistaSlopes.x + row * texel))
        vista.texels[row * vista.size.x + (column + vista.size.x) % vista.size.x] =
            texelOf(*colour);
    }
  }
}

/// How bright the wall is at a place that is counted in windows. `busy` is the share that are lit.
double lampBehind(const Vec2& pane, double busy, std::uint64_t salt) {
  if (glm::fract(pane.x) < 0.35 || glm::fract(pane.y) < 0.45) return 0;
  Random window = Random::at(static_cast<int>(pane.x / 2), static_cast<int>(pane.y), salt);
  return window.chance(busy) ? window.between(0.1, 0.75) : 0.012;
}

/// A skyscraper in steps, with floors of windows, a lit crown and perhaps a mast.
void paintTower(Painting& vista, const Theme& theme, double bearing, double tallest, double haze,
                Random random) {
  constexpr double storey = 0.0052;
  const Colour air = hazeTowards(theme, towards(bearing / (2 * pi), 0));
  const Colour neon = glm::mix(theme.accent(random.below(60)), Colour{1}, 0.08);
  const Colour lamps = random.chance(0.7) ? rgb(0xffcc88) : rgb(0x90d8ff);
  const double height = tallest * std::lerp(0.3, 1.0, std::pow(random.unit(), 2.2));
  const double corner = random.between(-0.5, 0.5);
  const double busy = random.between(0.2, 0.7);
  const bool spire = random.chance(0.3);
  const bool edged = random.chance(0.25);
  const std::uint64_t salt = random.next();
  double half = random.between(0.016, 0.03) * (1.1 - haze);
  double low = 0;
  for (const double share : {random.between(0.55, 0.85), 1.0}) {
    const double high = share * height;
    const bool pointed = spire && share == 1;
    paintBlock(
        vista, bearing, half, {low, high}, [&](double across, double up) -> std::optional<Colour> {
          if (pointed && std::abs(across) > (high - up) / (2.5 * half)) return std::nullopt;
          const Vec2 pane{(across + 1) * half / (0.9 * storey), (high - up) / storey};
          Colour colour = theme.mountain * (across < corner ? 0.5 : 1.5 + 8 * up);
          colour += lampBehind(pane, busy, salt) * lamps;
          if (edged)
            colour += neon * (1 - glm::smoothstep(0.0, 0.003, half * std::abs(across - corner)));
          if (share == 1) colour += neon * std::exp((up - high) / (pointed ? 0.025 : 0.005));
          // The streets light the air from below.
          return glm::mix(colour, air, haze + (0.85 - haze) * 0.6 * std::exp(-up / 0.035));
        });
    low = high;
    half *= random.between(0.55, 0.85);
  }
  if (height < 0.6 * tallest) return;
  paintBlock(vista, bearing, 0.0006, {height - 0.006, 1.14 * height}, [&](double, double up) {
    return std::optional(up > 1.14 * height - 0.005 ? rgb(0xff6060)
                                                    : glm::mix(theme.mountain, air, haze));
  });
}

/// The water mirrors the towers and the lamps of the quay, drawn out and broken by ripples.
void paintBay(Painting& vista, const Theme& theme) {
  const int shore = static_cast<int>(vistaRowAt(vista, 0));
  const int columns = vista.size.x;
  for (int column = 0; column < columns; ++column) {
    const Colour air = hazeTowards(theme, towards(1.0 * column / columns, 0));
    Random quay = Random::at(column / 3, 0, 42);
    const bool lit = quay.chance(0.25);
    const double tinted = quay.unit();
    const Colour lamp =
        lit ? glm::mix(rgb(0xffc870), theme.accent(quay.below(60)), tinted) : Colour{0};
    for (int row = 0; row < shore; ++row) {
      const double down = 1 - 1.0 * row / shore;
      const double ripple = noise({0.12 * column, row}, 1.3, 43);
      const int across = column + columns + static_cast<int>(7 * down * ripple);
      const glm::dvec4 over =
          glm::dvec4(vista.texels[(shore + 3 * (shore - row) / 2) * columns + across % columns]) /
          255.0;
      const Colour mirrored = Colour(over) * Colour(over) + (1 - over.a) * 0.8 * air;
      vista.texels[row * columns + column] = texelOf(
          glm::mix(0.75 * mirrored, glm::mix(theme.depths, air, 0.3), std::sqrt(down)) +
          lamp * (down < 0.03 ? 1 : std::max(0.0, 0.25 + 0.3 * ripple) * std::exp(-6 * down)));
    }
  }
}

}  // namespace

void paintCity(Painting& vista, const Theme& theme) {
  struct Rank {
    int towers;
    double tallest;
    double haze;
  };
  for (const auto& [towers, tallest, haze] :
       {Rank{150, 0.19, 0.6}, {84, 0.27, 0.25}, {170, 0.1, 0.05}}) {
    for (int tower = 0; tower < towers; ++tower) {
      Random random = Random::at(tower, towers, 44);
      const double turns = (tower + random.unit()) / towers;
      paintTower(vista, theme, 2 * pi * turns,
                 tallest * (0.72 + 0.45 * noise(aroundCircle(turns), 0.35, 45)), haze, random);
    }
  }
  paintBay(vista, theme);
}

}  // namespace heartline
