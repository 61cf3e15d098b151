#include "heartline/scenery/scene.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/course/dimensions.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

Camera frontSeatCamera(const Ride& ride, const CartState& cart, const Pose& pose) {
  const Frame here = frameAt(ride.track, cart.distance);
  const double toRight = pose.trail * ride.width.opennessAt(cart.distance);
  const double height = std::lerp(size::seatedHead, size::duckedHead, pose.crouch) - 0.05 +
                        jumpHeightOf(pose, ride.width.opennessAt(cart.distance));
  // She ducks forwards over the lap bar, or its underside would fill the view.
  const Vec3 eye = here.offset(toRight, height, std::lerp(-0.45, 0.1, pose.crouch));
  return cameraLookingAt(
      eye, eye + here.forward + frameAt(ride.track, cart.distance + 9).forward - 0.22 * here.up,
      here.up);
}

/// It sees more below, and no less above.
Camera dipped(const Camera& camera, double dip) {
  const Frame& frame = camera.frame;
  return {cameraLookingAt(frame.position, frame.offset(0, -std::tan(dip), 1), frame.up).frame,
          camera.fieldOfView + 2 * dip};
}

/// Radians by which the camera looks down: to keep the car clear of the picture's foot, and on a
/// crest to show the drop beyond it.
double dipAt(const Ride& ride, const CartState& cart) {
  const double fall = -glm::dot(frameAt(ride.track, cart.distance + 16).forward,
                                frameAt(ride.track, cart.distance - 6).up);
  return glm::radians(2.5 + 2 * glm::smoothstep(0.0, 0.6, fall));
}

/// Where `check`'s camera will be a moment later. That brings the car closer, and shows each hazard
/// no later than was proved. It hangs back in a hollow or a narrow view, which would lose the car.
Camera closeChaseCamera(const Ride& ride, CartState cart, const Pose& pose, double fieldOfView) {
  const double closer = 1.4 * glm::smoothstep(54.0, 68.0, glm::degrees(fieldOfView));  // Metres.
  const double hollow = glm::dot(frameAt(ride.track, cart.distance + 5).forward,
                                 frameAt(ride.track, cart.distance - size::cameraBehind).up);
  cart.distance += closer * (1 - glm::smoothstep(0.0, 0.5, hollow));
  return chaseCamera(ride, cart, pose.trail, pose.rise);
}

/// Metres by which the camera floats in airtime, or sinks under g.
double buoyancyAt(const Ride& ride, const CartState& cart) {
  constexpr int taps = 5;
  double normal = 0;
  for (int tap = 0; tap < taps; ++tap) {
    CartState lately = cart;
    lately.distance -= 0.05 * tap * cart.velocity;
    normal += feltForce(ride.track, lately, ride.course.physics.gravity).normal / taps;
  }
  return 0.2 * (1 - glm::smoothstep(-0.3, 1.0, normal)) - 0.3 * glm::smoothstep(1.2, 4.5, normal);
}

}  // namespace

double jumpHeightOf(const Pose& pose, double openness) {
  return pose.lift * size::jumpRise * std::lerp(size::narrowJumpShare, 1.0, openness);
}

double zoomOf(const Camera& camera) {
  return std::max(1.0, std::tan(glm::radians(25.0)) / std::tan(camera.fieldOfView / 2));
}

double rushOf(const Scene& scene) {
  if (scene.view.reducedMotion || scene.bare || scene.keepPassed || scene.drafting) return 0;
  const double speed = cartAt(scene.ride.motion, scene.moment).velocity;
  return std::min(1.0, glm::smoothstep(9.0, 28.0, speed) + 0.5 * scene.moment.pose.surge);
}

Camera playerCamera(const Ride& ride, const Moment& moment, const ViewSettings& view) {
  const CartState cart = cartAt(ride.motion, moment);
  Camera camera = chaseCamera(ride, cart, moment.pose.trail, moment.pose.rise);
  const double widening =
      view.reducedMotion
          ? 0
          : camera.fieldOfView + glm::radians(6 * moment.pose.surge - ViewSettings{}.fieldOfView);
  camera.fieldOfView = glm::radians(view.fieldOfView + (view.frontSeat ? 10 : 0)) + widening;
  camera.frame = (view.frontSeat ? frontSeatCamera(ride, cart, moment.pose)
                                 : closeChaseCamera(ride, cart, moment.pose, camera.fieldOfView))
                     .frame;

  if (!view.frontSeat && !view.reducedMotion) camera = dipped(camera, dipAt(ride, cart));

  // Levelling lets go on the way into an inversion, which has no nearer way back to level.
  Frame& frame = camera.frame;
  const double levelling = (1 - view.roll) * glm::smoothstep(-0.3, 0.5, frame.up.y) *
                           std::asin(std::clamp(frame.right.y, -1.0, 1.0));
  frame = frameFrom({frame.position, frame.forward}, rolled(frame.up, frame.forward, levelling));

  // A landing pushes the camera down with the car.
  if (!view.reducedMotion)
    frame.position += view.shake *
                      (0.11 * std::min(0.0, moment.pose.stretch) +
                       (view.frontSeat ? 0.3 : 1) * buoyancyAt(ride, cart)) *
                      frame.up;
  if (moment.hurtAt && !view.reducedMotion) {
    const double seconds = std::max(0.0, moment.secondsSince(*moment.hurtAt));
    const double fading = moment.state.outcome == Outcome::OutOfLives ? 3.5 : 9;
    const double jolt = view.shake * (view.frontSeat ? 0.08 : 0.22) * std::exp(-fading * seconds);
    frame.position =
        frame.offset(jolt * std::sin(61 * seconds), 0.6 * jolt * std::sin(47 * seconds));
  }
  return camera;
}

