#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "bursts.hpp"
#include "contrast.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/scenery/actors.hpp"
#include "marks.hpp"
#include "models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double objectRange = 140;
constexpr double detailRange = 56;

constexpr double narrowPickupTop =
    1.9;  // A narrow section draws the jump low, and so what it takes.

/// A board from rail to rail, with slanting stripes.
void makeWarningBoard(const Pen& pen, int /*variety*/) {
  constexpr int stripes = 7;
  constexpr double half = gauge::rail - 0.06;
  const auto at = [](int edge, double z) {
    const double slant = edge % stripes == 0 ? 0 : 0.5 * z;
    const double thinning = edge % stripes == 0 ? 0 : (edge % 2 == 0 ? -0.04 : 0.04);
    return Vec3{half * (2.0 * edge / stripes - 1) - slant + thinning, 0, z};
  };
  for (int i = 0; i < stripes; ++i)
    pen.face({at(i, 0.25), at(i + 1, 0.25), at(i + 1, -0.25), at(i, -0.25)},
             i % 2 == 0 ? Paint::livery() : Paint{rgb(0x281830), 0.5});
  pen.face({{-half, -0.1, 0.25}, {half, -0.1, 0.25}, {half, 0, 0.25}, {-half, 0, 0.25}},
           Paint::livery(0.3));
}

/// Boards of a hazard's colour lead up to it, so that its lane reads from far off. The rails would
/// not do, since a safe lane shares them. Each folds away beside the car, which is `ahead` metres
/// short of the hazard, or it would flash as it passed the lens.
void drawApproach(const Pen& world, const Track& track, double at, double ahead, int lane,
                  const Paint& paint) {
  for (int board = 0; board < 3; ++board) {
    const double before = 1.2 + 1.6 * board;
    const double shown = glm::smoothstep(-1.0, 2.0, ahead - before);
    if (shown == 0) return;
    const Pen pen =
        world.in(frameAt(track, at - before)).moved({lane * size::lanePitch, gauge::decal, 0});
    if (ahead < 20)
      pen.scaled({1, 1, shown * (1.6 - 0.4 * board)})
          .place(madeOnce(makeWarningBoard), {paint.colour, 0.7});
    else
      pen.tube(-0.62 * xAxis, 0.62 * xAxis, 0.11 - 0.02 * board, {paint.colour, 0.7});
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
  const double range = glm::length(toLens) / zoomOf(scene.camera);
  return {
      .detailed = range < (hazard ? 0.8 : 0.5) * detailRange,
      .lanes = object.lanes,
      .jumpable = !traitsOf(object.kind).stretches || takeOffFor(scene.chart, object).has_value(),
      .height = object.height,
      .clock = hazard ? scene.moment.clock : 4 * scene.moment.clock + 0.3 * at,
      .build = theme.build,
      .still = scene.view.reducedMotion,
      .close = range < (scene.rig == Rig::Chase && !fine ? 17 : 30),
      .fine = range < (fine ? 17 : 8) && (fine || scene.rig != Rig::Chase),
      // A film's camera beyond it would see only its blank back.
      .facing = scene.rig != Rig::Chase && glm::dot(toLens, frame.forward) > 0 ? -1 : 1};
}

/// Close to a film's lens a pick-up would be only a blot.
double scaleOfPickup(const Scene& scene, const Vec3& place) {
  if (scene.rig == Rig::Chase) return 1;
  return 0.01 + 0.8 * glm::smoothstep(3.0, 7.0, glm::distance(place, scene.camera.frame.position));
}

/// One that came between a drone and a train would wipe out the picture. Photo mode shows no train.
double scaleOfHazard(const Scene& scene, ObjectKind kind, const Vec3& place) {
  if (scene.rig != Rig::Drone || scene.towed.empty() || !blocksLanes(kind)) return 1;
  return 0.01 + 0.99 * glm::smoothstep(3.4, 5.0, glm::distance(place, scene.camera.frame.position));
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
  // For a film's cameras that can look back, hazards stay up behind the car.
  const bool stays = scene.rig != Rig::Chase && scene.rig != Rig::Shoulder && isHazard(kind) &&
                     traitsOf(kind).rolls == 0;
  const double behind =
      stays ? (1 - glm::smoothstep(30.0, 38.0, -ahead)) * glm::smoothstep(2.0, 3.2, range)
            : 1 - glm::smoothstep(0.8, spansTrack(kind) ? 1.9 : 3.2, -ahead);
  const double shown =
      scene.rig == Rig::Lead ? behind * (1 - glm::smoothstep(0.6, 2.2, ahead)) : behind;
  // Half shrunk, a beam would lie across the rider's face.
  return scene.rig != Rig::Chase && spansTrack(kind) ? std::floor(shown) : shown;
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
  const bool detailed = range < detailRange * zoomOf(scene.camera);
  const double openness = scene.ride.width.opennessAt(at);
  Stance stance = stanceOf(scene, theme, object, frame, at, fine);
  const Paint paint = colourOf(stance.jumpable ? object.kind : ObjectKind::Barrier);
  for (const int lane : everyLane) {
    if (!object.lanes.has(lane)) continue;
    stance.lane = lane;
    const Pen pen = world.in(frame).moved({lane * size::lanePitch * openness, 0, 0});
    if (hazard) {
      const double shown =
          standing *
          scaleOfHazard(scene, object.kind, frame.offset(lane * size::lanePitch * openness, 1));
      // What spans the track sinks into it. Anything else would look squashed.
      const double girth = scene.rig == Rig::Chase && spansTrack(object.kind) ? 1 : shown;
      drawHazard(pen.scaled({girth, grown * shown, girth}), scene, object, stance);
      if (detailed && standing == 1 && scene.rig == Rig::Chase)
        drawApproach(world, scene.ride.track, at, at - cartDistance, lane, paint);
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
    if (touchedAt && !stays) drawTouched(world, scene, theme, i, fine);
  }
}

}  // namespace heartline
