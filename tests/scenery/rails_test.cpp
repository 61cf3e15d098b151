#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// The box round one triangle of a tube: to the right of a straight track, above it and along it.
struct Length {
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
};

std::vector<Length> tubesOfTrack(const Park& park) {
  const Frame start = frameAt(park.site().ride.track, 0);
  std::vector<Part> parts;
  park.partsNear(frameAt(park.site().ride.track, 60).position, 100, parts);
  std::vector<Length> lengths;
  for (const Part& part : parts) {
    if (part.layer != Layer::NearTrack) continue;
    const Mesh mesh = park.build(part);
    for (std::size_t i = 0; i < mesh.tubes.size(); ++i) {
      if (i % 3 == 0) lengths.emplace_back();
      const Vec3 offset =
          mesh.origin + Vec3(mesh.vertices[mesh.tubes[i]].position) - start.position;
      const Vec3 point{glm::dot(offset, start.right), glm::dot(offset, start.up),
                       glm::dot(offset, start.forward)};
      lengths.back() = {glm::min(lengths.back().low, point), glm::max(lengths.back().high, point)};
    }
  }
  return lengths;
}

/// The rails at `x` that pass that distance. Each length of one is two triangles.
std::ptrdiff_t railsAt(const std::vector<Length>& tubes, double x, double distance) {
  return std::ranges::count_if(tubes,
                               [&](const Length& tube) {
                                 return tube.low.y > -0.13 &&
                                        std::abs(tube.low.x - x) + std::abs(tube.high.x - x) <
                                            0.01 &&
                                        tube.low.z < distance && distance < tube.high.z;
                               }) /
         2;
}

bool hasTie(const std::vector<Length>& tubes, double x, const Vec2& stretch) {
  return std::ranges::any_of(tubes, [&](const Length& tube) {
    return tube.low.x < x - 0.5 && x + 0.5 < tube.high.x && stretch.x < tube.low.z &&
           tube.high.z < stretch.y;
  });
}

}  // namespace

TEST_CASE("Whatever lanes a hole takes, each that is left has ties and two rails, shared or not") {
  const int taken = GENERATE(range(0, 8));
  const auto isTaken = [&](int lane) {
    return std::abs(lane) > 1 || ((taken >> (lane + 1)) & 1) != 0;
  };
  Random random(taken);
  const double at = random.between(45, 60);
  std::vector<CourseObject> holes;
  for (const int lane : everyLane)
    if (isTaken(lane)) holes.push_back({ObjectKind::Hole, at, LaneSet::of(lane), 12});
  const Park park(bake(test::jumpCourse(120, holes)),
                  loadTheme(std::array{"meadow", "canyon", "peaks", "neon"}.at(taken % 4)),
                  Quality::Low);
  const std::vector<Length> tubes = tubesOfTrack(park);
  for (int lane = -1; lane <= 2; ++lane) {
    CAPTURE(taken, lane);
    const double left = (lane - 0.5) * size::lanePitch;
    CHECK(railsAt(tubes, left, at - 4.1) == 1);
    CHECK(railsAt(tubes, left, at + 6.1) == (isTaken(lane) && isTaken(lane - 1) ? 0 : 1));
    CHECK(hasTie(tubes, lane * size::lanePitch, {at + 0.2, at + 11.8}) != isTaken(lane));
  }
}

TEST_CASE(
    "The boards before a hazard keep off a safe lane and its rails, and fold beside the car") {
  const int safe = GENERATE(-1, 0, 1);
  std::vector<CourseObject> guards;
  for (const int lane : everyLane)
    if (lane != safe) guards.push_back({ObjectKind::Barrier, 40, LaneSet::of(lane)});
  const Ride ride = bake(test::jumpCourse(100, guards));
  const Chart chart = chartOf(ride);
  const Frame row = frameAt(ride.track, 40);
  // How far each of their corners is from the middle of the safe lane.
  const auto boardsWith = [&](double ahead) {
    const std::vector<std::optional<int>> untouched(chart.objects.size());
    Moment moment;
    moment.touchedAt = untouched;
    moment.tick = tickAt(ride.motion, 40 - ahead);
    Mesh mesh{row.position};
    drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {});
    std::vector<double> offsets;
    for (const Vertex& vertex : mesh.vertices) {
      const Vec3 offset = vertex.position;
      if (glm::dot(offset, row.forward) < -2)
        offsets.push_back(std::abs(glm::dot(offset, row.right) - safe * size::lanePitch));
    }
    return offsets;
  };
  for (const double ahead : {35, 12}) {
    const std::vector<double> offsets = boardsWith(ahead);
    REQUIRE_FALSE(offsets.empty());
    CHECK(std::ranges::min(offsets) > size::lanePitch / 2 + 0.05);
  }
  CHECK(boardsWith(1.5).empty());
}

TEST_CASE("No part of the fair's track has the cyan of a hurdle") {
  const Park park(bake(test::straightCourse(120, 20)), loadTheme("neon"), Quality::Low);
  const Mesh mesh = park.build({Layer::NearTrack, 2});
  REQUIRE_FALSE(mesh.tubes.empty());
  for (const std::uint32_t index : mesh.tubes) {
    const glm::ivec4 paint = mesh.vertices[index].paint;
    const bool cyan =
        4 * paint.r < paint.g && 3 * paint.g > 2 * paint.b && 3 * paint.b > 2 * paint.g;
    REQUIRE_FALSE(cyan);
  }
}

TEST_CASE("Both sides of a car have a rail under them while its lane merges") {
  Course course = test::jumpCourse(120);
  course.sections.push_back({SectionKind::Narrow, 45, 75});
  const Ride ride = bake(course);
  const std::vector<Length> tubes = tubesOfTrack(Park(ride, loadTheme("meadow"), Quality::Low));
  const int lane = GENERATE(-1, 1);
  const double at = GENERATE(39.6, 41.1, 42.6, 79.1);
  for (const double wheels : {-0.5, 0.5}) {
    const double x = (lane * ride.width.opennessAt(at) + wheels) * size::lanePitch;
    CAPTURE(lane, at, wheels);
    CHECK(std::ranges::any_of(tubes, [&](const Length& tube) {
      return tube.low.y > -0.13 && tube.low.z < at && at < tube.high.z && tube.low.x <= x &&
             x <= tube.high.x;
    }));
  }
}

TEST_CASE("A narrow section has two rails, and nothing of the track is outside its envelope") {
  Course course = test::jumpCourse(120);
  course.sections.push_back({SectionKind::Narrow, 45, 75});
  const std::vector<Length> tubes =
      tubesOfTrack(Park(bake(course), loadTheme("meadow"), Quality::Low));
  for (const double side : {-1, 1}) CHECK(railsAt(tubes, side * size::lanePitch / 2, 60.1) == 1);
  CHECK(std::ranges::none_of(tubes, [](const Length& tube) {
    return tube.low.z > 48 && tube.high.z < 72 &&
           std::max(-tube.low.x, tube.high.x) > size::narrowEnvelopeWidth / 2;
  }));
}

}  // namespace heartline
