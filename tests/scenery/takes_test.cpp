#include "heartline/scenery/takes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "heartline/design/generate.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"
#include "heartline/scenery/slow_motion.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("A film covers its ride, cuts too seldom to flash, and never loses the rider") {
  const int seed = GENERATE(0, 1, 2);
  const Ride ride = seed == 0 ? loadRide("switchback").ride : generateRide(seed, 2 * seed, 1);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  std::set<Rig> rigs;
  int from = 0;
  for (const Take& take : site.takes) {
    CAPTURE(seed, take.from);
    rigs.insert(take.rig);
    CHECK(take.from == from);
    CHECK((take.to - take.from >= ticksPerSecond || &take == &site.takes.back()));
    from = take.to;
  }
  CHECK(from == ride.motion.lastTick());
  CHECK(rigs.size() >= 4);
  CHECK((rigs.contains(Rig::Trackside) && rigs.contains(Rig::Chase) &&
         rigs.contains(Rig::FrontSeat)));

  for (Moment moment; moment.tick < ride.motion.lastTick(); moment.tick += 7) {
    if (takeAt(site.takes, moment.tick).rig == Rig::FrontSeat) continue;  // It is her own view.
    CAPTURE(seed, moment.tick);
    const double distance = cartAt(ride.motion, moment).distance;
    moment.pose.lateral = moment.pose.trail = 1.5 * (static_cast<int>(moment.tick) % 3 - 1);
    const Vec3 rider = frameAt(ride.track, distance)
                           .offset(moment.pose.lateral * ride.width.opennessAt(distance), 1.2);
    const Frustum view(cameraOf(takeAt(site.takes, moment.tick), ride, moment), {4, 3});
    REQUIRE(view.sees(uprightBox(rider, Vec3{0.1})));
    // From beneath, the track would hide her.
    REQUIRE(glm::dot(glm::normalize(view.eye() - rider), frameAt(ride.track, distance).up) > -0.3);
  }
}

TEST_CASE(
    "The player's camera runs ahead on the path that check proves, and keeps the car in view") {
  const ViewSettings view{
      .fieldOfView = GENERATE(60.0, 75.0), .shake = 0, .reducedMotion = GENERATE(false, true)};
  const Ride& ride = test::firstDrop();
  double mostAhead = 0;
  for (Moment moment; moment.tick < ride.motion.lastTick(); moment.tick += 20) {
    CAPTURE(moment.tick);
    const Camera camera = playerCamera(ride, moment, view);
    CartState cart = cartAt(ride.motion, moment);
    const Frame car = frameAt(ride.track, cart.distance);
    REQUIRE(Frustum(camera, {4, 3}).sees(uprightBox(car.offset(0, 0.2, -0.9), Vec3{0.01})));
    int steps = 0;
    for (; glm::distance(chaseCamera(ride, cart, 0).frame.position, camera.frame.position) > 0.05;
         cart.distance += 0.05)
      REQUIRE(++steps < 31);
    mostAhead = std::max(mostAhead, 0.05 * steps);
  }
  CHECK(mostAhead > 0.4);
}

TEST_CASE("The player's camera looks down over a crest, and loses nothing at the top") {
  const Ride ride = generateRide(GENERATE(1, 2), 4, 1);
  double widest = 0;
  for (Moment moment; moment.tick < ride.motion.lastTick(); moment.tick += 20) {
    const Camera camera = playerCamera(ride, moment, {.shake = 0});
    const Camera still = playerCamera(ride, moment, {.shake = 0, .reducedMotion = true});
    const Vec3 top = still.frame.offset(0, 99 * std::tan(still.fieldOfView / 2), 100);
    CAPTURE(moment.tick);
    REQUIRE(Frustum(camera, {4, 3}).sees(uprightBox(top, Vec3{0.01})));
    widest = std::max(widest, -glm::dot(camera.frame.forward, still.frame.up));
  }
  CHECK(glm::degrees(widest) > 4);
}

