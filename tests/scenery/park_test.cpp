#include "heartline/scenery/park.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "heartline/design/generate.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/land.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/solids.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using test::Solids;

/// The places at which a corner of the car, the rider or the camera would strike something.
std::vector<int> collisionsOf(const Ride& ride, Solids& solids) {
  std::vector<int> places;
  for (int at = 0; at + 2 < ride.curve.length(); at += 2) {
    const auto point = [&](double distance, const Vec2& across) {
      return frameAt(ride.track, distance)
          .offset(across.x * ride.width.blend(distance, 0.55, 2.05), across.y);
    };
    for (const Vec2& across :
         {Vec2{-1, 0.2}, {1, 0.2}, {-1, 2.3}, {0, 2.3}, {1, 2.3}, {0, 1}, {0, 3}}) {
      if (solids.block(point(at, across), point(at + 2, across))) places.push_back(at);
    }
  }
  return places;
}

/// The hazards whose middle is hidden from the player's camera in the second before they are met.
std::vector<double> hiddenHazardsOf(const Ride& ride, Solids& solids) {
  std::vector<double> places;
  int turn = 0;
  for (const ChartObject& hazard : stripped(chartOf(ride), false).objects) {
    const CourseObject object = objectAt(ride.course, hazard.source);
    const double at = object.at;
    const double height = isJumped(object.kind) ? traitsOf(object.kind).body.middle() : 1;
    for (const int lane : everyLane) {
      Moment moment;
      moment.tick = hazard.enter - 15 * (1 + ++turn % 8);
      moment.pose.lateral = moment.pose.trail = 1.5 * lane;
      if (solids.block(playerCamera(ride, moment).frame.position,
                       frameAt(ride.track, at).offset(1.5 * lane, height)))
        places.push_back(at);
    }
  }
  return places;
}

void checkFilmIsClear(const Site& site, Solids& solids) {
  const Ride& ride = site.ride;
  for (const Take& take : site.takes) {
    constexpr int steps = 60;
    const auto momentAt = [&](int step) {
      Moment moment;
      moment.tick = std::lerp(take.from, take.to, 1.0 * step / steps);
      return moment;
    };
    const auto eyeAt = [&](int step) {
      return cameraOf(take, ride, momentAt(step)).frame.position;
    };
    int struck = 0;
    int hidden = 0;
    for (int step = 0; step < steps; ++step) {
      const Frame car = frameAt(ride.track, cartAt(ride.motion, momentAt(step)).distance);
      struck += static_cast<int>(solids.block(eyeAt(step), eyeAt(step + 1)));
      hidden += static_cast<int>(solids.block(eyeAt(step), car.offset(0, 1.3)));
    }
    CAPTURE(take.from, take.rig);
    CHECK(struck == 0);
    CHECK(hidden <= steps / 6);  // A support may pass between them.
  }
}

void checkNothingIsInTheWay(const Ride& ride, const char* theme) {
  Park park(ride, loadTheme(theme), Quality::High);
  park.prepare();
  Solids solids(park.takePrepared(), ride.curve);
  const std::vector<int> collisions = collisionsOf(ride, solids);
  const std::vector<double> hidden = hiddenHazardsOf(ride, solids);
  CAPTURE(collisions, hidden);
  CHECK(collisions.empty());
  CHECK(hidden.empty());
  checkFilmIsClear(park.site(), solids);
  CHECK(park.site().landmarks.size() >= 3);
  const Vec3 start = ride.curve.at(0).position;
  CHECK(solids.block(start + Vec3{3, 20, 3}, start + Vec3{4, -20, 5}));  // The ground is there.
}

}  // namespace

TEST_CASE("No scenery, support or landmark is struck, or hides a hazard") {
  const int index = GENERATE(0, 1, 2, 3);
  CAPTURE(index);
  checkNothingIsInTheWay(
      index == 0 ? test::firstDrop() : generateRide(index, index + 1, 1 + index % 2),
      themeNames.at(index));
}

