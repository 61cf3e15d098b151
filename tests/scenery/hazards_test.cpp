// How the hazards look and move.
#include <algorithm>
#include <optional>
#include <vector>

#include "heartline/course/dimensions.hpp"
#include "heartline/scenery/actors.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// A ride's one object, as it is seen from the start.
Mesh closeUpOf(const Ride& ride, const Vec3& origin, Build build) {
  const Chart chart = chartOf(ride);
  const std::vector<std::optional<int>> untouched(1);
  Moment moment;
  moment.touchedAt = untouched;
  Mesh mesh{origin};
  drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {.build = build});
  return mesh;
}

}  // namespace

TEST_CASE("A hole's sign stands until the last moment, and is out of a jumping rider's way") {
  Course course = test::straightCourse(100, GENERATE(12, 30));
  course.rules = 2;
  course.objects = {{ObjectKind::Hole, 60, LaneSet::all(), 4}};
  const Ride ride = bake(course);
  const Chart chart = chartOf(ride);
  const auto cornersOverTheLane = [&](double secondsAway) {
    const std::vector<std::optional<int>> untouched(1);
    Moment moment;
    moment.touchedAt = untouched;
    moment.tick = chart.objects[0].enter - secondsAway * ticksPerSecond;
    const Frame lip = frameAt(ride.track, 60);
    Mesh mesh{lip.position};
    drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {});
    return std::count_if(mesh.vertices.begin(), mesh.vertices.end(), [&](const Vertex& vertex) {
      const Vec3 offset = vertex.position;
      return std::abs(glm::dot(offset, lip.right)) < 3 && glm::dot(offset, lip.up) > 1;
    });
  };
  CHECK(cornersOverTheLane(0.2) > 0);
  CHECK(cornersOverTheLane(0) == 0);
  CHECK(cornersOverTheLane(-0.05) == 0);
}

TEST_CASE("Through a long lens a far hazard has the detail of a near one") {
  Course course = test::straightCourse(200, 20);
  course.objects = {{ObjectKind::Barrier, 80, LaneSet::all()}};
  const Ride ride = bake(course);
  const Chart chart = chartOf(ride);
  const auto cornersFrom = [&](double range, double degrees) {
    const std::vector<std::optional<int>> untouched(1);
    Moment moment;
    moment.touchedAt = untouched;
    Scene scene{ride, chart, moment, {frameAt(ride.track, 80 - range), glm::radians(degrees)}};
    scene.rig = Rig::Trackside;
    Mesh mesh;
    drawObjects(Pen(mesh), scene, {});
    return mesh.indices.size();
  };
  CHECK(cornersFrom(70, 12) == cornersFrom(16, 50));
  CHECK(cornersFrom(70, 50) < cornersFrom(16, 50) / 2);
}

TEST_CASE("A guard that is struck flies off clear of the lane, unless motion is reduced") {
  const Ride ride = bake(test::jumpCourse(100, {{ObjectKind::Barrier, 30}}));
  const Chart chart = chartOf(ride);
  const bool still = GENERATE(false, true);
  const std::vector<std::optional<int>> struck{chart.objects[0].enter};
  Moment moment;
  moment.touchedAt = struck;
  moment.tick = chart.objects[0].enter + 30;
  const Frame car = frameAt(ride.track, cartAt(ride.motion, moment).distance);
  Mesh mesh{car.position};
  drawObjects(Pen(mesh),
              {ride, chart, moment, playerCamera(ride, moment), {.reducedMotion = still}}, {});
  const auto aside = std::ranges::count_if(mesh.vertices, [&](const Vertex& vertex) {
    return std::abs(glm::dot(Vec3(vertex.position), car.right)) > 2.5;
  });
  CHECK((aside > 200) != still);
}

TEST_CASE("A hazard has the same outline in every park, and few triangles") {
  const ObjectKind kind = GENERATE(ObjectKind::Barrier, ObjectKind::Beam, ObjectKind::Sweeper,
                                   ObjectKind::Hurdle, ObjectKind::Runaway);
  const Ride ride = bake(test::jumpCourse(100, {{kind, 30}}));
  const Chart chart = chartOf(ride);
  const std::vector<std::optional<int>> untouched(1);
  Moment moment;
  moment.touchedAt = untouched;
  const auto drawn = [&](Build build) {
    Mesh mesh;
    drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {.build = build});
    CHECK(mesh.indices.size() / 3 <= 150);
    Mesh solids;
    for (const std::uint32_t index : mesh.indices) solids.vertices.push_back(mesh.vertices[index]);
    return solids.bounds();
  };
  const Box first = drawn(Build::Truss);
  for (const auto& [build, name] : buildNames) {
    CAPTURE(traitsOf(kind).name, name);
    CHECK(glm::distance(drawn(build).half, first.half) < 0.06);
  }
}

