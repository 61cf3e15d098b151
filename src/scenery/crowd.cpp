#include "crowd.hpp"

#include <array>
#include <cmath>

#include "heartline/scenery/mesh.hpp"

namespace heartline {
namespace {

enum class Crown { Cap, Bunches, Bobble, PartyHat, Curls, Bear, Rabbit, Cat, Frog };
enum class Treat { Nothing, Balloon, Flag, Floss };

struct GuestLook {
  Crown crown;
  double height;
  Vec2 raised;  ///< Each arm, from 0 at the side to 1 in the air.
  double sway;
  bool skirted;
  Treat treat;
};

constexpr std::array<GuestLook, guestKinds> guestLooks{
    {{Crown::Cap, 0.92, {0, 1}, 0.04, false, Treat::Nothing},
     {Crown::Bunches, 0.84, {1, 1}, -0.05, true, Treat::Nothing},
     {Crown::Bobble, 0.62, {0.3, 1}, 0.03, false, Treat::Balloon},
     {Crown::PartyHat, 0.76, {0.6, 1}, -0.04, false, Treat::Flag},
     {Crown::Curls, 0.88, {0, 0.55}, -0.03, true, Treat::Floss},
     {Crown::Bear, 0.9, {1, 1}, 0.03, false, Treat::Nothing},
     {Crown::Rabbit, 0.74, {1, 0.2}, 0.06, true, Treat::Nothing},
     {Crown::Cat, 0.8, {0, 1}, -0.06, false, Treat::Flag},
     {Crown::Frog, 0.78, {0.9, 0.9}, 0.05, false, Treat::Nothing},
     {Crown::Bear, 0.6, {0, 1}, -0.04, true, Treat::Balloon}}};

/// A tone of the clothes' colour, or of the skin's.
struct Tint {
  double tone;
  double accent;
};
constexpr Tint bareSkin{1, 1};
constexpr Tint darkHair{0.22, 1};
constexpr Tint inkTint{0, 1};
constexpr Tint brightCloth{1, 0};
constexpr Tint deepCloth{0.45, 0};

/// Paints in shares of a guest's height.
struct Sitter {
  Easel& easel;
  const GuestLook& look;

