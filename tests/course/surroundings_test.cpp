#include <set>

#include "heartline/course/camera.hpp"
#include "heartline/course/corridor.hpp"
#include "heartline/course/random.hpp"
#include "heartline/course/terrain.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

TEST_CASE("The camera goes through the loop with the track's own up and no flip") {
  const Ride ride = test::firstDrop();
  Frame previous = chaseCamera(ride, ride.motion.ticks[0], 0).frame;
  double fastestTurn = 0;
  double lowestUp = 1;
  double leastAgreement = 1;
  double widestOffCentre = 0;
  for (const CartState& cart : ride.motion.ticks) {
    const Camera camera = chaseCamera(ride, cart, 0);
    const Frame under = frameAt(ride.track, cart.distance);
    const Vec3 toCart = glm::normalize(under.position - camera.frame.position);
    fastestTurn = std::max(fastestTurn, glm::distance(camera.frame.up, previous.up));
    lowestUp = std::min(lowestUp, camera.frame.up.y);
    leastAgreement = std::min(leastAgreement, glm::dot(camera.frame.up, under.up));
    widestOffCentre =
        std::max(widestOffCentre,
                 2 * std::acos(glm::dot(toCart, camera.frame.forward)) / camera.fieldOfView);
    previous = camera.frame;
  }
  CHECK(glm::degrees(fastestTurn) < 1.5);  // In one tick.
  CHECK(lowestUp < -0.97);
  CHECK(leastAgreement > 0.85);
  CHECK(widestOffCentre < 0.85);
}

TEST_CASE("The camera shows a rolled track rather than correcting it") {
  const Ride ride = test::inMode(test::referenceCircuit(), FrameMode::ThreeJs);
  CHECK(chaseCamera(ride, {470, 20, 0}, 0).frame.up.y < 0.5);
}

TEST_CASE("The land stays under the envelope of a ride that clears ground level") {
  const Ride ride =
      GENERATE(test::firstDrop(), test::referenceCircuit(), bake(test::loopCourse(12, 7)));
  const Terrain terrain(ride.curve);
  double leastRoom = HUGE_VAL;
  for (std::size_t i = 0; i < ride.track.line.size(); ++i) {
    for (const double side : {-2.6, 2.6}) {
      const Vec3 corner = ride.track.frame(i).offset(side, -0.8);
      leastRoom = std::min(leastRoom, corner.y - terrain.heightAt(planOf(corner)));
    }
  }
  CHECK(leastRoom > 0);
}

TEST_CASE("The corridor is blocked by a post through it, and not by one beside it") {
  const Corridor corridor(bake(test::straightCourse(100, 10)));
  CHECK(corridor.blockedBy({50, 0, 2}, {50, 20, 2}, 0.3));
  CHECK(corridor.blockedBy({50, 8, -9}, {50, 8, 9}, 0.1));
  CHECK_FALSE(corridor.blockedBy({50, 0, 3}, {50, 20, 3}, 0.3));
  CHECK_FALSE(corridor.blockedBy({50, 0, 0}, {50, 3.8, 0}, 0.3));
}

TEST_CASE("A rod blocks the corridor exactly when one of its points, a metre apart, does") {
  const Ride& ride = test::firstDrop();
  const Corridor corridor(ride);
  Random random(3);
  int blocked = 0;
  for (int rod = 0; rod < 600; ++rod) {
    const Vec3 middle = frameAt(ride.track, random.between(0, ride.curve.length())).position;
    const auto somewhere = [&] {
      return middle +
             20.0 * Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    };
    const Vec3 from = somewhere();
    const Vec3 to = somewhere();
    const double radius = random.between(0, 2);
    const int steps = 1 + static_cast<int>(glm::distance(from, to));
    bool any = false;
    for (int step = 0; step <= steps; ++step) {
      const Vec3 point = glm::mix(from, to, 1.0 * step / steps);
      any = any || corridor.blockedBy(point, point, radius);
    }
    REQUIRE(corridor.blockedBy(from, to, radius) == any);
    blocked += static_cast<int>(any);
  }
  CHECK((blocked > 100 && blocked < 500));
}

TEST_CASE("A search in a tower of points visits those in its box, and none above or below") {
  std::vector<Vec3> points;
  points.reserve(20'000);
  for (int i = 0; i < 20'000; ++i) points.emplace_back(9 * std::cos(i), i / 2.0, 9 * std::sin(i));
  const Vec3 low{-10, 5000, -3};
  const Vec3 high{4, 5020, 10};
  std::set<std::size_t> inside;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (glm::all(glm::lessThanEqual(low, points[i])) &&
        glm::all(glm::lessThanEqual(points[i], high)))
      inside.insert(i);
  }
  std::set<std::size_t> visited;
  CHECK_FALSE(PlanGrid(points, 8).anyWithin(
      low, high, [&](std::size_t i) { return !visited.insert(i).second; }));
  CHECK(inside.size() > 10);
  CHECK(visited == inside);
}
