#include "trail.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "car.hpp"

namespace heartline {
namespace {

/// A tongue a metre long, towards +y. It is inside out, so that the smaller ones within it show.
void makeFlameTongue(const Pen& pen, int sides) {
  Paint fire = Paint::livery();
  fire.glow = 1;
  const int rows = sides / 2 + 2;
  pen.loft(rows, sides, [&](int row, int side) {
    const double along = std::pow(1 - row / (rows - 1.0), 1.7);
    const Vec2 way = (0.6 + 2.3 * std::sqrt(along)) * std::pow(1 - along, 1.7) *
                     aroundCircle(1.0 * side / sides);
    return Corner{{way.x + 0.2 * along * std::sin(7 * along), along, -way.y}, fire};
  });
}

/// Flames that tear off along +y, and thin away in a glow.
void drawLicks(const Pen& pen, double length, double clock, const Colour& colour) {
  constexpr int licks = 9;
  const double lives = 4 * clock * licks;
  for (int lick = 0; lick < licks; ++lick) {
    const double age = (lick + glm::fract(lives)) / licks;
    const double whim = std::sin(2.4 * (std::floor(lives) - lick));
    const Vec3 middle{0.04 * age * whim, length * (0.12 + 0.9 * age), 0};
    pen.sprite(Sprite::Flame, middle, 0.42 - 0.3 * age, {colour, 1},
               {.mirrored = whim < 0, .turn = pi + whim, .opacity = 0.55 * std::sin(pi * age)});
    if (lick % 3 == 0) pen.halo(length * (0.2 + 0.07 * lick) * yAxis, 0.42, 0.16 * colour);
  }
}

}  // namespace

void drawSwoosh(const Pen& pen, std::span<const Vec3> points, double radius, const Colour& head,
                const Colour& tail) {
  std::vector<Corner> line;
  line.reserve(points.size());
  const auto along = [&](std::size_t point) {
    return static_cast<double>(point) / static_cast<double>(points.size() - 1);
  };
  for (std::size_t i = 0; i < points.size(); ++i)
    line.push_back(
        {points[i], {glm::mix(head, tail, glm::smoothstep(0.15, 0.6, along(i))), 1, rippling}});
  pen.tube(line, radius);
  const auto drawn = std::span(pen.mesh().vertices).last(2 * points.size());
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    std::int8_t& units = drawn[i].traits.w;
    units = static_cast<std::int8_t>(
        std::copysign(std::max(1.0, std::abs(units) * std::sin(pi * along(i / 2))), units));
  }
}

void drawFlame(const Pen& jet, double strength, double clock, double surge, bool fine) {
  const Pen pen = jet.turned(pi / 2, xAxis);
  const auto tongue = [&](double size, std::uint32_t colour, std::uint32_t surging, double phase) {
    const double girth = (0.16 + 0.04 * surge) * size * std::min(1.0, strength);
    pen.turned(23 * clock + phase, yAxis)
        .scaled({girth, size * strength * (1 + 0.12 * std::sin(31 * clock + phase)), girth})
        .place(madeOnce(makeFlameTongue, size == 1 ? 10 : 6),
               {glm::mix(rgb(colour), rgb(surging), surge), 1});
  };

  if (fine && strength > 0.6) {
    drawLicks(pen, strength, clock, glm::mix(rgb(0x1870ff), rgb(0xff5018), surge));
    tongue(0.85, 0x30d8ff, 0xffc020, 0.5);
    return tongue(0.55, 0xffffff, 0xffffff, 1);
  }
  tongue(1, 0x2088ff, 0xff6020, 0);
  tongue(0.76, 0x50e8ff, 0xffd030, 0.5);
  tongue(0.5, 0xffffff, 0xffffff, 1);
}

void drawTrail(const Pen& world, const Scene& scene, const Vec3& floor) {
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const double pace = glm::smoothstep(6.0, 18.0, cart.velocity);
  if (pace < 0.05) return;
  const double lagging = scene.moment.pose.trail * scene.ride.width.opennessAt(cart.distance);
  const auto draw = [&](const Vec3& root, double length, double radius, const Colour& head,
                        const Colour& tail) {
    std::array<Vec3, 16> stroke{};
    for (int i = 0; i < std::ssize(stroke); ++i) {
      const double share = i / (stroke.size() - 1.0);
      const double back = pace * length * share * share;
      const double ripple = 0.012 * back * std::sin(0.8 * back - 9 * scene.moment.clock);
      const double settled = glm::smoothstep(0.0, 12.0, back);
      stroke.at(i) = frameAt(scene.ride.track, cart.distance - root.z - back)
                         .offset(root.x + std::lerp(floor.x, lagging, settled),
                                 root.y + ripple + std::lerp(floor.y, carFloor, settled));
    }
    // One that ran into the lens would fill the picture.
    double nearest = HUGE_VAL;
    for (const Vec3& point : std::span(stroke).subspan(5))
      nearest = std::min(nearest, glm::distance(point, scene.camera.frame.position));
    radius *= pace * glm::smoothstep(0.5, 4.0, nearest);
    if (radius > tubeUnit) drawSwoosh(world, stroke, radius, head, tail);
  };
  for (const double side : {-1.0, 1.0}) {
    draw(carJet * Vec3{side, 1, 1} + 0.9 * zAxis, 12, 0.085, rgb(0x70f0ff), rgb(0xe0f8ff));
    draw({side * 0.77, 0.83, 1.15}, 8, 0.018, Colour{1}, Colour{1});
  }
}

}  // namespace heartline
