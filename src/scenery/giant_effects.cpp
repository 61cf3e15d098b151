#include "giant_effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/course/random.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

/// Billows that swell as they leave the mouth along +z, and go out as wisps of smoke.
void drawFireBillows(const Pen& mouth, double strength, double clock, int billows) {
  const double lives = 1.2 * clock * billows;
  for (int i = billows - 1; i >= 0; --i) {
    const double age = (i + glm::fract(lives)) / billows;
    if (age < 0.2) continue;
    Random random = Random::at(static_cast<int>(lives) - i, 0, 52);
    const Vec2 bearing = aroundCircle(random.unit());
    const Vec2 stray = 1.1 * age * age * std::sqrt(random.unit()) * bearing;
    const Colour burning = glm::mix(rgb(0xffc030), rgb(0xff5010),
                                    glm::smoothstep(0.25, 0.9, age + random.between(-0.2, 0.2)));
    // One that faded would be a pale disc, so it shrinks away.
    const double size = strength * (0.2 + 1.6 * age) * random.between(0.7, 1.15) *
                        (1.01 - glm::smoothstep(0.62, 1.0, age));
    const double whirl = random.between(-1, 1);
    mouth.sprite(Sprite::Puff, strength * Vec3{stray.x, stray.y + 0.9 * age * age, 6.2 * age}, size,
                 {glm::mix(burning, rgb(0xffe8d8), glm::smoothstep(0.72, 0.95, age)), 1},
                 {.mirrored = whirl < 0,
                  .turn = 2.5 * whirl * age,
                  .opacity = glm::smoothstep(0.2, 0.3, age)});
  }
}

/// From the mouth along +z: tongues that spread and cool among its billows, and embers. They
/// `lean` that many radians from upright, as the eye sees them.
void drawDragonFire(const Pen& mouth, double strength, double lean, double clock, bool fine) {
  const int flames = fine ? 34 : 17;
  const double lives = 1.2 * clock * flames;
  constexpr std::array hot{0xffa020U, 0xffe060U, 0xffffffU};
  constexpr std::array cooled{0xff6010U, 0xffa820U, 0xffe870U};
  drawFireBillows(mouth, strength, clock, fine ? 30 : 12);
  for (int layer = 0; layer < std::ssize(hot); ++layer) {
    for (int i = flames - 3; i >= 0; --i) {
      const double age = (i + glm::fract(lives)) / flames;
      Random random = Random::at(static_cast<int>(lives) - i, layer, 51);
      const double heat = 1 - layer * (0.15 + 0.2 * age);
      const Vec2 bearing = aroundCircle(random.unit());
      const Vec2 stray = (1.5 - 0.55 * layer) * age * age * std::sqrt(random.unit()) * bearing;
      const Vec3 middle = strength * Vec3{stray.x, stray.y + 0.9 * age * age, 6.2 * age};
      const double size = strength * heat * (0.36 + 1.3 * age) * random.between(0.7, 1.15) *
                          (1 - 0.8 * glm::smoothstep(0.55, 0.88, age));
      const Paint paint{
          glm::mix(rgb(hot.at(layer)), rgb(cooled.at(layer)), glm::smoothstep(0.1, 0.6, age)), 1};
      const double whirl = random.between(-1, 1);
      mouth.sprite(Sprite::Flame, middle, 1.6 * size, paint,
                   {.mirrored = whirl < 0,
                    .turn = 0.6 * whirl * age + lean * (1 - 0.4 * age),
                    .opacity = 1 - glm::smoothstep(0.74, 0.88, age),
                    .widening = 0.75});
      if (layer == 1 && fine && i % 4 == 0) mouth.halo(middle, 3.2 * size, 0.3 * rgb(0xffa030));
    }
  }
  for (int ember = 0; fine && ember < 14; ++ember) {
    const double age = glm::fract(1.1 * clock + 0.382 * ember);
    const Vec3 flight = strength * Vec3{1.9 * aroundCircle(0.27 * ember) + Vec2{0, 0.6}, 7};
    mouth.halo(age * flight, 0.32, strength * std::sin(pi * age) * rgb(0xffa020));
  }
  mouth.halo(2.0 * strength * zAxis, 5, 0.4 * strength * rgb(0xff8020));
  mouth.lamp(2.5 * zAxis, 22, 4.5 * strength * rgb(0xff7020));
}