Camera trainCamera(const Ride& ride, const Moment& lastCar, const ViewSettings& view) {
  Moment steady = lastCar;
  steady.pose = {.rise = 1};
  steady.hurtAt.reset();
  ViewSettings outside = view;
  outside.frontSeat = false;
  return dipped(playerCamera(ride, steady, outside), glm::radians(5.0));  // For the last car.
}

Scene sceneOfCar(const Scene& scene, const CarAhead& car) {
  Scene own = scene;
  own.moment = car.moment;
  own.cartColour = car.colour;
  own.outfit = car.outfit;
  own.train = own.towed = {};
  return own;
}

void film(Scene& scene, std::span<const Take> takes, double aside, double above) {
  Take take = takeAt(takes, scene.moment.tick);
  // A corner of the picture has no room for both her and a giant.
  if (take.giant && above > 0) take = {take.from, take.to, Rig::Chase};
  scene.view.frontSeat = take.rig == Rig::FrontSeat;
  scene.rig = scene.view.frontSeat ? Rig::Chase : take.rig;
  scene.camera = cameraOf(take, scene.ride, scene.moment);
  Frame& frame = scene.camera.frame;
  // She and a giant take the whole of a picture, so beside a menu it widens, and favours her.
  const double shared = take.giant && aside != 0 ? 1 : 0;
  const double half = (1 + above + 0.25 * shared) * std::tan(scene.camera.fieldOfView / 2);
  scene.camera.fieldOfView = 2 * std::atan(half);
  const Vec3 toCar =
      frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance).position -
      frame.position;
  const double slope = aside * half - 0.6 * shared * glm::dot(glm::normalize(toCar), frame.right);
  frame = cameraLookingAt(frame.position, frame.offset(-slope, -above * half, 1), frame.up).frame;
}

std::array<CarAhead, 3> passengersOf(const Scene& scene, const Session& session) {
  constexpr double coupled = 2.7;  // Metres from one car to the next.
  constexpr std::array<std::uint32_t, 3> colours{0xffc81f, 0xff5aa5, 0x3d8bff};
  const Motion& motion = scene.ride.motion;
  std::array<CarAhead, 3> cars{};
  for (int seat = 1; seat <= std::ssize(cars); ++seat) {
    const double distance = cartAt(motion, scene.moment).distance - seat * coupled;
    Moment moment;
    const int about = tickAt(motion, distance);
    const CartState then = cartAt(motion, about);
    moment.tick = std::clamp(
        about + ticksPerSecond * (distance - then.distance) / std::max(0.5, then.velocity), 0.0,
        scene.moment.tick);
    moment.shift = distance - cartAt(motion, moment.tick).distance;
    moment.clock = scene.moment.clock + 2.9 * seat;
    moment.pose = session.poseAt(moment.tick);
    moment.state.tick = static_cast<int>(moment.tick);
    moment.state.outcome = scene.moment.state.outcome;
    moment.pose.surge = 0;
    const bool taken = static_cast<RiderKind>(seat) == scene.outfit.rider;
    cars.at(seat - 1) = {
        moment,
        rgb(colours.at(seat - 1)),
        {taken ? RiderKind::Robot : static_cast<RiderKind>(seat), scene.outfit.car}};
  }
  return cars;
}

void lookPastCar(Scene& scene, double aside) {
  if (aside == 0 || scene.view.frontSeat) return;
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  Frame& frame = scene.camera.frame;
  const Vec3 toCar =
      frameAt(scene.ride.track, distance)
          .offset(scene.moment.pose.lateral * scene.ride.width.opennessAt(distance), 1) -
      frame.position;
  const double turn = std::atan(aside * std::tan(scene.camera.fieldOfView / 2)) -
                      std::atan2(glm::dot(toCar, frame.right), glm::dot(toCar, frame.forward));
  frame =
      cameraLookingAt(frame.position, frame.offset(-std::sin(turn), 0, std::cos(turn)), frame.up)
          .frame;
}

void poseForPhoto(Scene& scene, bool offCentre) {
  const Ride& ride = scene.ride;
  const double distance = cartAt(ride.motion, scene.moment).distance;
  const Frame here = frameAt(ride.track, distance);
  const double lateral = scene.moment.pose.lateral * ride.width.opennessAt(distance);
  const double lift = jumpHeightOf(scene.moment.pose, ride.width.opennessAt(distance));
  const Vec3 eye = frameAt(ride.track, distance + 3.9)
                       .offset(lateral + (lateral > 0 ? -1.5 : 1.5), 1.8 + lift / 2);
  const Vec3 rider = here.offset(lateral, 0.5 + lift);
  const Vec3 aside = cameraLookingAt(eye, rider, here.up).frame.right;
  scene.camera = cameraLookingAt(eye, rider - (offCentre ? 1.4 : 0) * aside, here.up);
  scene.bare = true;
  scene.view.frontSeat = false;
  scene.moment.hurtAt.reset();
  scene.moment.perfectAt.reset();
  scene.moment.state.outcome = Outcome::Riding;
}

}  // namespace heartline
