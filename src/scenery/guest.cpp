// Somebody who sees the car off from the station, and is near enough to need a face.
#include <array>

#include "actor_shapes.hpp"
#include "prop_models.hpp"

namespace heartline {
namespace {

/// It has a radius of 1, and faces +z.
void drawGuestHead(const Pen& pen, const Paint& skin, const Paint& hair, int sides) {
  const Paint dark{rgb(0x281828), 1};
  drawEgg(pen, Vec3{0}, {1, 0.94, 0.96}, skin, sides);
  pen.turned(-0.55, xAxis)
      .vase(
          {{1.08, -0.12, hair.dimmed(0.7)}, {0.98, 0.5, hair}, {0.58, 0.98, hair}, {0, 1.12, hair}},
          sides);
  const auto onFace = [&](double across, double up) {
    return pen.turned(across, yAxis).turned(-up, xAxis).moved(0.97 * zAxis);
  };
  for (const double side : {-1.0, 1.0})
    onFace(0.36 * side, 0.06).scaled({0.11, 0.17, 1}).drum(1, 0.02, 6, dark);
  onFace(0, -0.4).face(
      {{-0.36, 0.14, 0}, {-0.22, -0.12, 0}, {0, -0.2, 0}, {0.22, -0.12, 0}, {0.36, 0.14, 0}},
      {rgb(0x801830), 1});
}

}  // namespace

void drawGuest(const Pen& pen, const Theme& theme, Random& random, int sides) {
  constexpr std::array<std::uint32_t, 4> skins{0xffd0b0, 0xe8ac80, 0xb87c50, 0x845436};
  constexpr std::array<std::uint32_t, 4> hairs{0x2c2026, 0x5c3820, 0xf0b848, 0xc04818};
  const Paint coat{theme.accent(random.below(8)), 0.4};
  const Paint trousers{rgb(0x38508c), 0.3};
  const Paint skin{rgb(skins.at(random.below(skins.size()))), 0.6};
  const Paint hair{rgb(hairs.at(random.below(hairs.size()))), 0.4};
  const Pen guest = pen.scaled(random.between(0.85, 1.15)).turned(-pi / 2, yAxis);
  guest.vase(
      {{0.27, 0.42, coat.dimmed(0.7)}, {0.28, 0.7, coat}, {0.19, 0.98, coat}, {0, 1.06, coat}},
      sides + 1);
  drawGuestHead(guest.moved(1.34 * yAxis).turned(random.between(-0.15, 0.15), zAxis).scaled(0.36),
                skin, hair, 2 * sides - 2);
  const int handsUp = 1 + random.below(2);
  for (const int side : {1, -1}) {
    const auto at = [&](double out, double up) { return Vec3{side * out, up, 0.04}; };
    guest.tube(std::array<Corner, 2>{{{at(0.15, 0.12), trousers}, {at(0.12, 0.5), trousers}}},
               0.085);
    drawEgg(guest, at(0.16, 0.07), {0.14, 0.11, 0.24}, {Colour{0.9}, 0.4}, 6);
    const Vec3 hand = side > 0 || handsUp == 2 ? at(0.6, 1.42) : at(0.38, 0.55);
    guest.tube(
        std::array<Corner, 3>{
            {{at(0.16, 0.9), coat}, {glm::mix(at(0.42, 0.86), hand, 0.4), coat}, {hand, coat}}},
        0.075);
    drawEgg(guest, hand, Vec3{0.11}, skin, 6);
  }
  if (!random.chance(0.35)) return;
  const Paint balloon{theme.accent(random.below(8)), 0.5, 1};
  guest.tube({0.6, 1.42, 0.04}, {0.7, 2, 0}, 0.01, Colour{1});
  drawEgg(guest, {0.7, 2.3, 0}, {0.27, 0.33, 0.27}, balloon, 2 * sides - 2);
}

}  // namespace heartline
