#include "ice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "actor_shapes.hpp"

namespace heartline {

namespace {

/// It keeps its own light, even close to the eye.
Paint icePaint(const Colour& colour) {
  Paint paint{colour, 0.98};
  paint.sunless = 0.98;
  paint.grain = Grain::Ice;
  return paint;
}

/// It is 1 tall, and faces +z.
void drawPenguin(const Pen& pen) {
  const Paint coat{rgb(0x202c50), 0.2, 0.4};
  const Paint bill{rgb(0xffa020), 0.6};
  pen.vase(
      {{0.2, 0, coat}, {0.31, 0.25, coat}, {0.22, 0.62, coat}, {0.2, 0.86, coat}, {0, 1, coat}}, 8);
  drawEgg(pen, {0, 0.36, 0.12}, {0.23, 0.33, 0.21}, {Colour{1}, 0.6}, 8);
  pen.rod({{0, 0.78, 0.15}, bill}, {{0, 0.75, 0.38}, bill}, 0.07, 0, 4);
  for (const double side : {-1.0, 1.0}) {
    pen.rod({{0.18 * side, 0.55, 0}, coat}, {{0.55 * side, 0.5 + 0.25 * side, 0}, coat}, 0.1, 0.02,
            4);
    drawEgg(pen, {0.09 * side, 0.85, 0.16}, Vec3{0.045}, {Colour{1}, 0.8}, 4);
  }
}

/// It hangs from a collar of frost, and its faces are light and dark in turn.
void drawIcicle(const Pen& pen, double length, int faces) {
  const double girth = 0.14 + 0.1 * length;
  const auto at = [&](int edge, double radius, double height, const Colour& colour) {
    const Vec2 way = radius * aroundCircle(1.0 * edge / faces);
    return Corner{{way.x, height, way.y}, icePaint(colour)};
  };
  for (int face = 0; face < faces; ++face) {
    const Colour body = rgb(face % 2 == 0 ? 0x58c4ff : 0x2c98f4);
    const Corner left = at(face, girth, -0.25, body);
    const Corner right = at(face + 1, girth, -0.25, body);
    pen.blend({left, right, {-length * yAxis, icePaint(glm::mix(body, Colour{1}, 0.55))}});
    pen.blend({at(face, 2.6 * girth, 0.45, 0.7 * body), at(face + 1, 2.6 * girth, 0.45, 0.7 * body),
               right, left});
  }
}

}  // namespace

void drawFloe(const Pen& pen, const Theme& theme, int sides, Random& random) {
  const double size = random.between(1.1, 2.4);
  const double top = 0.2 + 0.16 * size;
  const Paint drift{rgb(0xf4faff), 0.15};
  const auto seed = random.below(1000);
  const auto cornerAt = [&](int side, double share, double height, const Paint& paint) {
    Random own = Random::at(static_cast<int>(seed), side % sides, 72);
    const Vec2 bearing = aroundCircle((side + own.between(-0.3, 0.3)) / sides);
    const Vec2 way = share * size * own.between(0.65, 1.2) * bearing;
    return Corner{{1.2 * way.x, height, -way.y}, paint};
  };
  for (int side = 0; side < sides; ++side) {
    const Paint wet{theme.shallows, 0.5};
    const Paint dry{rgb(0xa8e0ff), 0.3};
    pen.blend({cornerAt(side, 1, -0.1, wet), cornerAt(side + 1, 1, -0.1, wet),
               cornerAt(side + 1, 0.94, top, dry), cornerAt(side, 0.94, top, dry)});
    pen.blend({cornerAt(side, 0.94, top, drift),
               cornerAt(side + 1, 0.94, top, drift),
               {1.25 * top * yAxis, drift}});
  }
  if (size > 1.9 && sides > 5) drawPenguin(pen.moved(1.1 * top * yAxis).scaled(1.5));
}

void drawIceCrystal(const Pen& pen, double length, int variety, bool violet, bool edged) {
  constexpr int faces = 5;
  constexpr std::array<std::uint32_t, faces> blues{0x1080f0, 0x20a4ff, 0x3868f0, 0x1098e0,
                                                   0x30acff};
  constexpr std::array<std::uint32_t, faces> violets{0xa050f8, 0xe048f8, 0x8048f0, 0xc048f0,
                                                     0xe858f0};
  // They are about as bright as a cave's walls, or they would flash as they passed.
  const double girth = 0.13 * length + 0.1;
  // Light that has come through it makes each face unlike the next.
  for (int face = 0; face < faces; ++face) {
    const Colour body = rgb((violet ? violets : blues).at(std::abs(face + variety) % faces));
    const auto at = [&](int edge, double radius, double height, const Colour& colour) {
      const Vec2 way = radius * aroundCircle(1.0 * (face + edge) / faces);
      return Corner{{way.x, height, -way.y}, icePaint(colour)};
    };
    const Corner left = at(0, girth, 0.74 * length, body);
    const Corner right = at(1, girth, 0.74 * length, 0.7 * body);
    pen.blend({at(0, 0.6 * girth, -0.3, rgb(0x1868e0)), at(1, 0.6 * girth, -0.3, rgb(0x2080e0)),
               right, left});
    pen.blend({{left.position, icePaint(0.8 * body)},
               {right.position, icePaint(0.8 * body)},
               {length * yAxis, icePaint(glm::mix(body, Colour{1}, 0.3))}});
    if (!edged) continue;
    const auto glint = [&](const Vec3& point, double white) {
      return Corner{point, icePaint(glm::mix(body, Colour{1}, white))};
    };
    pen.tube(std::array{glint(at(0, 0.6 * girth, -0.3, body).position, 0),
                        glint(left.position, 0.2), glint(length * yAxis, 0.9)},
             0.01);
    if (face == 0 && length > 2) pen.halo(0.9 * length * yAxis, 0.9, 0.3 * body);
  }
}

void drawIcePanel(const Pen& world, const RockFace& near, const RockFace& far, int corner, int bay,
                  bool fine) {
  constexpr std::array<std::uint32_t, vaultCorners / 2> byRow{0x1448b8, 0x1868dc, 0x1894ec,
                                                              0x30b4f8, 0x68ccff};
  const auto lightAt = [&](int at) { return rgb(byRow.at(std::min(at, vaultCorners - 1 - at))); };
  const int next = (corner + 1) % vaultCorners;
  const int layers = fine ? 3 : 2;
  const int lengths = fine ? 2 : 1;
  const auto on = [&](int edge, int step, double tone) {
    const double along = 1.0 * step / lengths;
    // Each edge is a line of straight breaks.
    const double wander =
        edge % layers == 0
            ? 0
            : Random::at(lengths * bay + step, layers * corner + edge, 73).between(-0.42, 0.42);
    const double across = (edge + wander) / layers;
    Paint paint = icePaint(tone * glm::mix(lightAt(corner), lightAt(next), across));
    paint.gloss = 1;
    paint.colour += std::max(0.0, tone - 1) * Colour{0.42, 0.5, 0.35};
    return Corner{glm::mix(glm::mix(near.inside.at(corner), near.inside.at(next), across),
                           glm::mix(far.inside.at(corner), far.inside.at(next), across), along),
                  paint};
  };
  // Each layer is bright along its upper lip, and deepens down to the next.
  const Vec2 tones = next == 0 ? Vec2{0.8, 1.1}
                               : (2 * corner < vaultCorners ? Vec2{0.62, 1.16} : Vec2{1.16, 0.62});
  Random random = Random::at(bay, corner, 71);
  for (int i = 0; i < layers * lengths; ++i) {
    const int layer = i / lengths;
    const int step = i % lengths;
    const Vec2 own = tones * random.between(0.85, 1.12);
    const Vec2 other = tones * random.between(0.85, 1.12);
    world.blend(
        {on(layer, step, own.x), on(layer + 1, step, own.y), on(layer + 1, step + 1, own.y)});
    world.blend(
        {on(layer, step, other.x), on(layer + 1, step + 1, other.y), on(layer, step + 1, other.x)});
  }
}

void drawIceGrowth(const Pen& world, const Site& site, const RockFace& face, int bay) {
  Random random = Random::at(bay, 0, 70);
  const int sheaf = site.preset.perPixel() ? 4 : 2;
  for (const int corner : {0, 1, vaultCorners - 2, vaultCorners - 1}) {
    const double side = corner < 2 ? 1 : -1;
    const bool violet = (bay + corner) % 3 == 0;
    const Pen root = world.in(frameFrom(
        {glm::mix(face.inside.at(corner), side > 0 ? face.inside.front() : face.inside.back(), 0.5),
         face.frame.forward},
        face.frame.up));
    for (int i = 0; i < sheaf; ++i) {
      const Pen crystal = root.moved({0, 0, random.between(-1.2, 1.2)})
                              .turned(side * random.between(-0.1, 0.5), zAxis)
                              .turned(random.between(-0.5, 0.5), xAxis);
      const double length = random.between(0.8, 1.15) * (2.9 - 0.5 * i);
      site.drawIfClear(world, [&] { drawIceCrystal(crystal, length, bay + i, violet, sheaf > 2); });
    }
    // It is mirrored in the floor, towards whoever is coming.
    const Pen floor = world.in(face.frame).moved((caveFloor + 0.15) * yAxis);
    for (int i = 0; corner % (vaultCorners - 1) == 0 && i < sheaf - 1; ++i) {
      const Vec3 foot{side * (3.7 - 0.45 * i) * face.swell, 0, random.between(-2.5, -0.5)};
      floor.streak(foot + Vec3{-0.9 * side, 0, 5}, foot, 0.5 * xAxis,
                   0.3 * rgb(violet ? 0xff40ff : 0x30c0ff));
    }
  }

  for (int i = 0; i < 2 * sheaf; ++i) {
    const double round = 2 + 5 * (i + random.unit()) / (2 * sheaf);
    const auto corner = static_cast<int>(round);
    const Vec3 root = glm::mix(face.inside.at(corner), face.inside.at(corner + 1), round - corner);
    const double length = random.between(0.9, i % 3 == 0 ? 2.6 : 1.6);
    site.drawIfClear(world, [&] { drawIcicle(world.moved(root), length, 2 + sheaf); });
  }
}

}  // namespace heartline
