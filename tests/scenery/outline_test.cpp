#include "heartline/scenery/outline.hpp"

#include "heartline/course/random.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

constexpr Nib nib{
    .eye = {0, 0, 0}, .forward = -zAxis, .pixel = 0.002, .zoom = 1, .weight = 1, .range = 40};

Mesh outlineOf(const std::function<void(const Pen&)>& draw, const Mat4& placed) {
  Mesh model;
  draw(Pen(model));
  Mesh ink;
  traceOutline(ink, ridgesOf(model), {&model, glm::transpose(glm::mat4x3(placed)), glm::vec4{1}},
               nib);
  return ink;
}

Mat4 ahead(double metres) {
  return glm::translate(Mat4{1}, -metres * zAxis);
}

Vec2 pixelOf(const Vec3& place) {
  return Vec2(place) / (-place.z * nib.pixel);
}

/// How far the mesh reaches that way across the picture, in pixels.
double reachOf(const Mesh& mesh, const Vec2& way) {
  double reach = -HUGE_VAL;
  for (const Vertex& vertex : mesh.vertices)
    reach = std::max(reach, glm::dot(pixelOf(vertex.position), way));
  return reach;
}

}  // namespace

TEST_CASE("An outline is one closed band, which lies just outside its solid on every side") {
  Random random(GENERATE(range(1, 20)));
  const Mat4 placed = glm::scale(
      glm::rotate(ahead(random.between(4, 20)), random.between(0, 6),
                  glm::normalize(Vec3{random.unit(), random.unit(), random.unit()} + 0.1)),
      Vec3{random.between(0.6, 1), random.between(0.6, 1), 1});
  const bool boxy = random.chance(0.5);
  const auto draw = [&](const Pen& pen) { boxy ? pen.box(Vec3{0}, Vec3{1}, {}) : pen.gem({}, {}); };
  const Mesh ink = outlineOf(draw, placed);
  Mesh solid;
  draw(Pen(solid, placed));
  // Two triangles and two vertices for each ridge, and no loose ends.
  REQUIRE(ink.vertices.size() >= 8);
  CHECK(ink.indices.size() == 3 * ink.vertices.size());
  for (int side = 0; side < 12; ++side) {
    const Vec2 way = aroundCircle(side / 12.0);
    CHECK(reachOf(ink, way) - reachOf(solid, way) == near(2, 1.2));
  }
}

TEST_CASE("What shines has no outline, and nor has a stud until it is close") {
  const auto stud = [](const Pen& pen) { pen.scaled(0.04).ball({}); };
  CHECK_FALSE(outlineOf(stud, ahead(3)).indices.empty());
  CHECK(outlineOf(stud, ahead(12)).indices.empty());
  CHECK(outlineOf([](const Pen& pen) { pen.ball({Colour{1}, 1}); }, ahead(3)).indices.empty());
}
