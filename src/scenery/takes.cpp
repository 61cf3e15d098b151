#include "heartline/scenery/takes.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/visit.hpp"

namespace heartline {
namespace {

Vec3 riderAt(const Ride& ride, double distance, const Pose& pose) {
  const double openness = ride.width.opennessAt(distance);
  return frameAt(ride.track, distance).offset(pose.trail * openness, 1.05 + pose.rise * openness);
}

/// Tipped up towards the horizon, as far as keeps its subject well inside the picture.
Camera withHorizon(Camera camera) {
  Frame& frame = camera.frame;
  const double most = 0.14 * camera.fieldOfView;
  const double tip = most * std::tanh(std::max(0.0, -frame.forward.y) / most);
  frame = cameraLookingAt(frame.position, frame.offset(0, std::tan(tip), 1), worldUp).frame;
  return camera;
}

/// Metres from the middle of the track to a lens that is `wanted` from it. It stays inside the
/// envelope, so that it strikes no scenery.
double asideAt(const Ride& ride, double distance, double wanted) {
  const double reach = ride.width.blend(distance, 0.7, 2.4);
  return reach * std::tanh(1.3 * wanted / reach);
}

Camera leadCamera(const Ride& ride, double distance, const Pose& pose, const Take& take) {
  constexpr double ahead = 3.1;
  // It keeps beside her lane, or the other lanes' rails would fill the foreground.
  const double aside = asideAt(ride, distance + ahead,
                               pose.trail * ride.width.opennessAt(distance) + 2.3 * take.offset.x);
  // Where there is no room beside her, it rises to see the cars behind.
  const double cramped = 1 - glm::smoothstep(0.6, 2.2, std::abs(aside - pose.trail));
  const Vec3 eye =
      frameAt(ride.track, distance + ahead)
          .offset(aside,
                  1.05 + 1.5 * cramped * ride.width.opennessAt(distance + ahead) + 0.7 * pose.rise);
  const Vec3 rider = riderAt(ride, distance, pose);
  // The rider keeps her size across the lanes, and the train behind her has the rest of the view.
  Camera camera = cameraLookingAt(
      eye,
      glm::mix(rider, riderAt(ride, distance - 6, pose), 0.08) -
          0.02 * frameAt(ride.track, distance).up,
      take.level ? worldUp + 0.2 * take.offset.x * frameAt(ride.track, distance).right
                 : frameAt(ride.track, distance).up);
  camera.fieldOfView = 2 * std::atan(1.9 / glm::distance(eye, rider));
  return camera;
}

/// Her face fills a third of the picture, and the world wheels behind it.
Camera noseCamera(const Ride& ride, double distance, const Pose& pose, const Take& take) {
  const double openness = ride.width.opennessAt(distance);
  const Frame car = frameAt(ride.track, distance);
  const double x = pose.lateral * openness;
  const double lift = jumpHeightOf(pose, openness) - 0.35 * pose.crouch;
  // When she takes the lane on its own side, it swings across to her other one.
  const double side =
      take.offset.x *
      std::cos(pi * std::clamp(take.offset.x * pose.trail * openness / size::lanePitch, 0.0, 1.0));
  const Vec3 eye = car.offset(asideAt(ride, distance, x + side), 1.45 + lift, 1.6);
  Camera camera = cameraLookingAt(eye, car.offset(x + 0.15 * side, 1.2 + lift, -0.6),
                                  car.up + 0.22 * side * car.right);
  camera.fieldOfView = glm::radians(64.0);
  return camera;
}

Camera shoulderCamera(const Ride& ride, double distance, const Pose& pose, const Take& take) {
  constexpr double behind = 5.4;
  const Frame seat = frameAt(ride.track, distance - behind);
  const double x = pose.trail * ride.width.opennessAt(distance);
  const double aside = asideAt(ride, distance - behind, x + 1.9 * take.offset.x);
  const double cramped = 1 - glm::smoothstep(0.6, 1.8, std::abs(aside - x));
  const Vec3 eye = seat.offset(aside, 2.3 + 0.8 * cramped + 0.8 * pose.rise);
  const Vec3 toRider = glm::normalize(riderAt(ride, distance, pose) - eye);
  const Vec3 onward = glm::normalize(frameAt(ride.track, distance + 16).position - eye);
  Camera camera = cameraLookingAt(eye, eye + toRider + 0.7 * onward,
                                  seat.up + 0.15 * take.offset.x * seat.right);
  camera.fieldOfView = glm::radians(66.0);
  return camera;
}

/// Level, and just wide enough to hold them all in a picture of 16 by 9.
Camera cameraHolding(const Vec3& eye, std::initializer_list<Ball> subjects) {
  Vec3 way{0};
  for (const Ball& subject : subjects) way += glm::normalize(subject.middle - eye);
  const Frame rough = cameraLookingAt(eye, eye + way, worldUp).frame;
  Vec2 low{HUGE_VAL};  // Radians across and up.
  Vec2 high{-HUGE_VAL};
  for (const Ball& subject : subjects) {
    const Vec3 to = subject.middle - eye;
    const Vec2 place = glm::atan(Vec2{glm::dot(to, rough.right), glm::dot(to, rough.up)},
                                 Vec2{glm::dot(to, rough.forward)});
    low = glm::min(low, place - std::atan(subject.radius / glm::length(to)));
    high = glm::max(high, place + std::atan(subject.radius / glm::length(to)));
  }
  const Vec2 middle = glm::tan((low + high) / 2.0);
  const Vec2 half = glm::tan(glm::min((high - low) / 2.0, 1.2)) * Vec2{9.0 / 16, 1};
  Camera camera = cameraLookingAt(eye, rough.offset(middle.x, middle.y, 1), worldUp);
  // Unlike the greater of the two, this has no corner to jolt the zoom.
  const double both = std::pow(std::pow(half.x, 6) + std::pow(half.y, 6), 1.0 / 6);
  camera.fieldOfView = std::min(1.45, 2 * std::atan(both));
  return camera;
}

/// It circles the rider as the giant goes by, so that the two stay together.
Camera twoShotCamera(const Take& take, double along, const Vec3& line, const Vec3& rider,
                     const Vec3& passenger) {
  const auto& [first, middle, last] = *take.giant;
  const double time = 2 * along - 1;
  const Vec3 toGiant = middle + time * (last - first + time * (last + first - 2.0 * middle)) / 2.0;
  const double swing =
      std::atan2(glm::cross(middle, toGiant).y, glm::dot(planOf(middle), planOf(toGiant)));
  const Vec3 eye = line + glm::angleAxis(0.3 * swing, worldUp) * take.offset;
  return cameraHolding(eye,
                       {{rider, 1.95}, {passenger, 1.8}, {line + toGiant + 3.5 * worldUp, 7.7}});
}

Camera droneCamera(const Ride& ride, const CartState& cart, const Moment& moment,
                   const Take& take) {
  // It flies a smoother line than the track's.
  constexpr int taps = 5;
  Vec3 line{0};
  for (int tap = 0; tap < taps; ++tap) {
    const double seconds = 0.3 * (tap / (taps - 1.0) - 0.5);
    line += frameAt(ride.track, cart.distance + seconds * cart.velocity)
                .offset(0.6 * moment.pose.trail * ride.width.opennessAt(cart.distance), 1) /
            double{taps};
  }
  const double along = std::clamp((moment.tick - take.from) / (take.to - take.from), 0.0, 1.0);
  if (take.giant)
    return twoShotCamera(take, along, line,
                         riderAt(ride, cart.distance, moment.pose) - 0.25 * worldUp,
                         riderAt(ride, cart.distance - 2.6, moment.pose) - 0.25 * worldUp);
  const double wide = take.loop ? std::pow(std::cos(pi * along), 2) : 0;
  const Vec3 centre = take.loop.value_or(line);
  const Vec3 eye = glm::mix(line, centre, 0.9 * wide) + (1 + 6 * wide) * take.offset;
  // It leaves room behind the car, for its trail or its train.
  const Vec3 aim = riderAt(ride, cart.distance - 1.1, moment.pose);
  Camera camera = cameraLookingAt(eye, glm::mix(aim, centre, 0.8 * wide), worldUp);
  camera.fieldOfView = glm::radians(54 + 12 * wide);
  return glm::length(take.offset) > 6 ? withHorizon(camera) : camera;
}

Camera tracksideCamera(const Ride& ride, double distance, const Pose& pose, const Vec3& eye) {
  const Vec3 aim = riderAt(ride, distance - 1.2, pose);
  Camera camera = cameraLookingAt(eye, aim, worldUp);
  // It zooms only part of the way, so the car still grows as it comes.
  const double range = glm::distance(eye, aim);
  camera.fieldOfView = 2 * std::atan((2.5 + 0.07 * range) / range);
  return withHorizon(camera);
}

}  // namespace

Camera cameraOf(const FreeCamera& free, const Ride& ride, const Moment& moment) {
  const double distance = cartAt(ride.motion, moment).distance + free.ahead;
  const Frame here = frameAt(ride.track, distance);
  const Vec3 aim = riderAt(ride, distance, moment.pose);
  const Vec2 round = aroundCircle(free.around / 360);
  const Vec2 rise = aroundCircle(free.above / 360);
  const Vec3 way = rise.x * (round.y * here.right - round.x * here.forward) + rise.y * here.up;
  Camera camera = cameraLookingAt(aim + free.distance * way, aim,
                                  rolled(here.up, -way, glm::radians(free.tilt)));
  camera.fieldOfView = glm::radians(free.fieldOfView);
  return camera;
}

Camera cameraOf(const Take& take, const Ride& ride, const Moment& moment) {
  const CartState cart = cartAt(ride.motion, moment);
  if (take.rig == Rig::Lead)
    return (take.close ? noseCamera : leadCamera)(ride, cart.distance, moment.pose, take);
  if (take.rig == Rig::Shoulder) return shoulderCamera(ride, cart.distance, moment.pose, take);
  if (take.rig == Rig::Trackside)
    return tracksideCamera(ride, cart.distance, moment.pose, take.offset);
  return take.rig == Rig::Drone
             ? droneCamera(ride, cart, moment, take)
             : playerCamera(ride, moment, {.frontSeat = take.rig == Rig::FrontSeat});
}

const Take& takeAt(std::span<const Take> takes, double tick) {
  return *std::partition_point(takes.begin(), takes.end() - 1,
                               [&](const Take& take) { return take.to <= tick; });
}

}  // namespace heartline
