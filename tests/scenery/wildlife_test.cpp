#include "heartline/scenery/wildlife.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "heartline/design/generate.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/frustum.hpp"
#include "support/catch.hpp"
#include "support/sightings.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

enum Kind { Swimmers, Flocks, Herds };
constexpr std::array everyKind{Swimmers, Flocks, Herds};

Mesh animalsIn(const Site& site, const Scene& scene, Kind kind, bool instanced = false) {
  Mesh solids;
  solids.instanced = instanced;
  Mesh dust;
  if (kind == Swimmers) drawSwimmers(Pen(solids), Pen(dust), site, scene);
  if (kind == Flocks) drawFlocks(Pen(solids), site, scene);
  if (kind == Herds) drawHerds(Pen(solids), Pen(dust), site, scene);
  return solids;
}

Vec3 middleOf(const Placement& placement) {
  return glm::vec4{0, 0, 0, 1} * placement.toMesh;
}

}  // namespace

TEST_CASE(
    "Animals race the car on each ride of the Tour, and neither strike it nor hide a hazard") {
  std::array<int, everyKind.size()> ridesWith{};
  for (const TourRide& card : loadTour()) {
    const Ride ride = loadRide(card.id).ride;
    const Chart chart = chartOf(ride);
    const Site site(ride, themeOf(ride.course), Quality::Low);
    std::array<int, everyKind.size()> seen{};
    for (int tick = 0; tick < ride.motion.lastTick(); tick += ticksPerSecond / 2) {
      const Scene scene = test::sceneAt(ride, chart, tick);
      for (const Kind kind : everyKind) {
        const auto triangles = test::trianglesOf(animalsIn(site, scene, kind));
        if (triangles.empty()) continue;
        const Vec3& somewhere = triangles[0][0];
        if (glm::distance(somewhere, scene.camera.frame.position) > 60) continue;
        CAPTURE(card.id, tick, kind);
        CHECK(test::hazardsHiddenBy(triangles, scene) == 0);
        CHECK(test::clearanceOf(triangles, ride) > 2.8);
        seen.at(kind) +=
            static_cast<int>(glm::distance(somewhere, scene.camera.frame.position) < 25 &&
                             Frustum(scene.camera, {16, 9}).sees(uprightBox(somewhere, Vec3{0.5})));
      }
    }
    CAPTURE(card.id);
    CHECK(std::ranges::max(seen) >= 2);
    for (const Kind kind : everyKind) ridesWith.at(kind) += static_cast<int>(seen.at(kind) >= 2);
  }
  CHECK(std::ranges::min(ridesWith) >= 10);
}

TEST_CASE("No herd runs where an avalanche comes down") {
  const Ride ride = loadRide(GENERATE("avalanche", "avalanche-encore")).ride;
  const Site site(ride, themeOf(ride.course), Quality::Low);
  const auto slide =
      std::ranges::find(ride.course.setPieces, SetPieceKind::Avalanche, &SetPiece::kind);
  REQUIRE(slide != ride.course.setPieces.end());
  const auto buried = [&](const Gallop& gallop) {
    return gallop.side > 0 && gallop.from + Gallop::length > slide->at &&
           gallop.from < slide->at + lengthOf(slide->kind);
  };
  CHECK(std::ranges::none_of(site.gallops, buried));
}

TEST_CASE("A herd waits on all fours, and its leader rears as the car draws level") {
  const Ride ride = loadRide(GENERATE("bunny-hop", "low-bridge")).ride;
  const Chart chart = chartOf(ride);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  REQUIRE_FALSE(site.gallops.empty());
  const auto leadersPitchAt = [&](double past) {
    const Scene scene =
        test::sceneAt(ride, chart, tickAt(ride.motion, site.gallops[0].from + past));
    const auto parts = animalsIn(site, scene, Herds, true).placements;
    const Placement& body = parts.at(18);  // Each runner is a body and four legs in two parts.
    return std::asin(glm::normalize(glm::vec4{0, 0, -1, 0} * body.toMesh).y);
  };
  CHECK(std::abs(leadersPitchAt(-30)) < 0.45);
  CHECK(leadersPitchAt(Gallop::length - 2) > 0.5);
}

TEST_CASE("No animal passes through a tree, a fence or a building") {
  const int index = GENERATE(0, 1, 2, 3);
  const Ride ride = index == 0 ? loadRide("bunny-hop").ride : generateRide(index, index + 1, 2);
  const Chart chart = chartOf(ride);
  Park park(ride, loadTheme(themeNames.at(index)), Quality::Low);
  park.prepare();
  test::Solids solids(park.takePrepared(), ride.curve);
  const Site& site = park.site();
  int tried = 0;
  for (int tick = 0; tick < ride.motion.lastTick(); tick += 4) {
    for (const Kind kind : everyKind) {
      const auto placed = [&](int later) {
        return animalsIn(site, test::sceneAt(ride, chart, tick + later), kind, true).placements;
      };
      const std::vector<Placement> now = placed(0);
      const std::vector<Placement> next = placed(4);
      // The first is a body, and a swimmer's may be diving.
      if (now.empty() || now.size() != next.size() ||
          middleOf(now[0]).y < site.terrain.water() + 2 ||
          glm::distance(middleOf(now[0]), middleOf(next[0])) > 3)
        continue;
      CAPTURE(index, tick, kind);
      CHECK_FALSE(solids.block(middleOf(now[0]), middleOf(next[0])));
      ++tried;
    }
  }
  CHECK(tried > 50);
}

TEST_CASE("Under reduced motion herds stand still and the rest stay away, and all outrun a wreck") {
  const Ride ride = loadRide("bunny-hop").ride;
  const Chart chart = chartOf(ride);
  const Site site(ride, themeOf(ride.course), Quality::Low);
  const auto [kind, seconds] =
      GENERATE(std::pair{Swimmers, 20.0}, std::pair{Flocks, 10.0}, std::pair{Herds, 12.5});
  const auto animalsAt = [&, kind = kind, seconds = seconds](double later, double overFor,
                                                             bool reduced) {
    Scene scene =
        test::sceneAt(ride, chart, (seconds + later) * ticksPerSecond, {.reducedMotion = reduced});
    scene.moment.overFor = overFor;
    // A far herd grows as the eye nears it, which is no motion of its own.
    scene.camera = test::sceneAt(ride, chart, seconds * ticksPerSecond).camera;
    return test::trianglesOf(animalsIn(site, scene, kind));
  };
  CAPTURE(kind);
  REQUIRE_FALSE(animalsAt(0, 0, false).empty());
  CHECK((animalsAt(0, 0, false) != animalsAt(0.1, 0, false)));
  CHECK((animalsAt(0, 0, true) == animalsAt(0.1, 0, true)));
  CHECK(animalsAt(0, 0, true).empty() == (kind != Herds));
  CHECK((animalsAt(0, 0, false) != animalsAt(0, 0.1, false)));
  CHECK(animalsAt(0, 7, false).empty() == (kind != Herds));
}

}  // namespace heartline
