#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "actor_shapes.hpp"
#include "contrast.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/scenery/actors.hpp"
#include "marks.hpp"
#include "models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double objectRange = 140;
constexpr double detailRange = 56;
constexpr double burstSeconds = 0.45;
constexpr double narrowPickupTop =
    1.9;  // A narrow section draws the jump low, and so what it takes.

/// The rails and ties before a hazard take its colour, so that its lane reads from far off.
void drawApproach(const Pen& world, const Track& track, double at, int lane, const Paint& paint,
                  const Theme& theme) {
  constexpr std::size_t steps = 5;
  std::array<std::array<Corner, steps>, 2> rails{};
  for (std::size_t i = 0; i < steps; ++i) {
    const auto step = static_cast<double>(i);
    const Frame frame = frameAt(track, at - 1.7 * step);
    for (const int side : {0, 1}) {
      rails.at(side).at(i) = {
          frame.offset(lane * size::lanePitch + (2 * side - 1) * gauge::rail, -0.05),
          i + 1 < steps ? Paint{paint.colour, theme.night ? 0.95 : 0.65, 0.55} : railPaint(theme)};
    }
    if (i > 0 && i + 1 < steps)
      world.moved(-0.04 * frame.up)
          .tube(rails[0].at(i).position, rails[1].at(i).position, 0.085 - 0.015 * step,
                paint.dimmed(0.6));
  }
  for (const auto& rail : rails) world.tube(rail, gauge::railRadius + 0.01);
}

void makeShard(const Pen& pen, int /*variety*/) {
  pen.lathe({{0, -1, Paint::livery()}, {0.7, 0, Paint::livery()}, {0, 1, Paint::livery()}}, 3);
}

