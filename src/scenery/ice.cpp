#include "ice.hpp"

#include <array>
#include <cstdlib>

namespace heartline {

Paint icePaint(const Colour& colour) {
  Paint paint{colour, 0.98};
  paint.sunless = 0.98;
  return paint;
}

void drawIceCrystal(const Pen& pen, double length, int variety, bool violet) {
  constexpr int faces = 5;
  constexpr std::array<std::uint32_t, faces> blues{0x1080f0, 0x20b0ff, 0x3050e8, 0x10a0e0,
                                                   0x40c0ff};
  constexpr std::array<std::uint32_t, faces> violets{0x9840f8, 0xe850f8, 0x6030e0, 0xc040f0,
                                                     0xf868f0};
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
    const Corner right = at(1, girth, 0.74 * length, 0.6 * body);
    pen.blend({at(0, 0.6 * girth, -0.3, rgb(0x1040b0)), at(1, 0.6 * girth, -0.3, rgb(0x2080e0)),
               right, left});
    pen.blend({{left.position, icePaint(0.8 * body)},
               {right.position, icePaint(0.8 * body)},
               {length * yAxis, icePaint(glm::mix(body, Colour{1}, 0.6))}});
  }
}

}  // namespace heartline
