// The guests on the park's paths. They are sprites, but for those that a ride on the high preset
// passes close by.
#include <array>

#include "actor_shapes.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

/// A bear, a fox, a rabbit or a frog, 1 tall and facing +z, who cheers with one arm or both.
void drawBystander(const Pen& pen, const Theme& theme, Random& random) {
  const double glow = theme.night ? 0.55 : 0.2;
  const int kind = random.below(4);
  const Paint fur{rgb(std::array{0xc88848U, 0xff8828U, 0xf8ece8U, 0x78d048U}.at(kind)), glow};
  const Paint shirt{theme.accent(random.below(8)), glow};
  const Paint dark{rgb(0x282040), 0.2};
  pen.vase({{0.15, 0.18, shirt.dimmed(0.5)}, {0.16, 0.36, shirt}, {0.07, 0.56, shirt}}, 6);
  drawEgg(pen, 0.7 * yAxis, {0.21, 0.19, 0.19}, fur, 8);
  drawEgg(pen, {0, 0.64, 0.15}, {0.1, 0.07, 0.07}, {rgb(0xfff0d8), glow}, 4);
  const bool both = random.chance(0.5);
  for (const double side : {-1.0, 1.0}) {
    pen.rod({{0.07 * side, 0.22, 0}, dark}, {{0.09 * side, -0.05, 0}, dark}, 0.06, 0.05, 3);
    pen.rod({{0.1 * side, 0.46, 0}, shirt},
            {{0.36 * side, both || side > 0 ? 0.78 : 0.3, 0.05}, fur}, 0.05, 0.045, 3);
    drawOblong(pen.moved({0.085 * side, 0.74, 0.175}), 0.045, 0.07, dark);
    const double ear = std::array{0.07, 0.11, 0.19, 0.05}.at(kind);
    drawEgg(pen, {0.13 * side, 0.81 + ear, 0}, {0.065, ear, 0.04}, fur, 4);
  }
}

}  // namespace

void drawGuests(const Pen& world, const Site& site, const Vec3& foot, Random& random) {
  const Theme& theme = site.theme;
  const SpriteStance stance{.mirrored = random.chance(0.5)};
  const Paint clothes{theme.accent(random.below(8)), theme.night ? 0.45 : 0.1};
  const bool couple = random.chance(0.6);
  if (!site.preset.perPixel() || !site.corridor.blockedBy(foot, foot + worldUp, 11))
    return world.sprite(couple ? Sprite::Couple : Sprite::Family, foot + 1.05 * worldUp, 2.2,
                        clothes, stance);
  // They face the ride, where the ground is nearest to it.
  const auto fallAlong = [&](const Vec2& step) {
    return site.terrain.distanceToTrack(planOf(foot) + step) -
           site.terrain.distanceToTrack(planOf(foot) - step);
  };
  const Vec3 away = glm::normalize(Vec3{fallAlong({3, 0}) + 1e-6, 0, fallAlong({0, 3})});
  const Pen pen = world.in(frameFrom({foot, away}, worldUp));
  Random own(random.below(1 << 20));
  drawBystander(pen.moved(-0.4 * xAxis).turned(0.5, yAxis).scaled(1.75), theme, own);
  drawBystander(pen.moved(0.45 * xAxis).turned(-0.5, yAxis).scaled(couple ? 1.55 : 1.1), theme,
                own);
}

}  // namespace heartline
