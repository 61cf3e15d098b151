#include "heartline/scenery/peepholes.hpp"

#include <algorithm>

#include "heartline/course/sight.hpp"
#include "heartline/scenery/actors.hpp"
#include "models.hpp"

namespace heartline {
namespace {

constexpr double clearest = 0.8;  // A trace of the rider stays, so that a duck can still be read.
constexpr Vec3 overhang{0.16, 0.16, 0.2};  // Metres by which a model's outline may pass its face.
constexpr double openingSeconds = 0.25;
constexpr double closingSeconds = 0.06;  // From when the hazard is reached.

/// The whole picture, if any of the box is behind the eye.
Peephole outlineOf(const Box& box, const Frustum& frustum) {
  Peephole outline{Vec2{HUGE_VAL}, Vec2{-HUGE_VAL}, 0};
  for (unsigned corner = 0; corner < 8; ++corner) {
    Vec3 point = box.centre;
    for (int axis = 0; axis < 3; ++axis)
      point += ((corner >> axis & 1U) == 0 ? -1 : 1) * box.half[axis] * box.axes.at(axis);
    const std::optional<Vec2> place = frustum.placeOf(point);
    if (!place) return {Vec2{0}, Vec2{1}, 0};
    outline = {glm::min(outline.low, *place), glm::max(outline.high, *place), 0};
  }
  return outline;
}

bool overlap(const Peephole& one, const Peephole& other) {
  return glm::all(glm::lessThan(glm::max(one.low, other.low), glm::min(one.high, other.high)));
}

/// Round all that is drawn of a hazard in one lane, which is more than its face.
Box roomOf(const CourseObject& hazard, const Frame& frame, int lane, double offset, int rules) {
  const ObjectTraits& traits = traitsOf(hazard.kind);
  Box box = faceOf(hazard, frame, lane, offset);
  const Vec3 extra{0, hasJump(rules) && !isJumped(hazard.kind) ? spikeTop - traits.body.top : 0,
                   traits.rolls > 0 ? runawayLength : 0};
  box.centre += (extra.y * frame.up + extra.z * frame.forward) / 2.0;
  box.half += overhang + extra / 2.0;
  // A sign stands on posts at its lane's edges, and the tops of a beam's posts read as part of it.
  const double posts =
      traits.stretches ? traits.body.bottom : (hazard.kind == ObjectKind::Beam ? 0.3 : 0);
  box.centre -= posts / 2 * frame.up;
  box.half += Vec3{traits.stretches ? 0.12 : 0, posts / 2, 0};
  return box;
}

Peephole outlineOfTrain(const Scene& scene, const Frustum& frustum) {
  Peephole all = outlineOf(roomOfCart(scene), frustum);
  for (const CarAhead& car : scene.train) {
    const Peephole one = outlineOf(roomOfCart(sceneOfCar(scene, car)), frustum);
    all = {glm::min(all.low, one.low), glm::max(all.high, one.high), 0};
  }
  return all;
}

/// The seconds until the first car reaches it. A train keeps the last car's time.
double secondsToFirstCar(const Scene& scene, const ChartObject& object) {
  if (scene.train.empty()) return secondsOf(object.enter - scene.moment.tick);
  const Motion& motion = scene.ride.motion;
  const double lead =
      cartAt(motion, scene.train.back().moment).distance - cartAt(motion, scene.moment).distance;
  return secondsOf(tickAt(motion, cartAt(motion, object.enter).distance - lead) - 1 -
                   scene.moment.tick);
}

}  // namespace

void findPeepholes(const Scene& scene, const Frustum& frustum, std::vector<Peephole>& found) {
  found.clear();
  // From the front seat the car lies below every line of sight.
  if (scene.bare || scene.keepPassed || scene.view.frontSeat || scene.rig != Rig::Chase) return;
  const Peephole covered = outlineOfTrain(scene, frustum);
  const double warning = requiredWarning(scene.ride.course.difficulty);
  const std::vector<ChartObject>& objects = scene.chart.objects;
  const double now = scene.moment.tick;
  const auto first = std::partition_point(objects.begin(), objects.end(), [&](auto& object) {
    return secondsOf(now - object.enter) > closingSeconds;
  });
  for (auto object = first; object != objects.end(); ++object) {
    const double soonest = secondsToFirstCar(scene, *object);
    if (soonest > warning + openingSeconds) break;
    const double ahead = secondsOf(object->enter - scene.leadingTick());
    if (!isHazard(object->kind) || scene.moment.touchedAt[object - objects.begin()]) continue;
    const double clearness = clearest *
                             (1 - glm::smoothstep(warning, warning + openingSeconds, soonest)) *
                             glm::smoothstep(-closingSeconds, 0.0,
                                             secondsOf(object->enter - now) - scene.moment.overFor);
    const CourseObject hazard = objectAt(scene.ride.course, object->source);
    const Frame frame = frameAt(scene.ride.track, placeOf(hazard, ahead));
    const auto open = [&](int lane, double offset) {
      const Peephole face =
          outlineOf(roomOf(hazard, frame, lane, offset, scene.chart.rules), frustum);
      if (clearness > 0 && overlap(face, covered))
        found.push_back({face.low, face.high, clearness});
    };
    for (const int lane : everyLane) {
      if (!object->lanes.has(lane)) continue;
      open(lane, 0);
      if (traitsOf(object->kind).swings) open(lane, sweeperOffset(object->lanes, ahead));
    }
  }
}

bool liesOver(std::span<const Peephole> peepholes, const Vec2& margin, const Box& box,
              const Frustum& frustum) {
  const Peephole outline = outlineOf(box, frustum);
  return std::ranges::any_of(peepholes, [&](const Peephole& hole) {
    return overlap({hole.low - margin, hole.high + margin, 0}, outline);
  });
}

}  // namespace heartline
