// A park's look, as values.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "heartline/track/geometry.hpp"

namespace heartline {

/// Linear light.
using Colour = glm::dvec3;

/// From 0xRRGGBB as a paint program shows it.
inline Colour rgb(std::uint32_t hex) {
  const Colour encoded{hex >> 16U & 0xffU, hex >> 8U & 0xffU, hex & 0xffU};
  return glm::pow(encoded / 255.0, Colour{2.2});
}

inline constexpr std::array<const char*, 4> themeNames{"meadow", "canyon", "peaks", "neon"};

struct Theme {
  Vec3 toSun = glm::normalize(Vec3{-0.42, 0.62, 0.66});
  Colour sunlight = rgb(0xf0dcb8);
  Colour skylight = rgb(0x9fb2d2);
  Colour groundlight = rgb(0x8c9080);

  Colour zenith = rgb(0x2f7fe0);
  Colour sky = rgb(0x83c4f5);
  Colour horizon = rgb(0xc4e0ee);  ///< The fog takes this colour too.
  Colour cloud = rgb(0xfffaf2);
  Colour mountain = rgb(0x6f8fc0);

  Colour lowland = rgb(0x62b04c);
  Colour upland = rgb(0xa6cc56);
  Colour shore = rgb(0xe6d49c);
  Colour rock = rgb(0x9c9aa4);
  Colour shallows = rgb(0x6fd6d2);
  Colour depths = rgb(0x2c94cc);
  Colour trunk = rgb(0x7a5238);
  Colour needles = rgb(0x2c7d58);
  std::array<Colour, 4> leaves{rgb(0x58a840), rgb(0x86bf3c), rgb(0xf2b23e), rgb(0xf7a8c0)};

  Colour rail = rgb(0x19c3cf);
  Colour spine = rgb(0x12879c);
  Colour lane = rgb(0x44546e);
  Colour support = rgb(0xf4efe4);
  Colour canopy = rgb(0xf2545b);
};

}  // namespace heartline
