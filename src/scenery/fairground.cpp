#include "fairground.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace heartline {
namespace {

/// One of the wedges of a round building.
struct Gore {
  const Pen& pen;
  int index;
  int count;

  /// `place` is a radius and a height, and `edge` runs from 0 to 1 across the wedge.
  Corner at(double edge, const Vec2& place, const Paint& paint) const {
    const Vec2 way = place.x * aroundCircle((index + edge) / count);
    return {{way.x, place.y, -way.y}, paint};
  }
  void band(const Vec2& low, const Paint& below, const Vec2& high, const Paint& above) const {
    pen.blend({at(0, low, below), at(1, low, below), at(1, high, above), at(0, high, above)});
  }
  /// A round flap that hangs from there.
  void scallop(const Vec2& from, const Paint& paint) const {
    const auto down = [&](double edge, double by) { return at(edge, from - Vec2{0, by}, paint); };
    pen.blend({down(0, 0), down(0.2, 0.06), down(0.5, 0.08), down(0.8, 0.06), down(1, 0)});
  }
};

int goresOf(const Brush& b) {
  return b.near ? 2 * b.sides + 2 - b.sides % 2 * 2 : 6;
}

void drawPennant(const Pen& pen, const Vec3& foot, const Colour& colour) {
  const Vec3 top = foot + 0.16 * yAxis;
  pen.tube(foot, top, 0.04, {bulbLight, 0.8});
  pen.face({top, top - 0.08 * yAxis, top + Vec3{0.16, -0.04, 0}}, {colour, 1});
  pen.face({top - 0.08 * yAxis, top, top + Vec3{0.16, -0.04, 0}}, {colour, 1});
}

/// A gore of a tent's roof. It sags between its seams, and the lamps within shine through its hem.
void drawCanvas(const Gore& gore, const Colour& cloth, const Colour& trim) {
  const Paint hem{trim, 0.95};
  const Paint low{cloth * Colour{1.3, 1.05, 0.7}, 0.95};
  const Paint middle{cloth * Colour{0.8, 0.55, 0.7}, 0.9};
  const Paint high{cloth * Colour{0.35, 0.2, 0.6}, 0.9};
  gore.band({0.62, 0.31}, hem, {0.57, 0.332}, hem);
  gore.band({0.57, 0.332}, low, {0.36, 0.44}, middle);
  gore.band({0.36, 0.44}, middle, {0.17, 0.6}, high);
  // A little roof over the vent, through which the light spills.
  gore.band({0.15, 0.59}, {bulbLight, 1}, {0.15, 0.67}, {0.4 * bulbLight, 1});
  gore.band({0.21, 0.66}, hem, {0.02, 0.8}, hem.dimmed(0.4));
}

/// At a gallop, facing +z. The pen's unit is about a metre.
void drawHorse(const Pen& pen, const Colour& saddle) {
  const Paint coat{rgb(0xfff4e8), 0.7, 1};
  const auto limb = [&](const Vec2& from, const Vec2& bend, const Vec2& to, double radius,
                        const Paint& end) {
    pen.tube(
        std::array<Corner, 3>{
            {{{0, from.y, from.x}, coat}, {{0, bend.y, bend.x}, coat}, {{0, to.y, to.x}, end}}},
        radius);
  };
  const Paint trim{saddle, 0.9};
  limb({-0.45, -0.1}, {-0.7, -0.5}, {-0.95, -0.8}, 0.11, trim);
  limb({0.35, -0.15}, {0.8, -0.3}, {0.72, -0.7}, 0.1, trim);
  limb({-0.55, 0.12}, {-0.85, 0.15}, {-1, -0.3}, 0.12, trim);
  limb({0.35, 0}, {0.58, 0.7}, {0.98, 0.42}, 0.22, coat);
  pen.tube(
      std::array<Corner, 3>{{{-0.62 * zAxis, coat}, {-0.05 * yAxis, trim}, {0.52 * zAxis, coat}}},
      0.36);
}

/// Round a figure about 2 wide: a heart, a star, or a bolt of lightning.
std::vector<Vec2> signFigure(int variety) {
  if (variety == 0)
    return {{0.35, 1.1}, {-0.6, -0.15}, {-0.05, -0.15}, {-0.35, -1.1}, {0.6, 0.2}, {0.05, 0.2}};
  std::vector<Vec2> figure(variety == 1 ? 10 : 16);
  for (std::size_t i = 0; i < figure.size(); ++i) {
    const double turns = static_cast<double>(i) / static_cast<double>(figure.size());
    figure[i] =
        variety == 1 ? (i % 2 == 0 ? 1.1 : 0.48) * aroundCircle(0.25 + turns) : aroundHeart(turns);
  }
  return figure;
}

}  // namespace

