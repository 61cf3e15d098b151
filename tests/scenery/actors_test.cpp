#include "heartline/scenery/actors.hpp"

#include "heartline/course/dimensions.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

/// The cart's highest point, in the frame's own axes.
Vec2 topOfHead(const Frame& frame, const Pose& pose) {
  Mesh mesh{frame.position};
  Moment moment;
  moment.pose = pose;
  drawCart(Pen(mesh).in(frame), moment);
  Vec2 top{0, -HUGE_VAL};
  for (const Vertex& vertex : mesh.vertices) {
    const Vec3 offset = vertex.position;
    if (glm::dot(offset, frame.up) > top.y)
      top = {glm::dot(offset, frame.right), glm::dot(offset, frame.up)};
  }
  return top;
}

}  // namespace

TEST_CASE("Lane changes and ducks move along the frame's axes, in the loop too") {
  const Frame frame = frameAt(test::firstDrop().track, GENERATE(10, 220, 345, 364, 385));
  const Vec2 seated = topOfHead(frame, {});
  CHECK(seated.x == near(0, 0.07));
  CHECK(seated.y == near(size::seatedHead, 0.03));
  const Vec2 ducked = topOfHead(frame, {1.5, 1.5, 1});
  CHECK(ducked.x == near(1.5, 0.07));
  CHECK(ducked.y == near(size::duckedHead, 0.03));
}

TEST_CASE("Solids face outwards") {
  Mesh mesh;
  const Pen pen(mesh);
  pen.box({0, 0, 0}, {1, 2, 3}, {});
  pen.gem({}, {});
  pen.ball({});
  pen.drum(1, 1, 8, {});
  pen.rod({-1, -1, 0}, {1, 1, 0}, 0.3, 5, {});
  pen.pipe(std::array{frameFrom({{0, 0, -1}, zAxis}, yAxis), frameFrom({{0, 0, 1}, zAxis}, yAxis)},
           {0, 0}, 1, 6, {});
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
    const glm::vec3 a = corner(0).position;
    REQUIRE(glm::dot(glm::cross(corner(1).position - a, corner(2).position - a), a) > -1e-6);
    REQUIRE(glm::dot(glm::vec3(corner(0).normal), a) > 0);
  }
}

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
      return std::abs(glm::dot(offset, lip.right)) < 1 && glm::dot(offset, lip.up) > 1;
    });
  };
  CHECK(cornersOverTheLane(0.2) > 0);
  CHECK(cornersOverTheLane(0) == 0);
  CHECK(cornersOverTheLane(-0.05) == 0);
}
