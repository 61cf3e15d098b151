#include "heartline/track/curve.hpp"

#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

TEST_CASE("A line gives position, direction, transform and segment starts by distance") {
  const Curve line({CurveKind::Line, false, {{0, 0, 0}, {3, 4, 0}, {3, 4, 10}}});
  CHECK(line.length() == near(15, 1e-12));
  REQUIRE(line.segmentStarts().size() == 2);
  CHECK(line.segmentStarts()[1] == near(5, 1e-12));
  CHECK(glm::distance(line.at(2.5).position, {1.5, 2, 0}) < 1e-12);
  CHECK(glm::distance(line.at(2.5).forward, {0.6, 0.8, 0}) < 1e-12);
  CHECK(glm::distance(line.at(99).position, {3, 4, 10}) < 1e-12);
  const Vec3 oneAheadOneUp = line.transformAt(7) * glm::dvec4{0, 1, -1, 1};
  CHECK(glm::distance(oneAheadOneUp, {3, 5, 3}) < 1e-12);
}

TEST_CASE("A Catmull-Rom curve meets each control point where its segment starts") {
  const Ride ride = test::referenceCircuit();
  const std::vector<Vec3>& points = ride.course.shape.points;
  REQUIRE(ride.curve.segmentStarts().size() == points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    CHECK(glm::distance(ride.curve.at(ride.curve.segmentStarts()[i]).position, points[i]) < 1e-6);
  }
  CHECK(glm::distance(ride.curve.at(-5).position, ride.curve.at(ride.curve.length() - 5).position) <
        1e-9);
}

TEST_CASE("A Bezier of degree 2 is its parabola") {
  const Curve curve({CurveKind::Bezier, false, {{0, 0, 0}, {5, 0, 0}, {10, 10, 0}}});
  CHECK(curve.length() == near(10 * (std::sqrt(5.0) / 2 + std::asinh(2.0) / 4), 1e-6));
  for (int metre = 0; metre < 14; ++metre) {
    const Vec3 point = curve.at(metre).position;
    CHECK(point.y == near(point.x * point.x / 10, 1e-9));
  }
}

TEST_CASE("A Bezier of degree 7 follows its polynomial") {
  CurveShape shape{CurveKind::Bezier};
  for (int i = 0; i <= 7; ++i) shape.points.emplace_back(10 * i, i == 7 ? 50 : 0, 0);
  const Curve curve(shape);
  for (int metre = 0; metre < 100; metre += 3) {
    const Vec3 point = curve.at(metre).position;
    CHECK(point.y == near(50 * std::pow(point.x / 70, 7), 1e-5));
  }
}

TEST_CASE("Equal distances along any curve are equal lengths") {
  const CurveKind kind = GENERATE(from_range(curveKinds)).value;
  const Curve curve({kind, false, {{0, 0, 0}, {2, 0, 0}, {60, 9, 0}, {64, 20, 30}, {0, 5, 90}}});
  constexpr int steps = 20'000;
  double walked = 0;
  for (int i = 1; i <= steps; ++i) {
    walked += glm::distance(curve.at(curve.length() * (i - 1) / steps).position,
                            curve.at(curve.length() * i / steps).position);
    if (i % 1000 == 0) CHECK(walked == near(curve.length() * i / steps, 0.005));
  }
}

TEST_CASE("Repeated points are skipped") {
  const Vec3 a{0, 0, 0};
  const Vec3 b{20, 3, 0};
  const Vec3 c{10, 0, 25};
  CHECK(Curve({CurveKind::CatmullRom, true, {a, a, b, b, b, c, a}}).length() ==
        Curve({CurveKind::CatmullRom, true, {a, b, c}}).length());
}

TEST_CASE("A curve that cannot exist says why") {
  const Vec3 a{0, 0, 0};
  CHECK_THROWS_WITH(Curve({CurveKind::CatmullRom, false, {a, a}}), mentions("2 different points"));
  CHECK_THROWS_WITH(Curve({CurveKind::Line, true, {a, {9, 0, 0}}}), mentions("3 different points"));
  CHECK_THROWS_WITH(Curve({CurveKind::Line, false, {a, {50'001, 0, 0}}}), mentions("50 km"));
}
