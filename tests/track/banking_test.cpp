#include "heartline/track/banking.hpp"

#include "heartline/course/random.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/figures.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

/// Random steps, with vertical runs, repeats and reversals mixed in.
CurveShape awkwardShape(Random& random) {
  CurveShape shape{curveKinds.at(random.below(curveKinds.size())).value, random.chance(0.5)};
  std::vector<Vec3>& points = shape.points;
  const bool allVertical = random.chance(0.2);
  points = {{0, 0, 0}, {0, 9, 0}, {allVertical ? 0 : 7, 20, 0}};
  for (int more = random.below(9); more > 0; --more) {
    const double rise = random.between(-30, 30);
    const int kind = random.below(allVertical ? 3 : 6);
    Vec3 next = points.back() + Vec3{random.between(-30, 30), rise, random.between(-30, 30)};
    if (kind == 0) next = points.back();
    if (kind == 1) next = points[points.size() - 2];
    if (kind == 2) next = points.back() + rise * worldUp;
    points.push_back(next);
  }
  return shape;
}

Ride withSplit(Ride ride, Split split) {
  FrameSettings frames = ride.course.frames;
  frames.split = split;
  reframe(ride, frames);
  return ride;
}

}  // namespace

TEST_CASE("Force and three-js frames match the reference circuit") {
  const Ride force = test::referenceCircuit();
  const Ride threeJs = test::inMode(force, FrameMode::ThreeJs);
  const auto rows = test::rowsOf(readFile(test::sourceFolder() / "tests/data/circuit-frames.tsv"));
  REQUIRE(rows.size() == 800);
  REQUIRE(force.track.line.size() == 800);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto column = [&](int at) { return Vec3{rows[i][at], rows[i][at + 1], rows[i][at + 2]}; };
    CAPTURE(i);
    REQUIRE(glm::distance(force.track.frame(i).position, column(1)) < 0.001);
    REQUIRE(glm::distance(force.track.frame(i).forward, column(4)) < 0.002);
    REQUIRE(glm::distance(threeJs.track.frame(i).up, column(7)) < 0.002);
    REQUIRE(glm::distance(force.track.frame(i).up, column(10)) < 0.002);
  }
}

TEST_CASE("Every mode gives a finite, orthonormal, right-handed basis on awkward points") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Course course{.shape = awkwardShape(random)};
    if (random.chance(0.5)) course.frames.samples = minSamples + random.below(200);
    course.frames.smoothing = random.below(60);
    course.frames.split = random.chance(0.5) ? Split::Plane : Split::World;
    for (const auto& [mode, name] : frameModes) {
      course.frames.mode = mode;
      const Track track = bake(course).track;
      double worst = 0;
      for (std::size_t i = 0; i < track.line.size(); ++i) {
        const double between = track.line.distanceOf(i) + track.line.spacing / 2;
        worst = std::max(
            {worst, test::basisError(track.frame(i)), test::basisError(frameAt(track, between))});
      }
      CAPTURE(seed, name);
      REQUIRE(worst < 1e-8);
    }
  }
}

TEST_CASE("The world split whips round in a loop, and the plane split does not") {
  const Ride circuit = test::referenceCircuit();
  CHECK(figuresOf(circuit).maxRollRate == near(1.4, 0.05));
  CHECK(figuresOf(withSplit(circuit, Split::World)).maxRollRate == near(98, 1));

  const Ride loop = bake(test::loopCourse(GENERATE(10, 14, 18), 6));
  CHECK(figuresOf(loop).minUpY < -0.97);
  CHECK(figuresOf(loop).maxRollRate < 2);
  CHECK(figuresOf(withSplit(loop, Split::World)).maxRollRate > 50);
}

TEST_CASE("A straight vertical stretch carries the nearest good frame across") {
  const Curve tower({CurveKind::Line, false, {{0, 0, 0}, {0, 0, 30}, {0, 90, 30}}});
  const Track track = buildTrack(tower, {});
  CHECK(glm::distance(frameAt(track, 110).up, {0, 0, -1}) < 1e-9);

  const Track pole = buildTrack(Curve({CurveKind::Line, false, {{0, 0, 0}, {0, 50, 0}}}), {});
  CHECK(glm::distance(frameAt(pole, 25).up, {1, 0, 0}) < 1e-9);
}

TEST_CASE("Each mode to compare with fails in its own way") {
  const Ride circuit = test::referenceCircuit();
  const auto frameIn = [&](FrameMode mode, double distance) {
    return frameAt(test::inMode(circuit, mode).track, distance);
  };
  constexpr double flatBend = 560;
  constexpr double straight = 470;
  CHECK(std::abs(frameIn(FrameMode::Frenet, flatBend).up.y) < 0.2);
  CHECK(frameIn(FrameMode::ThreeJs, straight).up.y == near(0.4, 0.06));
  CHECK(frameIn(FrameMode::Transport, 0).up.y > 0.999);
  CHECK(std::abs(bankOf(frameIn(FrameMode::Transport, straight))) > 10);
  CHECK(figuresOf(test::inMode(circuit, FrameMode::Transport)).minUpY < -0.5);
  CHECK(figuresOf(test::inMode(circuit, FrameMode::FixedUp)).minUpY >= 0);
  CHECK(figuresOf(test::inMode(circuit, FrameMode::FixedUp)).maxRollRate > 30);
}

TEST_CASE("An open track's samples include both ends, 0.875 m apart by default") {
  const Track track = bake(test::straightCourse(70, 10)).track;
  REQUIRE(track.line.size() == 81);
  CHECK(track.frame(80).position.x == near(70, 1e-9));
  CHECK(frameAt(track, -6).position.x == near(-6, 1e-9));
}
