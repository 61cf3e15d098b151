#include <algorithm>
#include <array>
#include <cmath>

#include "air.hpp"
#include "car.hpp"
#include "heartline/course/random.hpp"
#include "heartline/scenery/actors.hpp"
#include "marks.hpp"
#include "models.hpp"
#include "prop_models.hpp"
#include "structure.hpp"
#include "trail.hpp"
#include "wings.hpp"

namespace heartline {
namespace {

constexpr double towingFlame = 0.2;  // Metres. A longer one would touch the next car.

/// From the wheels: at speed, under heavy g or hard braking, in a change of lane, and just after a
/// hit. `eye` is in the pen's space.
void drawSparks(const Pen& wheels, const Moment& moment, const CartLook& look, double braking,
                const Vec3& eye) {
  const double scrape =
      moment.hurtAt ? 1 - glm::smoothstep(0.2, 0.7, moment.secondsSince(*moment.hurtAt)) : 0;
  const double swerve =
      glm::smoothstep(0.05, 0.5, std::abs(moment.pose.lateral - moment.pose.trail)) *
      (1 - 0.6 * hopOf(moment.pose));
  const double strength =
      std::max(
          {glm::smoothstep(1.8, 3.4, look.load),
           (look.still ? 0 : 0.8) * glm::smoothstep(17.0, 28.0, look.speed + (look.filmed ? 6 : 0)),
           glm::smoothstep(7.0, 10.0, braking), scrape, swerve}) *
      glm::smoothstep(3.0, 8.0, look.speed);
  for (int spark = 0; moment.pose.lift == 0 && spark < static_cast<int>(22 * strength); ++spark) {
    const double lives = 3.5 * moment.clock + 0.37 * spark;
    const double age = glm::fract(lives);
    Random random = Random::at(spark, static_cast<int>(lives), 41);
    const double side = spark % 2 == 0 ? -1 : 1;
    const Vec3 flight{side * random.between(0.2, look.filmed ? 0.9 : 1.6), random.between(0.1, 0.8),
                      random.between(1, 2)};
    // A film sees the front wheels too.
    const Vec3 wheel{side * gauge::rail, 0.02,
                     look.filmed && spark % 4 < 2 ? 0.3 - carAxle : carAxle};
    const auto at = [&](double flown) {
      return wheel + flown * flight - 0.5 * flown * flown * yAxis;
    };
    if (look.filmed && spark < 4)
      wheels.halo(wheel + 0.12 * side * xAxis, 0.24, 0.7 * strength * rgb(0xffb040));
    const double heat = 1 - age * age;
    if (look.filmed) {
      drawDash(wheels, eye, at(age + 0.22), at(age), 0.03, heat * rgb(0xff9820));
      wheels.halo(at(age + 0.16), 0.05, heat * rgb(0xffc860));
    } else {
      // From behind, a dash of light would be a grey blot.
      const std::array<Vec3, 3> arc{at(0.7 * age + 0.13), at(0.7 * age + 0.1), at(0.7 * age)};
      drawSwoosh(wheels, arc, 0.006 + 0.016 * heat, rgb(0xfffce0), rgb(0xffa020));
      wheels.halo(arc[1], 0.06 + 0.08 * heat, heat * rgb(0xffa030));
    }
  }
}

/// From the car's floor.
void drawCarLamps(const Pen& pen) {
  const Colour warm = rgb(0xffe6b0);
  const Colour red = rgb(0xff2038);
  pen.lamp({0, 0.6, -5}, 6, 1.6 * warm);
  pen.lamp({0, -0.5, 2.2}, 1.8, 1.2 * red);
  pen.halo(carTailLamp + 0.15 * zAxis, 0.4, 0.35 * red);
  for (const double side : {-1.0, 1.0})
    pen.halo(carJet * Vec3{side, 1, 1.2}, 0.5, 0.35 * rgb(0x40a8ff));
}

/// A glare on each, and its beam in the night air. `eye` is in the pen's space.
void drawHeadLamps(const Pen& pen, const Vec3& eye) {
  for (const double side : {-1.0, 1.0}) {
    const Vec3 lamp = carHeadLamp * Vec3{side, 1, 1.08};
    pen.halo(lamp, 0.42, 0.45 * rgb(0xffd890));
    for (const double length : {1.2, 3.2})
      drawDash(pen, eye, lamp + 0.12 * length * zAxis, lamp - length * zAxis, 0.1 + 0.08 * length,
               0.07 * rgb(0xffb850));
  }
}

void drawConfetti(const Pen& pen, const Theme& theme, double seconds) {
  Random random(44);
  for (int scrap = 0; scrap < 90; ++scrap) {
    const Vec3 thrown{random.between(-6, 6), random.between(4, 9), random.between(-12, 1)};
    const Vec3 place = thrown * (1 - std::exp(-4 * seconds)) - 1.5 * seconds * yAxis;
    const Pen paper = pen.moved(place)
                          .turned(5 * seconds + scrap, glm::normalize(thrown))
                          .scaled(0.12 * (1 - glm::smoothstep(3.0, 4.0, seconds)));
    paper.face({{-1, 0, 0}, {1, 0, 0}, {0, 1.5, 1}}, {theme.accent(scrap), 0.8});
    paper.face({{1, 0, 0}, {-1, 0, 0}, {0, 1.5, 1}}, {theme.accent(scrap), 0.6});
  }
}

/// A ring of light in the pen's xy plane.
void drawRipple(const Pen& pen, double radius, double thickness, const Colour& colour) {
  constexpr int parts = 28;
  for (int i = 0; i < parts; ++i) {
    const Vec2 way = aroundCircle(1.0 * i / parts);
    const Vec3 along = 2.2 * pi * radius / parts * Vec3{-way.y, way.x, 0};
    pen.streak(Vec3{radius * way, 0} - along, Vec3{radius * way, 0} + along,
               thickness * Vec3{way, 0}, colour);
  }
}

/// The shield: a bubble, of which only the rim and a glint are seen.
void drawBubble(const Pen& facing) {
  const Colour blue = colourOf(ObjectKind::Shield).colour;
  drawRipple(facing, 1.22, 0.2, 0.22 * blue);
  drawRipple(facing, 1.33, 0.04, 0.45 * glm::mix(blue, Colour{1}, 0.3));
  facing.streak({-1.05, 0.45, 0}, {-0.45, 1.05, 0}, {0.07, -0.07, 0}, Colour{0.7});
}

/// What a landing throws out sideways from under the car.
void drawThump(const Pen& pen, double seconds) {
  const double age = seconds / 0.3;
  if (age < 0 || age >= 1) return;
  Random random(45);
  for (int spark = 0; spark < 14; ++spark) {
    const Vec3 flight{(spark % 2 == 0 ? -1 : 1) * random.between(0.9, 2.2),
                      random.between(0.1, 0.8), random.between(0, 1.4)};
    const auto at = [&](double flown) {
      return Vec3{0, 0.1, 0.3} + (flown + std::sqrt(age)) * flight;
    };
    drawSwoosh(pen, std::array{at(0.3), at(0.26), at(0.16)}, 0.006 + 0.028 * (1 - age),
               rgb(0xfffce0), rgb(0xffc040));
    pen.halo(at(0.26), 0.16, (1 - age) * rgb(0xffa030));
  }
}

/// A ring and a shadow on the rails under a car in the air. Open steelwork would catch no shadow
/// of its own, and from behind nothing else shows the height of a jump. Over a hole there is none.
void drawFooting(const Pen& pen, const Scene& scene, double height) {
  const RunState& state = scene.moment.state;
  double shown = glm::smoothstep(0.1, 0.5, height);
  // It thins away just before the lip, and comes back just after.
  for (int apart = 0; shown > 0 && apart < 6; ++apart) {
    if (isOverHole(scene.chart, state.tick - apart, state.lane) ||
        isOverHole(scene.chart, state.tick + apart, state.lane))
      shown = std::min(shown, apart / 6.0);
  }
  if (shown == 0) return;
  const Colour glow = colourOf(ObjectKind::Hurdle).colour;
  const double radius = 1.05 - 0.25 * height;
  std::array<Corner, 37> ring{};
  for (int i = 0; i < std::ssize(ring); ++i) {
    const Vec2 way = radius * aroundCircle(i / 36.0);
    ring.at(i) = {{way.x, 0.08, 1.25 * way.y}, {glm::mix(glow, Colour{1}, 0.35), 1, rippling}};
  }
  pen.tube(ring, 0.035 * shown);
  pen.sprite(Sprite::Glow, Vec3{0}, 1.5 * radius, Colour{0.01, 0.01, 0.05},
             {.opacity = 0.55 * shown, .widening = 1.7});
}

/// A glint of four points, in the pen's xy plane. It is too thin to hide a hazard.
void drawTwinkle(const Pen& pen, double size) {
  for (const Vec3& arm : {0.7 * size * xAxis, size * yAxis})
    drawSwoosh(pen, std::array{-arm, -0.3 * arm, Vec3{0}, 0.3 * arm, arm}, 0.1 * size,
               rgb(0xffd030), rgb(0xffd030));
  pen.halo(Vec3{0}, 0.9 * size, rgb(0xffc860));
}

/// Rays and glints that burst outwards from the car. `solid` ones are stars.
void drawPerfect(const Pen& pen, double seconds, bool solid, Random random) {
  const double age = std::max(0.0, seconds) / 0.6;
  if (age >= 1) return;
  const double radius = 1.2 + 2.2 * std::sqrt(age);
  const Colour gold = (1 - age) * rgb(0xffb020);
  for (int ray = 0; ray < 12; ++ray) {
    const Vec2 way = aroundCircle((ray + random.unit()) / 12);
    pen.streak({(radius - 0.7) * way, 0}, {(radius + 1.1) * way, 0}, 0.07 * Vec3{-way.y, way.x, 0},
               gold);
    if (std::abs(way.x) < 0.5) continue;
    const Pen star = pen.moved({random.between(0.7, 1.15) * radius * way, 0});
    const double size = random.between(0.25, 0.6) * (1.01 - glm::smoothstep(0.6, 1.0, age));
    solid ? drawModel(star.turned(4 * age + ray, zAxis).scaled(size), ObjectKind::Star)
          : drawTwinkle(star.turned(0.5 * age, zAxis), size);
  }
}

/// In a film it faces the lens.
void drawPerfectOf(const Pen& world, const Pen& car, const Scene& scene, int tick) {
  const double seconds = scene.moment.secondsSince(tick);
  if (scene.rig == Rig::Chase) return drawPerfect(car, seconds, false, Random(tick));
  Frame facing = scene.camera.frame;
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const double openness = scene.ride.width.opennessAt(distance);
  facing.position = frameAt(scene.ride.track, distance)
                        .offset(scene.moment.pose.lateral * openness,
                                0.9 + jumpHeightOf(scene.moment.pose, openness));
  drawPerfect(world.in(facing).scaled(0.6), seconds, true, Random(tick));
}

/// A heart of light runs ahead of the car with each beat. It is an outline, and so hides little.
void drawSurge(const Pen& world, const Scene& scene, const CartState& cart) {
  if (scene.view.reducedMotion) return;
  const double beat =
      glm::fract(2 * secondsOf(rules2::heartbeatTicks - scene.moment.state.heartbeatLeft));
  for (const double age : {beat / 2, (beat + 1) / 2}) {
    const double strength = scene.moment.pose.surge * std::sin(pi * std::sqrt(age));
    if (strength <= 0.1) continue;
    const Frame frame = frameAt(scene.ride.track, cart.distance + 3 + 34 * age);
    const Pen pen = world.in(frame);
    const Vec3 eye = glm::inverse(transformOf(frame)) * glm::dvec4{scene.camera.frame.position, 1};
    const auto at = [](double turns) { return Vec3{4.6 * aroundHeart(turns) + Vec2{0, 1.9}, 0}; };
    for (const double side : {-1.0, 1.0}) {
      // Like a neon sign, it is white within its glow.
      for (const auto& [colour, radius] : {std::pair{0xff2890U, 0.2}, {0xfff0f8U, 0.055}}) {
        std::array<Corner, 31> half{};
        for (int i = 0; i < std::ssize(half); ++i)
          half.at(i) = {glm::mix(at(side * i / 60), eye, 0.2 * (0.2 - radius)),
                        {rgb(colour), 1, rippling}};
        pen.tube(half, radius * strength);
      }
    }
    for (int glint = 0; glint < 7; ++glint)
      drawTwinkle(pen.moved(1.06 * at(glint / 7.0 + 0.3 * age)), 0.6 * strength);
  }
}

/// Fire, smoke and flying parts.
void drawBlast(const Pen& pen, const Colour& livery, double seconds) {
  Random random(46);
  for (int part = 0; part < 26; ++part) {
    const Vec3 way{random.between(-1, 1), random.between(0.1, 1.2), random.between(-1.4, 0.2)};
    const double spread = 1 - std::exp(-5 * seconds);
    const double heat = 1 - glm::smoothstep(0.1, 0.5 + 0.02 * part, seconds);
    const Paint fire{glm::mix(rgb(0xb4b0bc), rgb(part % 2 == 0 ? 0xffd040 : 0xff6a1a), heat),
                     0.3 + 0.7 * heat};
    if (part < 14 && seconds < 1.5)
      pen.sprite(Sprite::Puff, 1.3 * spread * way + 0.8 * seconds * yAxis, 0.01 + 1.8 * spread,
                 fire,
                 {.turn = way.x * seconds, .opacity = 1 - glm::smoothstep(0.3, 1.5, seconds)});
    pen.moved(7 * seconds * way - 4.9 * seconds * seconds * yAxis)
        .turned(11 * seconds, glm::normalize(way))
        .box(Vec3{0}, {0.3, 0.05, 0.18}, {part % 3 == 0 ? rgb(0x2b3242) : livery, 0.4});
  }
  pen.halo(Vec3{0}, 2 + 6 * seconds, (1 - glm::smoothstep(0.0, 0.5, seconds)) * rgb(0xffb050));
}

void drawCarEffects(const Pen& world, const Scene& scene, const CartState& cart) {
  const Moment& moment = scene.moment;
  const double openness = scene.ride.width.opennessAt(cart.distance);
  const Pen below = world.in(frameAt(scene.ride.track, cart.distance))
                        .moved({moment.pose.lateral * openness, 0, 0});
  const Pen car =
      below.moved({0, 0.9 + jumpHeightOf(moment.pose, openness), scene.view.frontSeat ? -4 : 0});
  if (moment.state.outcome == Outcome::OutOfLives)
    return drawBlast(car, scene.cartColour, std::min(moment.overFor, 10.0));
  if (moment.state.shielded && scene.withCart && scene.towed.empty() && !scene.view.frontSeat) {
    const Vec3 middle =
        frameAt(scene.ride.track, cart.distance)
            .offset(moment.pose.lateral * openness, 0.8 + jumpHeightOf(moment.pose, openness));
    drawBubble(world.in(frameFrom({middle, glm::normalize(middle - scene.camera.frame.position)},
                                  scene.camera.frame.up)));
  }
  if (scene.withCart && scene.rig == Rig::Chase && !scene.view.frontSeat && !scene.bare)
    drawFooting(below, scene, jumpHeightOf(moment.pose, openness));
  drawThump(below, moment.secondsSince(moment.state.landsAt));
  if (moment.perfectAt) drawPerfectOf(world, car, scene, *moment.perfectAt);
  if (moment.pose.surge > 0.01 && moment.overFor == 0) drawSurge(world, scene, cart);
}

/// Its jets burn `flame` metres long at speed, and `fine` ones are ragged.
void drawTrappings(const Pen& world, const Scene& scene, const Theme& theme, double flame,
                   bool lamps, bool fine) {
  const Moment& moment = scene.moment;
  const CartState cart = cartAt(scene.ride.motion, moment);
  const CartLook look = cartLookOf(scene);
  const CarPlace place = carPlaceOf(moment, look);
  const Frame here = frameAt(scene.ride.track, cart.distance);
  const Pen wheels = world.in(here).moved(place.wheels);
  const Vec3 eye = glm::inverse(transformOf(here)) * glm::dvec4{scene.camera.frame.position, 1};
  drawSparks(wheels, moment, look, -cart.acceleration, eye - place.wheels);
  if (scene.withCart && moment.state.outcome != Outcome::OutOfLives) {
    const Pen car = world.in(here).within(place.toBody());
    if (theme.night && lamps) drawCarLamps(car);
    if (theme.night && lamps && look.filmed)
      drawHeadLamps(car, glm::inverse(place.toBody()) * glm::dvec4{eye, 1});
    const double strength =
        (glm::smoothstep(3.0, 24.0, look.speed) + 0.6 * glm::smoothstep(24.0, 42.0, look.speed)) *
        (1 + 0.6 * moment.pose.surge);
    if (lamps && flame > 0 && !look.still) drawContrails(world.in(here), place);
    for (const double side : {-1.0, 1.0}) {
      if (look.still || scene.view.frontSeat) break;
      drawFlame(car.moved(carJet * Vec3{side, 1, 1}).turned(look.filmed ? 0.2 * side : 0, yAxis),
                0.28 + flame * strength, moment.clock + side, moment.pose.surge, fine);
    }
  }
  drawCarEffects(world, scene, cart);
}

}  // namespace

void drawEffectsOfCar(const Pen& world, const Scene& scene, const Theme& theme, bool fine) {
  const double filmed = scene.towed.empty() ? 1.3 : towingFlame;
  const double flame = scene.rig == Rig::Chase ? 0.8 : filmed;
  drawTrappings(world, scene, theme, flame, true, fine);
}

void drawEffects(const Pen& world, const Scene& scene, const Theme& theme, bool fine) {
  const Moment& moment = scene.moment;
  const CartState cart = cartAt(scene.ride.motion, moment);
  drawEffectsOfCar(world, scene, theme, fine);
  // A flame from a car ahead would stand in the line of sight.
  for (const CarAhead& car : scene.train)
    drawTrappings(world, sceneOfCar(scene, car), theme, 0, true, false);
  for (const CarAhead& car : scene.towed)
    drawTrappings(world, sceneOfCar(scene, car), theme,
                  &car == &scene.towed.back() ? 1.3 : towingFlame, false, fine);

  if (scene.view.reducedMotion) return;
  drawMotes(world, scene, theme);
  if (theme.build == Build::Lit) drawFireworks(world, scene, theme);

  if (scene.withCart && scene.rig != Rig::Chase && moment.state.outcome != Outcome::OutOfLives) {
    const Scene last = scene.towed.empty() ? scene : sceneOfCar(scene, scene.towed.back());
    const CarPlace place = carPlaceOf(last.moment, cartLookOf(last));
    drawTrail(world, last, place.wheels + place.floor * yAxis);
  }
  if (moment.state.outcome == Outcome::Finished && moment.overFor < 4)
    drawConfetti(world.in(frameAt(scene.ride.track, cart.distance)), theme, moment.overFor);
}

}  // namespace heartline
