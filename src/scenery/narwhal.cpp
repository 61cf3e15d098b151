// The giant of the peaks, which swims in the air. Its head is the front of its body.
#include <array>
#include <cmath>

#include "giant_parts.hpp"

namespace heartline {
namespace {

Paint narwhalBlue() {
  return {rgb(0x3858e0), 0.25, 0.55};
}

Paint narwhalBelly() {
  return {rgb(0xe8f8ff), 0.6};
}

Paint narwhalHideAt(const HidePlace& place) {
  // Its throat has pleats.
  if (place.belly) return narwhalBelly().dimmed(0.86 + 0.14 * std::cos(pi * 20 * place.round));
  Paint paint = narwhalBlue();
  paint.colour = glm::mix(0.55 * paint.colour, rgb(0x48a8ff), 9 * place.round * place.round);
  return paint;
}

void drawNarwhalTusk(const Pen& pen, bool fine) {
  const int rows = fine ? 40 : 3;
  const int sides = fine ? 8 : 4;
  pen.loft(rows, sides, [&](int row, int side) {
    const double along = row / (rows - 1.0);
    const bool ridge = side % 4 < 2;
    const Vec2 way = 0.17 * std::pow(1 - along, 0.8) * (ridge ? 1 : 0.78) *
                     aroundCircle(1.0 * side / sides + (fine ? 2.4 * along : 0));
    return Corner{{way.x, 1.25 * along, -way.y}, {rgb(ridge ? 0xfff0b0 : 0xffb838), 0.6, 1}};
  });
}

void makeNarwhalHead(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const Paint gum{rgb(0x701040), 0.6};
  // Its mouth is the gap between two halves.
  const std::array<Girth, 7> skull{{{-1, 0, 0},
                                    {-0.75, 0.93, 0.88},
                                    {0, 1.04, 0.98},
                                    {0.5, 0.96, 0.9, 0.02},
                                    {0.9, 0.7, 0.66, 0.02},
                                    {1.1, 0.38, 0.36},
                                    {1.18, 0, 0}}};
  const int rows = fine ? 26 : 7;
  const int sides = fine ? 36 : 10;
  const auto onSkull = [&](int row, int side) {
    const double z = 0.09 - 1.09 * std::cos(pi * row / (rows - 1));
    return onHide(skull, z, -1.0 * side / sides);
  };
  pen.loft(rows, sides, [&](int row, int side) {
    const Vec3 point = onSkull(row, side);
    const double lip = -0.3 - 0.05 * point.z + 0.14 * point.x * point.x -
                       0.5 * glm::smoothstep(0.45, -0.1, point.z);
    return Corner{{point.x, std::max(point.y, lip), point.z},
                  narwhalHideAt({0, 0, std::min(0.33, std::acos(point.y) / (2 * pi)), false})};
  });
  const Pen jaw = pen.moved({0, -0.2, -0.2}).turned(0.32, xAxis).scaled({0.93, 1, 1});
  jaw.loft(rows, sides, [&](int row, int side) {
    const Vec3 point = onSkull(row, side);
    return Corner{{point.x, 0.78 * std::min(point.y, 0.0), point.z + 0.16}, narwhalBelly()};
  });
  drawEgg(jaw, {0, 0.02, 0.45}, {0.88, 0.22, 0.78}, gum, fine ? 18 : 6);
  drawEgg(jaw, {0, 0.06, 0.92}, {0.36, 0.12, 0.34}, {rgb(0xff7898), 0.5, 0.8}, fine ? 12 : 4);
  drawNarwhalTusk(pen.moved({0, 0.58, 0.72}).turned(0.8, xAxis), fine);
  drawBothSides(pen, [&] {
    drawGiantEye(pen.moved({0.595, 0.34, 0.735})
                     .turned(0.62, yAxis)
                     .turned(-0.28, xAxis)
                     .turned(-0.2, zAxis)
                     .scaled({0.33, 0.38, 0.22}),
                 rgb(0x20d8e0), narwhalBlue(), 1.15, fine);
    drawEgg(pen.moved({0.87, -0.05, 0.57}).turned(1.05, yAxis), Vec3{0}, {0.17, 0.1, 0.05},
            {rgb(0xff90c0), 0.55}, fine ? 16 : 6);
  });
}

void drawNarwhalFin(const Pen& pen, const Vec3& root, const Vec3& tip, double half, bool fine) {
  const auto knot = [&](double along, double width, const Paint& paint) {
    return Knot{glm::mix(root, tip, along) - 3 * half * along * (1 - along) * zAxis, width * half,
                paint};
  };
  const std::array fin{knot(0, 0.7, narwhalBlue()), knot(0.35, 1, narwhalBlue()),
                       knot(0.68, 0.8, {rgb(0x88b0ff), 0.3, 0.9}), knot(0.92, 0.4, narwhalBelly()),
                       knot(1, 0, narwhalBelly())};
  drawHose(pen, fin, fine ? 8 : 4, zAxis, 0.3, true);
}

void makeNarwhalBody(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  constexpr std::array<Girth, 7> trunk{{{0, 2.55, 2.4},
                                        {3, 3.1, 2.9, -0.1},
                                        {6, 2.8, 2.65, -0.1},
                                        {9, 2.05, 2},
                                        {12, 1.2, 1.25, 0.3},
                                        {15, 0.85, 0.72, 0.7},
                                        {17.6, 0.1, 0.1, 0.95}}};
  drawHide(pen, trunk, fine ? 22 : 11, 0.33, fine, narwhalHideAt);
  drawBothSides(pen, [&] {
    drawNarwhalFin(pen, {2.2, -1.0, 3}, {6.2, -3, 6.4}, 1.5, fine);
    drawNarwhalFin(pen, {0, 0.8, 16}, {3.9, 1.5, 19.4}, 1.15, fine);
    for (int spot = 0; spot < (fine ? 36 : 6); ++spot) {
      const double z = 1.4 + (fine ? 0.33 : 1.8) * spot;
      const double round = 0.03 + 0.2 * glm::fract(0.618 * spot);
      const double size =
          (0.1 + 0.1 * girthAt(trunk, z).wide) * (0.5 + 0.7 * glm::fract(0.27 * spot));
      drawEgg(pen.moved(onHide(trunk, z, round)).turned(-2 * pi * round, zAxis), Vec3{0},
              size * Vec3{1, 0.12, 1.4}, {rgb(0xd8f4ff), 0.7}, fine ? 8 : 4);
    }
  });
}

}  // namespace

Giant narwhal() {
  return {.makeBody = makeNarwhalBody,
          .makeHead = makeNarwhalHead,
          .headSize = 2.9,
          .length = 19.5,
          .girth = 3.6,
          .wingsAt = 5,
          .shoulder = 3.3,
          .span = 7,
          .flap = 0.22,
          .beats = 0.5,
          .wriggle = 1.2,
          .neck = 9,
          .neckTurn = 1.3,
          .headTurn = 0.45};
}

}  // namespace heartline
