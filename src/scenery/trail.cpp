#include "trail.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "car.hpp"

namespace heartline {
namespace {

/// A jet's white core, a metre long towards +y, pinched by shock waves. Its tip takes the livery.
void makeFlameCore(const Pen& pen, int sides) {
  constexpr int rows = 8;
  pen.loft(rows, sides, [&](int row, int side) {
    constexpr std::array<Vec2, rows> outline{{{0.7, 0},
                                              {1, 0.1},
                                              {0.74, 0.27},
                                              {0.7, 0.38},
                                              {0.38, 0.54},
                                              {0.34, 0.63},
                                              {0.12, 0.8},
                                              {0, 1}}};
    Paint fire = (row % 2 == 0 && row > 0) || row == rows - 1 ? Paint::livery() : Paint{Colour{1}};
    fire.glow = 1;
    const Vec2 way = outline.at(row).x * aroundCircle(1.0 * side / sides);
    return Corner{{way.x, outline.at(row).y, -way.y}, fire};
  });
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
  const double length = strength * (1 + 0.1 * std::sin(31 * clock));
  const double girth = (0.1 + 0.025 * surge) * std::min(1.0, 1.2 * strength);
  const Colour hot = glm::mix(rgb(0x50e8ff), rgb(0xffd030), surge);
  const Colour cool = glm::mix(rgb(0x1858ff), rgb(0xff3818), surge);
  pen.scaled({girth, 0.85 * length, girth}).place(madeOnce(makeFlameCore, fine ? 12 : 6), {hot, 1});
  if (strength < 0.6) return;
  for (int i = 0; i < (fine ? 7 : 3); ++i) {
    const double along = (i + 0.6) / (fine ? 6.5 : 3.2);
    pen.sprite(Sprite::Glow, along * length * yAxis, girth * (5.6 - 3.8 * along),
               {glm::mix(hot, cool, glm::smoothstep(0.0, 0.6, along)), 1},
               {.opacity = 0.8 - 0.4 * along});
  }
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
    draw({side * 0.82, 0.9, 1.1}, 8, 0.018, Colour{1}, Colour{1});
  }
}

}  // namespace heartline
