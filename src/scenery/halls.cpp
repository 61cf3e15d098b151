// Buildings round the ride, and of those the big top.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "actor_shapes.hpp"
#include "hall.hpp"
#include "heartline/course/random.hpp"
#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

constexpr int canvasStripes = 4;  // On each panel of a big top.

Colour canvasOf(int stripe) {
  return rgb(stripe % 2 == 0 ? 0xf01c58 : 0xffd8b0);
}

/// A round striped booth under a sagging cap, which stands on the pen's origin and reaches `foot`
/// metres below it.
void drawBigTopTurret(const Pen& pen, double foot) {
  constexpr int gores = 10;
  const std::array<Vec3, 8> outline{{{2.1, foot, 0.25},
                                     {2, 7, 0.8},
                                     {2, 7, 0.3},
                                     {2.8, 6.9, 1},
                                     {2.8, 7.6, 1},
                                     {1.4, 8.9, 0.75},
                                     {0.5, 10.6, 0.5},
                                     {0, 12.6, 0.4}}};
  pen.loft(outline.size(), 3 * gores, [&](int row, int side) {
    const int gore = side / 3;
    const Vec3& ring = outline.at(row);  // Its radius, height and tone.
    const Vec2 way = ring.x * aroundCircle((gore + side % 3 / 2.0) / gores);
    const double scallop = row == 3 && side % 3 == 1 ? 0.45 : 0;
    const Colour cloth = row > 2 && gore % 2 == 0 ? rgb(0x20b0f0) : canvasOf(gore);
    return Corner{{way.x, ring.y - scallop, -way.y},
                  {cloth * glm::pow(Colour{ring.z}, {1, 1.3, 0.7}), 0.7}};
  });
  pen.tube(12.2 * yAxis, 14.6 * yAxis, 0.07, {rgb(0xffc030), 0.7, 1});
  pen.slab(std::array<Vec2, 3>{{{0, 13.5}, {2, 14.1}, {0, 14.6}}}, 0.05, {canvasOf(0), 1});
  for (int bulb = 0; bulb < gores; ++bulb) {
    const Vec2 way = 2.95 * aroundCircle(1.0 * bulb / gores);
    pen.halo({way.x, 7.5, way.y}, 0.6, rgb(0xffe0a0));
  }
}

/// Stripes fan out from a round door, whose bulbs light them, under a star and between turrets.
void drawBigTopEnd(const Hall& hall, const Gable& gable, double along) {
  constexpr int rays = hallPanels * canvasStripes;
  const auto door = [](int ray) {
    return Vec2{0, 0.6} + Vec2{6.2, 6} * aroundCircle(0.61 * ray / rays - 0.055);
  };
  const auto edge = [&](int ray) {
    const int panel = std::min(ray / canvasStripes, hallPanels - 1);
    return glm::mix(cornerOf(gable, panel), cornerOf(gable, panel + 1),
                    1.0 * ray / canvasStripes - panel);
  };
  const Paint gold{rgb(0xffc030), 0.7, 1};
  for (int ray = 0; ray < rays; ++ray) {
    const Paint lit{canvasOf(ray), 0.9};
    const Paint dim{0.3 * canvasOf(ray) * Colour{1, 0.4, 1}, 0.6};
    const std::array<Corner, 4> corners{{{hall.at(door(ray), along), lit},
                                         {hall.at(edge(ray), along), dim},
                                         {hall.at(edge(ray + 1), along), dim},
                                         {hall.at(door(ray + 1), along), lit}}};
    hall.site.drawIfClear(hall.world, [&] {
      hall.world.blend({corners[0], corners[1], corners[2], corners[3]});
      hall.world.blend({corners[3], corners[2], corners[1], corners[0]});
      hall.world.halo(corners[0].position, 0.7, rgb(0xffe0a0));
    });
    hall.beam(door(ray), door(ray + 1), along, 0.2, gold);
    if (ray % canvasStripes == 0)
      hall.beam(edge(ray), edge(ray + canvasStripes), along, 0.14, gold);
  }
  const Pen end = hall.world.in(along < 0.5 ? hall.near : hall.far);
  for (const double x : {-10.6, 10.6})
    hall.site.drawIfClear(hall.world,
                          [&] { drawBigTopTurret(end.moved(x * xAxis), hall.foot(12)); });
  const Pen sign = end.moved({0, 8.9, 0.2});
  hall.site.drawIfClear(hall.world, [&] {
    drawStarBoss(sign, 5, {1.9, 0.85}, 0.6, {rgb(0xffa010), 1}, {rgb(0xfff8c0), 1});
  });
}

