// A wall of snow that pours down the slope on the right, and reaches the track as the car gets by.
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// One that is `near` is rounder, and has smaller ones on its shoulders.
void makeBillow(const Pen& pen, int near) {
  Paint shaded{rgb(0x88b0f0), 0.5};
  Paint lit{rgb(0xf0f6ff), 0.4};
  shaded.liveried = lit.liveried = true;
  if (near == 0)
    return pen.vase({{0.6, -0.8, shaded}, {1, 0, lit}, {0.72, 0.7, lit}, {0, 1, lit}}, 8);
  const auto drawRound = [&](const Pen& at, int sides) {
    at.vase({{0.6, -0.8, shaded},
             {0.95, -0.3, shaded},
             {0.97, 0.22, lit},
             {0.76, 0.65, lit},
             {0.4, 0.92, lit},
             {0, 1, lit}},
            sides);
  };
  drawRound(pen.scaled(0.8), 12);
  for (int bud = 0; bud < 3; ++bud)
    drawRound(
        pen.turned(2.1 * bud, yAxis).moved({0.5, 0.12 + 0.14 * bud, 0}).scaled(0.46 - 0.05 * bud),
        7);
}

/// The low ones roll, and one that is `towering` only rocks.
void paintBillow(const Pen& world, const Theme& theme, const Vec3& middle, double size,
                 bool towering, double churn, bool mirrored) {
  world.sprite(towering ? Sprite::Tower : Sprite::Puff, middle + 0.2 * size * worldUp, 2.3 * size,
               theme.night ? Paint{Colour{0.8}, 0.1} : Paint{{0.84, 0.9, 1}, 0.22},
               {.mirrored = mirrored,
                .turn = (towering ? 0.15 : 0.7) * churn,
                .opacity = 0.88,
                .widening = towering ? 0.8 : 1.1});
}

void drawSlide(const Pen& world, const Site& site, const Scene& scene, double from, double cart) {
  constexpr double spacing = 2.6;
  const bool still = scene.view.reducedMotion;
  const double length = lengthOf(SetPieceKind::Avalanche);
  // The farthest first, since painted ones hide nothing that is drawn after them.
  for (auto billow = static_cast<int>(length / spacing); billow >= 0; --billow) {
    const double at = from + billow * spacing;
    const double ahead = at - cart;
    if (ahead < -45 || ahead > 190) continue;
    Random random = Random::at(billow, 0, 49);
    // The front row is low, and those behind it tower.
    const int row = billow % 3;
    const double radius = (2.6 + 2.3 * row) * random.between(0.8, 1.25);
    const double toCome = still ? 25 : std::max(0.0, ahead - 14);
    const Frame frame = frameAt(site.ride.track, at);
    Vec3 middle = frame.position + (5 + radius + 5 * row + random.between(0, 2) + 0.26 * toCome) *
                                       levelRightOf(frame);
    const double churn = still ? 0 : std::sin(0.16 * ahead + billow);
    middle.y = std::max(site.terrain.heightAt(planOf(middle)), site.terrain.water()) +
               radius * (0.35 + 0.5 * row + 0.25 * churn);
    const double size = radius * (1 - glm::smoothstep(140.0, 190.0, ahead));
    if (site.corridor.blockedBy(middle, middle + 0.1 * worldUp, size)) continue;
    // Painted billows cover more pixels than a processor can spare.
    if (site.preset.perPixel())
      paintBillow(world, site.theme, middle, size, row == 2, churn, random.chance(0.5));
    else
      world.moved(middle)
          .turned(0.4 * churn, frame.forward)
          .scaled(size)
          .place(madeOnce(makeBillow, static_cast<int>(std::abs(ahead) < 36)),
                 glm::mix((still ? 0.35 : 1) * Colour{0.3, 0.42, 0.85}, Colour{1},
                          glm::smoothstep(6.0, still ? 55.0 : 40.0, ahead)));
  }
}

}  // namespace

void drawAvalanches(const Pen& world, const Site& site, const Scene& scene) {
  for (const auto& [kind, at] : site.ride.course.setPieces) {
    if (kind == SetPieceKind::Avalanche)
      drawSlide(world, site, scene, at, cartAt(scene.ride.motion, scene.moment).distance);
  }
}

}  // namespace heartline