  void blob(const Vec2& middle, const Vec2& radii, const Tint& tint, double angle = 0,
            double pointed = 0) const {
    easel.add({.middle = look.height * (middle + Vec2{look.sway * middle.y * middle.y, 0}),
               .radii = look.height * radii,
               .angle = angle,
               .tone = tint.tone,
               .accent = tint.accent,
               .bulge = tint.tone > 0 ? 0.12 : 0,
               .pointed = pointed});
  }
  void stroke(const Vec2& from, const Vec2& to, const Vec2& radii, const Tint& tint) const {
    constexpr double dabs = 24;
    for (int dab = 0; dab <= dabs; ++dab)
      blob(glm::mix(from, to, dab / dabs), Vec2{std::lerp(radii.x, radii.y, dab / dabs)}, tint);
  }
};

void paintTreat(const Sitter& sitter, const Vec2& hand) {
  const auto pole = [&](double height) {
    sitter.stroke(hand, hand + Vec2{0, height}, Vec2{0.01}, bareSkin);
    return hand + Vec2{0, height};
  };
  switch (sitter.look.treat) {
    case Treat::Nothing: return;
    case Treat::Balloon: return sitter.blob(pole(0.58), {0.17, 0.2}, brightCloth);
    case Treat::Floss: return sitter.blob(pole(0.2), {0.075, 0.1}, brightCloth);
    case Treat::Flag:
      const Vec2 top = pole(0.42);
      sitter.stroke(top + Vec2{0.03, -0.04}, top + Vec2{0.13, -0.02}, {0.07, 0.01}, brightCloth);
  }
}

void paintGuestBody(const Sitter& sitter) {
  for (const double side : {-1.0, 1.0}) {
    sitter.stroke({0.05 * side, 0.26}, {0.075 * side, 0.07}, {0.055, 0.04},
                  sitter.look.skirted ? bareSkin : Tint{0.1, 0});
    sitter.blob({0.09 * side, 0.05}, {0.07, 0.036}, brightCloth);
    const double raised = sitter.look.raised[side > 0 ? 1 : 0];
    const Vec2 elbow{0.2 * side, std::lerp(0.38, 0.53, raised)};
    const Vec2 hand{side * std::lerp(0.16, 0.27, std::sqrt(raised)), std::lerp(0.29, 0.7, raised)};
    if (side > 0) paintTreat(sitter, hand);
    sitter.stroke(elbow, hand, Vec2{0.036}, bareSkin);
    sitter.stroke({0.08 * side, 0.45}, elbow, Vec2{0.05}, {0.75, 0});
    sitter.blob(hand, Vec2{0.05}, bareSkin);
  }
  if (sitter.look.skirted) sitter.blob({0, 0.26}, {0.19, 0.09}, deepCloth);
  sitter.blob({0, 0.38}, {0.135, 0.15}, brightCloth);
  sitter.blob({0, 0.5}, {0.11, 0.04}, deepCloth);
}

/// What stands out behind one side of the head.
void paintEar(const Sitter& sitter, double side, const Tint& fur) {
  switch (sitter.look.crown) {
    case Crown::Bunches: return sitter.blob({0.2 * side, 0.87}, Vec2{0.085}, darkHair);
    case Crown::Curls: return sitter.blob({0.09 * side, 0.8}, Vec2{0.18}, darkHair);
    case Crown::Bear:
      sitter.blob({0.15 * side, 0.88}, Vec2{0.075}, fur);
      return sitter.blob({0.15 * side, 0.88}, Vec2{0.04}, bareSkin);
    case Crown::Rabbit:
      sitter.blob({0.11 * side, 1.02}, {0.22, 0.06}, fur, pi / 2 - 0.2 * side);
      return sitter.blob({0.11 * side, 1.04}, {0.14, 0.025}, brightCloth, pi / 2 - 0.2 * side);
    case Crown::Cat:
      return sitter.blob({0.14 * side, 0.87}, {0.16, 0.09}, fur, pi / 2 - 0.4 * side, 1);
    case Crown::Frog:
      sitter.blob({0.11 * side, 0.88}, Vec2{0.09}, fur);
      sitter.blob({0.11 * side, 0.9}, Vec2{0.055}, bareSkin);
      return sitter.blob({0.11 * side, 0.91}, Vec2{0.028}, inkTint);
    default: return;
  }
}

void paintGuestHead(const Sitter& sitter) {
  const Crown crown = sitter.look.crown;
  const bool furry = crown >= Crown::Bear;
  const Tint fur =
      crown == Crown::Frog ? Tint{0.85, 0} : Tint{crown == Crown::Bear ? 0.6 : 0.85, 1};
  for (const double side : {-1.0, 1.0}) paintEar(sitter, side, fur);
  sitter.blob({0, 0.71}, {0.205, furry ? 0.18 : 0.195}, furry ? fur : darkHair);
  sitter.blob({0, furry ? 0.62 : 0.66}, furry ? Vec2{0.12, 0.085} : Vec2{0.175, 0.145}, bareSkin);
  if (!furry) sitter.blob({-0.06, 0.81}, {0.13, 0.055}, darkHair, 0.3);
  if (crown == Crown::Cap || crown == Crown::Bobble)
    sitter.blob({0, 0.87}, {0.19, 0.085}, brightCloth);
  if (crown == Crown::Cap) sitter.blob({0.09, 0.81}, {0.18, 0.03}, deepCloth);
  if (crown == Crown::Bobble) sitter.blob({0, 0.98}, Vec2{0.055}, bareSkin);
  if (crown == Crown::PartyHat)
    sitter.stroke({0.02, 0.93}, {0.07, 1.2}, {0.095, 0.015}, brightCloth);
  sitter.blob({0, 0.595}, {0.06, 0.045}, {0.1, 1});
  sitter.blob({0, 0.635}, {0.08, 0.028}, bareSkin);  // It cuts the mouth to a cheer.
  if (crown == Crown::Frog) return;
  if (furry) sitter.blob({0, 0.665}, {0.03, 0.02}, inkTint);
  for (const double eye : {-0.08, 0.08})
    sitter.blob({eye, furry ? 0.74 : 0.69}, {0.024, 0.036}, inkTint);
}

}  // namespace

void paintGuest(Easel& easel, int kind) {
  const Sitter sitter{easel, guestLooks.at(kind)};
  paintGuestBody(sitter);
  paintGuestHead(sitter);
}

void paintBalloons(Easel& easel) {
  constexpr std::array<Vec3, 6> balloons{{{0.01, 0.86, 0},
                                          {-0.115, 0.77, 1},
                                          {0.12, 0.75, 0},
                                          {-0.11, 0.59, 0},
                                          {0.11, 0.57, 1},
                                          {0, 0.68, 0}}};
  for (const Vec3& balloon : balloons) {
    for (int dab = 0; dab < 160; ++dab)
      easel.add({.middle = dab / 160.0 * Vec2(balloon), .radii = Vec2{0.004}, .accent = 1});
  }
  for (const Vec3& balloon : balloons) {
    easel.add({.middle = balloon, .radii = {0.092, 0.107}, .tone = 0});
    easel.add({.middle = balloon,
               .radii = {0.085, 0.1},
               .tone = 0.7,
               .accent = balloon.z,
               .bulge = 0.45});
    easel.add({Vec2(balloon) + Vec2{-0.035, 0.045}, {0.028, 0.014}, 0.9, 1, 0, 1});
  }
}

}  // namespace heartline
