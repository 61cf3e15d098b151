#include "trail.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "actor_shapes.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

/// A tongue a metre long, towards +y. It is inside out, so that the smaller ones within it show.
void makeFlameTongue(const Pen& pen, int /*variety*/) {
  constexpr std::array<Vec2, 6> outline{
      {{0, 1}, {0.25, 0.68}, {0.7, 0.4}, {1, 0.2}, {0.8, 0.06}, {0.4, 0}}};
  Paint fire = Paint::livery();
  fire.glow = 1;
  pen.loft(outline.size(), 8, [&](int row, int side) {
    const Vec2& ring = outline.at(row);
    const Vec2 way = ring.x * aroundCircle(side / 8.0);
    return Corner{{way.x + 0.5 * ring.y * std::sin(7 * ring.y), ring.y, -way.y}, fire};
  });
}

void makePuff(const Pen& pen, int /*variety*/) {
  for (const glm::dvec4& lobe :
       {glm::dvec4{0, 0, 0, 0.8}, {0.55, 0.2, 0.3, 0.55}, {-0.4, 0.35, -0.4, 0.5}})
    drawEgg(pen, Vec3(lobe), Vec3{lobe.w}, Paint::livery(), 10);
}

}  // namespace

void drawSwoosh(const Pen& pen, std::span<const Vec3> points, double radius, const Colour& colour) {
  std::vector<Corner> line;
  line.reserve(points.size());
  for (const Vec3& point : points) line.push_back({point, {colour, 1}});
  pen.tube(line, radius);
  const auto drawn = std::span(pen.mesh().vertices).last(2 * points.size());
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    const std::size_t point = i / 2;
    const double along = static_cast<double>(point) / static_cast<double>(points.size() - 1);
    std::int8_t& units = drawn[i].traits.w;
    units = static_cast<std::int8_t>(
        std::copysign(std::max(1.0, std::abs(units) * std::sin(pi * std::sqrt(along))), units));
  }
}

void drawCartoonFlame(const Pen& jet, double strength, double clock) {
  const Pen pen = jet.turned(pi / 2, xAxis);
  const auto tongue = [&](const Pen& from, double size, std::uint32_t colour, double phase) {
    const double girth = 0.25 * size * std::min(1.0, strength);
    from.turned(23 * clock + phase, yAxis)
        .scaled({girth, size * strength * (1 + 0.12 * std::sin(31 * clock + phase)), girth})
        .place(madeOnce(makeFlameTongue), {rgb(colour), 1});
  };
  tongue(pen, 1, 0xff5820, 0);
  tongue(pen, 0.72, 0xffc020, 0.5);
  tongue(pen, 0.44, 0xfffce0, 1);
}

void drawTrail(const Pen& world, const Scene& scene, const Theme& theme, const Vec3& jet) {
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const double pace = glm::smoothstep(6.0, 18.0, cart.velocity);
  if (pace < 0.05) return;
  const Vec3& eye = scene.camera.frame.position;
  const double clock = scene.moment.clock;
  const double lagging = scene.moment.pose.trail * scene.ride.width.opennessAt(cart.distance);
  const auto behind = [&](double metres, const Vec2& off) {
    const double x = std::lerp(jet.x, lagging, std::min(1.5, metres / 4));
    return frameAt(scene.ride.track, cart.distance - metres).offset(x + off.x, jet.y + off.y);
  };

  constexpr int puffs = 13;
  constexpr double rate = 16;  // A second.
  for (int puff = 0; puff < puffs; ++puff) {
    const double age = (puff + glm::fract(rate * clock)) / puffs;
    Random random = Random::at(static_cast<int>(rate * clock) - puff, 0, 42);
    const Vec3 at = behind(1.2 + pace * (1.9 + 7 * age),
                           age * Vec2{random.between(-0.4, 0.4), random.between(0.1, 0.9)});
    // One before the lens would hide the car.
    const double size = pace * random.between(0.3, 0.5) * std::sin(pi * std::pow(age, 0.6)) *
                        glm::smoothstep(3.0, 6.0, glm::distance(at, eye));
    if (size < 0.03) continue;
    const Colour smoke = theme.build == Build::Lit ? rgb(0xffc0f0) : rgb(0xfffaf4);
    world.moved(at)
        .turned(random.between(0, 6) + 3 * age, glm::normalize(Vec3{1, 2, 3}))
        .scaled(size)
        .place(madeOnce(makePuff), {smoke, 0.5});
  }

  for (int gust = 0; gust < 7; ++gust) {
    const double lives = 2.2 * clock + 0.382 * gust;
    const double age = glm::fract(lives);
    Random random = Random::at(gust, static_cast<int>(lives), 40);
    const Vec2 off = random.between(0.85, 1.35) * aroundCircle((gust - 0.2) / 11.2);
    std::array<Vec3, 7> stroke{};
    for (int i = 0; i < std::ssize(stroke); ++i)
      stroke.at(i) = behind(4 * age - 0.6 + 0.7 * pace * i, off * (1 + 0.03 * i));
    // None crosses her face.
    const Vec3 face = behind(0, {0, 0.8});
    const Vec3 toFace = glm::normalize(face - eye);
    const auto crosses = [&](const Vec3& point) {
      return glm::dot(point - face, toFace) < 0 &&
             glm::length(glm::cross(point - eye, toFace)) < 0.7;
    };
    if (std::none_of(stroke.begin(), stroke.end(), crosses))
      drawSwoosh(world, stroke, 0.028 * pace * std::sin(pi * age), Colour{0.95});
  }
}

}  // namespace heartline
