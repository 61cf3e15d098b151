#include "heartline/scenery/clay.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <vector>

#include "heartline/course/random.hpp"
#include "support/catch.hpp"
#include "support/skins.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Mesh clayOf(const std::vector<Lump>& lumps) {
  Mesh mesh;
  drawClay(Pen(mesh), lumps, 0.1);
  return mesh;
}

}  // namespace

TEST_CASE("A ball of clay keeps its radius, and a scoop takes its own volume out of it") {
  const Lump ball = ballOf({Vec3{0}, 1}, {});
  const Mesh mesh = clayOf({ball});
  CHECK(std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
    return std::abs(glm::length(vertex.position) - 1) < 0.002;
  }));
  CHECK(test::volumeOf(mesh) == near(4 * pi / 3, 0.04));
  // Two such balls a radius apart share 5 pi / 12.
  CHECK(test::volumeOf(clayOf({ball, scooped(ballOf({xAxis, 1}, {}, 0.01))})) ==
        near(11 * pi / 12, 0.06));
}

TEST_CASE("Any lumps of clay make a closed skin that faces outwards") {
  Random random(5);
  const auto anyBall = [&] {
    return Ball{{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)},
                random.between(0.15, 0.5)};
  };
  for (int body = 0; body < 12; ++body) {
    const Mesh mesh = clayOf(onBothSides({ballOf({Vec3{0}, 0.8}, {}),
                                          {anyBall(), anyBall(), {}, 0.2, {1, 0.7, 1.3}},
                                          scooped(ballOf(anyBall(), {}))}));
    CAPTURE(body);
    CHECK(test::isClosed(mesh));
    CHECK(test::volumeOf(mesh) > 1);
  }
}

TEST_CASE("While one thread makes a slow model, another may have any other") {
  static std::future<std::size_t> quick;
  static std::future_status meanwhile{};
  madeOnce([](const Pen& /*pen*/, int /*variety*/) {
    quick = std::async(std::launch::async, [] {
      return madeOnce([](const Pen& pen, int /*variety*/) { pen.ball({}); }).indices.size();
    });
    meanwhile = quick.wait_for(std::chrono::seconds(20));  // Only a lock could take so long.
  });
  CHECK(meanwhile == std::future_status::ready);
  CHECK(quick.get() > 0);
}

}  // namespace heartline
