#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// Points along every leg and brace within reach of a spot.
std::vector<Vec3> supportsNear(const Park& park, const Vec3& spot) {
  std::vector<Part> parts;
  park.partsNear(spot, 80, parts);
  std::vector<Vec3> points;
  for (const Part& part : parts) {
    if (part.layer != Layer::NearSupports) continue;
    const Mesh mesh = park.build(part);
    const auto corner = [&](std::size_t i) {
      return mesh.origin + Vec3(mesh.vertices[mesh.tubes[i]].position);
    };
    for (std::size_t i = 0; i < mesh.tubes.size(); i += 3) {
      for (int step = 0; step <= 20; ++step)
        points.push_back(glm::mix(corner(i), corner(i + 2), step / 20.0));
    }
  }
  return points;
}

}  // namespace

TEST_CASE("Track that passes over a tunnel sends no leg down through it") {
  const Ride ride = loadRide(GENERATE("avalanche", "switchback", "live-wire")).ride;
  const Park park(ride, themeOf(ride.course), Quality::Low);
  const Section tunnel = park.site().tunnels.front();
  const std::vector<Vec3> points =
      supportsNear(park, frameAt(ride.track, (tunnel.from + tunnel.to) / 2).position);
  REQUIRE(points.size() > 1000);
  std::ptrdiff_t inside = 0;
  for (int along = 1; tunnel.from + along < tunnel.to; along += 2) {
    const Frame frame = frameAt(ride.track, tunnel.from + along);
    inside += std::count_if(points.begin(), points.end(), [&](const Vec3& point) {
      const Vec3 off = point - frame.offset(0, 3);
      return std::abs(glm::dot(off, frame.forward)) < 1 &&
             std::abs(glm::dot(off, frame.right)) < 6 && std::abs(glm::dot(off, frame.up)) < 3;
    });
  }
  CAPTURE(ride.course.name);
  CHECK(inside == 0);
}

TEST_CASE("No post stands under a hole, with nothing to hold up") {
  Course course = test::straightCourse(200, 20);
  course.rules = 2;
  const bool holed = GENERATE(false, true);
  if (holed) course.objects = {{ObjectKind::Hole, 90, LaneSet::all(), 14}};
  const Ride ride = bake(course);
  const Park park(ride, loadTheme(GENERATE("meadow", "canyon")), Quality::Low);
  const Frame middle = frameAt(ride.track, 97);
  const std::vector<Vec3> points = supportsNear(park, middle.position);
  CHECK(holed == std::none_of(points.begin(), points.end(), [&](const Vec3& point) {
          const Vec3 off = point - middle.position;
          return std::abs(glm::dot(off, middle.forward)) < 6.5 && glm::dot(off, middle.up) > -1;
        }));
}

}  // namespace heartline