TEST_CASE("Close by, each park's hurdle is as high and as wide as the rules have it") {
  const Ride ride = bake(test::jumpCourse(100, {{ObjectKind::Hurdle, 10, LaneSet::of(0)}}));
  const Frame frame = frameAt(ride.track, 10);
  for (const auto& [build, name] : buildNames) {
    const Mesh mesh = closeUpOf(ride, frame.position, build);
    Vec2 reach{0};
    for (const std::uint32_t index : mesh.indices) {
      const Vec3 offset = mesh.vertices[index].position;
      reach =
          glm::max(reach, {std::abs(glm::dot(offset, frame.right)), glm::dot(offset, frame.up)});
    }
    CAPTURE(name);
    CHECK(mesh.indices.size() / 3 > 150);  // More than a far one may have.
    CHECK(std::abs(reach.x - size::hazardWidth / 2) < 0.08);
    CHECK(std::abs(reach.y - size::hurdleHeight) < 0.08);
  }
}

TEST_CASE("Close by, each park's beam leaves room to duck, and shows that it is too high to jump") {
  const Ride ride = bake(test::jumpCourse(100, {{ObjectKind::Beam, 10}}));
  const Frame frame = frameAt(ride.track, 10);
  for (const auto& [build, name] : buildNames) {
    const Mesh mesh = closeUpOf(ride, frame.position, build);
    Vec2 heights{HUGE_VAL, -HUGE_VAL};
    for (const std::uint32_t index : mesh.indices) {
      const Vec3 offset = mesh.vertices[index].position;
      const double height = glm::dot(offset, frame.up);
      if (std::abs(glm::dot(offset, frame.right)) < 1.3 * size::lanePitch && height > 0.3)
        heights = {std::min(heights.x, height), std::max(heights.y, height)};
    }
    CAPTURE(name);
    CHECK(mesh.indices.size() / 3 > 300);  // Twice what a far one may have.
    CHECK(heights.x > size::beamUnderside - 0.03);
    CHECK(heights.y > size::beamTop + 1);
  }
}

TEST_CASE("Guards and flags move, unless motion is reduced") {
  const Ride ride =
      bake(test::jumpCourse(100, {{GENERATE(ObjectKind::Barrier, ObjectKind::Beam), 10}}));
  const Chart chart = chartOf(ride);
  const std::vector<std::optional<int>> untouched(1);
  const auto drawnAt = [&](double clock, const ViewSettings& view) {
    Moment moment;
    moment.touchedAt = untouched;
    moment.clock = clock;
    Mesh mesh;
    drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment), view}, {});
    std::vector<glm::vec3> corners;
    corners.reserve(mesh.indices.size());
    for (const std::uint32_t index : mesh.indices) corners.push_back(mesh.vertices[index].position);
    return corners;
  };
  CHECK((drawnAt(0, {}) != drawnAt(0.3, {})));
  CHECK((drawnAt(0, {.reducedMotion = true}) == drawnAt(0.3, {.reducedMotion = true})));
}

TEST_CASE("A guard lunges or starts back as the car arrives, unless motion is reduced") {
  const Ride ride = bake(test::jumpCourse(100, {{ObjectKind::Barrier, 40}}));
  const Chart chart = chartOf(ride);
  const std::vector<std::optional<int>> untouched(1);
  const auto leanAt = [&](double secondsAway, bool reduced) {
    Moment moment;
    moment.touchedAt = untouched;
    moment.tick = chart.objects.at(0).enter - secondsAway * ticksPerSecond;
    Mesh mesh;
    mesh.instanced = true;
    drawObjects(Pen(mesh),
                {ride, chart, moment, playerCamera(ride, moment), {.reducedMotion = reduced}}, {});
    double most = 0;
    for (const Placement& placement : mesh.placements) {
      const Vec3 up = glm::vec4{0, 1, 0, 0} * placement.toMesh;
      most =
          std::max(most, std::abs(glm::dot(glm::normalize(up), frameAt(ride.track, 40).forward)));
    }
    return most;
  };
  CHECK(leanAt(0.8, false) < 0.05);
  CHECK(leanAt(0.1, false) > 0.15);
  CHECK(leanAt(0.1, true) < 0.05);
}

TEST_CASE("A barrier keeps its outline as it comes close and grows rounder") {
  const Ride ride = bake(test::jumpCourse(100, {{ObjectKind::Barrier, 15}}));
  const Chart chart = chartOf(ride);
  const std::vector<std::optional<int>> untouched(1);
  Moment moment;
  moment.touchedAt = untouched;
  for (const auto& [build, name] : buildNames) {
    std::array<Mesh, 2> solids;
    for (const int fine : {0, 1}) {
      Mesh mesh;
      drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {.build = build},
                  fine == 1);
      for (const std::uint32_t index : mesh.indices)
        solids.at(fine).vertices.push_back(mesh.vertices[index]);
    }
    CAPTURE(name);
    CHECK(solids[1].vertices.size() > 3 * solids[0].vertices.size());
    CHECK(glm::distance(solids[0].bounds().half, solids[1].bounds().half) < 0.06);
  }
}

}  // namespace heartline
