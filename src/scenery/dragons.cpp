// The meadow's dragon, and the fair's, which is a long lantern.
#include <array>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/scenery/clay.hpp"

namespace heartline {
namespace {

struct DragonColours {
  Paint hide;
  Paint belly;
  Paint frill;
  Paint frillTip;
  Paint horn;
  Colour iris;
};

DragonColours meadowColours() {
  return {{rgb(0x10b880), 0.2, 0.4}, {rgb(0xffe9a0), 0.35},      {rgb(0xff5a3c), 0.4},
          {rgb(0xffc030), 0.5},      {rgb(0xfff4d8), 0.35, 0.6}, rgb(0xffa818)};
}

DragonColours lanternColours() {
  return {{rgb(0xf01838), 0.42, 0.7}, {rgb(0xffe090), 0.55},   {rgb(0xff9818), 0.7},
          {rgb(0xffe870), 0.9},       {rgb(0xffc020), 0.6, 1}, rgb(0xffb020)};
}

void drawDragonSkull(const Pen& pen, const DragonColours& colours, bool fine) {
  const Paint& hide = colours.hide;
  const Paint pale{glm::mix(hide.colour, colours.belly.colour, 0.12), hide.glow, hide.gloss};
  const Paint gum{rgb(0x700c28), 0.4};
  drawClay(
      pen,
      onBothSides({
          ballOf({{0, 0.1, -0.05}, 0.95}, hide),
          {{{0, -0.1, 0.5}, 0.66}, {{0, -0.14, 1.6}, 0.5}, hide, 0.25, {1, 0.78, 1}},
          ballOf({{0.2, -0.1, 1.68}, 0.42}, pale, 0.2, {1, 0.9, 1}),
          ballOf({{0.48, 0.47, 0.36}, 0.5}, hide, 0.2),
          {{{0, -0.62, -0.1}, 0.74}, {{0, -1.14, 1.4}, 0.46}, colours.belly, 0.12, {1, 0.62, 1}},
          ballOf({{0.56, -0.24, 0.16}, 0.5}, hide, 0.25),
          {{{0.24, 0.84, 0.68}, 0.12}, {{0.74, 0.98, 0.3}, 0.17}, hide.dimmed(0.55), 0.12},
          {{{0.31, 0.2, 1.72}, 0.2}, {{0.25, 0.2, 1.35}, 0.1}, pale, 0.12},
          scooped(ballOf({{0.37, 0.24, 1.9}, 0.1}, hide.dimmed(0.08), 0.05)),
          scooped({{{0, -0.56, 0.8}, 0.19}, {{0, -0.76, 1.7}, 0.27}, gum, 0.07, {3, 1, 1}}),
          scooped({{{0.55, -0.56, 0.85}, 0.13}, {{0.78, -0.28, 0.7}, 0.08}, gum, 0.05}),
          {{{0, -0.68, 0.7}, 0.28},
           {{0, -0.92, 1.45}, 0.24},
           {rgb(0xff6888), 0.4, 0.8},
           0.03,
           {1, 0.5, 1}},
      }),
      fine ? 0.09 : 0.25);
}

void drawDragonFace(const Pen& pen, const DragonColours& colours, bool fine) {
  const Paint white{Colour{1}, 0.5, 0.6};
  drawDragonSkull(pen, colours, fine);
  drawBothSides(pen, [&] {
    drawGiantEye(pen.moved({0.55, 0.47, 0.6})
                     .turned(0.42, yAxis)
                     .turned(0.1, zAxis)
                     .scaled({0.41, 0.48, 0.39}),
                 colours.iris, colours.hide.dimmed(0.7), 0.72, fine);
    drawTusk(pen, {{0.4, -0.34, 1.72}, white}, {{0.44, -0.8, 1.68}, white}, {0.02, 0, 0.06}, 0.12,
             fine);
    if (fine)
      drawTusk(pen, {{0.37, -1.08, 1.35}, white}, {{0.42, -0.78, 1.42}, white}, {0.02, 0, 0.02},
               0.09, fine);
    // A fin of skin on three spines.
    constexpr Vec3 root{0.78, -0.05, -0.15};
    const auto tip = [&](int ray) {
      const Vec2 way = aroundCircle(0.1 * ray - 0.07);
      return Vec3{0.85 + 0.95 * way.x, 1.2 * way.y, -1};
    };
    for (int ray = 0; ray < 3; ++ray) {
      if (fine)
        drawTusk(pen, {root, colours.hide}, {glm::mix(root, tip(ray), 1.12), colours.hide}, {},
                 0.14, fine);
      if (ray == 2) break;
      drawVane(
          pen, fine ? 7 : 2,
          [&](double /*share*/) {
            return Corner{root, colours.frill};
          },
          [&](double share) {
            return Corner{
                glm::mix(glm::mix(tip(ray), tip(ray + 1), share), root, 0.8 * share * (1 - share)),
                colours.frillTip};
          });
    }
  });
}

void makeDragonHead(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const DragonColours colours = meadowColours();
  drawDragonFace(pen, colours, fine);
  drawBothSides(pen, [&] {
    drawTusk(pen, {{0.5, 0.65, -0.25}, {rgb(0xe0a860), 0.3, 0.6}}, {{0.85, 2, -1.1}, colours.horn},
             {0.15, -0.15, -0.25}, 0.28, fine);
  });
  for (int tuft = 0; tuft < 3; ++tuft) {
    const Vec2 way = aroundCircle(0.23 + 0.085 * tuft);
    drawTusk(pen, {0.8 * Vec3{0, way.y, way.x}, colours.frill},
             {1.5 * Vec3{0, way.y, way.x - 0.2}, colours.frillTip}, {0, 0.05, 0.1}, 0.22, fine);
  }
}

/// Tucked up under the body, with its hip at the pen's origin.
void drawDragonLeg(const Pen& pen, const DragonColours& colours, bool fine) {
  const Paint& hide = colours.hide;
  const std::array<Knot, 6> leg{{{{0, 0.5, -0.2}, 0, hide},
                                 {{0.1, 0, 0}, 0.62, hide},
                                 {{0.25, -0.8, 0.45}, 0.42, hide},
                                 {{0.2, -1.3, 0.1}, 0.32, hide},
                                 {{0.2, -1.5, -0.3}, 0.42, hide},
                                 {{0.2, -1.6, -0.65}, 0, hide}}};
  drawHose(pen, leg, fine ? 6 : 4, xAxis, 1, fine);
  for (int toe = -1; fine && toe <= 1; ++toe)
    drawTusk(pen, {{0.2 + 0.24 * toe, -1.55, -0.45}, colours.horn},
             {{0.2 + 0.32 * toe, -1.95, -0.85}, colours.horn}, {0, 0.08, -0.08}, 0.14, false);
}

void drawDragonWing(const Pen& pen, const DragonColours& colours, bool fine) {
  constexpr Vec3 wrist{5.4, 1.3, 3.9};
  constexpr std::array<Vec3, 5> tips{
      {{10.2, 0.9, 4.6}, {9.2, 0.4, 7.8}, {6.9, 0.2, 9.6}, {4.2, 0.2, 9.9}, {1.2, 0.2, 9.4}}};
  const Paint& hide = colours.hide;
  const std::array<Knot, 5> arm{{{{1, 0.3, 5.6}, 0.75, hide},
                                 {{2.4, 0.8, 5.4}, 0.48, hide},
                                 {{3.6, 1, 5.1}, 0.36, hide},
                                 {wrist, 0.36, hide},
                                 {wrist + Vec3{0.4, 0, -0.2}, 0, hide}}};
  drawHose(pen, arm, fine ? 6 : 4, yAxis, 1, fine);
  drawTusk(pen, {wrist, colours.horn}, {wrist + Vec3{0.1, 0.2, -1.1}, colours.horn}, {}, 0.22,
           fine);
  for (std::size_t finger = 0; finger + 1 < tips.size(); ++finger) {
    const Vec3& tip = tips.at(finger);
    const Vec3& next = tips.at(finger + 1);
    const bool last = finger + 2 == tips.size();
    drawTusk(pen, {wrist, hide}, {glm::mix(wrist, tip, 1.06), hide}, {}, 0.24, fine);
    drawVane(
        pen, fine ? 9 : 3,
        [&](double share) {
          return Corner{last ? glm::mix(wrist, arm[0].position, share) : wrist,
                        colours.frill.dimmed(0.8)};
        },
        [&](double share) {
          const double slack = 4 * share * (1 - share);
          return Corner{
              glm::mix(glm::mix(tip, next, share), wrist, 0.2 * slack),
              {glm::mix(colours.frill.colour, colours.frillTip.colour, 0.25 + 0.6 * slack), 0.6}};
        });
  }
}

void drawDragonCrest(const Pen& pen, std::span<const Girth> trunk, const DragonColours& colours,
                     int plates, bool fine) {
  for (int plate = 0; plate < plates; ++plate) {
    const double z = trunk.back().z * (plate + 0.8) / (plates + 0.8);
    const double size = 0.5 + 0.5 * girthAt(trunk, z).tall;
    const Vec3 root = onHide(trunk, z, 0) - 0.35 * yAxis;
    drawTusk(pen.scaled({0.4, 1, 1}), {root, colours.frill},
             {root + size * Vec3{0, 1.1, 0.6}, colours.frillTip}, {0, 0.05, -0.15}, 0.5 * size,
             fine);
  }
}

void makeDragonBody(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const DragonColours colours = meadowColours();
  constexpr std::array<Girth, 9> trunk{{{0, 1.05, 1.05},
                                        {2, 1, 1.05, -0.1},
                                        {4, 1.35, 1.45, -0.4},
                                        {6, 1.85, 1.95, -0.7},
                                        {8.5, 1.8, 1.9, -0.7},
                                        {11, 1.25, 1.3, -0.35},
                                        {14, 0.75, 0.8},
                                        {17, 0.42, 0.45},
                                        {20, 0.12, 0.12}}};
  drawHide(pen, trunk, fine ? 32 : 14, 0.34, fine, [&](const HidePlace& place) {
    if (place.belly) return colours.belly.dimmed(1 - 0.35 * place.along);
    return colours.hide.dimmed(0.55 + 2 * place.round);
  });
  drawDragonCrest(pen, trunk, colours, fine ? 14 : 7, fine);
  drawBothSides(pen, [&] {
    drawDragonWing(pen, colours, fine);
    drawDragonLeg(pen.moved({1.3, -1.3, 5}).scaled(0.85), colours, fine);
    drawDragonLeg(pen.moved({1.2, -0.9, 10}).turned(-0.7, xAxis).scaled(1.2), colours, fine);
    for (int spot = 0; fine && spot < 26; ++spot) {
      const double z = 1.2 + 0.58 * spot;
      drawEgg(pen, onHide(trunk, z, 0.07 + 0.17 * glm::fract(0.618 * spot)) * Vec3{0.93, 0.95, 1},
              (0.1 + 0.1 * girthAt(trunk, z).wide) * Vec3{1, 1, 1.6}, {rgb(0x70e0a0), 0.3}, 6);
    }
  });
  for (const double spread : {-0.9, 0.0, 0.9})
    drawPlume(pen, {19.0 * zAxis, colours.frill},
              {{0, 1.3 * spread, 22 - std::abs(spread)}, colours.frillTip}, colours.frill, yAxis,
              0.5, fine);
}

void makeLanternHead(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const DragonColours colours = lanternColours();
  const Paint& gold = colours.horn;
  drawDragonFace(pen, colours, fine);
  const Paint fleece{rgb(0xfff4e8), 0.6};
  const Paint mane{rgb(0x00a0c8), 0.6};
  const Paint maneTip{rgb(0x70f4f0), 0.8};
  drawTusk(pen, {{0, -1.1, 1.1}, fleece}, {{0, -1.9, 0.4}, fleece}, {0, -0.1, 0.15}, 0.3, fine);
  drawBothSides(pen, [&] {
    drawTusk(pen, {{0.4, 0.7, -0.2}, gold}, {{0.95, 2.3, -1.3}, gold}, {0.1, 0.1, 0.2}, 0.22, fine);
    drawTusk(pen, {{0.72, 1.5, -0.5}, gold}, {{0.6, 2.3, -0.1}, gold}, {}, 0.14, fine);
    drawTusk(pen, {{0.25, 0.95, 0.7}, fleece}, {{1.05, 1.3, 0.1}, fleece}, {0, 0.12, 0.12}, 0.17,
             fine);
    for (int lock = 0; lock < (fine ? 7 : 3); ++lock) {
      const Vec2 way = aroundCircle(0.21 - (fine ? 0.07 : 0.18) * lock);
      drawTusk(pen, {{0.6 * way, -0.4}, mane}, {{1.5 * way + Vec2{0, 0.3}, -2.1}, maneTip},
               {0.35 * way - Vec2{0, 0.15}, 0.1}, 0.5, fine);
    }
  });
}

void drawLanternLock(const Pen& pen, const Vec3& root, const Vec3& reach, double girth, bool fine) {
  drawTusk(pen, {root, {rgb(0x0088d0), 0.75}}, {root + reach, {rgb(0xb0fff0), 0.75}},
           {0, 0.25 * reach.y, -0.12 * reach.z}, girth, fine);
}

/// Paper scales, each brightest at its edge, where the light gets out.
void drawLanternScales(const Pen& pen, std::span<const Girth> trunk) {
  constexpr int rows = 30;
  const Paint root{rgb(0xc00c48), 0.7};
  for (int i = 0; i < 3 * rows; ++i) {
    const int row = i / 3;
    const double z = 0.4 + row * (trunk.back().z - 3) / rows;
    const double round = 0.03 + 0.09 * (i % 3 + 0.5 * (row % 2));
    const Vec2 way = aroundCircle(round);
    const Vec3 out{way.y, way.x, 0};
    const Paint edge{rgb(row / 2 % 3 == 0 ? 0xffc040 : 0xff5878), 0.9};
    const double half = 0.36 * girthAt(trunk, z).wide;
    const auto at = [&](double along, double lift) {
      return onHide(trunk, z + along, round) + lift * out;
    };
    const std::array<Knot, 4> scale{{{at(0, -0.05), half, root},
                                     {at(1.1, 0.06), half, root},
                                     {at(1.55, 0.11), 0.65 * half, edge},
                                     {at(1.8, 0.13), 0, edge}}};
    drawHose(pen, scale, 4, {way.x, -way.y, 0}, 0.25);
  }
}

void makeLanternBody(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const DragonColours colours = lanternColours();
  constexpr std::array<Girth, 5> trunk{
      {{0, 1.15, 1.15}, {8, 1.45, 1.45}, {20, 1.25, 1.25}, {29, 0.75, 0.75}, {34.5, 0.25, 0.25}}};
  // The candles show through the paper, between its hoops.
  drawHide(pen, trunk, fine ? 40 : 26, 0.32, fine, [&](const HidePlace& place) {
    if (place.belly) return Paint{glm::mix(rgb(0xffe890), rgb(0xff9830), place.along), 0.9};
    return Paint{glm::mix(rgb(0xd01048), rgb(place.band % 3 == 0 ? 0xffa040 : 0xff5070),
                          fine ? 0 : place.along),
                 0.75};
  });
  if (fine) drawBothSides(pen, [&] { drawLanternScales(pen, trunk); });
  // A mane runs down its back, in locks that the wind sweeps over.
  const int locks = fine ? 46 : 16;
  for (int lock = 0; lock < locks; ++lock) {
    const double z = 0.5 + 32.0 * lock / locks;
    const double size = (0.6 + 0.5 * girthAt(trunk, z).tall) * (1 + 0.25 * std::sin(2.4 * lock));
    const Vec3 root = onHide(trunk, z, 0) - 0.3 * yAxis;
    drawLanternLock(pen, root, size * Vec3{0.2 * std::sin(1.7 * lock), 1, 1.5}, 0.42 * size, fine);
  }
  drawBothSides(pen, [&] {
    DragonColours scaly = colours;
    scaly.hide = {rgb(0xe82850), 0.7, 0.7};
    // The forelegs reach ahead, and the hind ones trail. Each has a tuft at its elbow.
    for (const auto& [z, swing] : {std::pair{7.0, 0.45}, {21.0, -0.8}}) {
      const Pen hip = pen.moved({0.9, -0.45, z}).turned(swing, xAxis).scaled({1, 1.3, 1.15});
      drawDragonLeg(hip, scaly, fine);
      for (int tuft = 0; tuft < (fine ? 3 : 1); ++tuft)
        drawLanternLock(hip, {0.3, -0.6 - 0.2 * tuft, 0.5}, {0.1, 0.7 - 0.45 * tuft, 1.3}, 0.26,
                        fine);
    }
  });
  for (int ray = -2; ray <= 2; ++ray)
    drawPlume(pen, {33.5 * zAxis, colours.frill},
              {{0, 0.8 * ray, 37.5 - 0.2 * ray * ray}, colours.frillTip}, colours.belly, yAxis,
              0.45, fine);
}

}  // namespace

Giant dragon() {
  return {.makeBody = makeDragonBody,
          .makeHead = makeDragonHead,
          .headSize = 1.75,
          .length = 22,
          .girth = 3.4,
          .wingsAt = 7,
          .shoulder = 2.3,
          .span = 10.5,
          .flap = 0.4,
          .beats = 0.8,
          .wriggle = 1.2,
          .neck = 5,
          .neckTurn = 0.9,
          .headTurn = 1.25};
}

Giant lanternDragon() {
  return {.makeBody = makeLanternBody,
          .makeHead = makeLanternHead,
          .headSize = 1.8,
          .length = 38,
          .girth = 2.6,
          .wingsAt = 7,
          .shoulder = 3,
          .span = 3,
          .flap = 0.4,
          .beats = 0.55,
          .wriggle = 2.5,
          .neck = 6,
          .neckTurn = 0.8,
          .headTurn = 0.85,
          .coil = 0.4};
}

}  // namespace heartline
