// The big things that stand between the ride and the horizon.
#include <algorithm>
#include <array>

#include "prop_models.hpp"

namespace heartline {
namespace {

void drawMesa(const Pen& pen, const Theme& theme, Random& random) {
  constexpr int sides = 8;
  struct Bed {
    double radius;
    double height;
    double pale;
  };
  constexpr std::array<Bed, 7> beds{{{1.25, -0.45, 0},
                                     {0.72, 0.36, 0.45},
                                     {0.68, 0.55, 0},
                                     {0.7, 0.63, 1},
                                     {0.61, 0.84, 0.15},
                                     {0.62, 0.92, 0.8},
                                     {0.56, 1, 0}}};
  std::array<double, sides> bulges{};
  for (double& bulge : bulges) bulge = random.between(0.72, 1.1);
  std::array<Vec3, sides> below{};
  for (const Bed& bed : beds) {
    std::array<Vec3, sides> ring{};
    for (int i = 0; i < sides; ++i) {
      const Vec2 way =
          bed.radius * bulges.at(i) * random.between(0.97, 1.03) * aroundCircle(1.0 * i / sides);
      ring.at(i) = {way.x, bed.height, -way.y};
    }
    if (bed.height > 0)
      pen.skin(below, ring, {glm::mix(theme.rock, paleRock(theme), bed.pale), Grain::Rock});
    below = ring;
  }
  pen.face(below, theme.upland);
}

void drawPeak(const Pen& pen, const Theme& theme, Random& random) {
  constexpr int sides = 7;
  std::array<Vec3, sides> foot{};
  std::array<Vec3, sides> knee{};
  std::array<Vec3, sides> shoulder{};
  for (int i = 0; i < sides; ++i) {
    const auto at = [&](double turn, double radius, double height) {
      const Vec2 way = radius * random.between(0.8, 1.15) * aroundCircle((i + turn) / sides);
      return Vec3{way.x, height * random.between(0.75, 1.2), -way.y};
    };
    foot.at(i) = at(0, 1.2, -0.3);
    knee.at(i) = at(0.5, 0.66, 0.2);
    shoulder.at(i) = at(1, 0.3, 0.58);
  }
  const auto rocky = [&](double odds) {
    return random.chance(odds) ? Paint{1.3 * theme.rock, Grain::Rock} : Paint{snow};
  };
  for (int i = 0; i < sides; ++i) {
    const int next = (i + 1) % sides;
    pen.face({foot.at(i), foot.at(next), knee.at(i)}, theme.lowland);
    pen.face({foot.at(next), knee.at(next), knee.at(i)}, rocky(0.25));
    pen.face({knee.at(i), knee.at(next), shoulder.at(i)}, rocky(0.9));
    pen.face({knee.at(next), shoulder.at(next), shoulder.at(i)}, rocky(0.55));
    pen.face({shoulder.at(i), shoulder.at(next), yAxis}, snow);
  }
}

void drawTowerBlock(const Pen& pen, const Theme& theme, Random& random) {
  const Paint trim{theme.accent(random.below(60)), 1};
  const Paint wall{theme.mountain * 1.6, 0.5};
  pen.lathe({{0.55, -0.3, {0.25 * trim.colour, 0.7}},
             {0.55, 0.84, wall},
             {0.55, 0.84, trim},
             {0.55, 0.855, trim},
             {0.55, 0.855, wall},
             {0.3, 0.86, wall},
             {0.3, 0.95, wall},
             {0, 1.05, trim}},
            4);
  for (int side = 0; side < 4; ++side) {
    for (int floor = 0; floor < 9; ++floor) {
      const double y = 0.1 + 0.08 * floor;
      const double left = -0.32 + 0.16 * random.below(3);
      const double right = std::min(0.32, left + 0.16 * (1 + random.below(4)));
      const Paint window{glm::mix(rgb(0xffd9a0), trim.colour, 0.4) * random.between(0.3, 0.9), 0.9};
      pen.turned(side * pi / 2, yAxis)
          .face({{left, y, 0.4}, {right, y, 0.4}, {right, y + 0.025, 0.4}, {left, y + 0.025, 0.4}},
                window);
    }
  }
}

void drawFarm(const Pen& pen, const Theme& theme, Random& random) {
  constexpr std::array<Vec2, 5> gable{
      {{-0.3, -0.4}, {0.3, -0.4}, {0.3, 0.4}, {0, 0.68}, {-0.3, 0.4}}};
  constexpr std::array<Vec2, 6> roof{
      {{0, 0.67}, {0.36, 0.33}, {0.38, 0.38}, {0, 0.74}, {-0.38, 0.38}, {-0.36, 0.33}}};
  const Colour tiles = glm::mix(theme.canopy, theme.trunk, random.between(0.1, 0.6));
  pen.slab(gable, 0.9, theme.support);
  pen.slab(roof, 1, tiles);
  for (const double z : {-0.25, 0.0, 0.25}) pen.box({0, 0.22, z}, {0.62, 0.13, 0.1}, theme.lane);
  pen.moved({0.5, 0, 0.3})
      .lathe({{0.17, -0.4, theme.support},
              {0.16, 0.8, theme.support},
              {0.21, 0.8, tiles},
              {0, 1.15, tiles}},
             6);
}

}  // namespace

void drawButtress(const Pen& pen, const Theme& theme, double height, Random& random) {
  constexpr int sides = 5;
  std::array<std::array<Vec3, sides>, 3> rings{};
  for (int i = 0; i < sides; ++i) {
    const Vec2 way =
        random.between(0.75, 1) * aroundCircle((i + random.between(-0.25, 0.25)) / sides);
    rings[0].at(i) = {0.85 * way.x, -1.6, -0.85 * way.y};
    rings[1].at(i) = {way.x, random.between(-0.1, 0.55), -way.y};
    rings[2].at(i) = {0.5 * way.x, random.between(0.75, 0.88), -0.5 * way.y};
  }
  // It leans, and is weathered more on one side.
  const Vec3 lean{random.between(-0.3, 0.3), random.between(-0.35, 0.35),
                  random.between(-0.3, 0.3)};
  for (auto& ring : rings) {
    for (Vec3& corner : ring)
      corner += Vec3{0.5 * lean.x * corner.y, lean.y * corner.x + lean.z * corner.z, 0};
  }
  const Paint ground{theme.upland, Grain::Soil};
  const Paint rock = rockPaint(theme, height).dimmed(random.between(0.85, 1.25));
  for (int i = 0; i < sides; ++i) {
    const int next = (i + 1) % sides;
    pen.blend({{rings[0].at(i), rock.dimmed(0.45)},
               {rings[0].at(next), rock.dimmed(0.45)},
               {rings[1].at(next), rock},
               {rings[1].at(i), rock}});
  }
  pen.skin(rings[1], rings[2], theme.skyline == Skyline::Peaks ? ground : rock.dimmed(1.15));
  pen.face(rings[2], ground);
  std::reverse(rings[0].begin(), rings[0].end());
  pen.face(rings[0], rock.dimmed(0.45));
}

void drawCrag(const Pen& pen, const Theme& theme, Random random) {
  switch (theme.skyline) {
    case Skyline::Hills: return drawFarm(pen, theme, random);
    case Skyline::Buttes: return drawMesa(pen, theme, random);
    case Skyline::Peaks: return drawPeak(pen, theme, random);
    case Skyline::City: return drawTowerBlock(pen, theme, random);
  }
}

}  // namespace heartline
