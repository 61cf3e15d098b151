#include "heartline/scenery/park.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "heartline/design/generate.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Ride rideFor(int index) {
  if (index == 0) return test::firstDrop();
  const auto imported = test::sampleTrack("nl2csv/venom.csv");
  return index == 3 && imported ? loadRide(*imported).ride : generateRide(index, index + 1);
}

}  // namespace

TEST_CASE("No scenery, support or landmark stands in the sight corridor") {
  const int index = GENERATE(0, 1, 2, 3);
  Park park(rideFor(index), loadTheme(themeNames.at(index)), Quality::High);
  park.prepare();
  const Site& site = park.site();
  int edges = 0;
  for (const auto& [part, mesh] : park.takePrepared()) {
    if (part.layer >= Layer::NearTrack && part.layer <= Layer::DistantTrack) continue;
    const auto corner = [&mesh = mesh](std::size_t i) {
      return mesh.origin + Vec3(mesh.vertices[mesh.indices[i]].position);
    };
    int intruders = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i, ++edges) {
      intruders += static_cast<int>(
          site.corridor.blockedBy(corner(i), corner(i % 3 == 2 ? i - 2 : i + 1), 0));
    }
    CAPTURE(index, part.layer, part.i, part.j);
    CHECK(intruders == 0);
  }
  CHECK(edges > 100'000);
  CHECK(site.landmarks.size() >= 3);
}

TEST_CASE("A park is the same however many threads build it") {
  Park park(test::firstDrop(), loadTheme("meadow"), Quality::Low);
  park.prepare(3);
  const auto meshes = park.takePrepared();
  park.prepare(1);
  const auto expected = park.takePrepared();
  REQUIRE(meshes.size() == expected.size());
  REQUIRE(meshes.size() > 100);
  for (const auto& [part, mesh] : expected) {
    CAPTURE(part.layer, part.i, part.j);
    CHECK(meshes.at(part).indices == mesh.indices);
    CHECK(std::equal(mesh.vertices.begin(), mesh.vertices.end(), meshes.at(part).vertices.begin(),
                     meshes.at(part).vertices.end(),
                     [](const Vertex& a, const Vertex& b) { return a.position == b.position; }));
  }
}

TEST_CASE("Land, foam and water cover each chunk exactly once") {
  const Park park(test::firstDrop(), loadTheme("meadow"), Quality::Low);
  int shores = 0;
  for (int chunk = 0; chunk < 36; ++chunk) {
    const Mesh mesh = park.build({Layer::Ground, chunk % 6 - 3, chunk / 6 - 3});
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](int n) { return Vec3(mesh.vertices[mesh.indices[i + n]].position); };
      area += std::abs(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y) / 2;
    }
    const double side = 8 * Terrain::cellSize;
    CHECK(std::abs(area - side * side) < 0.1);
    shores += static_cast<int>(mesh.indices.size() > std::size_t{8} * 8 * 6);
  }
  CHECK(shores > 0);
}

TEST_CASE("A view holds no more of a long track than of a short one") {
  const auto partsInView = [](double length) {
    const Park park(bake(test::straightCourse(length, 20)), loadTheme("meadow"), Quality::Low);
    std::vector<Part> parts;
    park.partsNear({750, 8, 0}, viewRange, parts);
    return parts.size();
  };
  CHECK(partsInView(30'000) <= partsInView(1500) + 3);
}

TEST_CASE("The roll setting levels the camera and leaves the frames alone") {
  Course course = test::straightCourse(200, 20);
  course.rolls = {{0, 30}};
  const Ride ride = bake(course);
  Moment moment;
  moment.tick = 300;
  CHECK(bankOf(playerCamera(ride, moment).frame) == near(30, 3));
  CHECK(bankOf(playerCamera(ride, moment, {.roll = 0}).frame) == near(0, 1));
}

}  // namespace heartline