TEST_CASE("Nor does any set piece, wherever a course puts it") {
  Course course = test::firstDrop().course;
  // The big top comes at the foot of the loop, with its walls across the way out.
  for (std::size_t i = 0; i < 2 * setPieceKinds.size(); ++i)
    course.setPieces.push_back(
        {setPieceKinds.at(i % setPieceKinds.size()).value, 30 + 41.0 * static_cast<double>(i)});
  const Ride ride = bake(course);
  CHECK(Site(ride, loadTheme("canyon"), Quality::Low).places.size() ==
        course.setPieces.size() - 4);  // Lakes and avalanches are no places.
  checkNothingIsInTheWay(ride, "canyon");
}

TEST_CASE("Each park's tunnel can begin before the track does, as a leg of Endless has it") {
  Course course = test::straightCourse(200, 20);
  course.sections.push_back({SectionKind::Tunnel, 0, 60});
  const Park park(bake(course), loadTheme(GENERATE("meadow", "canyon", "peaks", "neon")),
                  Quality::Low);
  REQUIRE(park.site().places.front().from < 0);
  CHECK_FALSE(park.build({Layer::FlyThroughs, 0}).indices.empty());
}

TEST_CASE("A ride that names no set pieces gets places, paths, and land that comes up to it") {
  Ride ride = loadRide(GENERATE("first-drop", "sidewinder", "switchback", "live-wire")).ride;
  ride.course.setPieces.clear();
  const Site site(ride, themeOf(ride.course), Quality::Low);
  int close = 0;
  int skims = 0;
  for (int i = 0; i < 200; ++i) {
    const Vec3 point = ride.curve.at(ride.curve.length() * i / 200).position;
    const double ground = site.terrain.heightAt(planOf(point));
    close += static_cast<int>(point.y - ground < 5);
    skims += static_cast<int>(ground < site.terrain.water() && point.y - site.terrain.water() < 6);
  }
  CAPTURE(ride.course.name);
  CHECK(site.places.size() >= 3);
  CHECK(site.paths.size() > 40);
  CHECK(close > 20);
  CHECK(skims > 0);
}

TEST_CASE(
    "Each ride of the Tour has a monument unlike the last, seen from the lift and met later") {
  std::set<LandmarkKind> kinds;
  LandmarkKind last = LandmarkKind::Wheel;
  for (const TourRide& card : loadTour()) {
    CAPTURE(card.id);
    const Ride ride = loadRide(card.id).ride;
    const Site site(ride, themeOf(ride.course), Quality::Low);
    const Landmark& monument = site.landmarks.at(0);
    CHECK(monument.kind >= LandmarkKind::Castle);
    CHECK(std::exchange(last, monument.kind) != monument.kind);
    kinds.insert(monument.kind);
    const Vec3 middle = monument.base.offset(0, 25);
    double seen = HUGE_VAL;
    double met = 0;
    for (Moment moment; moment.tick < ride.motion.lastTick(); moment.tick += 12) {
      const Frustum view(playerCamera(ride, moment), {1280, 720});
      const double away = glm::distance(planOf(view.eye()), planOf(middle));
      if (away < 190 && view.sees(uprightBox(middle, Vec3{1})))
        seen = std::min(seen, secondsOf(moment.tick));
      if (away < 48) met = secondsOf(moment.tick);
    }
    CHECK(seen < 13);
    CHECK(met > seen + 3);
  }
  CHECK(kinds.size() == 12);
}

TEST_CASE("A lake lies where a course puts it, and an avalanche comes close but hides nothing") {
  const Ride ride = loadRide("avalanche").ride;
  const Site site(ride, themeOf(ride.course), Quality::Low);
  const Chart chart = chartOf(ride);
  const auto placeOfPiece = [&](SetPieceKind kind) {
    const std::vector<SetPiece>& pieces = ride.course.setPieces;
    return std::find_if(pieces.begin(), pieces.end(), [&](auto& p) { return p.kind == kind; })->at;
  };
  CHECK(site.terrain.heightAt(planOf(ride.curve.at(placeOfPiece(SetPieceKind::Lake)).position)) <
        site.terrain.water());
  for (const int past : {0, 60, 120, 180}) {
    Moment moment;
    moment.tick = tickAt(ride.motion, placeOfPiece(SetPieceKind::Avalanche) + past);
    Mesh snow;
    drawAvalanches(Pen(snow), site, {ride, chart, moment, playerCamera(ride, moment)});
    double nearest = HUGE_VAL;
    for (int on = 0; on < 200; on += 4) {
      const Vec3 middle =
          frameAt(ride.track, cartAt(ride.motion, moment).distance + on).offset(0, 1.4);
      for (const std::size_t corner : snow.indices)
        nearest = std::min(nearest, glm::distance(middle, Vec3(snow.vertices[corner].position)));
    }
    CHECK(nearest == near(7, 3.5));  // The envelope's corners are 3.4 m out.
  }
}