/// Tiers of benches with a crowd that waves lights in the dark, and festoons of bulbs over the
/// track.
void drawRingside(const Hall& hall, int bay) {
  const Theme& theme = hall.site.theme;
  Random random = Random::at(bay, 0, 78);
  const int seats = 2 + hall.site.preset.crowd;
  for (int i = 0; i < 10; ++i) {
    const int tier = i / 2;
    const double side = i % 2 == 0 ? 1 : -1;
    const Vec2 lip{side * (5.6 + 0.9 * tier), 0.72 * tier + 0.1};
    const Paint riser{rgb(tier == 0 ? 0xd01858 : 0x482080), 0.85};
    hall.panel(lip - Vec2{0, 1.2}, lip, {0, 1}, riser, riser);
    hall.site.drawIfClear(hall.world, [&] {
      hall.world.tube(hall.at(lip, 0), hall.at(lip, 1), tier == 0 ? 0.08 : 0.05,
                      {rgb(tier == 0 ? 0xffc030 : 0xc04890), 0.8, 1});
    });
    const std::size_t first = hall.world.mesh().vertices.size();
    // They sit, so the board in front of each row hides their legs.
    for (int seat = 0; seat < seats; ++seat) {
      const Vec3 place =
          hall.at(lip + Vec2{0.42 * side, -0.36}, (seat + random.between(0.2, 0.8)) / seats);
      const double height = random.between(1.3, 1.5);
      hall.site.drawIfClear(hall.world,
                            [&] { drawGuest(hall.world, theme, place, height, random); });
      if (seat % 3 == tier % 3)
        hall.world.halo(place + 1.3 * worldUp, 0.3, theme.accent(random.below(3)));
    }
    for (Vertex& vertex : std::span(hall.world.mesh().vertices).subspan(first))
      vertex.traits.y = sunlessIndoors;
    if (tier > 0) continue;
    for (const double along : {0.25, 0.75})
      hall.world.halo(hall.at(lip - Vec2{0.2 * side, 0.35}, along), 0.35, rgb(0xffd890));
  }
  for (int bulb = -5; bay % 2 == 0 && bulb <= 5; ++bulb)
    hall.world.halo(hall.at({1.1 * bulb, 5.9 + 0.04 * bulb * bulb}, 0.5), 0.35,
                    glm::mix(theme.accent(bulb + 5), Colour{1}, 0.3));
}

void drawBigTopBay(const Hall& hall, const Bay& bay) {
  const Theme& theme = hall.site.theme;
  const Gable gable{{{10, hall.foot(10)}, {10, 4.5}, {5.5, 7}, {2, 10.5}, {0, 14.5}}};
  for (int i = 0; i < hallPanels; ++i) {
    // The stripes run its whole length, so they can be bright and never flash.
    for (int stripe = 0; stripe < canvasStripes; ++stripe) {
      const Colour cloth = canvasOf(stripe);
      const double height = 1 - std::abs(i + (stripe + 0.5) / canvasStripes - 4) / 4;
      const Colour spotlit =
          glm::mix(Colour{0.08, 0.04, 0.3}, Colour{1}, glm::smoothstep(0.1, 0.6, height));
      const auto edge = [&](double at) {
        return glm::mix(cornerOf(gable, i), cornerOf(gable, i + 1), at / canvasStripes);
      };
      hall.panel(edge(stripe), edge(stripe + 1), {0, 1}, {spotlit * cloth, 0.85},
                 {0.8 * cloth, 0.4});
    }
    if (i > 0)
      hall.world.halo(hall.at(0.93 * cornerOf(gable, i), 0.5), 0.6, theme.accent(i + bay.index));
  }
  drawFooting(hall, bay, gable.front().x);
  if (bay.first) drawBigTopEnd(hall, gable, 0);
  if (bay.last) drawBigTopEnd(hall, gable, 1);
  if (bay.detail == Detail::Near) drawRingside(hall, bay.index);
  // The carpet's borders run its whole length too.
  constexpr std::array borders{0.0, 3.3, 3.5, 4.5, 4.7, 10.0};
  constexpr std::array<std::uint32_t, 5> yarns{0x2428a8, 0xe8a0d8, 0x8c1878, 0xe8a0d8, 0x2428a8};
  for (std::size_t i = 0; i < yarns.size(); ++i) {
    const Paint carpet{rgb(yarns.at(i)), 0.6};
    hall.panel({borders.at(i), -1}, {borders.at(i + 1), -1}, {0, 1}, carpet, carpet);
    hall.panel({-borders.at(i + 1), -1}, {-borders.at(i), -1}, {0, 1}, carpet, carpet);
  }
  if (bay.index % 2 == 0)
    hall.world.lamp(hall.at({0, 5}, 0.5), 14, 1.8 * theme.accent(bay.index / 2 + 400));
}

}  // namespace

void drawFooting(const Hall& hall, const Bay& bay, double halfWidth) {
  if (hall.near.up.y < 0) return;
  const Paint stone{rgb(hall.site.theme.night ? 0x8878b8 : 0xe0d0c0), Grain::Masonry};
  const auto drawUnder = [&](const Vec3& a, const Vec3& b) {
    const auto buried = [&](const Vec3& top) {
      return Vec3{top.x, std::min(top.y, hall.site.terrain.heightAt(planOf(top)) - 1), top.z};
    };
    if (std::max(a.y - buried(a).y, b.y - buried(b).y) < 1) return;
    hall.site.drawIfClear(hall.world, [&] {
      hall.world.face({a, buried(a), buried(b), b}, stone);
      hall.world.face({b, buried(b), buried(a), a}, stone);
    });
  };
  const Vec2 right{halfWidth - 0.15, -1.4};
  const Vec2 left{-right.x, right.y};
  const double from = bay.first ? 0.05 : 0;
  const double to = bay.last ? 0.95 : 1;
  for (const Vec2& side : {left, right}) drawUnder(hall.at(side, from), hall.at(side, to));
  if (bay.first) drawUnder(hall.at(left, from), hall.at(right, from));
  if (bay.last) drawUnder(hall.at(left, to), hall.at(right, to));
}

void drawHallBay(const Pen& world, const Site& site, const Bay& bay) {
  const Hall hall{world, site, frameAt(site.ride.track, bay.index * bayLength),
                  frameAt(site.ride.track, (bay.index + 1) * bayLength)};
  if (bay.place.kind == SetPieceKind::Barn) return drawBarnBay(hall, bay);
  if (bay.place.kind == SetPieceKind::BigTop) return drawBigTopBay(hall, bay);
  drawLightTunnelBay(hall, bay);
}

}  // namespace heartline
