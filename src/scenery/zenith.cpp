#include "zenith.hpp"

#include <array>
#include <cmath>

#include "heartline/course/random.hpp"
#include "prop_models.hpp"
#include "sky.hpp"

namespace heartline {
namespace {

/// `along` runs from 0 to 1 between two points of the horizon, and `across` from -1 to 1.
Vec3 inMilkyWay(double along, double across) {
  const Vec2 arch = aroundCircle(0.5 * along);
  const double aside = 0.2 + 0.36 * across + 0.05 * std::sin(9 * along);
  return glm::normalize(Vec3{0.8 * arch.x - 0.6 * aside, arch.y, 0.6 * arch.x + 0.8 * aside});
}

/// A pen on the sky in that direction, which faces the eye and measures in radians.
Pen penOnSky(const Pen& pen, const Vec3& way) {
  return pen.in(frameFrom({0.9 * skyRadius * way, way}, worldUp)).scaled(0.9 * skyRadius);
}

void drawPlanet(const Pen& sky) {
  constexpr int sides = 28;
  const Pen pen = sky.turned(0.45, zAxis).scaled(0.062);
  const auto halfRing = [&](double start) {
    for (int side = 0; side < sides / 2; ++side) {
      const auto corner = [&](int step, double radius, std::uint32_t colour) {
        return Corner{
            {Vec2{radius, 0.28 * radius} * aroundCircle(start + 1.0 * (side + step) / sides), 0},
            {rgb(colour), 1}};
      };
      pen.blend({corner(0, 1.35, 0xffe0b8), corner(0, 2.15, 0x9868c8), corner(1, 2.15, 0x9868c8),
                 corner(1, 1.35, 0xffe0b8)});
    }
  };
  halfRing(0);
  constexpr std::array<std::uint32_t, 4> belts{0xffc890, 0xf08888, 0xffb080, 0xe078a0};
  for (int belt = 0; belt < sides / 2; ++belt) {
    const auto corner = [&](int step, double side) {
      const Vec2 rim = aroundCircle(1.0 * (belt + step) / sides - 0.25);
      return Corner{
          {side * rim.x, rim.y, 0},
          {glm::mix(rgb(0x502880), rgb(belts.at(belt % belts.size())), 0.55 - 0.45 * side * rim.x),
           1}};
    };
    pen.blend({corner(0, -1), corner(0, 1), corner(1, 1), corner(1, -1)});
  }
  halfRing(0.5);
}

void drawConstellation(const Pen& sky) {
  constexpr int stars = 10;
  const auto at = [](int star) { return Vec3{0.15 * aroundHeart(1.0 * star / stars), 0}; };
  for (int star = 0; star < stars; ++star) {
    const Vec3 way = at(star + 1) - at(star);
    sky.halo(at(star), star % 3 == 0 ? 70 : 48, rgb(0xffd8f0));
    sky.streak(at(star) - 0.1 * way, at(star + 1) + 0.1 * way,
               0.004 * glm::normalize(Vec3{way.y, -way.x, 0}), 0.5 * rgb(0xff90d0));
  }
}

}  // namespace

void drawMilkyWay(const Pen& pen, const Theme& theme) {
  constexpr glm::ivec2 cells{36, 10};
  const auto corner = [&](int column, int row) {
    const Vec2 place{0.09 + 0.82 * column / cells.x, 2.0 * row / cells.y - 1};
    const Vec3 way = inMilkyWay(place.x, place.y);
    const Vec2 spread = place * Vec2{8, 1};
    const double body =
        std::pow(1 - place.y * place.y, 2) * glm::smoothstep(0.41, 0.25, std::abs(place.x - 0.5));
    const double core = body * body * body * (0.65 + 0.5 * noise(spread, 0.45, 12));
    // A lane of dust winds through it.
    const double clear =
        glm::smoothstep(0.0, 0.3, std::abs(place.y + 0.4 * noise(spread, 0.9, 13)));
    const Colour veil = glm::mix(rgb(0x6828b8), rgb(0x1868b8), 0.5 + 0.5 * noise(spread, 1.3, 14));
    return Corner{0.96 * skyRadius * way,
                  {skyColour(theme, way) + 0.65 * body * veil +
                       0.42 * core * (0.15 + 0.85 * clear) * rgb(0xf070c8),
                   1}};
  };
  for (int i = 0; i < cells.x * cells.y; ++i) {
    const int column = i % cells.x;
    const int row = i / cells.x;
    pen.blend({corner(column, row), corner(column, row + 1), corner(column + 1, row + 1),
               corner(column + 1, row)});
  }
}

void drawStars(const Pen& pen) {
  drawPlanet(penOnSky(pen, towards(0.85, 58)));
  drawConstellation(penOnSky(pen, towards(0.45, 42)));
  Random random(9);
  for (int star = 0; star < 280; ++star) {
    const double turns = random.unit();
    const Vec3 anywhere = towards(turns, glm::degrees(std::asin(random.between(0.16, 1))));
    const double size = random.between(0.35, 1);
    const Vec3 way =
        star < 150 ? anywhere : inMilkyWay(0.14 + 0.72 * turns, random.between(-0.6, 0.6));
    pen.halo(0.9 * skyRadius * way, (star % 12 == 0 ? 30 : 15) * size, size * Colour{0.85, 0.9, 1});
  }
}

void drawCloudsOverhead(const Pen& pen, const Theme& theme) {
  Random random(8);
  // From below a heap of cloud is only a blot, so these are mares' tails, combed by the wind.
  constexpr int tails = 9;
  const Vec3 wind = towards(0.1, 0);
  for (int tail = 0; tail < tails; ++tail) {
    const double elevation = 54 + 2.8 * tail;
    for (int wisp = 0; wisp < 4; ++wisp) {
      const Vec3 way = towards(0.382 * tail + random.between(-0.03, 0.03), elevation + 3 * wisp);
      const Frame page = frameFrom({Vec3{0}, way}, worldUp);
      pen.sprite(wisp % 2 == 0 ? Sprite::Bank : Sprite::Shoal, 0.85 * skyRadius * way,
                 random.between(230, 340) / (1 + 0.4 * wisp),
                 {glm::mix(theme.cloud, theme.cloudShade, 0.15), 1},
                 {.mirrored = random.chance(0.5),
                  .turn = std::atan2(glm::dot(wind, page.up), glm::dot(wind, page.right)),
                  .opacity = 0.85 - 0.12 * wisp,
                  .widening = 2.2 + 0.5 * wisp});
    }
  }
}

void drawSkywriting(const Pen& pen, const Theme& theme) {
  Random random(11);
  // The smoke spreads as it ages.
  constexpr int puffs = 96;
  const Frame page = frameFrom({Vec3{0}, towards(0.86, 38)}, worldUp);
  for (int puff = 0; puff < puffs; ++puff) {
    const double fresh = 1.0 * puff / puffs;
    const Vec2 place =
        0.17 * aroundHeart(0.5 + fresh) + 0.008 * (1 - fresh) * aroundCircle(random.unit());
    const double size = (170 - 95 * fresh) * random.between(0.7, 1.2);
    pen.sprite(Sprite::Puff, 0.85 * skyRadius * glm::normalize(page.offset(place.x, place.y, 1)),
               size, {theme.cloud, 1},
               {.mirrored = random.chance(0.5), .opacity = 0.45 + 0.4 * fresh});
  }
}

}  // namespace heartline
