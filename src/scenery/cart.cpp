#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "car.hpp"
#include "costumes.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/track/measures.hpp"
#include "marks.hpp"
#include "tricks.hpp"
#include "wings.hpp"

namespace heartline {
namespace {

/// It rises at once to 1 at that tick, and is 0 again after `seconds`.
double reactionTo(const Moment& moment, std::optional<int> tick, double seconds) {
  if (!tick) return 0;
  const double since = moment.secondsSince(*tick);
  return glm::smoothstep(0.0, 0.12, since) * (1 - glm::smoothstep(0.6 * seconds, seconds, since));
}

/// The bear is often aghast at what thrills the rest, the fox shows off, and the frog never lets go
/// with both hands.
RiderPose inCharacter(RiderPose rider) {
  if (rider.kind == RiderKind::Bear) {
    rider.dread = glm::smoothstep(0.0, 0.4, std::sin(0.8 * rider.clock));
    rider.arms = Vec2{std::max(rider.arms.x, rider.arms.y)};
    rider.pointing = 0;
    if (rider.arms.x * rider.dread > 0.4) rider.face = RiderFace::Brace;
  }
  if (rider.kind == RiderKind::Fox && rider.pointing == 0) {
    rider.arms.y *= glm::smoothstep(0.0, 0.4, std::sin(0.7 * rider.clock));
    if (rider.arms.x > 0.4 && rider.arms.y < 0.4) rider.face = RiderFace::Wink;
  }
  if (rider.kind == RiderKind::Frog) {
    rider.arms = {0, std::max(rider.arms.x, rider.arms.y)};
    rider.pointing = 0;
  }
  return rider;
}

/// Between cheers she points at a giant, and holds on with her other hand.
RiderPose pointingAt(RiderPose rider, double awe) {
  const double turn = 1.3 * rider.clock + 2.6 * static_cast<int>(rider.kind);
  const double share =
      glm::smoothstep(0.3, 0.7, std::abs(awe)) * glm::smoothstep(-0.2, 0.2, std::sin(turn));
  rider.pointing = std::copysign(share, awe);
  rider.arms = glm::mix(rider.arms, awe > 0 ? Vec2{0, 1} : Vec2{1, 0}, share);
  rider.lean = std::lerp(rider.lean, -0.2 * awe, share);
  rider.gaze = 0.42 * std::abs(awe);
  // She looks now at it and now at the camera.
  rider.glance = std::lerp(rider.glance, -0.55 * awe,
                           share * glm::smoothstep(0.5, 0.9, std::sin(2.3 * rider.clock)));
  return rider;
}

/// She shies from a hazard that only just misses her, and gapes at it.
RiderPose shyingFrom(RiderPose rider, double alarm) {
  const double share = std::abs(alarm);
  rider.lean = std::lerp(rider.lean, -0.36 * alarm, share);
  rider.glance = std::lerp(rider.glance, -0.85 * alarm, 0.9 * share);
  rider.dread = std::max(rider.dread, share);
  if (share > 0.5) rider.face = RiderFace::Brace;
  return rider;
}

/// Only the player sees one, and only where there is room for it.
Trick trickOf(const Moment& moment, const CartLook& look) {
  if (look.still || look.filmed || !look.rider) return {};
  Trick trick = trickAt(moment);
  const double room = glm::smoothstep(0.7, 1.0, look.openness);
  for (double* part :
       {&trick.depth, &trick.yaw, &trick.pitch, &trick.roll, &trick.drawnIn, &trick.holding})
    *part *= room;
  return trick;
}

RiderPose riderPoseOf(const Moment& moment, const CartLook& look, double swing) {
  const Pose& pose = moment.pose;
  const double flinch = reactionTo(moment, moment.hurtAt, 0.8);
  // For a camera she goes round her repertoire, whenever the ride lets her.
  const double free =
      look.filmed ? (1 - glm::smoothstep(2.6, 3.6, look.load)) * (1 - pose.crouch) * (1 - flinch)
                  : 0;
  const auto act = [&](double from, double to) {
    const double turn = std::fmod(moment.clock, 11.0);
    return free * glm::smoothstep(from, from + 0.4, turn) *
           (1 - glm::smoothstep(to - 0.4, to, turn));
  };
  const double wave = act(2.6, 4.4);
  const double reaching = act(5.6, 7.6);
  const double thrill =
      std::max(free * std::abs(look.awe),
               look.passenger ? act(7.4, 11) + act(0, 3)
                              : act(8.8, 10.6) * glm::smoothstep(16.0, 21.0, look.speed));
  const double cheer =
      std::max({wave, reaching, reactionTo(moment, moment.perfectAt, 0.9) * (1 - pose.crouch)});
  const double triumph =
      moment.state.outcome == Outcome::Finished ? glm::smoothstep(0.0, 0.3, moment.overFor) : 0;
  const Trick trick = trickOf(moment, look);
  const double arms = std::max(pose.arms, std::max(triumph, look.inverted) * (1 - pose.crouch));
  // With her hands up, and now and then at leisure, she looks back to share it.
  const double clock = look.still ? 0 : moment.clock;
  const double leisure = glm::smoothstep(0.35, 0.7, std::sin(1.3 * clock)) *
                         (1 - glm::smoothstep(18.0, 23.0, look.speed));
  const double sharing =
      look.posing ? 0 : std::max({leisure, arms, cheer}) * (1 - pose.crouch) * (1 - flinch);
  RiderPose rider{
      .crouch = pose.crouch,
      .arms = {std::max(arms, thrill), std::max({arms, thrill, 0.85 * cheer})},
      .lean = 0.22 * swing + std::clamp(0.2 * look.sway + 0.7 * look.bend, -0.24, 0.24) +
              (look.passenger ? 0.26 : 0.13 * std::max(thrill, wave)) * std::sin(2.3 * clock),
      .hunch = std::max(glm::smoothstep(1.4, 3.2, look.load), flinch),
      .afloat = 1 - glm::smoothstep(-0.2, 0.7, look.load),
      .glance = look.towardsLens + 0.9 * flinch + 2.2 * sharing * std::tanh(4 * pose.lateral - 3) -
                0.6 * swing - (look.posing ? 0 : 1.3 * (1 - sharing) * std::tanh(3 * look.bend)),
      .wind = glm::smoothstep(0.0, 16.0, look.speed),
      .clock = clock,
      .plain = look.plain,
      .kind = look.outfit.rider,
      .eager =
          free * glm::smoothstep(14.0, 24.0, look.speed) * (1 - std::max({arms, thrill, wave})),
      .reaching = reaching * (1 - arms),
      .filmed = look.filmed && !look.towing,
      .closeUp = look.posing};
  // In play she only turns to look, as raised arms could hide a hazard.
  if (!look.posing)
    rider.glance = std::lerp(rider.glance, -1.5 * look.awe, std::abs(look.awe) * (1 - pose.crouch));
  rider.faceless = look.plain && !look.filmed && std::abs(rider.glance) <= 0.35;
  // From the side, the nearer arm would cover her face.
  (look.towardsLens > 0 ? rider.arms.x : rider.arms.y) *=
      1 - glm::smoothstep(0.72, 0.92, std::abs(look.towardsLens));
  if (rider.eager > 0.5)
    rider.face = std::sin(2.1 * clock) > 0 ? RiderFace::Keen : RiderFace::Whoop;
  if (std::fmod(rider.clock, 3.7) > 3.55) rider.face = RiderFace::Blink;
  if (std::max(rider.hunch, pose.crouch) > 0.5) rider.face = RiderFace::Brace;
  if (std::max({arms, cheer, thrill, rider.afloat, pose.surge, std::abs(look.awe)}) > 0.4)
    rider.face = std::sin(1.9 * clock) > 0.7 ? RiderFace::Laugh : RiderFace::Whoop;
  if (cheer > 0.4 && rider.arms.x < 0.4 && std::sin(0.9 * clock) > 0.3)
    rider.face = RiderFace::Wink;
  if (flinch > 0.1) rider.face = RiderFace::Flinch;
  rider = pointingAt(rider, free * look.awe * (1 - pose.arms));
  rider.arms *= 1 - glm::smoothstep(0.0, 0.5, trick.holding);
  // In a spin the car turns for her. As it rears she punches the air.
  if (trick.pitch == 0) rider.glance *= 1 - glm::smoothstep(0.8, 1.6, std::abs(trick.yaw));
  rider.arms.x *= 1 - glm::smoothstep(0.0, 0.4, trick.pitch);
  return shyingFrom(look.passenger ? inCharacter(rider) : rider, free * look.alarm);
}

/// While it is safe the car pulses white, too slowly to count as flashing.
Paint lacquerOf(const Moment& moment, const Colour& colour) {
  const double seconds = moment.hurtAt ? moment.secondsSince(*moment.hurtAt) : HUGE_VAL;
  const bool safe = seconds < secondsOf(rules::safetyTicks);
  const double pulse = safe ? 0.5 + 0.5 * std::cos(2 * pi * seconds / 0.6) : 0;
  return {glm::mix(colour, Colour{1}, pulse),
          std::max({0.08, 0.9 * pulse, 0.25 * moment.pose.surge})};
}

void makeParachute(const Pen& pen, int /*variety*/) {
  const Paint silk{rgb(0xfff8ee), 0.5};
  const Paint hem = Paint::livery();
  pen.vase({{0, 1.7, silk.dimmed(0.6)},
            {1.4, 1.2, hem},
            {1.4, 1.2, hem},
            {1.25, 1.7, hem},
            {1.25, 1.7, silk},
            {0.75, 2.1, silk},
            {0, 2.25, silk}},
           12);
  for (int cord = 0; cord < 6; ++cord) {
    const Vec2 way = aroundCircle(cord / 6.0);
    pen.rod({std::copysign(0.6, way.x), 0, 0}, {1.4 * way.x, 1.2, 1.4 * way.y}, 0.012, 3, silk);
  }
}

/// The last life: the car cartwheels off the track, and its rider bails out.
void drawWreck(const Pen& pen, double seconds, double side, const Paint& livery,
               const CartLook& look) {
  const Vec3 flight{3.4 * side * seconds, carFloor + 6.5 * seconds - 5.5 * seconds * seconds,
                    -7 * seconds};
  drawCarBody(
      pen.moved(flight).turned(-8 * seconds, glm::normalize(Vec3{1, 0.3 * side, 0.7 * side})),
      livery);
  if (!look.rider) return;
  const double thrown = 1 - std::exp(-4 * seconds);
  const double open = glm::smoothstep(0.4, 0.65, seconds);
  const Pen body =
      pen.moved({-1.2 * side * thrown, carFloor + 3.1 * thrown - 0.7 * seconds, -4.5 * thrown})
          .turned(-2 * pi * glm::smoothstep(0.0, 0.55, seconds), xAxis)
          .turned(0.2 * open * std::sin(4 * seconds), zAxis)
          .turned(pi * glm::smoothstep(0.5, 1.3, seconds), yAxis);
  drawRider(body,
            {.arms = {1, 1},
             .wind = 0.4,
             .face = RiderFace::Flinch,
             .legs = true,
             .kind = look.outfit.rider},
            livery);
  body.moved({0, 1.56, 0.16}).scaled(open + 0.01).place(madeOnce(makeParachute), livery);
}

}  // namespace

CartLook cartLookOf(const Scene& scene) {
  const Moment& moment = scene.moment;
  const CartState cart = cartAt(scene.ride.motion, moment);
  CartLook look{.colour = scene.cartColour,
                .openness = scene.ride.width.opennessAt(cart.distance),
                .rider = !scene.view.frontSeat,
                .load = 0,
                .speed = cart.velocity,
                .distance = cart.distance,
                .still = scene.view.reducedMotion,
                .posing = scene.bare || scene.rig != Rig::Chase,
                .filmed = scene.rig != Rig::Chase,
                .outfit = scene.outfit};
  if (const Frame here = frameAt(scene.ride.track, cart.distance); look.filmed) {
    const Vec3 toLens =
        glm::normalize(scene.camera.frame.position - here.offset(moment.pose.lateral, 1));
    look.alarm = alarmAt(scene.chart, moment);
    look.inverted = glm::smoothstep(0.1, -0.4, here.up.y);
    look.towardsLens =
        -glm::dot(toLens, here.right) * (1.0 - 0.45 * glm::dot(toLens, here.forward));
  }
  const Frame later = frameAt(scene.ride.track, cart.distance + 14);
  look.bend =
      glm::dot(later.forward + 0.6 * later.up, frameAt(scene.ride.track, cart.distance).right);
  // The springs answer to the last half second, and overshoot a little.
  constexpr std::array response{0.3, 0.5, 0.35, 0.0, -0.15};
  constexpr int taps = response.size();
  for (int tap = 0; tap < taps; ++tap) {
    Moment earlier = moment;
    earlier.tick = std::max(0.0, moment.tick - 0.1 * ticksPerSecond * tap);
    const FeltForce force = feltForce(scene.ride.track, cartAt(scene.ride.motion, earlier),
                                      scene.ride.course.physics.gravity);
    look.load += response.at(tap) * force.normal;
    look.sway += response.at(tap) * force.lateral;

    const int tick = moment.state.tick + 2 * (tap - taps / 2);  // Nothing changes at a stroke.
    const auto missing = [&](int lane) { return isOverHole(scene.chart, tick, lane); };
    if (std::all_of(everyLane.begin(), everyLane.end(), missing)) look.flying += 1.0 / taps;
    if (missing(moment.state.lane) && !moment.state.inAir())
      look.sagging += (1 - moment.pose.surge) / taps;
  }
  return look;
}

double hopOf(const Pose& pose) {
  return std::abs(std::sin(pi * pose.lateral / size::lanePitch));
}

CarPlace carPlaceOf(const Moment& moment, const CartLook& look) {
  const Pose& pose = moment.pose;
  const double jump = jumpHeightOf(pose, look.openness);
  const double unsettled = std::exp(-8 * moment.overFor);
  const double hop = hopOf(pose) * look.openness * unsettled;
  const double swing = (pose.lateral - pose.trail) * unsettled;
  const double load = std::lerp(look.load, 0.0, std::max(pose.lift, look.flying));
  const double travel = -0.14 * std::tanh(0.55 * (load - 1)) * (1 - pose.crouch);
  // The wheels tuck up in a hop, so that a ducked rider stays under a beam.
  const double floor = carFloor - size::duckDrop * pose.crouch + travel - 0.1 * hop +
                       0.14 * std::min(0.0, pose.stretch);
  const Trick trick = trickOf(moment, look);
  constexpr double heart = 0.8;  // The height about which it rolls.
  const Vec3 wheels{
      pose.lateral * look.openness * (1 - trick.drawnIn) + heart * std::sin(trick.roll),
      jump + 0.26 * hop - 0.4 * look.sagging + heart * (1 - std::cos(trick.roll)) +
          0.5 * trick.pitch,
      0};
  const double spread = std::max(glm::smoothstep(0.0, 0.6, pose.lift), look.flying);
  return {wheels,
          std::max(floor, 0.0),
          swing,
          0.55 * (pose.lift - pose.rise) * (1 - trick.depth) - 0.15 * look.sagging + trick.pitch,
          -0.2 * swing * std::max(hop, pose.lift) + trick.roll,
          -0.08 * swing - 0.17 * std::tanh(3.5 * look.bend) * (1 - pose.crouch) * look.openness,
          trick.yaw,
          -0.14 * swing,
          look.rider && !look.still ? spread * look.openness * (1 - 0.15 * trick.holding) : 0,
          1 + (pose.stretch < 0 ? 0.2 : 0.3) * pose.stretch *
                  std::lerp(size::narrowJumpShare, 1.0, look.openness)};
}

Mat4 CarPlace::toGear() const {
  const Mat4 yawed = glm::rotate(glm::translate(Mat4{1}, wheels), yaw, yAxis);
  return glm::rotate(glm::rotate(yawed, pitch, xAxis), roll, zAxis);
}

Mat4 CarPlace::toBody() const {
  // It keeps its volume, and its nose follows the way that it is going.
  const Mat4 banked = glm::rotate(glm::translate(toGear(), floor * yAxis), bank, zAxis);
  return glm::scale(glm::rotate(banked, veer, yAxis),
                    {1 / std::sqrt(tall), tall, 1 / std::sqrt(tall)});
}

Box roomOfCart(const Scene& scene) {
  const Pose& pose = scene.moment.pose;
  const CartLook look = cartLookOf(scene);
  const CarPlace place = carPlaceOf(scene.moment, look);
  const RiderPose rider = riderPoseOf(scene.moment, look, place.swing);
  const double head = std::lerp(size::seatedHead + 0.25, size::raisedHands, rider.arms.y);
  const double top = head - carFloor + place.floor + 0.6 * std::max(0.0, pose.stretch);
  const double tilt = std::abs(place.pitch) + 0.3 * std::abs(place.swing) +
                      0.6 * (std::abs(place.bank) + std::abs(place.roll));
  const double width = std::max(1.9, 2 * wingReachOf(place) + 0.2) + 5 * tilt +
                       1.2 * std::abs(place.yaw + place.veer);
  return boxIn(frameAt(scene.ride.track, look.distance), place.wheels.x, width,
               place.wheels.y - 0.42 - 1.2 * tilt, place.wheels.y + top + tilt,
               3 + 2 * tilt + 0.3 * place.wings + 1.2 * std::min(1.0, std::abs(place.yaw)));
}

void drawGhost(const Pen& pen, const Pose& pose, double openness) {
  const Mesh::Mark start = pen.mesh().mark();
  const bool instanced = std::exchange(pen.mesh().instanced, false);  // Light is not instanced.
  // A little small, so that it hides inside the player's car while the two agree.
  const Pen car =
      pen.moved({pose.lateral * openness,
                 carFloor - size::duckDrop * pose.crouch + jumpHeightOf(pose, openness) + 0.05, 0})
          .scaled(0.93);
  drawCarBody(car, {}, CarDetail::Rear);
  drawRider(car, {.crouch = pose.crouch, .arms = Vec2{pose.arms}, .plain = true, .faceless = true},
            {});
  pen.mesh().ghostFrom(start, {0.05, 0.15, 0.2});
  pen.mesh().instanced = instanced;
}

void drawCart(const Pen& pen, const Moment& moment, const CartLook& look) {
  const Pose& pose = moment.pose;
  const Paint livery{look.colour, 0.25};
  const CarPlace place = carPlaceOf(moment, look);
  const Pen gear = pen.within(place.toGear());
  // A film or a trick shows more than its back.
  const CarDetail shown =
      look.filmed || trickOf(moment, look).depth > 0 ? CarDetail::Plain : CarDetail::Rear;
  const CarDetail detail = look.plain ? shown : CarDetail::Fine;
  drawRunningGear(gear, look.distance, place.floor, detail);
  if (moment.state.outcome == Outcome::OutOfLives)
    return drawWreck(gear, moment.overFor, pose.lateral < 0 ? -1 : 1, livery, look);

  const Pen car = pen.within(place.toBody());
  drawCarBody(car, lacquerOf(moment, look.colour), detail);
  drawWings(car, place, lacquerOf(moment, look.colour), look.plain);
  if (!look.towing) drawCarTrim(car, look.outfit.car, lacquerOf(moment, look.colour));
  if (look.rider) drawRider(car, riderPoseOf(moment, look, place.swing), livery);
}

void drawTrain(const Pen& world, const Scene& scene, bool sparing,
               const std::optional<Vec3>& giant) {
  const auto draw = [&](const Scene& own, bool passenger, bool towing) {
    CartLook look = cartLookOf(own);
    const Frame frame = frameAt(own.ride.track, look.distance);
    const double range = glm::distance(frame.position, own.camera.frame.position);
    const bool close = range < (passenger ? 6 : 10) * zoomOf(own.camera);
    look.plain = sparing && (look.filmed ? !close : !look.posing && look.rider && !own.keepPassed);
    look.passenger = passenger;
    look.towing = towing;
    const Vec3 toGiant = giant.value_or(frame.offset(0, 100)) - frame.position;
    look.awe = std::tanh(0.3 * glm::dot(toGiant, frame.right)) *
               (1 - glm::smoothstep(19.0, 26.0, glm::length(toGiant)));
    drawCart(world.in(frame), own.moment, look);
  };
  draw(scene, false, !scene.towed.empty());
  for (const CarAhead& car : scene.train) draw(sceneOfCar(scene, car), false, false);
  for (const CarAhead& car : scene.towed)
    draw(sceneOfCar(scene, car), true, &car != &scene.towed.back());
}

}  // namespace heartline
