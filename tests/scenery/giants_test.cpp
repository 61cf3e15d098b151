#include <algorithm>
#include <cmath>
#include <vector>

#include "heartline/design/generate.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/land.hpp"
#include "support/catch.hpp"
#include "support/sightings.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using test::clearanceOf;
using test::hazardsHiddenBy;
using test::sceneAt;

/// Calls `look` with the scene, the giant's pose and its triangles, five times a second.
void watchGiant(const Site& site, const Chart& chart, auto look) {
  for (int tick = 0; tick < site.ride.motion.lastTick(); tick += ticksPerSecond / 5) {
    const Scene scene = sceneAt(site.ride, chart, tick);
    const std::optional<GiantPose> pose = giantIn(scene, site);
    if (!pose) continue;
    Mesh solids;
    Mesh breath;
    drawGiant(solids, Pen(breath), site, *pose, scene);
    CAPTURE(site.ride.course.name, tick);
    look(scene, *pose, test::trianglesOf(solids));
  }
}

}  // namespace

TEST_CASE(
    "Each ride of the Tour has a giant, which the player sees close by and which blocks nothing") {
  for (const TourRide& card : loadTour()) {
    CAPTURE(card.id);
    const Ride ride = loadRide(card.id).ride;
    const Site site(ride, themeOf(ride.course), Quality::Low);
    int seen = 0;
    watchGiant(
        site, chartOf(ride), [&](const Scene& scene, const GiantPose& pose, const auto& triangles) {
          const Vec3& head = pose.head.position;
          seen +=
              static_cast<int>(glm::distance(head, scene.camera.frame.position) < 40 &&
                               Frustum(scene.camera, {16, 9}).sees(uprightBox(head, Vec3{0.5})));
          CHECK(hazardsHiddenBy(triangles, scene) == 0);
          CHECK(clearanceOf(triangles, ride) > 2.8);
        });
    CHECK(seen >= 12);
  }
}

TEST_CASE("A giant flies through no land, tree or building") {
  const int index = GENERATE(0, 1, 2, 3);
  const Ride ride = index == 0 ? test::firstDrop() : generateRide(index, index + 1, 2);
  Park park(ride, loadTheme(themeNames.at(index)), Quality::Low);
  park.prepare();
  test::Solids solids(park.takePrepared(), ride.curve);
  REQUIRE_FALSE(park.site().visits.empty());
  watchGiant(park.site(), chartOf(ride),
             [&](const Scene&, const GiantPose& pose, const auto& triangles) {
               int struck = 0;
               for (std::size_t i = 0; i < triangles.size(); i += 17)
                 struck += static_cast<int>(solids.block(pose.spine[5].position, triangles[i][0]));
               CHECK(struck == 0);
             });
}

TEST_CASE("As a giant catches up, a film holds nearly all of it, and the rider") {
  const Ride ride = loadRide(GENERATE("clover-leaf", "coyote-leap", "mother-lode")).ride;
  const Site site(ride, themeOf(ride.course), Quality::Low);
  double worst = 1;
  int watched = 0;
  watchGiant(site, chartOf(ride), [&](const Scene& scene, const GiantPose&, const auto& triangles) {
    const Take& take = takeAt(site.takes, scene.moment.tick);
    if (!take.giant ||
        scene.moment.tick > visitAt(site.visits, take.from)->from + 3 * ticksPerSecond)
      return;
    const Frustum view(cameraOf(take, ride, scene.moment), {16, 9});
    const auto shows = [&](const Vec3& point) { return view.sees(uprightBox(point, Vec3{0.01})); };
    const auto shown = std::ranges::count_if(triangles, [&](auto& each) { return shows(each[0]); });
    worst = std::min(worst, static_cast<double>(shown) / static_cast<double>(triangles.size()));
    CHECK(shows(frameAt(ride.track, cartAt(ride.motion, scene.moment).distance).offset(0, 1.2)));
    ++watched;
  });
  CAPTURE(ride.course.name);
  CHECK(watched > 5);
  CHECK(worst > 0.99);
}

TEST_CASE("A giant's wake, whiskers and lightning keep out of the ride's way") {
  const Ride ride =
      loadRide(GENERATE("sidewinder", "ski-jump", "snowball", "heartline", "live-wire")).ride;
  const Chart chart = chartOf(ride);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  int strokes = 0;
  int inTheWay = 0;
  for (int tick = 0; tick < ride.motion.lastTick(); tick += ticksPerSecond / 10) {
    const Scene scene = sceneAt(ride, chart, tick);
    const std::optional<GiantPose> pose = giantIn(scene, site);
    if (!pose) continue;
    Mesh solids;
    Mesh wake;
    drawGiant(solids, Pen(wake), site, *pose, scene);
    for (std::size_t i = 0; i < wake.tubes.size(); i += 6, ++strokes)
      inTheWay +=
          static_cast<int>(site.corridor.blockedBy(wake.vertices[wake.tubes[i + 1]].position,
                                                   wake.vertices[wake.tubes[i + 2]].position, 0.2));
  }
  CAPTURE(ride.course.name);
  CHECK(strokes > 100);
  CHECK(inTheWay == 0);
}

TEST_CASE("A giant moves with no jerk, and stays away under reduced motion") {
  const Ride ride = loadRide(GENERATE("first-drop", "sidewinder", "ski-jump", "heartline")).ride;
  const Chart chart = chartOf(ride);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  const int from = site.visits.at(0).from;
  const auto snoutAt = [&](int tick) {
    return giantPoseOf(site.visits[0], ride, site.theme.build, tick).head.offset(0, 0, 3);
  };
  for (int tick = from + ticksPerSecond; tick < from + 11 * ticksPerSecond; tick += 2) {
    CAPTURE(ride.course.name, tick - from);
    REQUIRE(glm::length(snoutAt(tick - 2) - 2.0 * snoutAt(tick) + snoutAt(tick + 2)) < 0.1);
  }
  const int close = from + 5 * ticksPerSecond;
  CHECK(giantIn(sceneAt(ride, chart, close), site).has_value());
  CHECK_FALSE(giantIn(sceneAt(ride, chart, close, {.reducedMotion = true}), site).has_value());
}

}  // namespace heartline