TEST_CASE("A loop is filmed from a level drone that is nearest at its top") {
  const Ride& ride = test::firstDrop();
  const Site site(ride, themeOf(ride.course), Quality::Low);
  const auto loop = std::find_if(site.takes.begin(), site.takes.end(),
                                 [](const Take& take) { return take.loop.has_value(); });
  REQUIRE(loop != site.takes.end());
  Moment moment;
  const auto rangeAt = [&](int tick) {
    moment.tick = tick;
    return glm::distance(cameraOf(*loop, ride, moment).frame.position,
                         frameAt(ride.track, cartAt(ride.motion, moment).distance).position);
  };
  const double atFirst = rangeAt(loop->from);
  CHECK(rangeAt((loop->from + loop->to) / 2) < atFirst / 2);
  CHECK(frameAt(ride.track, cartAt(ride.motion, moment).distance).up.y < -0.8);
  CHECK(cameraOf(*loop, ride, moment).frame.right.y == near(0, 1e-9));
}

TEST_CASE("A slowed close-up stays in its take, never runs back, and is caught up at the cut") {
  const Ride ride = generateRide(GENERATE(1, 2), 3, 2);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  SlowMotion slowMotion;
  double before = 0;
  double mostLag = 0;
  for (session.resume(0); !session.over(); session.advance(0.02)) {
    const double tick = session.moment().tick;
    const Take& take = takeAt(site.takes, tick);
    slowMotion.follow(ride, session, take, 0.02);
    const double shown = slowMotion.shownFor(session).moment().tick;
    REQUIRE(&takeAt(site.takes, shown) == &take);
    REQUIRE(std::exchange(before, shown) <= shown);
    if (take.rig != Rig::Lead) REQUIRE(shown == tick);
    mostLag = std::max(mostLag, tick - shown);
  }
  CHECK(mostLag > ticksPerSecond);
}

TEST_CASE("A hazard that has been passed sinks for the player, and stays up in a film") {
  const Ride ride = test::firstDrop();
  const double barrier =
      std::ranges::find(ride.course.objects, ObjectKind::Barrier, &CourseObject::kind)->at;
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  while (cartAt(ride.motion, session.moment()).distance < barrier + 12) session.advance(0.05);
  const auto standingThere = [&](Rig rig) {
    Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
    scene.rig = rig;
    Mesh mesh;
    drawObjects(Pen(mesh), scene, themeOf(ride.course));
    return std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) {
      return glm::distance(Vec3(vertex.position), frameAt(ride.track, barrier).offset(0, 2)) < 1.6;
    });
  };
  CHECK_FALSE(standingThere(Rig::Chase));
  CHECK(standingThere(Rig::Trackside));
}

TEST_CASE("Only a film has a trail, and reduced motion has no flame either") {
  const Ride ride = bake(test::straightCourse(300, 25));
  const Chart chart;
  Moment moment;
  moment.tick = 2 * ticksPerSecond;
  const auto solidsOf = [&](Rig rig, bool reduced) {
    Scene scene{ride,
                chart,
                moment,
                cameraOf(FreeCamera{.around = 90}, ride, moment),
                {.reducedMotion = reduced}};
    scene.rig = rig;
    Mesh mesh;
    drawEffects(Pen(mesh), scene, {});
    const Vec3 car = frameAt(ride.track, cartAt(ride.motion, moment).distance).position;
    // Sparks are tubes too, but die close to the car.
    const auto trails = [&](std::uint32_t index) {
      return glm::distance(Vec3(mesh.vertices[index].position), car) > 4;
    };
    return std::pair{!mesh.indices.empty(), std::ranges::any_of(mesh.tubes, trails)};
  };
  CHECK(solidsOf(Rig::Drone, false) == std::pair{true, true});
  CHECK(solidsOf(Rig::Drone, true) == std::pair{false, false});
  CHECK(solidsOf(Rig::Chase, false) == std::pair{true, false});
}

