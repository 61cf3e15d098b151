// The shapes of trees, rocks and fairground things.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/site.hpp"
#include "heartline/scenery/stone.hpp"

namespace heartline {

inline constexpr Colour snow{0.92, 0.95, 1};

inline Colour paleRock(const Theme& theme) {
  return glm::mix(theme.rock, theme.upland, 0.65);
}

/// In beds, by the height above the world's zero.
Paint rockPaint(const Theme& theme, double height);
/// Of one bed among those that lie on each other.
Paint bedPaint(const Theme& theme, int bed);
/// Of the ground there, if it is gentle.
Paint soilPaint(const Site& site, const Vec3& point);
/// Metres gained for each metre along x and z, smoothed over the land's creases.
Vec2 riseAt(const Terrain& terrain, const Vec2& place);
/// 0 where the land is gentle enough to hold its soil, to 1 where it is all rock.
double barenessOf(const Theme& theme, double slope);

/// 1 in a wood, and 0 in a clearing.
double woodsAt(const Vec2& place);

/// The share of the sun that land and cloud keep from a point.
double sunlessAt(const Site& site, const Vec3& point);

/// Somebody at the park, about 1.7 tall and facing -x. Each `turn` differs from the last.
void drawGuest(const Pen& pen, const Theme& theme, Random& random, int sides, int turn);
/// Two guests side by side, as sprites.
void drawGuests(const Pen& world, const Theme& theme, const Vec3& foot, Random& random);
void drawGuest(const Pen& world, const Theme& theme, const Vec3& foot, double height,
               Random& random);
/// The lamps, stalls and crowd along a chunk's footpaths.
void drawPromenade(const Pen& world, const Site& site, const glm::ivec2& chunk, Detail detail);

/// It stands on the origin, at most 1 tall and `reachOf` from its axis, and roots below it.
void drawProp(const Pen& pen, Prop prop, const Site& site, Random random, Detail detail);
constexpr double reachOf(Prop prop) {
  return (prop <= Prop::Hoodoo && prop != Prop::Broadleaf) || prop == Prop::NeonSign ? 0.4 : 0.7;
}

/// The usual height, in metres.
double heightOf(Prop prop);

StoneLook stoneOf(const Theme& theme, double height, Random& random, bool fine);
/// A block of rock with the ground on top of it, about 1 in radius, at that height in the world.
/// A `worn` one is rounder, and has more triangles.
void drawButtress(const Pen& pen, const Theme& theme, double height, Random& random,
                  bool worn = false);

/// At most 1 tall. A `worn` one is rounder, and has three times the triangles.
void drawHoodoo(const Pen& pen, const Theme& theme, int sides, bool worn, Random& random);
/// About 1 in radius, from -1.7 up to 0.8.
void drawSandstoneBlock(const Pen& pen, const Theme& theme, bool worn, Random& random);
/// About 20 m wide inside and 13 high, with its feet down to the height `foot`.
void drawBeddedArch(const Pen& pen, const Theme& theme, double foot, int sides, Random random);

/// Round a heart about 2 wide, from its notch.
Vec2 aroundHeart(double turns);
/// For the kinds from `Castle` on. It keeps within `landmarkRadius`.
void drawMonument(const Pen& pen, const Theme& theme, LandmarkKind kind);

/// A farm, a mesa, a tor or a helter-skelter, by the theme's skyline. Its radius and height are
/// about 1.
void drawCrag(const Pen& pen, const Site& site, Random random);

/// A car of a wheel, which hangs from the origin.
void drawGondola(const Pen& pen, const Paint& paint, bool fine);

}  // namespace heartline
