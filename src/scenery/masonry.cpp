#include "masonry.hpp"

#include <array>
#include <cmath>

#include "actor_shapes.hpp"

namespace heartline {
namespace {

void drawTurret(const Pen& pen, const Theme& theme, double radius, double height) {
  const Paint wall = masonry(theme, rgb(0xffe8d4), Grain::Masonry);
  const Paint roof = masonry(theme, 0.7 * theme.canopy, Grain::Tiles);
  const double tip = height + 4.4 * radius;
  pen.vase({{1.12 * radius, 0, wall.dimmed(0.6)},
            {radius, height - 3, wall},
            {radius, height - 3, wall.dimmed(0.45)},
            {1.28 * radius, height - 2, wall.dimmed(0.6)},
            {1.28 * radius, height - 2, wall},
            {1.28 * radius, height, wall.dimmed(0.6)},
            {1.6 * radius, height, roof.dimmed(0.3)},
            {1.6 * radius, height, roof.dimmed(0.75)},
            {0.75 * radius, height + 1.4 * radius, roof},
            {0, tip, roof}},
           12);
  const Paint flag{theme.accent(1), 0.5};
  pen.tube({0, tip - 0.6, 0}, {0, tip + 2.2, 0}, 0.09, flag);
  pen.face({{0, tip + 0.8, 0}, {3, tip + 1.3, 0}, {0, tip + 2.2, 0}}, flag);
  pen.face({{0, tip + 0.8, 0}, {0, tip + 2.2, 0}, {3, tip + 1.3, 0}}, flag);
  for (int side = 0; side < 3; ++side)
    drawPane(pen.turned(2.1 * side, yAxis), {0, height - 7, 1.04 * radius}, {0.9, 2.4},
             theme.night ? windowLight() : Paint{0.4 * theme.spine});
}

/// It hangs from the origin, and ends in a swallow's tail.
void drawBanner(const Pen& pen, const Theme& theme) {
  const Paint gold{rgb(0xffc840), 0.5};
  const auto cloth = [&](double half, double drop, double z, const Paint& paint) {
    pen.moved(z * zAxis).face(
        {{0, 1.2 - drop, 0}, {half, -drop, 0}, {half, 0, 0}, {-half, 0, 0}, {-half, -drop, 0}},
        paint);
  };
  cloth(1.3, 6.5, 0, gold);
  cloth(1.05, 6.1, 0.05, {theme.canopy, 0.45});
  drawHeartBoss(pen.moved({0, -2.3, 0.1}).scaled(0.75), gold, gold);
  pen.tube({-1.7, 0, 0.1}, {1.7, 0, 0.1}, 0.13, gold);
}

}  // namespace

Paint windowLight() {
  return {rgb(0xffc860), 0.95};
}

Paint masonry(const Theme& theme, const Colour& colour, Grain grain) {
  Paint paint{colour, theme.night ? 0.45 : 0.2};
  paint.grain = grain;
  return paint;
}

void drawPane(const Pen& pen, const Vec3& foot, const Vec2& size, const Paint& paint) {
  const auto arch = [&](double x, double low, double high, double z, const Paint& below,
                        const Paint& above) {
    pen.moved(foot + z * zAxis)
        .blend({{{-x, low, 0}, below},
                {{x, low, 0}, below},
                {{x, high - x, 0}, above},
                {{0.6 * x, high - 0.25 * x, 0}, above},
                {{0, high, 0}, above},
                {{-0.6 * x, high - 0.25 * x, 0}, above},
                {{-x, high - x, 0}, above}});
  };
  const Paint surround = rgb(0x6c5450);
  arch(size.x / 2 + 0.22, -0.3, size.y + 0.25, 0, surround, surround);
  arch(size.x / 2, 0, size.y, 0.08, paint, paint.dimmed(0.45));
}

void drawCastle(const Pen& pen, const Theme& theme) {
  const Paint wall = masonry(theme, rgb(0xf4d8c4), Grain::Masonry);
  pen.box({0, 4, 0}, {23, 9, 19}, wall);
  pen.box({0, 13, 0}, {13, 12, 11}, wall);
  pen.moved(19.0 * yAxis)
      .slab(std::array<Vec2, 3>{{{-7.4, 0}, {7.4, 0}, {0, 8}}}, 12,
            masonry(theme, theme.canopy, Grain::Tiles));
  pen.moved(19.0 * yAxis).slab(std::array<Vec2, 3>{{{-6.5, 0}, {6.5, 0}, {0, 7}}}, 12.3, wall);
  for (const double turn : {0.0, pi}) {
    const Pen front = pen.turned(turn, yAxis);
    drawPane(front, {0, 0, 9.6}, {4.6, 7}, {theme.trunk, Grain::Wood});
    drawHeartBoss(front.moved({0, 21.6, 6.2}).scaled(1.7), theme.canopy,
                  masonry(theme, theme.canopy));
    for (const double x : {-6.0, -2.0, 2.0, 6.0}) {
      front.box({x, 9.1, 9}, {2, 1.4, 1}, wall);
      drawPane(front, {0.6 * x, 13, 5.6}, {1.2, 3.4}, windowLight());
      const Pen flank = front.turned(pi / 2, yAxis);
      flank.box({0.8 * x, 9.1, 11}, {1.7, 1.4, 1}, wall);
      drawPane(flank, {0.8 * x, 3.5, 11.6}, {1.1, 3}, windowLight());
      if (std::abs(x) > 3) drawPane(front, {x, 3.5, 9.6}, {1.1, 3}, windowLight());
    }
    drawTurret(front.moved({11.5, 0, 9.5}), theme, 2.5, 15);
    drawTurret(front.moved({-11.5, 0, 9.5}), theme, 2.5, 15);
    drawTurret(front.moved({6.5, 0, 4.5}), theme, 2.1, 26 + turn);
  }
  drawTurret(pen.moved({-1.5, 0, 0}), theme, 3.3, 37);
}

void drawGatehouse(const Pen& pen, const Theme& theme, double foot) {
  constexpr int stones = 11;
  constexpr double span = 9;
  constexpr double parapet = 16;
  const Paint wall = masonry(theme, rgb(0xf4d8c4), Grain::Masonry);
  for (int stone = 0; stone < stones; ++stone) {
    const auto at = [&](double edge, double radius) {
      return Vec2{0, 3} + radius * aroundCircle(0.5 * (stone + edge) / stones);
    };
    const double outer = span + (stone % 2 == 0 ? 1.7 : 2.2);
    const Paint dressed = masonry(theme, rgb(stone % 2 == 0 ? 0xfff8e8 : 0xffe4c8), Grain::Rock);
    const Vec2 middle = at(0.5, (span + outer) / 2);
    const std::array outline{at(0.02, span) - middle, at(0.02, outer) - middle,
                             at(0.98, outer) - middle, at(0.98, span) - middle};
    for (const double turn : {0.0, pi})
      drawBevelled(pen.turned(turn, yAxis).moved({middle, 1.6}), outline, 3.2, 0.22,
                   dressed.dimmed(0.6), dressed);
    const Vec2 right = at(0, span + 1);
    const Vec2 left = at(1, span + 1);
    pen.slab(std::array{left, right, Vec2{right.x, parapet}, Vec2{left.x, parapet}}, 5, wall);
    if (stone % 2 == 1) pen.box({1.6 * (stone - 5), parapet + 1.2, 0}, {1.9, 1.4, 6}, wall);
  }
  pen.box({0, parapet + 0.2, 0}, {20, 0.8, 6.2}, masonry(theme, rgb(0xfff0dc)));
  for (const double side : {-1.0, 1.0}) {
    drawTurret(pen.moved({12.6 * side, foot - 2, 0}), theme, 3.5, 21 - foot);
    const Pen front = pen.turned(side < 0 ? pi : 0, yAxis);
    drawHeartBoss(front.moved({0, 14.4, 3.3}).scaled(2.3), {rgb(0xffb020), 0.5},
                  {rgb(0xffe080), 0.6}, true);
    drawHeartBoss(front.moved({0, 14.4, 3.6}).scaled(1.85), {0.6 * theme.canopy, 0.5},
                  {theme.canopy, 0.7}, true);
    for (const double x : {-12.6, 12.6}) drawBanner(front.moved({x, 11.5, 3.85}), theme);
  }
}

}  // namespace heartline
