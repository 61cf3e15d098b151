// The giant of the peaks, which swims in the air. Its head is the front of its body.
#include <array>
#include <cmath>
#include <vector>

#include "giant_parts.hpp"
#include "heartline/scenery/clay.hpp"

namespace heartline {
namespace {

Paint narwhalBlue() {
  return {rgb(0x8848e8), 0.42, 0.3};
}

Paint narwhalBelly() {
  return {rgb(0xe8f8ff), 0.6};
}

Paint narwhalHideAt(const HidePlace& place) {
  // Its throat has pleats.
  if (place.belly)
    return {glm::mix(rgb(0xd8b0f8), narwhalBelly().colour,
                     0.55 + 0.45 * std::cos(pi * 20 * place.round)),
            0.5, 0.3};
  Paint paint = narwhalBlue();
  paint.colour = glm::mix(0.75 * paint.colour, rgb(0xd078f8), 9 * place.round * place.round);
  return paint;
}

void drawNarwhalTusk(const Pen& pen, bool fine) {
  const int rows = fine ? 32 : 3;
  const int sides = fine ? 16 : 5;
  pen.loft(rows, sides, [&](int row, int side) {
    const double along = row / (rows - 1.0);
    const double ridge = fine ? std::abs(std::sin(2 * pi * side / sides)) : 0.6;
    const Vec2 way = 0.17 * std::pow(1 - along, 0.8) * (0.88 + 0.12 * ridge) *
                     aroundCircle(1.0 * side / sides + (fine ? 1.8 * along : 0));
    return Corner{{way.x, 1.25 * along, -way.y},
                  {glm::mix(rgb(0xf09820), rgb(0xfff0b0), ridge), 0.6, 1}};
  });
}

void makeNarwhalHead(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const Paint gum{rgb(0x600c34), 0.4};
  const Paint crown = narwhalHideAt({0, 0, 0.15, false});
  const Paint flank = narwhalHideAt({0, 0, 0.24, false});
  const Paint blush{rgb(0xff80b8), 0.45};
  const Paint tongue{rgb(0xff7090), 0.45, 0.8};
  const std::vector<Lump> skull = onBothSides({
      {{{0, 0, -0.6}, 0.86}, {{0, 0.12, 0.25}, 0.88}, crown},
      ballOf({{0, -0.14, 0.72}, 0.6}, flank, 0.3, {1.15, 0.55, 1}),
      ballOf({{0.52, -0.16, 0.42}, 0.42}, flank, 0.25),
      {{{0, -0.4, -0.5}, 0.84}, {{0, -0.58, 0.6}, 0.62}, narwhalBelly(), 0.16, {1.08, 0.66, 1}},
      ballOf({{0.47, 0.24, 0.64}, 0.27}, crown, 0.16),
      {{{0, 0.62, 0.72}, 0.2}, {{0, 0.7, 0.8}, 0.16}, crown, 0.14},
  });
  if (fine) {
    std::vector<Lump> face = onBothSides({
        ballOf({{0.76, -0.08, 0.64}, 0.16}, blush, 0.12, {1, 0.8, 1.2}),
        scooped({{{0, -0.42, 0.9}, 0.15}, {{0, -0.47, 1.2}, 0.19}, gum, 0.05, {1.9, 1, 1}}),
        scooped({{{0.28, -0.4, 1.08}, 0.1}, {{0.56, -0.24, 1}, 0.045}, gum, 0.08}),
        ballOf({{0, -0.57, 0.88}, 0.24}, tongue, 0.02, {1.1, 0.42, 1}),
    });
    face.insert(face.begin(), skull.begin(), skull.end());
    drawClay(pen, face, 0.045);
  } else {
    // Coarse clay would smudge its smile, so that is laid on.
    drawClay(pen, skull, 0.2);
    const std::array smile{Knot{{-0.86, -0.28, 0.66}, 0.02, gum},
                           Knot{{-0.56, -0.4, 0.98}, 0.09, gum}, Knot{{0, -0.45, 1.2}, 0.13, gum},
                           Knot{{0.56, -0.4, 0.98}, 0.09, gum},
                           Knot{{0.86, -0.28, 0.66}, 0.02, gum}};
    drawHose(pen, smile, 5, yAxis, 1, true);
    drawBothSides(pen, [&] { drawEgg(pen, {0.84, -0.08, 0.56}, {0.11, 0.12, 0.18}, blush, 7); });
  }
  drawNarwhalTusk(pen.moved({0, 0.66, 0.76}).turned(0.8, xAxis), fine);
  drawBothSides(pen, [&] {
    drawGiantEye(pen.moved({0.535, 0.24, 0.86})
                     .turned(0.55, yAxis)
                     .turned(-0.1, xAxis)
                     .turned(-0.15, zAxis)
                     .scaled({0.25, 0.29, 0.18}),
                 rgb(0x28a0f8), crown, 0.95, fine);
  });
}

void drawNarwhalFin(const Pen& pen, const Vec3& root, const Vec3& tip, double half, bool fine) {
  const auto knot = [&](double along, double width, const Paint& paint) {
    return Knot{glm::mix(root, tip, along) - 3 * half * along * (1 - along) * zAxis, width * half,
                paint};
  };
  const std::array fin{knot(0, 0.7, narwhalBlue()), knot(0.35, 1, narwhalBlue()),
                       knot(0.68, 0.85, {rgb(0xb060f8), 0.3, 0.3}),
                       knot(0.92, 0.5, {rgb(0xffa0e8), 0.4}), knot(1, 0, narwhalBelly())};
  // It is pitched, so that it is never seen edge on from ahead.
  drawHose(pen, fin, fine ? 8 : 4, glm::normalize(Vec3{0, 0.75, 1}), 0.3, true);
}

void makeNarwhalBody(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  constexpr std::array<Girth, 7> trunk{{{0, 2.6, 2.55},
                                        {3, 3.1, 2.9, -0.1},
                                        {6, 3, 2.85, -0.15},
                                        {9, 2.45, 2.35},
                                        {12, 1.6, 1.6, 0.3},
                                        {15, 0.85, 0.72, 0.7},
                                        {17.6, 0.1, 0.1, 0.95}}};
  drawHide(pen, trunk, fine ? 22 : 11, 0.33, fine, narwhalHideAt);
  drawBothSides(pen, [&] {
    drawNarwhalFin(pen, {2.2, -1.2, 3}, {5.4, -4, 6}, 1.3, fine);
    drawNarwhalFin(pen, {0, 0.8, 16}, {4.4, 1.5, 19.4}, 1.4, fine);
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
          .flap = 0.2,
          .beats = 0.5,
          .wriggle = 2.1,
          .neck = 11,
          .neckTurn = 1,
          .headTurn = 0.2,
          .coil = 0.24};
}

}  // namespace heartline
