#include "grottoes.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "grotto_light.hpp"
#include "heartline/course/random.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

/// It is 1 tall. Light comes from its gills, and through the thin rim of its cap.
void drawToadstool(const Pen& pen, const Colour& light, bool fine) {
  const Colour pale = glm::mix(light, Colour{1, 0.9, 0.8}, 0.55);
  const Colour deep = light * Colour{0.4, 0.12, 0.6};
  drawTurned(pen, fine,
             {{0.13, -0.25, {Colour{0.02, 0.12, 0.4}, 1}},
              {0.075, 0.25, {0.5 * pale * Colour{0.7, 0.6, 1}, 1}},
              {0.06, 0.7, {pale, 1}}},
             6);
  const int sides = fine ? 28 : 9;
  const std::array<Vec2, 7> outline{{{0.05, 0.7},
                                     {0.42, 0.62},
                                     {0.455, 0.66},
                                     {0.43, 0.74},
                                     {0.34, 0.86},
                                     {0.19, 0.95},
                                     {0, 0.98}}};
  const std::array tones{pale, light, pale, light, glm::mix(light, deep, 0.6), deep, 0.8 * deep};
  pen.loft(outline.size(), sides, [&](int row, int side) {
    const Vec2 way = outline.at(row).x * aroundCircle(1.0 * side / sides);
    const double gill = fine && row == 1 && side % 2 == 0 ? 0.35 : 1;
    return Corner{{way.x, outline.at(row).y, -way.y}, {gill * tones.at(row), 1}};
  });
  if (fine) pen.halo(0.55 * yAxis, 1.7, 0.22 * light);
  for (int spot = 0; spot < (fine ? 11 : 5); ++spot) {
    const bool low = spot % 2 == 0;
    pen.turned(2.4 * spot, yAxis)
        .moved(low ? Vec3{0, 0.805, 0.39} : Vec3{0, 0.91, 0.27})
        .turned(low ? 0.93 : 0.54, xAxis)
        .vase({{0.05 + 0.012 * (spot % 3), 0, {pale, 1}}, {0, 0.012, {Colour{1}, 1}}},
              fine ? 10 : 6);
  }
}

/// Dripstone, 1 long, in rings that are fatter towards its root. Its tip is wet, and shines.
void drawDripstone(const Pen& pen, const Colour& tip, bool fine) {
  const Paint stone{rgb(0xd8d0ff)};
  if (!fine) return pen.vase({{0.24, -0.3, stone}, {0.1, 0.4, stone}, {0, 1, {tip, 1}}}, 4);
  pen.vase({{0.34, -0.3, stone},
            {0.17, 0.1, stone},
            {0.16, 0.26, stone},
            {0.1, 0.36, stone.dimmed(0.6)},
            {0.095, 0.55, stone},
            {0.05, 0.66, stone},
            {0, 1, {tip, 1}}},
           8);
}

/// Crystals that grow along +y, and light the wall behind them.
void drawGeode(const Pen& pen, const Colour& light, bool fine) {
  for (int crystal = 0; crystal < (fine ? 5 : 3); ++crystal) {
    const double length = 1.5 - 0.22 * crystal;
    const Pen own = pen.turned(2.4 * crystal, yAxis).turned(0.1 + 0.2 * crystal, xAxis);
    for (int face = 0; face < 4; ++face) {
      const double tone = face % 2 == 0 ? 1 : 0.45;
      const auto at = [&](int edge, double radius, double height, const Colour& colour) {
        const Vec2 way = radius * aroundCircle((face + edge) / 4.0);
        return Corner{{way.x, height, -way.y}, {tone * colour, 1}};
      };
      const Corner left = at(0, 0.2, 0.72 * length, light);
      const Corner right = at(1, 0.2, 0.72 * length, light);
      const Colour root = light * light * 0.5;
      own.blend({at(0, 0.12, -0.3, root), at(1, 0.12, -0.3, root), right, left});
      own.blend({left, right, at(0, 0, length, Colour{1})});
    }
  }
  pen.halo(0.7 * yAxis, 1.5, 0.25 * light);
  pen.lamp(yAxis, 6, 2.5 * light);
}

/// It hangs a thread from the roof, with beads of light.
void drawGlowWorm(const Pen& world, const Vec3& root, double length, bool fine) {
  const Colour light = rgb(0x70ffe0);
  const Vec3 end = root - length * worldUp;
  world.tube(
      std::array<Corner, 2>{{{root + 0.8 * worldUp, {0.02 * light, 1}}, {end, {0.5 * light, 1}}}},
      0.01);
  world.halo(end, 0.2, light);
  if (fine) world.halo(glm::mix(root, end, 0.55), 0.11, 0.7 * light);
}

}  // namespace