TEST_CASE("A monument keeps to its own ground") {
  const Theme theme = loadTheme("neon");
  for (const auto& [kind, name] : landmarkNames) {
    Mesh mesh;
    drawLandmarkBase(Pen(mesh), theme, {kind, frameFrom({Vec3{0}, -zAxis}, worldUp), 0});
    double reach = 0;
    for (const Vertex& vertex : mesh.vertices)
      reach = std::max(reach, glm::length(planOf(vertex.position)));
    CAPTURE(name);
    if (kind >= LandmarkKind::Castle) CHECK(reach == near(landmarkRadius, 0.01));
  }
}

TEST_CASE("The ground is broken up near the ride with no crack, and never rises above the land") {
  const Site site(test::firstDrop(), loadTheme("peaks"), GENERATE(Quality::Low, Quality::High));
  Mesh mesh;
  const glm::ivec2 home = glm::floor(planOf(site.ride.curve.at(250).position) / chunkSize);
  for (int i = 0; i < 4; ++i) drawGround(Pen(mesh), site, home + glm::ivec2{i % 2, i / 2});
  // An edge is walked once each way, or else lies on the border.
  using Point = std::array<float, 3>;
  std::map<std::pair<Point, Point>, int> walks;
  const auto pointAt = [&](std::size_t i) {
    const glm::vec3& point = mesh.vertices[mesh.indices[i]].position;
    return Point{point.x, point.y, point.z};
  };
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const Point from = pointAt(i);
    const Point to = pointAt(i % 3 == 2 ? i - 2 : i + 1);
    walks[std::minmax(from, to)] += from < to ? 1 : -1;
  }
  double open = 0;
  double highest = 0;
  for (const auto& [edge, count] : walks) {
    const Vec2 from{edge.first[0], edge.first[2]};
    open += std::abs(count) * glm::distance(from, Vec2{edge.second[0], edge.second[2]});
    highest = std::max(highest,
                       edge.first[1] - std::max(site.terrain.heightAt(from), site.terrain.water()));
  }
  const int unbroken = 4 * 2 * chunkCells * chunkCells;
  CHECK(static_cast<int>(mesh.indices.size() / 3) > 2 * unbroken);
  CHECK(open == near(8 * chunkSize, 0.1));
  CHECK(highest < 0.001);
}

TEST_CASE("The land makes way for a change of frames") {
  const Ride level = bake(test::straightCourse(300, 20));
  Course course = level.course;
  course.rolls = {{0, 180}};
  Park park(level, loadTheme("meadow"), Quality::Low);
  park.reframe(bake(course));
  for (int at = 0; at < 300; at += 20) {
    const Vec3 point = level.curve.at(at).position;
    CHECK(park.site().terrain.heightAt(planOf(point)) < point.y - 4);
  }
}

TEST_CASE("No scenery round a real coaster is struck, or hides a hazard") {
  if (const auto file = test::sampleTrack("nl2csv/venom.csv"))
    checkNothingIsInTheWay(loadRide(*file).ride, "neon");
}

TEST_CASE("Laps heaped on one spot get no more supports and hoops than a few laps do") {
  const auto fittings = [](int laps) {
    const Course course = test::courseAlong(
        [&](double t) {
          return Vec3{78 * std::cos(2 * pi * laps * t), 10, 78 * std::sin(2 * pi * laps * t)};
        },
        8 * laps + 1, 60);
    std::vector<Part> parts;
    Park(bake(course), loadTheme("meadow"), Quality::Low).partsNear({0, 10, 0}, viewRange, parts);
    return std::count_if(parts.begin(), parts.end(),
                         [](const Part& part) { return part.layer >= Layer::NearSupports; });
  };
  CHECK(fittings(100) < 2 * fittings(10));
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
