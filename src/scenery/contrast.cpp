#include "contrast.hpp"

#include "actor_shapes.hpp"

namespace heartline {
namespace {

constexpr double plateOverhang = 0.1;  // Within what a peephole allows for.

/// The variety is the kind whose face it covers, doubled, and 1 more if no jump clears it.
void makeContrastPlate(const Pen& pen, int variety) {
  const auto kind = static_cast<ObjectKind>(variety / 2);
  const bool blocks = blocksLanes(kind) || variety % 2 == 1;
  const Body& body = traitsOf(kind).body;
  const double width = spansTrack(kind) ? size::lanePitch : body.width + plateOverhang;
  const double height = body.top - body.bottom + 2 * plateOverhang;
  const Paint white{Colour{1}, 1};
  const Pen face = pen.moved({0, body.middle(), blocksLanes(kind) ? 0.54 : 0.34});
  drawOblong(face, width, height, white);
  drawOblong(face.moved(0.02 * zAxis), width - 0.1, height - 0.1,
             {colourOf(blocks ? ObjectKind::Barrier : kind).colour, 1});
  drawOblong(face.moved(0.035 * zAxis), width - 0.24, height - 0.24, {Colour{0}, 1});
  const Pen sign = face.moved(0.05 * zAxis);
  if (blocks) {
    for (const double way : {-1.0, 1.0})
      drawOblong(sign.turned(way * pi / 4, zAxis), 0.2, 1.1 * (height - 0.36), white);
    return;
  }
  const double rise = (height / 2 - 0.17) * (isJumped(kind) ? 1 : -1);
  sign.face(
      {{std::copysign(0.48, -rise), -rise, 0}, {std::copysign(0.48, rise), -rise, 0}, {0, rise, 0}},
      white);
}

}  // namespace

void drawContrastPlate(const Pen& pen, ObjectKind kind, const Stance& stance) {
  pen.moved({stance.swing, 0, 0})
      .place(madeOnce(makeContrastPlate, 2 * static_cast<int>(kind) + (stance.jumpable ? 0 : 1)));
}

}  // namespace heartline
