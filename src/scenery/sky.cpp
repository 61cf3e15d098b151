#include "sky.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"
#include "zenith.hpp"

namespace heartline {
namespace {

/// They fan out over a low sun.
void drawSunbeams(const Pen& pen, const Theme& theme, const Vec3& way) {
  constexpr int beams = 7;
  const Frame facing = frameFrom({0.8 * skyRadius * way, way}, worldUp);
  Random random(14);
  for (int beam = 0; beam < beams; ++beam) {
    const Vec2 out = aroundCircle(0.03 + 0.44 * (beam + 0.7 * random.unit()) / beams);
    const Vec3 reach =
        random.between(0.42, 0.62) * skyRadius * (out.x * facing.right + out.y * facing.up);
    pen.streak(facing.position - 0.1 * reach, facing.position + reach,
               random.between(0.012, 0.032) * skyRadius * glm::normalize(glm::cross(way, reach)),
               0.1 * theme.sunlight);
  }
}

/// One that is low is the sun at any hour.
bool hasMoon(const Theme& theme) {
  return theme.night && theme.sunElevation >= 0.2;
}

/// Or the glow round the moon.
void drawSun(const Pen& pen, const Theme& theme) {
  const Vec3 way = theme.towardsSun(theme.sunElevation);
  const double radius = theme.sunSize * skyRadius;
  if (theme.sunElevation < 0.2) drawSunbeams(pen, theme, way);
  // Unlike a disc, a halo's bulb stays round at the edge of a wide view.
  pen.halo(0.93 * skyRadius * way, (hasMoon(theme) ? 3.2 : 4) * radius,
           theme.sun * (hasMoon(theme) ? 0.45 * theme.sunlight : glm::sqrt(theme.sunlight)));
}

/// Beams from the city, which fan out into the night.
void drawSearchlights(const Pen& pen, const Theme& theme) {
  constexpr int beams = 9;
  Random random(10);
  for (int beam = 0; beam < beams; ++beam) {
    const double turns = (beam + random.unit()) / beams;
    const Vec3 foot = 0.9 * skyRadius * towards(turns, 0);
    const Vec3 way = 0.9 * skyRadius * towards(turns + random.between(-0.07, 0.07), 36) - foot;
    pen.streak(foot - 0.6 * way, foot + way, 55.0 * glm::normalize(glm::cross(foot, way)),
               0.12 * theme.accent(beam % 2));
  }
}

/// Curtains that are brightest at their hems.
void drawAurora(const Pen& pen, const Theme& theme) {
  constexpr int folds = 240;
  for (int fold = 0; fold < folds; ++fold) {
    const auto corner = [&](int edge, double up, double glow) {
      const double turns = 1.0 * (fold + edge) / folds;
      const Vec2 place = aroundCircle(turns);
      const Vec3 way = towards(turns + 0.0006 * up,
                               19 + 8 * noise(place, 0.33, 8) + 1.2 * noise(place, 0.07, 11) + up);
      const double strength = glm::smoothstep(-0.5, 0.5, noise(place, 0.5, 9)) *
                              (0.62 + 0.38 * noise(place, 0.035, 10));
      return Corner{
          0.95 * skyRadius * way,
          {skyColour(theme, way) +
               glow * strength * glm::mix(theme.aurora, rgb(0x7040e0), std::max(0.0, up) / 14),
           1}};
    };
    constexpr std::array<Vec2, 4> rows{{{-1.5, 0}, {0, 0.75}, {6, 0.3}, {18, 0}}};
    for (std::size_t row = 1; row < rows.size(); ++row) {
      const Vec2& low = rows.at(row - 1);
      const Vec2& high = rows.at(row);
      pen.blend({corner(0, low.x, low.y), corner(1, low.x, low.y), corner(1, high.x, high.y),
                 corner(0, high.x, high.y)});
    }
  }
}

/// Across from the sun. It stands higher than a real one would, so that the hills do not hide it.
void drawRainbow(const Pen& pen, const Theme& theme) {
  constexpr int lengths = 28;
  constexpr std::array<std::uint32_t, 7> hues{0xa070ff, 0xa070ff, 0x50c0ff, 0x70f080,
                                              0xfff060, 0xff7070, 0xff7070};
  const Frame bow = frameFrom({Vec3{0}, -theme.towardsSun(0.14)}, worldUp);
  const auto corner = [&](int length, std::size_t band) {
    const Vec2 round = aroundCircle(0.02 + 0.46 * length / lengths);
    const Vec2 off = (0.66 + 0.019 * static_cast<double>(band)) * round;
    const Vec3 way = glm::normalize(bow.offset(off.x, off.y, 1));
    const double strength =
        band % (hues.size() - 1) == 0
            ? 0
            : (0.62 - 0.3 * round.y * round.y) * glm::smoothstep(0.12, 0.45, round.y);
    return Corner{0.95 * skyRadius * way,
                  {glm::mix(skyColour(theme, way), rgb(hues.at(band)), strength), 1}};
  };
  for (int length = 0; length < lengths; ++length) {
    for (std::size_t band = 1; band < hues.size(); ++band)
      pen.blend({corner(length, band - 1), corner(length, band), corner(length + 1, band),
                 corner(length + 1, band - 1)});
  }
}

/// Long, thin clouds in shoals. A low sun lights them from below, so they hang upside down.
void drawCloudStreets(const Pen& pen, const Theme& theme, int shoals) {
  const bool underlit = theme.isSundown();
  Random random(12);
  for (int shoal = 0; shoal < shoals; ++shoal) {
    const double turns = (shoal + random.unit()) / shoals;
    const double elevation = 9 + 24 * glm::fract(0.618 * shoal);
    const double slant = random.between(-0.1, 0.1);
    for (int cloud = 0; cloud < 4; ++cloud) {
      const Vec3 way =
          towards(turns + random.between(-0.03, 0.03), elevation + 0.11 * elevation * cloud);
      const double sunward = glm::dot(way, theme.towardsSun(theme.sunElevation));
      const double height = (70 + 6 * elevation) * random.between(0.7, 1.2) / (1 + 0.25 * cloud);
      const Colour colour = glm::mix(theme.cloud, theme.cloudShade,
                                     underlit ? 0.45 * glm::smoothstep(1.0, -0.4, sunward) : 0);
      pen.sprite(cloud % 2 == 0 ? Sprite::Bank : Sprite::Shoal, 0.88 * skyRadius * way, height,
                 {colour, 1},
                 {.mirrored = random.chance(0.5),
                  .turn = slant + (underlit ? pi : 0),
                  .opacity = 0.9,
                  .widening = 3.4});
    }
  }
}

}  // namespace

Vec3 towards(double turns, double elevation) {
  const Vec2 flat = std::cos(glm::radians(elevation)) * aroundCircle(turns);
  return {flat.x, std::sin(glm::radians(elevation)), flat.y};
}

Colour hazeTowards(const Theme& theme, const Vec3& way) {
  const double facing = 0.5 + 0.5 * glm::dot(planOf(way), planOf(theme.towardsSun(0))) /
                                  (glm::length(planOf(way)) + 1e-9);
  return glm::mix(theme.horizon, theme.glare, std::pow(facing, 6));
}

Colour skyColour(const Theme& theme, const Vec3& way) {
  const double height = std::max(0.0, way.y);
  // Straight from gold to blue would pass through grey, so it goes by the clouds' shade.
  const auto blend = [&](const Colour& from, const Colour& to, double share) {
    return glm::mix(glm::mix(from, to, share), theme.cloudShade, 2.2 * share * (1 - share));
  };
  // At sundown the glow reaches well above the hills.
  const bool glowing = theme.isSundown();
  const Colour low =
      blend(hazeTowards(theme, way), theme.sky,
            glowing ? glm::smoothstep(0.0, 0.46, height) : 1 - std::exp(-7 * height));
  const Colour clear = glm::mix(low, theme.zenith,
                                glm::smoothstep(glowing ? 0.2 : 0.05, 0.7, height) *
                                    (theme.night ? 1 : 0.7 + 0.3 * height * height));
  // Then the sun's own spreads along them. A round one would stand like a pillar in a wide view.
  const Vec3 off =
      (way - theme.towardsSun(theme.sunElevation)) * (glowing ? Vec3{0.8, 1.9, 0.8} : Vec3{1});
  const double glare = std::exp(-11.5 * glm::dot(off, off));
  return blend(clear, theme.glare,
               (theme.night ? 0.2 : 0.85) * glare * glm::smoothstep(0.0, 0.1, height));
}

void drawSkyLights(const Pen& pen, const Theme& theme) {
  if (theme.night) drawMilkyWay(pen, theme);
  if (theme.aurora != Colour{0}) drawAurora(pen, theme);
  if (theme.skyline == Skyline::Hills && !theme.night) drawRainbow(pen, theme);
  drawSun(pen, theme);

  if (theme.skyline == Skyline::City) drawSearchlights(pen, theme);
  if (theme.night) drawStars(pen);
}

void drawMoon(const Pen& pen, const Theme& theme, Frame camera) {
  if (!hasMoon(theme)) return;
  camera.position = 0.93 * skyRadius * theme.towardsSun(theme.sunElevation);
  const Pen facing = pen.in(camera).scaled(theme.sunSize * skyRadius);
  // The moon, and its craters: each has a middle and a radius.
  for (const Vec3& spot :
       {Vec3{0, 0, 1}, {-0.3, 0.35, 0.24}, {0.35, -0.1, 0.17}, {-0.1, -0.5, 0.13}}) {
    std::array<Vec3, 24> disc{};
    for (std::size_t i = 0; i < disc.size(); ++i)
      disc[i] = {Vec2(spot) + spot.z * aroundCircle(static_cast<double>(i) / disc.size()), 0};
    facing.face(disc, {(spot.z == 1 ? 1 : 0.6) * theme.sun, 1});
  }
}

void drawClouds(const Pen& pen, const Theme& theme, int clouds) {
  Random random(7);
  if (!theme.night) drawCloudsOverhead(pen, theme);
  if (theme.skyline == Skyline::Hills && !theme.night) drawSkywriting(pen, theme);
  // Dry air has few heaps of cloud, and they sink with the sun.
  const bool streets = theme.isSundown() || (!theme.night && theme.skyline == Skyline::Buttes);
  if (streets) drawCloudStreets(pen, theme, 2 * clouds / 3);
  for (int cloud = 0; cloud < clouds; cloud += streets ? 4 : 1) {
    // Tall ones stand behind the ranges, and flat ones ride above. They flatten as the sun sinks.
    const bool tall = cloud % 2 == 0 && theme.sunElevation > 0.2 && !theme.night;
    const double elevation = tall ? random.between(10, 15) : random.between(13, 31);
    const Vec3 way = towards((cloud + random.unit()) / clouds, elevation);
    if (glm::dot(way, theme.towardsSun(theme.sunElevation)) > 0.975) continue;
    const auto picture = static_cast<Sprite>(static_cast<int>(tall ? Sprite::Cloud : Sprite::Bank) +
                                             random.below(2));
    const SpriteStance stance{.mirrored = random.chance(0.5),
                              .opacity = theme.night ? 0.6 : 0.96,
                              .widening = tall ? 1 : 1.25};
    pen.sprite(picture, 0.85 * skyRadius * way, random.between(0.65, 1.15) * (tall ? 800 : 330),
               {theme.cloud, 1}, stance);
  }
}

}  // namespace heartline
