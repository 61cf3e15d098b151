#include "animals.hpp"

#include <array>
#include <cmath>

#include "giant_parts.hpp"

namespace heartline {
namespace {

constexpr int varieties = 8;     // Of `varietyOf`.
constexpr int swimmerKicks = 7;  // Poses of a tail. None is quite straight.

struct Species {
  std::uint32_t back;
  std::uint32_t flank;
  std::uint32_t belly;
  std::uint32_t fin;  ///< Its tip.
  double glow;
  double beak;    ///< Metres, as is the next.
  double dorsal;  ///< Its height.
};

const Species& speciesOf(Build build) {
  static constexpr std::array<Species, 4> byBuild{
      {{0xf070a8, 0xffa8c8, 0xfff8fc, 0xe85898, 0.45, 0.42, 0.62},
       {0xf87818, 0xffc030, 0xfff4d8, 0xfff0b0, 0.45, 0, 0.5},
       {0x202848, 0x343c68, 0xffffff, 0x202848, 0.4, 0, 1},
       {0x70a0ff, 0xb8d8ff, 0xfff0ff, 0xffa8f0, 0.8, 0.42, 0.62}}};
  return byBuild.at(static_cast<std::size_t>(build));
}

/// `across` is the way in which it is wide, and its middle bows that way by its own width.
void drawFlipper(const Pen& pen, const Corner& root, const Corner& tip, const Vec3& across,
                 double half, bool fine) {
  const auto knot = [&](double along, double width) {
    Paint paint = root.paint;
    paint.colour = glm::mix(paint.colour, tip.paint.colour, along);
    return Knot{
        glm::mix(root.position, tip.position, along) - 2 * half * along * (1 - along) * across,
        width * half, paint};
  };
  drawHose(pen, std::array{knot(0, 1), knot(0.55, 0.8), knot(1, 0.06)}, 4, across, 0.24, fine);
}

void makeSwimmer(const Pen& pen, int variety) {
  const auto build = static_cast<Build>(variety % varieties / 2);
  const bool fine = variety % 2 == 1;
  const bool fish = build == Build::Timber;
  const Species& species = speciesOf(build);
  const auto skin = [&](std::uint32_t colour) { return Paint{rgb(colour), species.glow, 0.9}; };
  const std::array<Girth, 8> trunk{{{-1.62, 0, 0, -0.22},
                                    {-1.48, 0.26, 0.27, -0.14},
                                    {-1.1, 0.43, 0.46, -0.02},
                                    {-0.45, 0.5, 0.55, 0.1},
                                    {0.25, 0.42, 0.48, 0.1},
                                    {0.9, 0.25, 0.31, -0.05},
                                    {1.4, 0.12, 0.16, -0.28},
                                    {1.72, 0.03, 0.05, -0.46}}};
  drawHide(pen, trunk, fine ? 24 : 11, 0.31, fine, [&](const HidePlace& place) {
    Paint paint = skin(place.belly ? species.belly : species.back);
    if (!place.belly)
      paint.colour = glm::mix(paint.colour, rgb(species.flank), 10 * place.round * place.round);
    return paint;
  });
  const Paint back = skin(species.back);
  const Paint tip = skin(species.fin);
  const Paint pale = skin(species.belly);
  if (species.beak > 0)
    drawEgg(pen.moved({0, -0.27, -1.55}).turned(-0.25, xAxis), Vec3{0}, {0.16, 0.12, species.beak},
            skin(species.flank), fine ? 10 : 5);
  drawFlipper(pen, {{0, 0.5, -0.15}, back}, {{0, 0.62 + species.dorsal, 0.45}, tip}, zAxis,
              fish ? 0.55 : 0.36, fine);
  const Vec3 tail{0, -0.38, 1.55};
  if (fish) {
    for (const Vec3& lobe : {Vec3{0, 0.3, 2.15}, Vec3{0, -1.15, 1.85}})
      drawFlipper(pen, {tail, back}, {lobe, tip}, glm::normalize(glm::cross(lobe - tail, xAxis)),
                  0.3, fine);
  }
  drawBothSides(pen, [&] {
    drawFlipper(pen, {{0.35, -0.2, -0.7}, back}, {{1, -0.6, -0.2}, tip}, zAxis, 0.24, fine);
    if (!fish) drawFlipper(pen, {tail, back}, {{0.85, -0.58, 2}, tip}, zAxis, 0.27, fine);
    drawGiantEye(pen.moved(onHide(trunk, -1.12, 0.19) - 0.02 * xAxis)
                     .turned(1.8, yAxis)
                     .scaled({0.17, 0.19, 0.08}),
                 rgb(0x2890c8), back, 0.9, fine);
    const Paint lips{rgb(0x501838), 0.5};
    drawHose(pen,
             std::array{Knot{onHide(trunk, -1.58, 0.3), 0.02, lips},
                        Knot{onHide(trunk, -1.38, 0.33), 0.05, lips},
                        Knot{onHide(trunk, -1.12, 0.31), 0.04, lips},
                        Knot{onHide(trunk, -0.92, 0.26), 0.01, lips}},
             4, xAxis, 1, fine);
    if (build == Build::Box)
      drawEgg(pen.moved(onHide(trunk, -0.75, 0.17)).turned(-1.1, zAxis), Vec3{0},
              {0.14, 0.04, 0.26}, pale, fine ? 10 : 5);
    for (int spot = 0; fish && fine && spot < 12; ++spot) {
      const double round = 0.03 + 0.17 * glm::fract(0.618 * spot);
      drawEgg(pen.moved(onHide(trunk, 0.15 * spot - 0.85, round)).turned(-2 * pi * round, zAxis),
              Vec3{0}, {0.08, 0.02, 0.1}, pale, 6);
    }
  });
  // It is bent as a whole, fins and all: arched, with its tail kicking up and down.
  const int step = variety / varieties;
  const double kick = std::lerp(-0.1, 0.26, step / (swimmerKicks - 1.0));
  for (Vertex& vertex : pen.mesh().vertices) {
    const double z = vertex.position.z;
    const double bend = z < 0 ? 0.14 : kick;
    const Vec2 turn = aroundCircle(bend * z / pi);
    const auto bent = [&](const Vec3& way) {
      return Vec3{way.x, way.y * turn.x - way.z * turn.y, way.y * turn.y + way.z * turn.x};
    };
    vertex.position = bent({Vec2(vertex.position), 0}) + Vec3{0, turn.x - 1, turn.y} / (2 * bend);
    vertex.normal = {glm::i8vec3(0.98 * bent(vertex.normal)), vertex.normal.w};
  }
}

constexpr double wingWrist = 0.62;  // Metres along a wing.

/// Its feathers, and the tips of its wings. None has a hazard's colour.
std::array<Paint, 2> plumageOf(Build build) {
  constexpr std::array<std::array<std::uint32_t, 2>, 4> byBuild{
      {{0xffffff, 0x384468}, {0xfff4e0, 0x804020}, {0xffb0c0, 0x382848}, {0xfff0c0, 0xffb030}}};
  const auto [feathers, tips] = byBuild.at(static_cast<std::size_t>(build));
  const double glow = build == Build::Lit ? 0.95 : 0.5;
  return {Paint{rgb(feathers), glow}, Paint{rgb(tips), glow}};
}

void makeBirdBody(const Pen& pen, int variety) {
  const bool fine = variety % 2 == 1;
  const auto [feathers, tips] = plumageOf(static_cast<Build>(variety / 2));
  const Paint bill{rgb(0xffa020), 0.6};
  const std::array body{
      Knot{{0, 0.1, -1.15}, 0, bill},        Knot{{0, 0.14, -0.9}, 0.07, bill},
      Knot{{0, 0.14, -0.9}, 0.09, feathers}, Knot{{0, 0.17, -0.74}, 0.15, feathers},
      Knot{{0, 0.07, -0.5}, 0.1, feathers},  Knot{{0, 0, -0.15}, 0.22, feathers},
      Knot{{0, 0, 0.25}, 0.17, feathers},    Knot{{0, 0.03, 0.55}, 0.02, feathers}};
  drawHose(pen, body, fine ? 10 : 4);
  for (int plume = fine ? -1 : 0; plume <= (fine ? 1 : 0); ++plume)
    drawPlume(pen, {{0, 0.04, 0.3}, feathers}, {{0.22 * plume, 0.08, 0.95}, tips}, feathers, xAxis,
              fine ? 0.11 : 0.2, false);
  if (fine)
    drawBothSides(pen, [&] { drawEgg(pen, {0.12, 0.21, -0.79}, Vec3{0.04}, rgb(0x1c1030), 6); });
}

/// The part of a wing towards `Side`, from the shoulder or else from the wrist.
template <int Side, bool Outer>
void makeWing(const Pen& pen, int variety) {
  const bool fine = variety % 2 == 1;
  const auto [feathers, tips] = plumageOf(static_cast<Build>(variety / 2));
  if (!Outer) {
    const std::array arm{Knot{{0, 0, 0}, 0.26, feathers},
                         Knot{{Side * (wingWrist + 0.05), 0, -0.05}, 0.3, feathers}};
    return drawHose(pen, arm, fine ? 8 : 4, zAxis, 0.16);
  }
  const int plumes = fine ? 4 : 1;
  for (int plume = 0; plume < plumes; ++plume)
    drawPlume(pen, {{0, -0.004 * plume, fine ? 0.11 * plume - 0.22 : -0.05}, feathers},
              {{Side * (0.95 - 0.14 * plume), 0, fine ? 0.17 * plume - 0.05 : 0.2}, tips}, feathers,
              zAxis, fine ? 0.13 : 0.27, false);
}

template <int Side>
void drawWing(const Pen& pen, int variety, double beat) {
  const Pen arm = pen.moved(0.08 * yAxis).turned(Side * (0.2 + 0.6 * aroundCircle(beat).y), zAxis);
  arm.place(madeOnce(makeWing<Side, false>, variety));
  // The hand trails the arm.
  arm.moved(Side * wingWrist * xAxis)
      .turned(Side * (0.5 * aroundCircle(beat - 0.2).y - 0.25), zAxis)
      .place(madeOnce(makeWing<Side, true>, variety));
}

}  // namespace

void drawSwimmer(const Pen& pen, Build build, double kick, bool fine) {
  const auto step = static_cast<int>(std::lround(kick * (swimmerKicks - 1)));
  pen.place(madeOnce(makeSwimmer, step * varieties + varietyOf(build, fine)));
}

void drawBird(const Pen& pen, Build build, double beat, bool fine) {
  const int variety = varietyOf(build, fine);
  const Pen bobbing = pen.moved(-0.08 * aroundCircle(beat).y * yAxis);
  bobbing.place(madeOnce(makeBirdBody, variety));
  drawWing<1>(bobbing, variety, beat);
  drawWing<-1>(bobbing, variety, beat);
}

}  // namespace heartline