/// Striped canvas that sags from its pole, lit from inside at night.
void drawTent(const Brush& b) {
  const Colour bright = b.theme.accent(std::array{0, 3, 0, 4}.at(b.random.below(4)));
  const Colour stripe = b.random.chance(0.6) ? Colour{1, 0.8, 0.6} : 0.12 * bright;
  const Pen pen = b.pen.scaled(b.random.chance(0.5) ? Vec3{0.62, 1, 0.62} : Vec3{1, 0.85, 1});
  for (int side = 0; side < goresOf(b); ++side) {
    const Gore gore{pen, side, goresOf(b)};
    const Colour cloth = side % 2 == 0 ? 0.7 * bright : 0.8 * stripe;
    const bool door = b.near && side % 5 == 0;
    const Paint eave{cloth, 0.9};
    const Paint crown{0.7 * cloth * Colour{1, 0.6, 1}, 0.45};
    gore.band({0.54, -0.2}, {door ? rgb(0xfff0b0) : cloth, 0.95}, {0.52, 0.32},
              door ? Paint{bulbLight, 0.9} : crown);
    if (!b.near) {
      gore.band({0.64, 0.3}, eave, {0, 0.8}, crown);
      continue;
    }
    drawCanvas(gore, cloth, 0.8 * (side % 2 == 0 ? stripe : bright));
    gore.scallop({0.62, 0.31}, eave);
    pen.halo(gore.at(0, {0.64, 0.32}, eave).position, 0.42, bulbLight);
    for (const Vec2& seam : {Vec2{0.51, 0.39}, {0.41, 0.44}, {0.31, 0.51}, {0.23, 0.58}}) {
      if (b.solid() && side % 2 == 0) pen.halo(gore.at(0, seam, eave).position, 0.36, bulbLight);
    }
  }
  if (!b.near) return;
  const Paint gold{0.8 * bulbLight, 0.7, 1};
  pen.vase({{0.06, 0.74, gold.dimmed(0.4)}, {0.02, 0.8, gold}, {0.04, 0.84, gold}, {0, 0.89, gold}},
           6);
  drawPennant(pen, 0.87 * yAxis, bright);
}

void drawStall(const Brush& b) {
  const Colour bright = b.accent();
  const Paint warm{rgb(0xffdca0), 1};
  const int gores = b.near ? 8 : 4;
  for (int side = 0; side < gores; ++side) {
    const Gore gore{b.pen, side, gores};
    const Paint cloth{side % 2 == 0 ? 0.8 * bright : Colour{0.8, 0.7, 0.6}, 0.7};
    gore.band({0.5, -0.25}, cloth.dimmed(0.2), {0.5, 0.25}, cloth.dimmed(0.6));
    gore.band({0.36, 0.2}, warm, {0.36, 0.6}, warm.dimmed(0.3));
    gore.band({0.65, 0.58}, cloth, {0, 0.98}, cloth.dimmed(0.4));
    if (b.near) gore.scallop({0.65, 0.58}, cloth);
    if (b.near && side % 2 == 0)
      b.pen.tube(gore.at(0, {0.5, 0.2}, {}).position, gore.at(0, {0.5, 0.6}, {}).position, 0.06,
                 b.theme.support);
  }
}

void drawCarousel(const Brush& b) {
  const Colour bright = b.theme.accent(b.random.below(2));
  const Paint gold{(b.near ? 1 : 0.55) * bulbLight, 0.95};
  const Paint boards{0.35 * bulbLight, 0.8};
  b.pen.lathe({{0.68, -0.25, b.theme.support},
               {0.66, 0.08, {0.5 * bright, 0.8}},
               {0.66, 0.08, boards},
               {b.near ? 0.2 : 0.42, 0.08, gold.dimmed(0.6)},
               {b.near ? 0.2 : 0.42, 0.55, {0.25 * bright, 0.9}}},
              b.near ? 10 : 6);
  for (int side = 0; side < goresOf(b); ++side) {
    const Gore gore{b.pen, side, goresOf(b)};
    const Paint cloth{side % 2 == 0 ? 0.6 * bright : Colour{0.9, 0.72, 0.6}, 0.75};
    gore.band({0.66, 0.5}, gold, {0.69, 0.62}, side % 2 == 0 ? gold.dimmed(0.4) : cloth);
    gore.band({0.69, 0.6}, cloth, {0, 0.84}, cloth.dimmed(0.6));
    if (!b.near) continue;
    gore.scallop({0.66, 0.5}, {bright, 0.9});
    b.pen.halo(gore.at(0, {0.69, 0.62}, gold).position, 0.5, bulbLight);
    if (side % 2 == 1) continue;
    const Pen arm = b.pen.turned(2 * pi * side / goresOf(b), yAxis).moved(0.55 * xAxis);
    arm.tube(0.08 * yAxis, 0.5 * yAxis, 0.05, gold);
    drawHorse(arm.moved((0.24 + 0.02 * (side % 4)) * yAxis).scaled(0.12), b.theme.accent(side / 2));
  }
  if (b.near) drawPennant(b.pen, 0.82 * yAxis, bright);
}

