#include "costumes.hpp"

#include <array>

#include "car.hpp"
#include "car_paints.hpp"

namespace heartline {
namespace {

/// Just inside the sphere on which a face is drawn. Its pale mask rises to a peak between the eyes.
void drawSkull(const Pen& pen, const Paint& coat, const Paint& mask, bool plain) {
  const int sides = plain ? 10 : 24;
  constexpr std::array<double, 8> rows{0, 0.35, 0.7, 1, 1, 1.3, 1.65, 2};
  pen.loft(rows.size(), sides, [&](int row, int side) {
    const Vec2 way = aroundCircle(1.0 * side / sides);
    const double edge =
        std::lerp(-0.2, -0.035, glm::smoothstep(-0.7, 0.3, way.x)) + 0.02 * std::pow(way.x, 9);
    const double share = rows.at(row);
    const Vec2 up =
        aroundCircle(share <= 1 ? std::lerp(-0.25, edge, share) : std::lerp(edge, 0.25, share - 1));
    return Corner{0.985 * Vec3{up.x * way.y, up.y, up.x * way.x}, row < 4 ? mask : coat};
  });
}

Paint costumeCream() {
  return {rgb(0xfff0d8), 0.45};
}
Paint costumeGold() {
  return {rgb(0xffd23e), 0.5, 1};
}
Paint costumeNose() {
  return {rgb(0x2c1616), 0.2, 1};
}

/// Round ears, and a cap with a propeller.
void drawBearParts(const Pen& pen, const Paint& coat, int sides) {
  drawEgg(pen, {0, -0.25, 0.98}, {0.19, 0.13, 0.16}, costumeNose(), sides);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(pen, {0.78 * side, 0.74, 0}, {0.38, 0.38, 0.22}, coat, sides);
    drawEgg(pen, {0.8 * side, 0.76, 0.14}, {0.22, 0.22, 0.12}, {rgb(0xffb898), 0.4}, sides);
  }
  const Paint felt{rgb(0xe82c48), 0.3};
  pen.vase({{0.62, 0.78, felt}, {0.52, 1.06, felt}, {0.25, 1.22, felt}, {0, 1.25, felt}}, sides);
  drawEgg(pen, {0, 0.8, 0.62}, {0.45, 0.06, 0.4}, costumeGold(), sides);
  drawEgg(pen.moved(1.32 * yAxis).turned(0.15, zAxis), Vec3{0}, {0.45, 0.06, 0.1},
          {rgb(0x30c8f0), 0.4, 1}, sides);
}

void drawFoxParts(const Pen& pen, const Paint& coat, int sides) {
  const Paint cream = costumeCream();
  const Paint dark = costumeNose();
  drawEgg(pen, {0, -0.26, 1.02}, {0.14, 0.1, 0.17}, dark, sides);
  for (const double side : {-1.0, 1.0}) {
    const Pen ear = pen.turned(-0.55 * side, zAxis).scaled({1, 1, 0.5});
    ear.vase({{0.46, 0.8, coat},
              {0.42, 1.1, coat},
              {0.24, 1.48, coat},
              {0.24, 1.48, dark},
              {0, 1.8, dark}},
             sides);
    ear.moved(0.24 * zAxis)
        .vase({{0.28, 0.9, cream}, {0.24, 1.12, cream}, {0, 1.5, cream}}, sides / 2);
    for (const double tuft : {1.75, 2.1})
      pen.turned(-tuft * side, zAxis)
          .moved(0.15 * zAxis)
          .vase({{0.3, 0.85, cream}, {0, 2.2 - 0.42 * tuft, cream}}, sides / 2);
  }
}

/// A prince, with his eyes on top of his head.
void drawFrogParts(const Pen& pen, const Paint& coat, int sides) {
  for (const double side : {-1.0, 1.0}) {
    const Pen eye = pen.moved({0.52 * side, 0.74, 0.3}).turned(0.2 * side, yAxis);
    drawEgg(eye, Vec3{0}, Vec3{0.45}, coat, sides + 2);
    const Paint white{rgb(0xfffce8), 0.5, 1};
    const Paint pupil = costumeNose();
    eye.turned(pi / 2, xAxis)
        .vase({{0.37, 0.25, white},
               {0.3, 0.42, white},
               {0.19, 0.5, white},
               {0.19, 0.5, pupil},
               {0, 0.55, pupil}},
              sides + 4);
    drawEgg(pen, {0.3 * side, 0.2, -0.9}, {0.2, 0.2, 0.1}, coat.dimmed(0.45), sides / 2);
  }
  pen.turned(-0.15, zAxis).turned(-0.3, xAxis).loft(3, 10, [&](int row, int side) {
    const Vec2 way = std::array{0.27, 0.4, 0.0}.at(row) * aroundCircle(side / 10.0);
    return Corner{{way.x, row == 1 ? 1.3 + 0.25 * (side % 2) : 0.92, -way.y}, costumeGold()};
  });
}

void drawRobotParts(const Pen& pen, const Paint& /*coat*/, int sides) {
  for (const double side : {-1.0, 1.0})
    pen.turned(pi / 2, yAxis).moved({0, 0, side}).drum(0.36, 0.34, sides, {rgb(0x30e0ff), 0.9});
  pen.rod({0, 0.9, 0}, {0, 1.4, 0}, 0.06, 4, costumeNose());
  drawEgg(pen, {0, 1.48, 0}, Vec3{0.18}, {rgb(0xff3050), 1}, sides);
}

/// Its variety is twice its kind, and one more if it is plain.
void makeCostumeHead(const Pen& pen, int variety) {
  const int costume = variety / 2 - 1;
  const bool plain = variety % 2 != 0;
  const bool metal = variety / 2 == static_cast<int>(RiderKind::Robot);
  const Paint coat{rgb(std::array{0xb87434U, 0xff7c20U, 0x6cd038U, 0xb8c8dcU}.at(costume)), 0.3,
                   metal ? 1.0 : 0.0};
  drawSkull(pen, coat, metal ? coat.dimmed(0.7) : costumeCream(), plain);
  constexpr std::array byKind{drawBearParts, drawFoxParts, drawFrogParts, drawRobotParts};
  byKind.at(costume)(pen, coat, plain ? 6 : 14);
}

/// It sweeps back along +z from a root that is `chord` long, to a point. Its last third is the
/// tip's paint, and it is thin along the pen's x.
void drawFin(const Pen& pen, double chord, const Corner& tip, const Paint& paint) {
  const auto knot = [&](double along, double width, const Paint& coat) {
    return Knot{tip.position * Vec3{along, along, along * along}, width * chord / 2, coat};
  };
  const std::array fin{knot(0, 1, paint), knot(0.35, 0.72, paint), knot(0.68, 0.45, paint),
                       knot(0.7, 0.44, tip.paint), knot(1, 0, tip.paint)};
  drawHose(pen, fin, 6, zAxis, 0.3);
}

/// Each rises from a haunch to a point, has a white crest, and ends in a lamp.
void drawTailFins(const Pen& pen, const Paint& lacquer, const Paint& white) {
  struct Rib {
    double back;  ///< At its foot.
    double height;
    double width;
    bool lamp = false;
  };
  constexpr std::array<Rib, 7> ribs{{{0.5, 0.02, 0.05},
                                     {0.72, 0.17, 0.1},
                                     {0.92, 0.34, 0.125},
                                     {1.06, 0.52, 0.13},
                                     {1.06, 0.52, 0.13},
                                     {1.07, 0.42, 0.085},
                                     {1.07, 0.42, 0.085, true}}};
  constexpr std::array<Vec2, 9> section{{{1, 0},
                                         {0.36, 0.74},
                                         {0.36, 0.74},
                                         {0.1, 1},
                                         {-0.1, 1},
                                         {-0.36, 0.74},
                                         {-0.36, 0.74},
                                         {-1, 0},
                                         {0, 0}}};
  const Paint lamp{rgb(0x20d8ff), 1};
  for (const double side : {-1.0, 1.0}) {
    const Pen root = pen.moved({0.54 * side, 0.42, 0}).turned(-0.42 * side, zAxis);
    root.loft(ribs.size() + 1, section.size(), [&](int row, int corner) {
      if (row == ribs.size()) return Corner{{0, 0.16, 1.14}, {rgb(0xe0ffff), 1}};
      const Rib& rib = ribs.at(row);
      const Vec2 at = section.at(corner) * Vec2{rib.width, rib.height};
      const bool crest = corner >= 2 && corner <= 5;
      return Corner{{at, rib.back + 0.5 * rib.height * at.y},
                    rib.lamp ? lamp
                    : crest  ? white
                             : lacquer};
    });
  }
}

void drawSpoiler(const Pen& pen, const Paint& lacquer, const Paint& white) {
  const auto knot = [&](double x) {
    return Knot{{x, 0.8 + 0.12 * x * x, 1.02 + 0.14 * x * x}, 0.17, white};
  };
  const std::array wing{knot(-0.72), knot(-0.3), knot(0.3), knot(0.72)};
  drawHose(pen, wing, 6, zAxis, 0.22);
  drawEgg(pen, {0, 0.06, -1.14}, {0.56, 0.03, 0.18}, white, 10);
  for (const double side : {-1.0, 1.0}) {
    drawEgg(pen, {0.73 * side, 0.87, 1.08}, {0.045, 0.15, 0.27}, lacquer, 10);
    pen.rod({0.3 * side, 0.45, 0.85}, {0.3 * side, 0.8, 1.02}, 0.035, 6, carChrome());
  }
}

void drawSharkFins(const Pen& pen, const Paint& lacquer, const Paint& white) {
  drawFin(pen.moved({0, 0.46, 0.84}), 0.6, {{0, 0.58, 0.42}, white}, lacquer);
  for (const double side : {-1.0, 1.0}) {
    drawFin(pen.moved({0.62 * side, 0.4, 0.72}).turned(-1.2 * side, zAxis), 0.6,
            {{0, 0.3, 0.45}, white}, lacquer);
    for (int tooth = 0; tooth < 4; ++tooth)
      pen.moved({side * (0.08 + 0.11 * tooth), 0.24, -1.27 + 0.045 * tooth * tooth})
          .turned(pi, xAxis)
          .vase({{0.06, 0, white}, {0, 0.18, white}}, 4);
  }
}

void drawBoosters(const Pen& pen, const Paint& lacquer, const Paint& white) {
  for (const double side : {-1.0, 1.0}) {
    pen.moved({0.54 * side, 0.66, 1})
        .turned(pi / 2, xAxis)
        .vase({{0, -1.15, lacquer},
               {0.11, -0.98, lacquer},
               {0.155, -0.75, lacquer},
               {0.155, -0.75, white},
               {0.165, -0.3, white},
               {0.165, -0.3, carNavy()},
               {0.1, -0.1, carNavy()},
               {0.1, -0.1, carChrome()},
               {0.16, 0.08, carChrome()},
               {0.12, 0.08, carChrome()},
               {0.12, 0.08, {rgb(0x1860f0), 1}},
               {0, 0.3, {rgb(0xc0ffff), 1}}},
              12);
  }
}

void drawDragonParts(const Pen& pen, const Paint& lacquer, const Paint& white) {
  const Paint gold{rgb(0xffc030), 0.3, 0.8};
  const std::array<Knot, 5> tail{{{{0, 0.44, 0.7}, 0.14, lacquer},
                                  {{0, 0.58, 1.05}, 0.11, lacquer},
                                  {{0.08, 0.68, 1.28}, 0.08, lacquer},
                                  {{0.2, 0.8, 1.32}, 0.055, lacquer},
                                  {{0.24, 0.9, 1.26}, 0.035, lacquer}}};
  drawHose(pen, tail, 6);
  pen.moved({0.24, 0.86, 1.28})
      .scaled({1, 1, 0.4})
      .vase({{0, 0, gold}, {0.13, 0.05, gold}, {0, 0.26, gold}}, 6);
  for (const double side : {-1.0, 1.0}) {
    // A frill of three spines on each haunch.
    for (int spine = 0; spine < 3; ++spine)
      drawFin(pen.moved({0.52 * side, 0.42, 0.62 + 0.12 * spine})
                  .turned(-side * (0.3 + 0.36 * spine), zAxis),
              0.42, {{0, 0.55 - 0.09 * spine, 0.3}, gold}, lacquer);
    pen.moved({0.2 * side, 0.34, -0.75})
        .turned(0.5, xAxis)
        .turned(-0.4 * side, zAxis)
        .vase({{0.07, 0, white}, {0, 0.4, white}}, 5);
  }
}

void makeCarTrim(const Pen& pen, int variety) {
  constexpr std::array byKind{drawTailFins, drawSpoiler, drawSharkFins, drawBoosters,
                              drawDragonParts};
  byKind.at(variety)(pen, carLacquer(), carCream());
}

}  // namespace

void drawCostumeHead(const Pen& pen, RiderKind kind, bool plain) {
  pen.place(madeOnce(makeCostumeHead, 2 * static_cast<int>(kind) + static_cast<int>(plain)));
}

void drawCarTrim(const Pen& pen, CarKind kind, const Paint& livery) {
  pen.place(madeOnce(makeCarTrim, static_cast<int>(kind)), livery);
}

}  // namespace heartline