TEST_CASE("In play the flames stay behind the rider and below her, and a Perfect is only light") {
  const Ride ride = bake(test::straightCourse(300, GENERATE(10, 45)));
  const Chart chart;
  Moment moment;
  moment.tick = 2 * ticksPerSecond;
  moment.pose.surge = GENERATE(0.0, 1.0);
  moment.perfectAt = 2 * ticksPerSecond - 20;
  const Frame car = frameAt(ride.track, cartAt(ride.motion, moment).distance);
  Mesh mesh{car.position};
  drawEffects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {});
  REQUIRE_FALSE(mesh.indices.empty());
  for (const std::uint32_t index : mesh.indices) {
    const Vec3 offset = mesh.vertices[index].position;
    REQUIRE(glm::dot(offset, car.forward) < -1);
    REQUIRE(glm::dot(offset, car.up) < 1);
  }
}

TEST_CASE("Passengers stay coupled, and each changes lane where the first car did") {
  const Ride ride = generateRide(GENERATE(1, 2), 3, 2);
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  std::map<double, double> laterals;
  int swerves = 0;
  for (session.resume(0); !session.over(); session.advance(secondsOf(1))) {
    Scene scene{ride, session.chart(), session.moment(), {}};
    scene.outfit.rider = RiderKind::Fox;
    const CartState first = cartAt(ride.motion, scene.moment);
    laterals[first.distance] = scene.moment.pose.lateral;
    if (first.distance < 30 || session.state().tick % 7 != 0) continue;
    double ahead = first.distance;
    for (const CarAhead& car : passengersOf(scene, session)) {
      const double distance = cartAt(ride.motion, car.moment).distance;
      REQUIRE(std::exchange(ahead, distance) - distance == near(2.7, 1e-6));
      REQUIRE(car.moment.pose.lateral == near(laterals.lower_bound(distance)->second, 0.15));
      REQUIRE(car.outfit.rider != scene.outfit.rider);
      swerves +=
          static_cast<int>(std::abs(car.moment.pose.lateral - scene.moment.pose.lateral) > 1);
    }
  }
  CHECK(swerves > 10);
}

TEST_CASE("Beside a menu the car stands in one place, whichever lane it is in") {
  const Ride ride = test::firstDrop();
  const Chart chart = chartOf(ride);
  for (int step = 0; step < 60; ++step) {
    Moment moment;
    moment.tick = ride.motion.lastTick() * step / 60.0;
    moment.pose.lateral = moment.pose.trail = 1.5 * (step % 3 - 1);
    Scene scene{ride, chart, moment, playerCamera(ride, moment)};
    lookPastCar(scene, 0.62);
    const Vec3 car =
        frameAt(ride.track, cartAt(ride.motion, moment).distance).offset(moment.pose.lateral, 1);
    CAPTURE(step);
    CHECK(Frustum(scene.camera, {800, 600}).placeOf(car).value().x == near(0.73, 0.01));
  }
}

TEST_CASE("Over a menu at the picture's foot, a film keeps the rider in the part that shows") {
  const Ride ride = test::firstDrop();
  const Chart chart = chartOf(ride);
  const Site site(ride, loadTheme("meadow"), Quality::Low);
  for (Moment moment; moment.tick < ride.motion.lastTick(); moment.tick += 30) {
    Scene scene{ride, chart, moment, {}};
    film(scene, site.takes, -0.8, 0.36);
    if (scene.view.frontSeat) continue;
    const Vec3 head = frameAt(ride.track, cartAt(ride.motion, moment).distance).offset(0, 1.3);
    const Vec2 place = Frustum(scene.camera, {16, 9}).placeOf(head).value_or(Vec2{9});
    CAPTURE(moment.tick, place.x, place.y);
    CHECK(glm::clamp(place, Vec2{0}, Vec2{0.5, 0.64}) == place);
  }
}

}  // namespace heartline
