#include "bursts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "actor_shapes.hpp"
#include "heartline/course/random.hpp"
#include "models.hpp"

namespace heartline {
namespace {

constexpr double burstSeconds = 0.45;

void makeShard(const Pen& pen, int /*variety*/) {
  pen.lathe({{0, -1, Paint::livery()}, {0.7, 0, Paint::livery()}, {0, 1, Paint::livery()}}, 3);
}

/// Shards that fly out from the pen's origin. `age` runs from 0 to 1.
void drawBurst(const Pen& pen, const Paint& paint, double age, std::uint64_t seed) {
  constexpr double reach = 2.4;
  Random random(seed);
  const double flown = 1 - (1 - age) * (1 - age);
  for (int shard = 0; shard < 12; ++shard) {
    const double strength = random.between(0.6, 1);
    const Vec2 way = aroundCircle((shard + random.unit()) / 12) * strength;
    const Paint tint{shard % 3 == 0 ? Colour{1} : paint.colour, 0.9};
    pen.moved(reach * Vec3{way.x * flown, (way.y + 0.4) * flown - 0.5 * age * age, 0})
        .turned(9 * age + shard, glm::normalize(Vec3{way, 1}))
        .scaled(0.11 * reach * (1 - age))
        .place(madeOnce(makeShard), tint);
  }
}

/// A comic's bang, of radius 1.
void makeBang(const Pen& pen, int /*variety*/) {
  constexpr int corners = 22;
  constexpr std::array<std::uint32_t, 3> colours{0xf04020, 0xff9820, 0xffd040};
  for (int layer = 0; layer < std::ssize(colours); ++layer) {
    std::array<Vec2, corners> outline{};
    for (int i = 0; i < corners; ++i)
      outline.at(i) = (1 - 0.17 * layer) * (i % 2 == 0 ? 0.88 + 0.12 * std::sin(2.3 * i) : 0.58) *
                      aroundCircle(1.0 * i / corners);
    const Paint paint{rgb(colours.at(layer)), 1};
    drawBoss(pen.moved(0.03 * layer * zAxis), outline, 0.01, paint, paint);
  }
}

/// What was struck cartwheels up and off to that side, clear of all that lies ahead.
void drawKnocked(const Pen& aboveCar, ObjectKind kind, const Stance& stance, double side,
                 double age) {
  if (!blocksLanes(kind)) return;
  const double flown = 1 - std::pow(1 - age, 3);
  const Pen thrown = aboveCar.moved({side * (1.2 + 2 * flown), 0.1 + 1.7 * flown, 0.2 + 1.5 * age});
  // The bang stays nearer the car, and stars circle its victim.
  aboveCar.moved({side * (1.1 + 0.5 * flown), 0.1, -0.9})
      .turned(age, zAxis)
      .scaled(1.45 * (1.01 - glm::smoothstep(0.1, 0.5, age)))
      .place(madeOnce(makeBang));
  for (int star = 0; star < 5; ++star)
    drawModel(thrown.moved({(0.9 + 0.6 * flown) * aroundCircle(0.2 * star + age), 0.3})
                  .turned(7 * age + star, zAxis)
                  .scaled(0.4 * (1.01 - age)),
              ObjectKind::Star);
  drawModel(thrown.turned(-side * (0.3 + 1.6 * age), zAxis)
                .scaled(1.01 - glm::smoothstep(0.75, 1.0, age))
                .moved(-0.8 * yAxis),
            kind, stance);
}

/// Little stars or gems that stream back along the car's flanks, clear of the rider's face. They
/// face the lens.
void drawGlitter(const Pen& world, ObjectKind kind, const Frame& car, const Frame& camera,
                 double age, std::uint64_t seed) {
  Random random(seed);
  for (int star = 0; star < 4; ++star) {
    Frame facing = camera;
    const double ahead = random.between(-0.8, 0.4) - 1.8 * age;
    const double above = random.between(0.5, 0.9) + 0.9 * age;
    facing.position =
        car.offset((star % 2 == 0 ? 1 : -1) * (0.8 + random.between(0.3, 1.2) * age), above, ahead);
    drawModel(world.in(facing)
                  .turned(5 * age + star, zAxis)
                  .scaled(random.between(0.16, 0.28) * (1 - age)),
              kind);
  }
}

}  // namespace

void drawTouched(const Pen& world, const Scene& scene, const Theme& theme, std::size_t index,
                 bool fine) {
  const Moment& moment = scene.moment;
  const double age =
      std::max(0.0, moment.secondsSince(moment.touchedAt[index].value_or(longAgo))) / burstSeconds;
  if (age >= 1 || scene.drafting) return;
  const ChartObject& object = scene.chart.objects[index];
  const CartState cart = cartAt(scene.ride.motion, moment);
  Frame here = frameAt(scene.ride.track, cart.distance);
  here.position = here.offset(moment.pose.lateral,
                              jumpHeightOf(moment.pose, scene.ride.width.opennessAt(cart.distance)),
                              scene.view.frontSeat ? 2.9 : 0);
  Frame facing = scene.rig == Rig::Chase ? here : scene.camera.frame;
  facing.position = here.offset(0, 1.3, scene.rig == Rig::Chase ? 0.6 : 0);
  const Pen aboveCar = world.in(facing).scaled(scene.rig == Rig::Chase ? 1 : 0.75);
  // What is struck flies off the nearer edge of the track, or in a film the way that the car goes.
  const double away =
      scene.rig == Rig::Chase ? moment.pose.lateral + 0.1 : glm::dot(here.forward, facing.right);
  if (!scene.view.reducedMotion)
    drawKnocked(aboveCar, object.kind,
                {.lanes = object.lanes,
                 .lane = static_cast<int>(std::lround(moment.pose.lateral / size::lanePitch)),
                 .secondsAway = -1,
                 .build = theme.build,
                 .loose = true,
                 .close = true,
                 .fine = fine},
                std::copysign(1.0, away), age);
  if (scene.rig != Rig::Chase) return;  // The rest would hide the rider's face.
  if (isHazard(object.kind))
    drawBurst(aboveCar, colourOf(object.kind), age, index);
  else
    drawGlitter(world, object.kind == ObjectKind::Gem ? object.kind : ObjectKind::Star, here,
                scene.camera.frame, age, index);

  aboveCar.halo(Vec3{0}, 0.6 + age, 0.3 * (1 - age) * (1 - age) * colourOf(object.kind).colour);
}

}  // namespace heartline