Vec3 onGrottoWall(const RockFace& face, double round) {
  const auto corner = static_cast<int>(round);
  return glm::mix(glm::mix(face.inside.at(corner), face.inside.at(corner + 1), round - corner),
                  face.frame.offset(0, 1.9), 0.14);
}

void drawCaveFittings(const Pen& world, const Site& site, const RockFace& near, const RockFace& far,
                      int bay) {
  const bool fine = site.preset.perPixel();
  const Pen pen = world.in(near.frame);
  Random random = Random::at(bay, 0, 79);
  const Gleam stools = floorGleamOf(SetPieceKind::Cave, bay, near.swell);
  const double side = std::copysign(1.0, stools.place.x);
  for (int i = 0; i < (fine ? 4 : 2); ++i) {
    const double size = (bay % 3 == 0 ? 2.1 : 3.1) * std::pow(0.7, i) * random.between(0.85, 1.15);
    const Pen stool = pen.moved(stools.place + Vec3{-0.14 * side * i, 0, 0.62 * i})
                          .turned((0.02 + 0.13 * i) * side, zAxis)
                          .turned(-0.16, xAxis)
                          .scaled(size);
    site.drawIfClear(world, [&] { drawToadstool(stool, stools.colour, fine); });
  }
  const Colour blue = streamLightOf(SetPieceKind::Cave);
  for (int i = 0; i < (fine ? 3 : 1); ++i) {
    const Pen spire = pen.moved({-side * (4.0 - 0.15 * i) * near.swell, -0.8, 0.7 * i})
                          .scaled(random.between(0.8, 1.2) * (3.2 - 0.9 * i));
    site.drawIfClear(world, [&] { drawDripstone(spire, blue, fine); });
  }
  const auto onRoof = [&] {
    const double round = random.between(2.3, vaultCorners - 3.3);
    return glm::mix(onGrottoWall(near, round), onGrottoWall(far, round), random.unit());
  };
  for (int i = 0; i < (fine ? 7 : 3); ++i) {
    const Pen root = world.moved(onRoof() + 0.5 * worldUp).turned(pi, xAxis);
    const Pen drip = root.scaled(random.between(1.1, 2.2));
    site.drawIfClear(world, [&] { drawDripstone(drip, blue, fine); });
  }
  for (int worm = 0; worm < 4 * site.preset.crowd; ++worm) {
    const Vec3 root = onRoof();
    const double length = random.between(0.3, 1.2);
    site.drawIfClear(world, [&] { drawGlowWorm(world, root, length, fine); });
  }
  if (bay % 2 != 0) return;
  const Gleam geode = wallGleamOf(SetPieceKind::Cave, bay, near.swell);
  const Pen root =
      pen.moved(geode.place * Vec3{1.33, 0.9, 1}).turned(std::copysign(0.8, geode.place.x), zAxis);
  site.drawIfClear(world, [&] { drawGeode(root, geode.colour, fine); });
}

void drawGrottoStreams(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& near,
                       const RockFace& far, int bay) {
  const Colour light = streamLightOf(kind);
  const Colour bank =
      light * (kind == SetPieceKind::Mine ? Colour{0.3, 0.04, 0.1} : Colour{0, 0.08, 0.3});
  const std::array tones{bank, light, rgb(kind == SetPieceKind::Mine ? 0xffe058 : 0xa0fff0), light,
                         bank};
  const int steps = site.preset.perPixel() ? 3 : 1;
  for (const double side : {-1.0, 1.0}) {
    const auto at = [&](int step, int edge) {
      const double along = 1.0 * step / steps;
      // It tapers to nothing a bay short of each mouth.
      const double width = glm::smoothstep(0.44, 0.9, std::lerp(near.depth, far.depth, along));
      const double wander =
          width * 0.035 * noise({(bay + along) * bayLength, 9 * side + 2 * edge}, 3.3, 80);
      const double across = 0.5 + side * (0.37 + side * 0.05 * (edge - 2) * width + wander);
      const auto on = [&](const RockFace& face) {
        return glm::mix(face.inside.back(), face.inside.front(), across) + 0.12 * face.frame.up;
      };
      return Corner{glm::mix(on(near), on(far), along),
                    {(kind == SetPieceKind::Mine ? 0.7 : 1.0) * tones.at(edge), 1}};
    };
    site.drawIfClear(world, [&] {
      for (int i = 0; i < 4 * steps; ++i)
        world.blend({at(i / 4, i % 4), at(i / 4, i % 4 + 1), at(i / 4 + 1, i % 4 + 1),
                     at(i / 4 + 1, i % 4)});
    });
  }
}

}  // namespace heartline