/// An onion dome with ribs of light, over lit arches.
void drawPavilion(const Brush& b) {
  constexpr std::array<Vec2, 6> dome{
      {{0.26, 0.4}, {0.34, 0.52}, {0.3, 0.66}, {0.14, 0.79}, {0.04, 0.88}, {0, 1}}};
  const Colour bright = b.theme.accent(std::array{0, 1, 4, 1}.at(b.random.below(4)));
  const Paint wall{b.theme.spine, 0.35};
  const Paint neon{bulbLight, 1};
  const int sides = b.near ? 8 : 5;
  b.pen.loft(dome.size(), sides, [&](int row, int side) {
    return Gore{b.pen, side, sides}.at(0, dome.at(row), {(0.72 - 0.12 * row) * bright, 0.85, 1});
  });
  for (int side = 0; side < sides; ++side) {
    const Gore gore{b.pen, side, sides};
    gore.band({0.42, -0.2}, wall, {0.42, 0.34}, wall.dimmed(0.4));
    gore.band({0.48, 0.33}, wall, {0.26, 0.41}, {0.4 * bright, 0.8});
    const auto pane = [&](double edge, double height) {
      const Corner left =
          gore.at(0, {0.43, height}, {(b.near ? 1 : 0.55) * (bulbLight + (0.2 - height)), 1});
      return Corner{glm::mix(left.position, gore.at(1, {0.43, height}, {}).position, edge),
                    left.paint};
    };
    b.pen.blend({pane(0.22, 0), pane(0.78, 0), pane(0.78, 0.2), pane(0.5, 0.29), pane(0.22, 0.2)});
    if (!b.near) continue;
    std::vector<Corner> rib;
    rib.reserve(dome.size());
    for (const Vec2& ring : dome) rib.push_back(gore.at(0, ring, neon));
    b.pen.tube(rib, 0.07);
    b.pen.tube(gore.at(0, {0.48, 0.33}, neon).position, gore.at(1, {0.48, 0.33}, neon).position,
               0.08, neon);
  }
  b.pen.halo(yAxis, 1.2, bright);
}

void drawNeonSign(const Brush& b) {
  const int variety = b.random.below(3);
  const Colour light = b.theme.accent(std::array{1, 2, 0}.at(variety));
  const std::vector<Vec2> figure = signFigure(variety);
  const Pen sign = b.pen.moved(0.76 * yAxis).scaled(0.2);
  b.pen.tube(-0.1 * yAxis, 0.58 * yAxis, 0.12, {b.theme.spine, 0.4, 1});
  for (const double size : {1.0, 0.62}) {
    std::vector<Corner> line;
    for (std::size_t i = 0; i <= figure.size(); ++i)
      line.push_back({{size * figure[i % figure.size()], 0},
                      {size == 1 ? light : glm::mix(light, Colour{1}, 0.5), 1}});
    // A sharp corner would pinch one long tube.
    for (std::size_t i = 1; i < line.size(); ++i)
      sign.tube(std::span(line).subspan(i - 1, 2), b.near ? 0.11 * size : 0.2);
    if (!b.near) break;
  }
  if (b.near) sign.lamp(Vec3{0}, 9, 1.5 * light);
}

void drawBalloons(const Brush& b) {
  // None is gold, like a coin.
  const Paint rubber{b.theme.accent(std::array{0, 1, 0, 4}.at(b.random.below(4))), 0.9};
  b.pen.sprite(Sprite::Balloons, 0.5 * yAxis, 1, rubber, {.mirrored = b.random.chance(0.5)});
}

void drawLamp(const Brush& b) {
  const Paint bulb{b.accent(), 1};
  b.pen.lathe({{0.02, -0.1, b.theme.support}, {0.01, 0.88, b.theme.support}}, 3);
  b.pen.lathe({{0, 0.85, bulb}, {0.06, 0.92, bulb}, {0, 1, bulb}}, 4);
  b.pen.halo({0, 0.92, 0}, 2.4, 0.45 * bulb.colour);
  if (b.near)
    b.pen.moved(0.07 * yAxis).streak(-0.8 * xAxis, 0.8 * xAxis, 0.8 * zAxis, 0.35 * bulb.colour);
}

/// A fir with a string of lamps wound round it.
void drawLightTree(const Brush& b) {
  const Colour light = b.theme.accent(std::array{2, 2, 1, 0}.at(b.random.below(4)));
  drawPine(b, glm::mix(Colour{0.05, 0.5, 0.4}, light, 0.06), false);
  b.pen.halo(yAxis, 1.2, 0.8 * light);
  const int bulbs = b.near ? 22 : 5;
  for (int bulb = 0; bulb < bulbs; ++bulb) {
    const double up = 1 - std::sqrt(1 - (bulb + 0.5) / bulbs);
    const Vec2 way = 0.28 * (1 - up) * aroundCircle(0.382 * bulb);
    b.pen.halo({way.x, 0.1 + 0.86 * up, way.y}, b.near ? 0.38 : 0.7,
               glm::mix(light, Colour{1}, 0.25));
  }
}

}  // namespace heartline
