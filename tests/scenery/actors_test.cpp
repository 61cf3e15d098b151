#include "heartline/scenery/actors.hpp"

#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/sim/tuning.hpp"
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

Mesh cartMeshOf(const Moment& moment, const CartLook& look) {
  Mesh mesh;
  drawCart(Pen(mesh), moment, look);
  return mesh;
}

/// That many ticks into a jump, which was her `perfects`th Perfect if there are any.
Moment jumpingAt(int ticks, double lateral, std::optional<int> perfects,
                 int hang = rules2::longestHang) {
  Moment moment;
  moment.state.tookOff = 100;
  moment.state.landsAt = 100 + hang;
  moment.tick = moment.state.tick = 100 + ticks;
  moment.pose = poseAfter({}, moment.state, 2);
  moment.pose.lateral = moment.pose.trail = lateral;
  moment.pose.rise = moment.pose.lift;
  moment.state.perfects = perfects.value_or(0);
  if (perfects) moment.perfectAt = 100;
  return moment;
}

/// The most by which the running gear, which is drawn first, has moved between two poses.
double wheelsApart(const Mesh& one, const Mesh& other) {
  float most = 0;
  for (std::size_t i = 0; i < 600; ++i)
    most =
        std::max(most, glm::distance(one.vertices.at(i).position, other.vertices.at(i).position));
  return most;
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

TEST_CASE("A model that is placed stands where a copy of it would") {
  const Mesh& model = madeOnce([](const Pen& pen, int) {
    pen.box({1, 2, 3}, {1, 1, 1}, Paint::livery(0.5));
  });
  Mesh copied{.origin = {7, 8, 9}};
  Mesh placed{.origin = copied.origin, .instanced = true};
  for (Mesh* mesh : {&copied, &placed})
    Pen(*mesh).moved({4, 0, 1}).turned(1, yAxis).scaled(2).place(model, Colour{1, 0, 0});
  REQUIRE((placed.vertices.empty() && placed.placements.size() == 1));
  const glm::vec3 corner = glm::vec4{model.vertices[0].position, 1} * placed.placements[0].toMesh;
  CHECK(glm::distance(corner, copied.vertices.at(0).position) < 1e-4);
  CHECK(glm::ivec3(copied.vertices[0].paint) / 1000 == glm::ivec3{32, 0, 0});
}

TEST_CASE("Welding keeps every triangle, in fewer vertices") {
  Random random(GENERATE(1, 2, 3));
  Mesh mesh;
  for (int i = 0; i < 60; ++i) {
    const Pen pen = Pen(mesh).moved(random.below(3) * 1.0 * xAxis);
    const Colour colour{0.5 * random.below(2)};
    pen.box(Vec3{0}, Vec3{1}, colour);
    pen.tube(Vec3{0}, yAxis, 0.1, colour);
    pen.halo(Vec3{0}, 1, colour);
  }
  Mesh welded = mesh;
  welded.weld();
  CHECK(welded.vertices.size() < mesh.vertices.size() / 5);
  for (const auto batch : {&Mesh::indices, &Mesh::tubes, &Mesh::lights}) {
    REQUIRE((welded.*batch).size() == (mesh.*batch).size());
    for (std::size_t i = 0; i < (mesh.*batch).size(); ++i) {
      const Vertex& before = mesh.vertices[(mesh.*batch)[i]];
      const Vertex& after = welded.vertices.at((welded.*batch)[i]);
      REQUIRE((after.position == before.position && after.normal == before.normal &&
               after.paint == before.paint && after.traits == before.traits));
    }
  }
}

TEST_CASE("Solids face outwards") {
  Mesh mesh;
  const Pen pen(mesh);
  pen.box({0, 0, 0}, {1, 2, 3}, {});
  pen.gem({}, {});
  pen.ball({});
  pen.vase({{0, -1, {}}, {1, 0, {}}, {0, 1, {}}}, 6);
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

TEST_CASE("The wheels grip their own lane's rails, turn, and leave the rails in a jump") {
  const double lane = GENERATE(-size::lanePitch, 0.0);
  const auto wheelsOf = [&](double distance, double lift) {
    Moment moment;
    moment.pose = {.lateral = lane, .trail = lane, .lift = lift, .rise = lift};
    std::vector<glm::vec3> low;
    for (const Vertex& vertex : cartMeshOf(moment, {.distance = distance}).vertices) {
      if (vertex.position.y < 0.03) low.push_back(vertex.position);
    }
    return low;
  };
  const std::vector<glm::vec3> wheels = wheelsOf(0, 0);
  int over = 0;
  int under = 0;
  for (const glm::vec3& point : wheels) {
    const double offRail = std::abs(std::abs(point.x - lane) - size::lanePitch / 2);
    REQUIRE(offRail < 0.15);
    over += static_cast<int>(offRail < 0.09 && point.y > -0.001);
    under += static_cast<int>(offRail < 0.09 && point.y < -0.16);
  }
  CHECK(over >= 4);
  CHECK(under >= 4);
  CHECK(wheelsOf(0.2, 0) != wheels);
  CHECK(wheelsOf(0, 1).empty());
}

TEST_CASE("The car sinks under heavy g and rises in airtime, on wheels that stay put") {
  const auto boundsAt = [](double load) {
    return cartMeshOf({}, {.rider = false, .load = load}).bounds();
  };
  const Box rest = boundsAt(1);
  CHECK(boundsAt(4).half.y < rest.half.y - 0.04);
  CHECK(boundsAt(-0.5).half.y > rest.half.y + 0.03);
  CHECK(boundsAt(4).centre.y - boundsAt(4).half.y == near(rest.centre.y - rest.half.y, 1e-4));
}

TEST_CASE("The rider leans into a bend") {
  const double side = GENERATE(-1.0, 1.0);
  const Mesh mesh = cartMeshOf({}, {.bend = 0.3 * side});
  const auto lower = [](const Vertex& a, const Vertex& b) { return a.position.y < b.position.y; };
  CHECK(side * std::ranges::max(mesh.vertices, lower).position.x > 0.1);
}

TEST_CASE("Perfect jumps take turns at four tricks, but not under reduced motion") {
  const bool still = GENERATE(false, true);
  std::vector<Mesh> poses{cartMeshOf(jumpingAt(60, 0, std::nullopt), {.still = still})};
  for (int perfects = 0; perfects < 4; ++perfects) {
    const Mesh trick = cartMeshOf(jumpingAt(60, 0, perfects), {.still = still});
    for (const Mesh& other : poses) CHECK((wheelsApart(trick, other) > 0.4) != still);
    poses.push_back(trick);
  }
}

TEST_CASE("A trick keeps to the car's room, never jerks, and is over as she lands") {
  const Ride ride = bake(test::straightCourse(100, 20));
  const Chart chart;
  const int perfects = GENERATE(range(0, 4));
  const int hang = GENERATE(as<int>{}, rules2::shortestHang, 70, rules2::longestHang);
  // She steers across two lanes meanwhile.
  const auto laneAt = [](int tick) { return size::lanePitch * (tick / 72.0 - 1); };
  Mesh before = cartMeshOf(jumpingAt(0, laneAt(0), std::nullopt, hang), {});
  for (int tick = 1; tick <= hang; ++tick) {
    const Scene scene{ride, chart, jumpingAt(tick, laneAt(tick), perfects, hang), {}};
    const Mesh now = cartMeshOf(scene.moment, {});
    CAPTURE(perfects, hang, tick);
    REQUIRE(wheelsApart(now, std::exchange(before, now)) < (hang > 100 ? 0.25 : 0.6));
    const Box room = roomOfCart(scene);
    const Frame frame = frameAt(ride.track, cartLookOf(scene).distance);
    const Box drawn = cartMeshOf(scene.moment, cartLookOf(scene)).bounds();
    const Vec3 off = frame.offset(drawn.centre.x, drawn.centre.y, -drawn.centre.z) - room.centre;
    for (int axis = 0; axis < 3; ++axis)
      REQUIRE(std::abs(glm::dot(off, room.axes.at(axis))) + drawn.half[axis] <= room.half[axis]);
  }
  CHECK(wheelsApart(before, cartMeshOf(jumpingAt(hang, laneAt(hang), std::nullopt, hang), {})) <
        1e-3);
}

TEST_CASE("Wings fan out in a jump, within the car's room, but not under reduced motion") {
  const Ride ride = bake(test::straightCourse(100, 20));
  const Chart chart;
  const auto spanAt = [&](double lift, bool still) {
    Moment moment;
    moment.tick = 130;
    moment.pose = {.lift = lift, .rise = lift};
    const Scene scene{ride, chart, moment, {}, {.reducedMotion = still}};
    const double half = cartMeshOf(moment, cartLookOf(scene)).bounds().half.x;
    CHECK(half <= roomOfCart(scene).half.x);
    return 2 * half;
  };
  for (int tenths = 0; tenths < 10; ++tenths)
    CHECK(spanAt(0.1 * (tenths + 1), false) >= spanAt(0.1 * tenths, false));
  CHECK(spanAt(1, false) > 1.5 * spanAt(0, false));
  CHECK(spanAt(1, true) == near(spanAt(0, true), 0.01));
}

TEST_CASE("Wings and tricks keep within the ride's envelope, where no scenery stands") {
  Random random(9);
  for (int trial = 0; trial < 600; ++trial) {
    const double lateral = size::lanePitch * std::clamp(random.between(-1.5, 1.5), -1.0, 1.0);
    const int ticks = random.below(rules2::longestHang);
    const auto perfects = trial % 5 == 4 ? std::nullopt : std::optional(trial % 5);
    const double bend = random.between(-0.6, 0.6);
    const Box drawn = cartMeshOf(jumpingAt(ticks, lateral, perfects), {.bend = bend}).bounds();
    CAPTURE(lateral, ticks, bend, trial);
    CHECK(std::abs(drawn.centre.x) + drawn.half.x <= size::envelopeWidth / 2);
  }
}

TEST_CASE("Where triangles are dear the player's car stays plain, whatever it does") {
  const Ride ride = generateRide(3, 3, 2);
  Session session(chartOf(ride));
  session.setPilot(parInputs(session.chart()));
  for (; !session.over(); session.advance(0.13)) {
    Mesh mesh;
    drawTrain(Pen(mesh), {ride, session.chart(), session.moment(), {}}, true);
    REQUIRE(mesh.indices.size() / 3 < 4500);
  }
}

TEST_CASE("Under reduced motion nothing on the rider flutters") {
  const bool still = GENERATE(false, true);
  Moment later;
  later.clock = 0.1;
  const CartLook look{.speed = 25, .still = still};
  CHECK(std::ranges::equal(cartMeshOf({}, look).vertices, cartMeshOf(later, look).vertices, {},
                           &Vertex::position, &Vertex::position) == still);
}

TEST_CASE("The cart's room holds all that is drawn of it, through a whole ride") {
  const Ride ride = generateRide(3, 3, 2);
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  for (int step = 0; !session.over(); session.advance(0.11), ++step) {
    Scene scene{ride, session.chart(), session.moment(), {}};
    scene.moment.state.shielded = step % 3 == 0;
    const Box room = roomOfCart(scene);
    const CartLook look = cartLookOf(scene);
    Mesh mesh{room.centre};
    drawCart(Pen(mesh).in(frameAt(ride.track, look.distance)), scene.moment, look);
    for (int axis = 0; axis < 3; ++axis) {
      double reach = 0;
      for (const Vertex& vertex : mesh.vertices)
        reach = std::max(reach, std::abs(glm::dot(Vec3(vertex.position), room.axes.at(axis))));
      CAPTURE(step, axis);
      REQUIRE(reach <= room.half[axis]);
    }
  }
}

TEST_CASE("From the front seat, the car keeps to the picture's foot however low she ducks") {
  const Ride ride = bake(test::straightCourse(100, 10));
  Moment moment;
  moment.tick = 2 * ticksPerSecond;
  moment.pose.crouch = GENERATE(0.0, 0.25, 0.5, 0.75, 1.0);
  const Frame frame = frameAt(ride.track, cartAt(ride.motion, moment).distance);
  Mesh mesh{frame.position};
  drawCart(Pen(mesh).in(frame), moment, {.rider = false});
  const Frustum view(playerCamera(ride, moment, {.frontSeat = true}), {16, 9});
  double top = HUGE_VAL;
  for (const Vertex& vertex : mesh.vertices)
    top = std::min(top, view.placeOf(mesh.origin + Vec3(vertex.position)).value_or(Vec2{9}).y);
  CAPTURE(moment.pose.crouch);
  CHECK(top > 0.7);
  CHECK(top < 0.95);
}

TEST_CASE("In a film she is alarmed by a barrier as it passes, on its own side") {
  const int lane = GENERATE(-1, 1);
  const Ride ride =
      bake(test::straightCourse(100, 20, {{ObjectKind::Barrier, 50, LaneSet::of(lane)}}));
  const Chart chart = chartOf(ride);
  const auto alarmAfter = [&](int ticks, Rig rig) {
    Scene scene{ride, chart, {}, {}};
    scene.moment.tick = scene.moment.state.tick = chart.objects.at(0).enter + ticks;
    scene.rig = rig;
    return cartLookOf(scene).alarm;
  };
  CHECK(alarmAfter(0, Rig::Lead) == near(lane, 1e-9));
  CHECK(alarmAfter(-ticksPerSecond, Rig::Lead) == 0);
  CHECK(alarmAfter(ticksPerSecond, Rig::Lead) == 0);
  CHECK(alarmAfter(0, Rig::Chase) == 0);  // In play a lean could hide the next one.
}
