// A park's look and music, as values. The files in assets/themes/ fill them in.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "heartline/course/set_piece.hpp"
#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

/// Linear light.
using Colour = glm::dvec3;

/// From 0xRRGGBB as a paint program shows it.
inline Colour rgb(std::uint32_t hex) {
  const Colour encoded{hex >> 16U & 0xffU, hex >> 8U & 0xffU, hex & 0xffU};
  return glm::pow(encoded / 255.0, Colour{2.2});
}

inline constexpr std::array<const char*, 4> themeNames{"meadow", "canyon", "peaks", "neon"};

inline bool isTheme(std::string_view name) {
  return std::find(themeNames.begin(), themeNames.end(), name) != themeNames.end();
}

enum class Prop {
  Pine,
  SnowPine,
  Broadleaf,
  Poplar,
  Cactus,
  Hoodoo,
  Cabin,
  Tent,
  Lamp,
  LightTree,
  Bush,
  Rock,
  Flowers,
  Agave,
  Crystal,
  Stall,
  Larch,
  Carousel,
  Pavilion,
  NeonSign
};
inline constexpr Names<Prop, 20> propNames{
    {{Prop::Pine, "pine"},           {Prop::SnowPine, "snow-pine"},
     {Prop::Broadleaf, "broadleaf"}, {Prop::Poplar, "poplar"},
     {Prop::Cactus, "cactus"},       {Prop::Hoodoo, "hoodoo"},
     {Prop::Cabin, "cabin"},         {Prop::Tent, "tent"},
     {Prop::Lamp, "lamp"},           {Prop::LightTree, "light-tree"},
     {Prop::Bush, "bush"},           {Prop::Rock, "rock"},
     {Prop::Flowers, "flowers"},     {Prop::Agave, "agave"},
     {Prop::Crystal, "crystal"},     {Prop::Stall, "stall"},
     {Prop::Larch, "larch"},         {Prop::Carousel, "carousel"},
     {Prop::Pavilion, "pavilion"},   {Prop::NeonSign, "neon-sign"}}};

enum class LandmarkKind {
  Wheel,
  Balloon,
  Windmill,
  Arch,
  Tower,
  Castle,
  Lighthouse,
  GreatTree,
  Pyramid,
  Fossil,
  WaterTower,
  Observatory,
  Snowman,
  Chapel,
  Needle,
  Rocket,
  Heart
};
inline constexpr Names<LandmarkKind, 17> landmarkNames{{{LandmarkKind::Wheel, "wheel"},
                                                        {LandmarkKind::Balloon, "balloon"},
                                                        {LandmarkKind::Windmill, "windmill"},
                                                        {LandmarkKind::Arch, "arch"},
                                                        {LandmarkKind::Tower, "tower"},
                                                        {LandmarkKind::Castle, "castle"},
                                                        {LandmarkKind::Lighthouse, "lighthouse"},
                                                        {LandmarkKind::GreatTree, "great-tree"},
                                                        {LandmarkKind::Pyramid, "pyramid"},
                                                        {LandmarkKind::Fossil, "fossil"},
                                                        {LandmarkKind::WaterTower, "water-tower"},
                                                        {LandmarkKind::Observatory, "observatory"},
                                                        {LandmarkKind::Snowman, "snowman"},
                                                        {LandmarkKind::Chapel, "chapel"},
                                                        {LandmarkKind::Needle, "needle"},
                                                        {LandmarkKind::Rocket, "rocket"},
                                                        {LandmarkKind::Heart, "heart"}}};

/// The shape of what stands on the horizon, and of the big things between it and the ride.
enum class Skyline { Hills, Buttes, Peaks, City };
inline constexpr Names<Skyline, 4> skylineNames{{{Skyline::Hills, "hills"},
                                                 {Skyline::Buttes, "buttes"},
                                                 {Skyline::Peaks, "peaks"},
                                                 {Skyline::City, "city"}}};

/// How a park's coaster is built, and what its hazards are made of.
enum class Build { Truss, Timber, Box, Lit };
inline constexpr Names<Build, 4> buildNames{
    {{Build::Truss, "truss"}, {Build::Timber, "timber"}, {Build::Box, "box"}, {Build::Lit, "lit"}}};

/// Four bars that repeat. Notes are degrees of the scale, from 1; 0 is a rest.
struct Tune {
  double tempo = 120;         ///< Beats a minute.
  int root = 60;              ///< A MIDI note.
  std::vector<int> scale{};   ///< Semitones above the root.
  std::vector<int> chords{};  ///< One a bar.
  std::vector<int> bass{};    ///< One a quaver, counted from the chord.
  std::vector<int> melody{};  ///< One a quaver.
  double overtone = 1;  ///< Of the lead voice, as a multiple of its pitch: 1 is brassy, 3.5 a bell.
};

struct Theme {
  double sunBearing = 0;  ///< Radians from +x towards +z.
  double sunElevation = 0;
  double sunSize = 0;  ///< Its radius, in radians.
  bool night = false;  ///< Stars are out, and lamps and rails are lit.
  Colour sun{}, sunlight{}, skylight{}, groundlight{};
  Colour zenith{}, sky{};
  Colour horizon{}, glare{};  ///< Away from the sun, and under it. The fog takes these too.
  Colour cloud{}, cloudShade{}, mountain{};

  Skyline skyline = Skyline::Hills;
  Colour lowland{}, upland{}, patches{}, shore{}, rock{}, shallows{}, depths{};
  Colour trunk{}, needles{};
  std::vector<Colour> leaves{};
  std::vector<Colour> accents{};  ///< For flowers, canvas and lamps.
  Colour motes{};                 ///< Whatever drifts in the air.
  int moteCount = 0;
  double woodland = 0;            ///< The share of the thickest woods that tall props fill.
  std::vector<Prop> tallProps{};  ///< Repeats make one more common.
  std::vector<Prop> lowProps{};
  std::vector<LandmarkKind> landmarks{};

  Colour rail{}, spine{}, lane{}, support{}, canopy{};
  Tune tune{};
  Build build = Build::Truss;
  std::vector<SetPieceKind> setPieces{};  ///< Taken in turn, by a course that names none.
  SetPieceKind tunnel = SetPieceKind::LightTunnel;
  Colour aurora{0};
  std::vector<LandmarkKind> monuments{};  ///< Each ride has one of them.

  /// Or sunrise: the sky glows, and the water takes its colours.
  bool isSundown() const { return !night && sunElevation < 0.2; }
  Vec3 towardsSun(double elevation) const {
    return {std::cos(elevation) * std::cos(sunBearing), std::sin(elevation),
            std::cos(elevation) * std::sin(sunBearing)};
  }
  bool isSnowy() const { return skyline == Skyline::Peaks; }
  /// Where the light comes from: never so low that the whole park would be in shade.
  Vec3 toSun() const { return towardsSun(std::max(sunElevation, glm::radians(26.0))); }
  const Colour& accent(int index) const { return accents[index % accents.size()]; }
};

}  // namespace heartline