/// Jets that rise along +y and curl away on all sides, and drops that catch the light.
void drawSpout(const Pen& hole, double strength, double clock, bool fine) {
  const int jets = fine ? 9 : 5;
  for (int jet = 0; jet < jets; ++jet) {
    const double height = 1.25 + 0.3 * (jet % 3) + 0.1 * std::sin(7 * clock + jet);
    const Vec2 out = (1.3 - 0.25 * (jet % 3)) * aroundCircle(1.0 * jet / jets);
    std::array<Vec3, 10> arc{};
    for (int point = 0; point < std::ssize(arc); ++point) {
      const double flown = point / 12.0;
      arc.at(point) = strength * Vec3{flown * flown * out.x, 4 * height * flown * (1 - flown),
                                      flown * flown * out.y};
    }
    drawSwoosh(hole, arc, 0.2 * strength, rgb(0x40b8ff), rgb(0xd8f8ff));
  }
  for (int drop = 0; fine && drop < 24; ++drop) {
    const double age = glm::fract(0.7 * clock + 0.618 * drop);
    const Vec2 out = (0.4 + 0.9 * age) * age * aroundCircle(0.27 * drop);
    hole.halo(strength * Vec3{out.x, 5 * age * (1 - 0.75 * age), out.y}, 0.3,
              strength * std::sin(pi * age) * rgb(0xa0e8ff));
  }
}

/// Beside the line that it has flown, `metres` behind its nape.
Vec3 besideSpine(const GiantPose& pose, double metres, const Vec2& aside) {
  const double along =
      std::clamp(metres / GiantPose::joint, 0.0, static_cast<double>(pose.spine.size()) - 1.001);
  const auto at = [&](std::size_t joint) { return pose.spine.at(joint).offset(aside.x, aside.y); };
  const auto joint = static_cast<std::size_t>(along);
  return glm::mix(pose.head.position, glm::mix(at(joint), at(joint + 1), glm::fract(along)),
                  pose.size);
}

/// Where the point of a wing was, that many metres ago.
Vec3 wingWakeAt(const Giant& giant, const GiantPose& pose, double out, double metres) {
  glm::vec3 tip{out, 0.9, 0};
  glm::vec3 unused{0};
  beatWing(giant, pose.beat - 0.2 * metres, tip, unused);
  return besideSpine(pose, giant.wingsAt + metres, Vec2(tip));
}

void drawWingWakes(const Pen& world, const Giant& giant, const GiantPose& pose,
                   const Colour& colour) {
  for (const double side : {-1.0, 1.0}) {
    std::array<Vec3, 12> line{};
    for (int i = 0; i < std::ssize(line); ++i)
      line.at(i) = wingWakeAt(giant, pose, 0.96 * side * giant.span, 0.55 * i);
    drawSwoosh(world, line, 0.05 * pose.size, Colour{1}, colour);
  }
}

/// Bolts that crawl back from its wings. They bend and never blink, or they would flash.
void drawLightning(const Pen& world, const Giant& giant, const GiantPose& pose, double clock) {
  for (int bolt = 0; bolt < 4; ++bolt) {
    const double out = (bolt % 2 == 0 ? 1 : -1) * giant.span * (bolt < 2 ? 0.9 : 0.55);
    std::array<Vec3, 7> line{};
    for (int i = 0; i < std::ssize(line); ++i) {
      const double kink =
          (i % 2 == 0 ? 1 : -1) * (0.7 + 0.4 * std::sin(9 * clock + 2.4 * i + bolt));
      line.at(i) = wingWakeAt(giant, pose, out, 2 + pose.roar * (1.5 * i + kink)) +
                   pose.roar * std::min(i, 1) * kink * worldUp;
    }
    drawSwoosh(world, line, 0.2 * pose.roar, rgb(0xffffff), rgb(0xffe040));
    world.halo(line[2], 3.5, 0.3 * pose.roar * rgb(0xffd040));
  }
}

/// Motes that it sheds from `from` metres behind its nape, and that sink as they fade.
void drawStardust(const Pen& world, const GiantPose& pose, double from,
                  const std::array<Colour, 2>& colours, double clock, int motes) {
  for (int mote = 0; mote < motes; ++mote) {
    const double lives = 0.9 * clock + 0.618 * mote;
    const double age = glm::fract(lives);
    Random random = Random::at(mote, static_cast<int>(lives), 52);
    const double start = from + random.between(0, 14);
    const Vec2 aside = (2 + 2 * age) * aroundCircle(random.unit()) - Vec2{0, 1.5 * age};
    world.halo(besideSpine(pose, start + 14 * age, aside), random.between(0.3, 0.75),
               pose.size * std::sin(pi * age) * colours.at(mote % 2));
  }
}

/// Ribbons of light that wind round it, and stream on behind.
void drawCurrents(const Pen& world, const GiantPose& pose, double clock) {
  for (int ribbon = 0; ribbon < 3; ++ribbon) {
    std::array<Vec3, 43> line{};
    for (int i = 0; i < std::ssize(line); ++i) {
      const double metres = 4 + 3 * ribbon + 0.6 * i;
      line.at(i) =
          besideSpine(pose, metres,
                      (3.9 - 0.04 * i) * aroundCircle(0.045 * metres + ribbon / 3.0 - 0.5 * clock));
    }
    // The spine is a chain of straight links, whose joints would show as kinks.
    for (int pass = 0; pass < 3; ++pass) {
      for (std::size_t i = 1; i + 1 < line.size(); ++i)
        line.at(i) = (line.at(i - 1) + line.at(i) + line.at(i + 1)) / 3.0;
    }
    drawSwoosh(world, line, 0.17 * pose.size, rgb(0xe0ffff),
               rgb(ribbon == 1 ? 0xe088ff : 0x50f8d0));
  }
}

