#include "ice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "actor_shapes.hpp"

namespace heartline {

namespace {

Paint icePaint(const Colour& colour) {
  Paint paint{colour, 1};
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

void drawCornice(const Pen& pen, int sides, Random& random) {
  const double depth = random.between(0.3, 0.48);
  drawEgg(pen, {0, 0.05, -0.8}, {2.2, depth, 1.5}, {rgb(0xb8c4f8), 0.3}, sides + 3);
  for (int icicle = -2; icicle <= 2; ++icicle) {
    const Vec3 root{0.5 * icicle, 0, 0.52 - 0.055 * icicle * icicle};
    const double length = random.between(0.6, 2);
    pen.rod({root, icePaint(rgb(0x4898f0))}, {root - length * yAxis, icePaint(rgb(0x98d4ff))},
            0.08 + 0.06 * length, 0, 3);
  }
}

void drawIceCrystal(const Pen& pen, double length, int variety, bool violet, bool edged) {
  constexpr int faces = 5;
  constexpr std::array<std::uint32_t, faces> blues{0x28a0f8, 0x80e8ff, 0x4878f8, 0x30c8f8,
                                                   0xa8f0ff};
  constexpr std::array<std::uint32_t, faces> violets{0xa050f8, 0xe048f8, 0x8048f0, 0xc048f0,
                                                     0xe858f0};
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

void drawIceGrowth(const Pen& world, const Site& site, const RockFace& face, int bay) {
  Random random = Random::at(bay, 0, 70);
  const int sheaf = site.preset.perPixel() ? 4 : 2;
  for (const int corner : {0, 1, vaultCorners - 2, vaultCorners - 1}) {
    const double side = corner < 2 ? 1 : -1;
    const bool violet = bay % 3 == 0 && (side > 0) == (bay % 2 != 0);  // As floorGleamOf has it.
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
