#include "grottoes.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

/// It is 1 tall, and glows from its gills.
void drawToadstool(const Pen& pen, const Colour& light, bool fine) {
  const Paint gills{glm::mix(light, Colour{1}, 0.5), 1};
  const Paint cap{0.8 * light, 1, 1};
  pen.vase({{0.14, -0.2, {Colour{0.05, 0.08, 0.6}, 1}},
            {0.085, 0.3, gills.dimmed(0.6)},
            {0.07, 0.68, gills},
            {0.43, 0.6, gills},
            {0.465, 0.65, gills},
            {0.44, 0.72, cap},
            {0.34, 0.88, {0.55 * light * Colour{1, 0.4, 1}, 1, 1}},
            {0.18, 0.97, {0.4 * light * Colour{0.7, 0.2, 1}, 1, 1}},
            {0, 1, {0.35 * light * Colour{0.6, 0.2, 1}, 1, 1}}},
           fine ? 18 : 8);
  if (fine) pen.halo(0.55 * yAxis, 1.9, 0.3 * light);
  for (int spot = 0; spot < 6; spot += fine ? 1 : 2) {
    const Vec2 way = (spot % 2 == 0 ? 0.385 : 0.25) * aroundCircle(spot / 6.0);
    drawEgg(pen, {way.x, spot % 2 == 0 ? 0.77 : 0.9, way.y}, {0.085, 0.06, 0.085}, {Colour{1}, 1},
            fine ? 8 : 6);
  }
}

void drawNuggets(const Pen& pen, int count, Random& random) {
  for (int nugget = 0; nugget < count; ++nugget) {
    const Vec2 way = 0.36 * std::sqrt(nugget) * aroundCircle(0.382 * nugget);
    const double size = random.between(0.3, 0.5);
    pen.moved({way.x, 0.8 - 0.7 * glm::length(way), way.y})
        .turned(nugget, xAxis)
        .scaled(size)
        .gem({rgb(0xd86800), 0.8, 1}, {rgb(0xffe060), 0.8, 1});
  }
}

void drawFestoon(const Pen& world, const Vec3& from, const Vec3& to) {
  const Vec3 lamp = glm::mix(from, to, 0.5) - 0.4 * worldUp;
  const Paint flex{rgb(0xc87830), 0.8};
  world.tube(std::array<Corner, 3>{{{from, flex}, {lamp, flex}, {to, flex}}}, 0.025);
  world.halo(lamp, 0.4, rgb(0xffd080));
}

/// A little proud of the wall, at that corner or between two.
Vec3 onGrottoWall(const RockFace& face, double round) {
  const auto corner = static_cast<int>(round);
  return glm::mix(glm::mix(face.inside.at(corner), face.inside.at(corner + 1), round - corner),
                  face.frame.offset(0, 1.9), 0.14);
}

}  // namespace

Paint inGrottoLight(Paint rock, SetPieceKind kind, int row, double depth) {
  if (kind == SetPieceKind::Cutting) return rock;
  // From the floor up. The floor is dark, so that hazards stand out from it.
  using Lights = std::array<std::uint32_t, vaultCorners / 2>;
  const Lights lights = kind == SetPieceKind::Cave
                            ? Lights{0x083878, 0x0878b0, 0x2840a8, 0x502898, 0x381878}
                            : Lights{0x583838, 0x885058, 0x683c60, 0x482c60, 0x342050};
  rock.colour = glm::mix(rock.colour, (0.6 + 2.5 * rock.colour.r) * rgb(lights.at(row)), depth);
  rock.glow = 0.7 * depth;
  return rock;
}

void backlightGrotto(std::span<Vertex> rock, SetPieceKind kind, const RockFace& face) {
  const glm::vec3 rim = face.depth * rgb(kind == SetPieceKind::Cave ? 0x0898a8 : 0x984828);
  for (Vertex& vertex : rock) {
    const double facing = glm::dot(Vec3(vertex.normal) / 127.0, face.frame.forward);
    const auto lit = static_cast<float>(glm::smoothstep(-0.55, 0.1, facing));
    const glm::vec3 colour =
        (0.55F + 0.6F * lit) * glm::vec3(vertex.paint) + 65535 * lit * lit * rim;
    vertex.paint = {glm::min(colour, 65535.0F), vertex.paint.a};
  }
}

void drawGrottoLights(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& near,
                      const RockFace& far, int bay) {
  const bool fine = site.preset.perPixel();
  const bool cave = kind == SetPieceKind::Cave;
  Random random = Random::at(bay, 0, 79);
  const double side = bay % 2 == 0 ? -1 : 1;
  const Pen foot = world.in(near.frame).moved({4.0 * side * near.swell, -0.7, 0});
  const Colour light = rgb(bay % 3 == 0 ? 0x20c8ff : 0xff40c0);
  for (int i = 0; cave && i < (fine ? 3 : 2); ++i) {
    const double size = (3.1 - 0.85 * i) * random.between(0.85, 1.15);
    const Pen stool =
        foot.moved({-0.15 * side * i, 0, 0.8 * i}).turned(0.1 * side * i, zAxis).scaled(size);
    site.drawIfClear(world, [&] { drawToadstool(stool, light, fine); });
  }
  if (!cave) site.drawIfClear(world, [&] { drawNuggets(foot, fine ? 7 : 2, random); });

  for (int spark = 0; spark < (cave ? 5 : 2) * site.preset.crowd; ++spark) {
    const double round = random.between(1.5, vaultCorners - 2.5);
    world.halo(glm::mix(onGrottoWall(near, round), onGrottoWall(far, round), random.unit()), 0.17,
               rgb(cave ? 0x70ffe0 : 0xffd060));
  }
  for (const double round : {2.6, vaultCorners - 3.6}) {
    if (!cave)
      site.drawIfClear(
          world, [&] { drawFestoon(world, onGrottoWall(near, round), onGrottoWall(far, round)); });
  }
}

}  // namespace heartline
