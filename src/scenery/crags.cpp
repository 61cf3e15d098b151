// The big things that stand between the ride and the horizon.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "prop_models.hpp"

namespace heartline {
namespace {

/// Calls `draw` with each facet of a hill, given its corners by ring from the foot up.
void forEachFacet(int rings, int sides, const std::function<Vec3(int ring, int side)>& cornerAt,
                  const std::function<void(int ring, const std::array<Vec3, 3>&)>& draw) {
  std::vector<Vec3> corners(static_cast<std::size_t>(rings) * sides);
  for (int i = 0; i < rings * sides; ++i) corners[i] = cornerAt(i / sides, i % sides);
  for (int i = sides; i < rings * sides; ++i) {
    const int next = i - i % sides + (i + 1) % sides;
    draw(i / sides, {corners[i - sides], corners[next - sides], corners[next]});
    draw(i / sides, {corners[i - sides], corners[next], corners[i]});
  }
}

/// Fluted cliffs under a cap of hard rock, on a skirt of scree.
void drawMesa(const Pen& pen, const Theme& theme, int sides, Random& random) {
  struct Bed {
    double radius;
    double height;
    double pale;
  };
  constexpr std::array<Bed, 11> beds{{{1.25, -0.45, 0},
                                      {0.86, 0.17, 0.75},
                                      {0.66, 0.38, 0.4},
                                      {0.68, 0.52, 0},
                                      {0.61, 0.56, 0.9},
                                      {0.64, 0.66, 0.3},
                                      {0.58, 0.78, 0},
                                      {0.61, 0.84, 0.7},
                                      {0.5, 0.88, 1},
                                      {0.48, 1, 0.1},
                                      {0, 1.03, 1}}};
  const std::uint64_t salt = random.next();
  forEachFacet(
      beds.size(), sides,
      [&](int ring, int side) {
        Random flute = Random::at(side, 0, salt);
        const Vec2 way = aroundCircle((side + flute.between(-0.3, 0.3)) / sides);
        const double cleft = ring < 2 ? 0.06 : 0.26;
        const double reach = beds.at(ring).radius * (0.95 + 0.25 * noise(way, 0.7, salt)) *
                             (1 - cleft * (side % 2) * flute.unit());
        return Vec3{reach * way.x, beds.at(ring).height + (ring == 2 ? 0.09 * flute.unit() : 0),
                    -reach * way.y};
      },
      [&](int ring, const std::array<Vec3, 3>& corners) {
        // Each flute is stained its own way and darkens to its foot, so that it shows in shade too.
        const double stain = random.between(0.75, 1.1);
        const auto at = [&](const Vec3& point) {
          const bool foot = point.y < (beds.at(ring - 1).height + beds.at(ring).height) / 2;
          return Corner{
              point,
              Paint{glm::mix(theme.rock, paleRock(theme), beds.at(ring).pale), Grain::Rock}.dimmed(
                  stain * (foot && ring > 2 ? 0.55 : 1.2))};
        };
        pen.blend({at(corners[0]), at(corners[1]), at(corners[2])});
      });
}

/// Shrubs take root on the shoulders of a meadow's rocks.
void drawShrubs(const Pen& pen, const Theme& theme, Random& random) {
  for (int shrub = 0; theme.skyline == Skyline::Hills && shrub < 2; ++shrub) {
    const Vec2 way = 0.55 * aroundCircle(0.45 * shrub);
    pen.sprite(Sprite::Leaves, {way.x, 0.55, way.y}, random.between(0.6, 0.85),
               theme.leaves.at(shrub % theme.leaves.size()),
               {.mirrored = shrub == 1, .widening = 1.25});
  }
}

/// Great slabs that all lean one way, and stand highest in the middle.
void drawTor(const Pen& pen, const Theme& theme, int slabs, Random& random) {
  for (int slab = 0; slab < slabs; ++slab) {
    const double out = std::sqrt(1.0 * slab / slabs);
    const Vec2 way = 0.62 * out * aroundCircle(0.382 * slab);
    const double height = 0.5 - 0.28 * out;
    drawButtress(pen.moved({way.x - 0.1, 0.8 * height - 0.2 * out, way.y})
                     .turned(random.between(0.12, 0.34), zAxis)
                     .turned(random.between(0, pi), yAxis)
                     .scaled(random.between(0.85, 1) * Vec3{0.44, height, 0.37}),
                 theme, 9.0 * slab, random, slabs > 9);
  }
}

/// A striped tower with a slide wound round it, and bulbs along that.
void drawHelterSkelter(const Pen& pen, const Theme& theme, int sides, Random& random) {
  const Colour bright = theme.accent(random.below(60));
  const Colour warm = rgb(0xffd8a0);
  for (int band = 0; band < 6; ++band) {
    const Paint paint{band % 2 == 0 ? bright : warm, 0.75};
    pen.vase({{0.62 - 0.05 * band, 0.15 * band - 0.15, paint},
              {0.57 - 0.05 * band, 0.15 * band, paint.dimmed(0.35)}},
             sides);
  }
  pen.vase({{0.45, 0.75, {bright, 0.5}},
            {0.3, 0.76, {warm, 1}},
            {0.3, 0.83, {warm, 1}},
            {0.52, 0.82, {bright, 0.8}},
            {0.15, 0.91, {0.5 * bright, 0.4}},
            {0, 1.02, {warm, 1}}},
           sides);
  pen.halo(1.02 * yAxis, 2, warm);
  std::vector<Corner> slide;
  for (int i = 0; i <= 4 * sides; ++i) {
    const double down = i / (4.0 * sides);
    const Vec2 way = (0.45 + 0.36 * down) * aroundCircle(2.6 * down);
    slide.push_back({{way.x, 0.76 * (1 - down), way.y}, {theme.accent(1), 0.8, 1}});
    pen.halo(slide.back().position + 0.035 * yAxis, 0.7, warm);
  }
  pen.tube(slide, 0.45);
}

void drawFarm(const Pen& pen, const Theme& theme, Random& random) {
  constexpr std::array<Vec2, 5> gable{
      {{-0.3, -0.4}, {0.3, -0.4}, {0.3, 0.4}, {0, 0.68}, {-0.3, 0.4}}};
  constexpr std::array<Vec2, 6> roof{
      {{0, 0.67}, {0.36, 0.33}, {0.38, 0.38}, {0, 0.74}, {-0.38, 0.38}, {-0.36, 0.33}}};
  const Colour tiles = glm::mix(theme.canopy, theme.trunk, random.between(0.1, 0.6));
  pen.slab(gable, 0.9, theme.support);
  pen.slab(roof, 1, {tiles, Grain::Tiles});
  for (const double z : {-0.25, 0.0, 0.25}) pen.box({0, 0.22, z}, {0.62, 0.13, 0.1}, theme.lane);
  pen.moved({0.5, 0, 0.3})
      .lathe({{0.17, -0.4, theme.support},
              {0.16, 0.8, theme.support},
              {0.21, 0.8, tiles},
              {0, 1.15, tiles}},
             6);
}

}  // namespace

StoneLook stoneOf(const Theme& theme, double height, Random& random, bool fine) {
  Paint rock = rockPaint(theme, height).dimmed(random.between(1, 1.3));
  rock.glow = theme.night ? 0 : 0.28;  // Light from the ground keeps its shaded side warm.
  return {rock, {theme.upland, Grain::Soil}, fine};
}

void drawButtress(const Pen& pen, const Theme& theme, double height, Random& random, bool worn) {
  if (theme.skyline == Skyline::Buttes) return drawSandstoneBlock(pen, theme, worn, random);
  drawStone(pen, stoneOf(theme, height, random, worn), random);
  if (random.chance(0.5)) drawShrubs(pen, theme, random);
}

void drawCrag(const Pen& pen, const Site& site, Random random) {
  const Theme& theme = site.theme;
  switch (theme.skyline) {
    case Skyline::Hills: return drawFarm(pen, theme, random);
    case Skyline::Buttes: return drawMesa(pen, theme, 4 * site.preset.sides - 8, random);
    case Skyline::Peaks: return drawTor(pen, theme, 2 * site.preset.sides - 3, random);
    case Skyline::City: return drawHelterSkelter(pen, theme, site.preset.sides + 2, random);
  }
}

}  // namespace heartline
