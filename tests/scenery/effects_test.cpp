// Spray, and what else comes and goes round the car.
#include <set>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/land.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("A ring lies on the rails under a jump, but never over a hole") {
  const Ride ride = bake(test::jumpCourse(200, {{ObjectKind::Hole, 100, LaneSet::of(0), 14}}));
  const Chart chart = chartOf(ride);
  const Theme theme = themeOf(ride.course);
  const auto isRinged = [&](double distance, double lift, int lane) {
    Moment moment;
    moment.tick = moment.state.tick = tickAt(ride.motion, distance);
    moment.state.lane = lane;
    moment.pose.lateral = moment.pose.trail = size::lanePitch * lane;
    moment.pose.lift = moment.pose.rise = lift;
    const ViewSettings calm{.reducedMotion = true};  // It has no flames or sparks.
    Mesh mesh;
    drawEffects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment), calm}, theme);
    return !mesh.tubes.empty();
  };
  CHECK(isRinged(60, 1, 0));
  CHECK_FALSE(isRinged(60, 0, 0));
  CHECK_FALSE(isRinged(107, 1, 0));
  CHECK(isRinged(107, 1, 1));
}

TEST_CASE("The flames stay in their nozzles as the car squashes, stretches and leans") {
  const Ride ride = bake(test::straightCourse(300, 10));
  const Chart chart;
  Random random(GENERATE(range(1, 9)));
  Moment moment;
  moment.tick = 2 * ticksPerSecond;
  moment.pose = {.trail = random.between(-1, 1), .stretch = random.between(-1, 1)};
  const Scene scene{ride, chart, moment, playerCamera(ride, moment)};
  Mesh effects{.instanced = true};
  drawEffects(Pen(effects), scene, {});
  Mesh car;
  drawTrain(Pen(car), scene, false);
  REQUIRE(effects.placements.size() == 2);
  for (const Placement& flame : effects.placements) {
    // The pale heart of a nozzle shines with full green and blue.
    float nearest = HUGE_VALF;
    for (const Vertex& vertex : car.vertices) {
      if (vertex.paint.a == UINT16_MAX && vertex.paint.g == UINT16_MAX &&
          vertex.paint.b == UINT16_MAX)
        nearest =
            std::min(nearest, glm::distance(vertex.position, glm::vec4{0, 0, 0, 1} * flame.toMesh));
    }
    CHECK(nearest < 0.04);
  }
}

TEST_CASE("Reduced motion clears the air of motes, fireworks and the car's wake") {
  const Ride ride = bake(test::straightCourse(300, 20));
  const Chart chart = chartOf(ride);
  Moment moment;
  moment.tick = 2 * ticksPerSecond;
  const auto lightsOf = [&](const Theme& theme, bool reduced) {
    const ViewSettings view{.reducedMotion = reduced};
    Mesh mesh;
    drawEffects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment, view), view}, theme);
    return mesh.lights.size() + mesh.tubes.size();
  };
  const Theme fair{.accents = {Colour{1}}, .build = Build::Lit};
  const Theme snow{.moteCount = 50};
  CHECK(lightsOf({}, false) > 0);
  CHECK(lightsOf(snow, false) > lightsOf({}, false));
  CHECK(lightsOf(fair, false) > lightsOf({}, false));
  for (const Theme& theme : {fair, snow}) CHECK(lightsOf(theme, true) == 0);
}

TEST_CASE("On a banked skim all the spray rises on the low side, and there is no less of it") {
  const Ride ride = loadRide("clover-leaf").ride;
  const Chart chart = chartOf(ride);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  Moment moment;
  moment.tick = 33 * ticksPerSecond;
  const Frame here = frameAt(ride.track, cartAt(ride.motion, moment).distance);
  REQUIRE(here.right.y < -0.5);
  Mesh spray;
  drawSkimSpray(Pen(spray), site, {ride, chart, moment, playerCamera(ride, moment)});
  std::set<float> fans;
  for (const auto index : spray.sprites) {
    const glm::vec3& middle = spray.vertices.at(index).position;
    CHECK(glm::dot(spray.origin + Vec3(middle) - here.position, here.right) > 0);
    fans.insert(middle.x);
  }
  CHECK(fans.size() >= 10);
}

TEST_CASE("Reduced motion takes away the blur, the spray and the camera's sinking") {
  const Ride ride = test::firstDrop();
  const Chart chart = chartOf(ride);
  const Site site(ride, loadTheme("meadow"), Quality::Low);
  Moment moment;
  moment.tick = tickAt(ride.motion, 244);  // Fast and heavy, over the lake.
  const bool reduced = GENERATE(false, true);
  const ViewSettings view{.reducedMotion = reduced};
  const Scene scene{ride, chart, moment, playerCamera(ride, moment, view), view};
  Mesh spray;
  drawSkimSpray(Pen(spray), site, scene);
  const Frame plain = chaseCamera(ride, cartAt(ride.motion, moment), 0).frame;
  CHECK((rushOf(scene) == 0) == reduced);
  CHECK(spray.sprites.empty() == reduced);
  CHECK((glm::dot(scene.camera.frame.position - plain.position, plain.up) > -0.01) == reduced);
}

}  // namespace heartline