/// Shards that fly out from the pen's origin. `age` runs from 0 to 1.
void drawBurst(const Pen& pen, const Paint& paint, double age, std::uint64_t seed) {
  constexpr double reach = 2.4;
  Random random(seed);
  const double flown = 1 - (1 - age) * (1 - age);
  for (int shard = 0; shard < 12; ++shard) {
    const Vec2 way = aroundCircle((shard + random.unit()) / 12) * random.between(0.6, 1);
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
  constexpr std::array<std::uint32_t, 3> colours{0xff5820, 0xffd020, 0xfffbe0};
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
void drawKnocked(const Pen& aboveCar, ObjectKind kind, const Theme& theme, double side, double age,
                 bool fine) {
  if (!blocksLanes(kind)) return;
  const double flown = 1 - std::pow(1 - age, 3);
  const Pen thrown =
      aboveCar.moved({side * (1.6 + 1.7 * flown), 0.3 + 1.6 * flown, 0.2 + 1.5 * age});
  thrown.moved(-0.6 * zAxis)
      .turned(age, zAxis)
      .scaled(1.55 * (1.01 - glm::smoothstep(0.25, 0.6, age)))
      .place(madeOnce(makeBang));
  drawModel(thrown.turned(-side * (0.3 + 1.6 * age), zAxis)
                .scaled(1.01 - glm::smoothstep(0.75, 1.0, age))
                .moved(-0.8 * yAxis),
            kind,
            {.secondsAway = 0, .build = theme.build, .loose = true, .close = true, .fine = fine});
}

/// Little stars that stream back along the car's flanks, clear of the rider's face. They face the
/// lens.
void drawGlitter(const Pen& world, const Frame& car, const Frame& camera, double age,
                 std::uint64_t seed) {
  Random random(seed);
  for (int star = 0; star < 4; ++star) {
    Frame facing = camera;
    facing.position =
        car.offset((star % 2 == 0 ? 1 : -1) * (0.8 + random.between(0.3, 1.2) * age),
                   random.between(0.5, 0.9) + 0.9 * age, random.between(-0.8, 0.4) - 1.8 * age);
    drawModel(world.in(facing)
                  .turned(5 * age + star, zAxis)
                  .scaled(random.between(0.16, 0.28) * (1 - age)),
              ObjectKind::Star);
  }
}

void drawHazard(const Pen& pen, const Scene& scene, const ChartObject& object, Stance stance) {
  const ObjectTraits& traits = traitsOf(object.kind);
  stance.tall = hasJump(scene.chart.rules);
  const double secondsAway = secondsOf(object.enter - scene.leadingTick());
  if (!scene.keepPassed) stance.secondsAway = secondsAway;
  if (traits.stretches) stance.facing = 1;
  if (traits.swings) stance.swing = stance.facing * sweeperOffset(object.lanes, secondsAway);
  const double overhang = traits.rolls != 0 ? runawayLength - size::hazardDepth : 0;
  drawModel(stance.facing < 0 ? pen.moved(-overhang * zAxis).turned(pi, yAxis) : pen, object.kind,
            stance);
  if (scene.view.highContrast && stance.facing > 0) drawContrastPlate(pen, object.kind, stance);
}

/// `ahead` is in metres, and `shown` runs from 0 to 1.
void drawPickup(const Pen& pen, const Scene& scene, const ChartObject& object, const Stance& stance,
                double ahead, double shown) {
  const bool drawn =
      object.kind == ObjectKind::Coin &&
      scene.moment.state.magnetLeft > std::max(0.0, object.enter - scene.moment.tick);
  const double pull = drawn ? 1 - glm::smoothstep(1.0, 12.0, ahead) : 0;
  // It rocks rather than spins: edge-on, it would vanish.
  const double rock = object.kind == ObjectKind::Ring ? 0 : 0.7 * std::sin(stance.clock);
  drawModel(pen.moved({pull * (scene.moment.pose.lateral - stance.lane * size::lanePitch), 0, 0})
                .scaled(shown)
                .turned(rock, yAxis),
            object.kind, stance);
}

void drawHalo(const Pen& pen, ObjectKind kind, const Theme& theme, double strength) {
  if (kind == ObjectKind::Ring || (kind == ObjectKind::Coin && !theme.night)) return;
  pen.halo(Vec3{0}, kind == ObjectKind::Gem ? 1.5 : 0.9, 0.3 * strength * colourOf(kind).colour);
}

/// A lit tie under a pick-up, which tells its lane.
void drawLitTie(const Pen& pen, const Paint& paint) {
  pen.tube({-gauge::rail, gauge::deck, 0}, {gauge::rail, gauge::deck, 0}, 0.035, paint);
}

Stance stanceOf(const Scene& scene, const Theme& theme, const ChartObject& object,
                const Frame& frame, double at, bool fine) {
  const bool hazard = isHazard(object.kind);
  const Vec3 toLens = scene.camera.frame.position - frame.position;
  const double range = glm::length(toLens);
  return {
      .detailed = range < (hazard ? 0.8 : 0.5) * detailRange,
      .lanes = object.lanes,
      .jumpable = !traitsOf(object.kind).stretches || takeOffFor(scene.chart, object).has_value(),
      .height = object.height,
      .clock = hazard ? scene.moment.clock : 4 * scene.moment.clock + 0.3 * at,
      .build = theme.build,
      .still = scene.view.reducedMotion,
      .close = range < 17,
      .fine = fine && range < (hazard ? 30 : 16),
      // A film's camera beyond it would see only its blank back.
      .facing = scene.rig != Rig::Chase && glm::dot(toLens, frame.forward) > 0 ? -1 : 1};
}

/// Close to a film's lens a pick-up would be only a blot.
double scaleOfPickup(const Scene& scene, const Vec3& place) {
  if (scene.rig == Rig::Chase) return 1;
  return 0.01 + 0.8 * glm::smoothstep(2.0, 5.0, glm::distance(place, scene.camera.frame.position));
}

/// Edge-on to a film's camera, it would be a sliver.
double turnOfPickup(const Scene& scene, ObjectKind kind, const Frame& frame) {
  if (scene.rig == Rig::Chase || kind == ObjectKind::Ring) return 0;
  const Vec3 toLens = scene.camera.frame.position - frame.position;
  return std::atan2(glm::dot(toLens, frame.right), -glm::dot(toLens, frame.forward));
}

/// 0 for what would block the view. It is `ahead` of the car and at `range` from the lens.
double standingOf(const Scene& scene, ObjectKind kind, double ahead, double range) {
  if (scene.keepPassed) return 1;
  // For a film's cameras, hazards stay up behind the car.
  const bool stays = scene.rig != Rig::Chase && isHazard(kind) && traitsOf(kind).rolls == 0;
  const double behind =
      stays ? (1 - glm::smoothstep(30.0, 38.0, -ahead)) * glm::smoothstep(2.0, 3.2, range)
            : 1 - glm::smoothstep(0.8, 3.2, -ahead);
  return scene.rig == Rig::Lead ? behind * (1 - glm::smoothstep(0.6, 2.2, ahead)) : behind;
}

void drawStanding(const Pen& world, const Scene& scene, const Theme& theme,
                  const ChartObject& object, double cartDistance, bool fine) {
  const CourseObject source = objectAt(scene.ride.course, object.source);
  const double at =
      scene.keepPassed ? source.at : placeOf(source, secondsOf(object.enter - scene.leadingTick()));
  const Frame frame = frameAt(scene.ride.track, at);
  const double range = glm::distance(frame.position, scene.camera.frame.position);
  // Things grow in from the edge of the range.
  const double grown =
      scene.keepPassed ? 1
                       : 1 - glm::smoothstep(0.85 * objectRange, objectRange, at - cartDistance);
  const double standing = standingOf(scene, object.kind, at - cartDistance, range);
  if (grown * standing <= 0) return;

  const bool hazard = isHazard(object.kind);
  const bool detailed = range < detailRange;
  const double openness = scene.ride.width.opennessAt(at);
  Stance stance = stanceOf(scene, theme, object, frame, at, fine);
  const Paint paint = colourOf(stance.jumpable ? object.kind : ObjectKind::Barrier);
  for (const int lane : everyLane) {
    if (!object.lanes.has(lane)) continue;
    stance.lane = lane;
    const Pen pen = world.in(frame).moved({lane * size::lanePitch * openness, 0, 0});
    if (hazard) {
      const double girth = scene.rig == Rig::Chase || spansTrack(object.kind)
                               ? 1
                               : standing;  // A film would show it squashed.
      drawHazard(pen.scaled({girth, grown * standing, girth}), scene, object, stance);
      if (detailed && standing == 1 && scene.rig == Rig::Chase)
        drawApproach(world, scene.ride.track, at, lane, paint, theme);
      continue;
    }
    double height = heightOf(object.kind, object.height);
    if (hasJump(scene.chart.rules))
      height = std::min(height, std::lerp(narrowPickupTop, height, openness));
    drawPickup(pen.moved({0, height, 0}).turned(turnOfPickup(scene, object.kind, frame), yAxis),
               scene, object, stance, at - cartDistance,
               grown * standing *
                   scaleOfPickup(scene, frame.offset(lane * size::lanePitch * openness, height)));
    if (detailed) drawHalo(pen.moved({0, height, 0}), object.kind, theme, standing);
    if (detailed && standing == 1 && !isOverHole(scene.chart, object.enter, lane))
      drawLitTie(pen, paint);
  }
}

}  // namespace

void drawObjects(const Pen& world, const Scene& scene, const Theme& theme, bool fine) {
  const Moment& moment = scene.moment;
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
  // Only a stretch of the chart is visited, so that a long ride costs no more.
  const double ahead = scene.keepPassed ? 2000 : objectRange;
  const int firstTick = tickAt(scene.ride.motion, cart.distance - (scene.keepPassed ? ahead : 40));
  const int lastTick = tickAt(scene.ride.motion, cart.distance + ahead);
  // Cues are for the player, and would only clutter a film.
  if (scene.rig == Rig::Chase) drawMarks(world, scene, firstTick, lastTick);
  drawWaymarks(world, scene);
  if (moment.pose.surge > 0.01) drawBridges(world, scene, cart.distance, cart.distance + ahead);
  for (const CarAhead& car : scene.train) {
    if (car.moment.pose.surge > 0.01)
      drawBridges(world, sceneOfCar(scene, car), cart.distance, cart.distance + ahead);
  }
  const std::vector<ChartObject>& objects = scene.chart.objects;
  const auto first = std::partition_point(objects.begin(), objects.end(),
                                          [&](auto& object) { return object.enter < firstTick; });
  for (std::size_t i = first - objects.begin(); i < objects.size() && objects[i].enter <= lastTick;
       ++i) {
    const ChartObject& object = objects[i];
    const std::optional<int> touchedAt = moment.touchedAt[i];
    const bool stays = traitsOf(object.kind).stretches;
    if (!touchedAt || stays || scene.keepPassed)
      drawStanding(world, scene, theme, object, cart.distance, fine);
    if (!touchedAt || stays) continue;
    const double age = std::max(0.0, moment.secondsSince(*touchedAt)) / burstSeconds;
    if (age >= 1 || scene.drafting) continue;
    if (!scene.view.reducedMotion)
      drawKnocked(aboveCar, object.kind, theme, std::copysign(1.0, away), age, fine);
    if (scene.rig != Rig::Chase) continue;  // The rest would hide the rider's face.
    if (isHazard(object.kind) || object.kind == ObjectKind::Gem)
      drawBurst(aboveCar, colourOf(object.kind), age, i);
    else
      drawGlitter(world, here, scene.camera.frame, age, i);

    aboveCar.halo(Vec3{0}, 0.6 + age, 0.5 * (1 - age) * (1 - age) * colourOf(object.kind).colour);
  }
}

}  // namespace heartline