/// The pearl that it chases, with wisps whirling round it. `reach` is a head's unit, in metres.
void drawPearl(const Pen& head, const Site& site, const GiantPose& pose, double reach,
               double clock) {
  const Vec3 ahead{0, -0.2 + 0.15 * std::sin(3 * clock), 3.7};
  // It lies beyond the giant's own room, so it shrinks away where it would meet the ride.
  const Vec3 middle = pose.head.offset(0, reach * ahead.y, reach * ahead.z);
  int tenths = 10;
  while (tenths > 0 && site.corridor.blockedBy(middle, middle + 0.1 * worldUp, 0.6 + 0.14 * tenths))
    --tenths;
  if (tenths == 0) return;
  const double size = 0.1 * tenths * pose.size;
  const Pen pearl = head.moved(ahead).scaled(0.1 * tenths);
  // A gold one would look like a coin.
  drawEgg(pearl, Vec3{0}, Vec3{0.34}, chromePaint(rgb(0x90e8ff), 0.7), 16);
  for (int wisp = 0; wisp < 3; ++wisp) {
    std::array<Vec3, 10> arc{};
    for (int i = 0; i < std::ssize(arc); ++i)
      arc.at(i) = {(0.4 + 0.02 * i) * aroundCircle(0.05 * i + wisp / 3.0 - 0.6 * clock), 0};
    drawSwoosh(pearl.turned(0.6 * (wisp - 1), xAxis), arc, 0.1 * size, Colour{1}, rgb(0x50e8ff));
  }
  pearl.halo(-0.6 * zAxis, 2.6 * size, 0.22 * rgb(0x3090ff));
}

/// They ripple back past its mane.
void drawWhiskers(const Pen& head, double size, double clock) {
  for (const double side : {-1.0, 1.0}) {
    std::array<Vec3, 27> line{};
    for (int point = 0; point < std::ssize(line); ++point) {
      const double i = point / 2.0;
      line.at(point) = {side * (0.6 + 0.15 * i),
                        0.03 * i * std::sin(0.5 * i - 6 * clock) - 0.04 * i, 1.8 - 0.024 * i * i};
    }
    drawSwoosh(head, line, 0.09 * size, rgb(0xfff8e0), rgb(0xffd050));
  }
}

void drawLanternLight(const Pen& world, const GiantPose& pose, bool haloed) {
  for (std::size_t i = 3; i < 32; i += 4) {
    const Vec3& lantern = pose.spine.at(i).position;
    if (haloed) world.halo(lantern, 4.5, 0.05 * pose.size * rgb(0xff9060));
    if (i % 8 == 3) world.lamp(lantern, 20, 1.2 * pose.size * rgb(0xff8060));
  }
}

}  // namespace

void drawGiantEffects(const Pen& world, const Pen& head, const Site& site, const GiantPose& pose,
                      const Scene& scene, bool fine) {
  const Giant giant = giantOf(site.theme.build);
  const double clock = scene.moment.clock;
  const bool roars = pose.roar > 0.02;
  // From behind, a wing's wake would be a scratch across the picture.
  const bool filmed = scene.rig != Rig::Chase;
  // Until the dragon has passed the player, its fire would be a blot in a corner.
  const Frame& camera = scene.camera.frame;
  const double ahead = glm::dot(pose.head.position - camera.position, camera.forward);
  const double fire = pose.roar * (filmed ? 1 : glm::smoothstep(11.0, 17.0, ahead));
  const int motes = fine ? 60 : 16;
  switch (site.theme.build) {
    case Build::Truss:
      if (filmed) drawWingWakes(world, giant, pose, rgb(0xf0f8ff));
      if (fire > 0.02)
        drawDragonFire(head.moved({0, -0.72, 1.8}), fire,
                       -1.4 * glm::dot(pose.head.forward, scene.camera.frame.right), clock, fine);
      return;
    case Build::Timber:
      if (filmed) drawWingWakes(world, giant, pose, rgb(0xfff0b0));
      if (roars) drawLightning(world, giant, pose, clock);
      return;
    case Build::Box:
      drawCurrents(world, pose, clock);
      drawStardust(world, pose, 5, {rgb(0x90f0ff), rgb(0xffffff)}, clock, motes);
      if (roars) drawSpout(head.moved({0, 0.92, -0.3}).turned(-0.3, xAxis), pose.roar, clock, fine);
      return;
    case Build::Lit:
      drawPearl(head, site, pose, pose.size * giant.headSize, clock);
      drawWhiskers(head, pose.size, clock);
      drawStardust(world, pose, 2, {rgb(0xffc050), rgb(0xff7050)}, clock, motes);
      if (site.theme.night) drawLanternLight(world, pose, site.preset.perPixel());
  }
}

}  // namespace heartline
