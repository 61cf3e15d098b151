#include "pickup_models.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"

namespace heartline {
namespace {

Paint polished(const Colour& colour) {
  return {colour, 0.68, 0.6};
}

/// Of radius 1, for one of three distances.
void makeCoin(const Pen& pen, int nearness) {
  const Paint gold{colourOf(ObjectKind::Coin).colour * Colour{1, 0.85, 0.5}, 0.45, 1};
  const Paint bright{rgb(0xffe470), 0.45, 1};
  const Paint deep{rgb(0xc86400), 0.45, 1};
  const Pen coin = pen.turned(pi / 2, xAxis);
  if (nearness == 0) return coin.vase({{0, -0.2, bright}, {1, 0, gold}, {0, 0.2, bright}}, 8);
  const bool fine = nearness == 2;
  drawTurned(coin, fine,
             {{0, -0.25, gold},
              {0.95, -0.14, deep},
              {0.98, 0.1, gold},
              {0.78, 0.2, bright},
              {0.78, 0.2, deep},
              {0, 0.08, gold}},
             12);
  drawHeartBoss(pen.moved(0.17 * zAxis).scaled(0.52), gold, {rgb(0xfff0a0), 0.5, 1}, fine);
}

void makeRingArrow(const Pen& pen, int /*variety*/) {
  drawChevron(pen, {0.34, 0.26}, 0.22, marking());
}

}  // namespace

void drawCoin(const Pen& pen, const Stance& stance) {
  // As large as what takes it.
  pen.scaled(size::pickupShare * size::coinRadius)
      .place(madeOnce(makeCoin, stance.fine ? 2 : static_cast<int>(stance.detailed)));
  // Once in each rock, as it turns to the light.
  const double glint = glm::smoothstep(0.6, 1.0, std::sin(stance.clock));
  if (!stance.detailed || stance.still || glint == 0) return;
  const Pen spark = pen.moved({-0.25, 0.28, 0.18}).scaled(glint);
  spark.streak(-0.36 * yAxis, 0.36 * yAxis, 0.06 * xAxis, Colour{1});
  spark.streak(0.36 * xAxis, -0.36 * xAxis, 0.06 * yAxis, Colour{1});
}

void drawRing(const Pen& pen, const Stance& stance) {
  constexpr int sides = 28;
  std::array<Corner, sides + 2> hoop{};
  for (std::size_t i = 0; i < hoop.size(); ++i) {
    hoop.at(i) = {{0.74 * aroundCircle(static_cast<double>(i) / sides), 0},
                  {colourOf(ObjectKind::Ring).colour, 0.8, 1}};
  }
  pen.tube(hoop, 0.08);
  if (stance.height != Height::Middle)
    pen.turned(stance.height == Height::High ? 0 : pi, zAxis).place(madeOnce(makeRingArrow));
}

void makeStar(const Pen& pen, int /*variety*/) {
  const Paint light{rgb(0xfff6b0), 0.9, 1};
  const Paint deep{colourOf(ObjectKind::Star).colour * Colour{1, 0.75, 0.5}, 0.9, 1};
  const auto rim = [](int i) {
    return Vec3{(i % 2 == 0 ? 0.58 : 0.29) * aroundCircle(0.25 + i / 10.0), 0};
  };
  for (int i = 0; i < 10; ++i) {
    pen.face({0.18 * zAxis, rim(i), rim(i + 1)}, i % 2 == 0 ? light : deep);
    pen.face({-0.18 * zAxis, rim(i + 1), rim(i)}, i % 2 == 0 ? light : deep);
  }
}

void makeShield(const Pen& pen, int /*variety*/) {
  // clang-format off
  constexpr std::array<Vec2, 8> outline{{{0, -0.55}, {0.3, -0.33}, {0.44, 0}, {0.45, 0.38},
                                         {0, 0.52}, {-0.45, 0.38}, {-0.44, 0}, {-0.3, -0.33}}};
  // clang-format on
  const Paint blue = polished(colourOf(ObjectKind::Shield).colour);
  for (const double facing : {0.0, pi}) {
    const Pen front = pen.turned(facing, yAxis);
    drawBoss(front, outline, 0.06, marking(), marking());
    drawBoss(front.moved(0.02 * zAxis).scaled(0.82), outline, 0.16, blue.dimmed(0.6), blue);
  }
  drawHeartBoss(pen.moved(0.14 * zAxis).scaled(0.19), marking(), marking());
}

void makeMagnet(const Pen& pen, int /*variety*/) {
  const Paint green = polished(colourOf(ObjectKind::Magnet).colour);
  const Paint pole = polished(Colour{1});
  const std::array<Knot, 7> arm{{{{0, -0.32, 0}, 0.14, green.dimmed(0.7)},
                                 {{0.21, -0.24, 0}, 0.14, green.dimmed(0.8)},
                                 {{0.31, -0.04, 0}, 0.14, green},
                                 {{0.31, 0.18, 0}, 0.14, green},
                                 {{0.31, 0.18, 0}, 0.14, pole},
                                 {{0.31, 0.4, 0}, 0.14, pole},
                                 {{0.31, 0.42, 0}, 0, pole}}};
  for (const double facing : {0.0, pi})
    drawHose(pen.turned(facing, yAxis).moved(-0.03 * xAxis), arm, 6, zAxis);
}

void makeGem(const Pen& pen, int /*variety*/) {
  const Paint deep = colourOf(ObjectKind::Gem);
  const Paint pale{rgb(0xffd6f2), 0.9, 1};
  constexpr int facets = 8;
  const auto at = [](double turns, double radius, double height) {
    const Vec2 way = radius * aroundCircle(turns / facets);
    return Vec3{way.x, height, -way.y};
  };
  for (int i = 0; i < facets; ++i) {
    const Paint side{(i % 2 == 0 ? 1 : 0.45) * deep.colour, 0.85, 1};
    const Vec3 from = at(i, 0.58, 0.14);
    const Vec3 to = at(i + 1, 0.58, 0.14);
    const Vec3 crown = at(i + 0.5, 0.36, 0.44);
    pen.blend({{{0, -0.62, 0}, side}, {to, deep}, {from, side}});
    pen.blend({{from, deep}, {to, deep}, {crown, pale}});
    pen.face({to, at(i + 1.5, 0.36, 0.44), crown}, side);
    pen.face({crown, at(i + 1.5, 0.36, 0.44), {0, 0.46, 0}}, pale);
  }
}

}  // namespace heartline
