#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "heartline/app/window.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/render/renderer.hpp"
#include "heartline/scenery/frustum.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Clouds' shadows drift over the far land, and not over what is close") {
  constexpr glm::ivec2 size{64, 64};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(100, 10));
  const Chart chart;
  Theme theme = loadTheme("meadow");
  theme.moteCount = 0;
  theme.woodland = 0;
  theme.landmarks = {LandmarkKind::Arch};
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, theme, Quality::Low), true);
  Vec3 spot = frameAt(ride.track, 50).offset(40, 0);
  spot.y = renderer.site().terrain.heightAt(planOf(spot));
  // Between the brightest and the darkest that the spot is over two minutes.
  const auto swingFrom = [&](double height, bool reducedMotion) {
    std::vector<double> greens;
    for (int clock = 0; clock < 120; clock += 10) {
      Scene scene{ride,
                  chart,
                  {},
                  cameraLookingAt(spot + height * worldUp, spot, xAxis),
                  {.reducedMotion = reducedMotion}};
      scene.camera.fieldOfView = 10 / height;
      scene.moment.clock = clock;
      scene.withCart = false;
      renderer.draw(scene, size);
      const std::vector<std::uint8_t> pixels = readPixels(size);
      double green = 0;
      for (std::size_t i = 1; i < pixels.size(); i += 3) green += pixels[i];
      greens.push_back(green / (size.x * size.y));
    }
    return std::ranges::max(greens) - std::ranges::min(greens);
  };
  swingFrom(20, false);  // The baked shade fills in.
  CHECK(swingFrom(100, false) > 20);
  CHECK(swingFrom(20, false) < 2);
  CHECK(swingFrom(100, true) < 2);
}

TEST_CASE("Waves travel, and do not jump as the eye flies over them or as their period ends") {
  constexpr glm::ivec2 size{48, 48};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Chart chart;
  Theme theme = loadTheme("meadow");
  theme.moteCount = 0;
  Renderer renderer(Quality::Low, GENERATE(true, false));
  renderer.show(std::make_unique<Park>(ride, theme, Quality::Low), true);
  const Terrain& terrain = renderer.site().terrain;
  // Over the deepest water on a line at which every pattern starts again.
  Vec2 place{0};
  for (int i = 0; i < 17 * 200; ++i) {
    const Vec2 other{48 * (i % 17 - 8), 4 * std::floor(i / 17.0) - 400};
    if (terrain.distanceToTrack(other) < 40 && terrain.distanceToTrack(other) > 9 &&
        terrain.heightAt(other) < terrain.heightAt(place))
      place = other;
  }
  REQUIRE(terrain.heightAt(place) < terrain.water() - 1);
  const auto picture = [&](double aside, double clock) {
    const Vec3 spot{place.x + aside, terrain.water(), place.y};
    Scene scene{ride, chart, {}, cameraLookingAt(spot + 4.0 * worldUp, spot, xAxis)};
    scene.moment.clock = clock;
    renderer.draw(scene, size);
    return readPixels(size);
  };
  const auto change = [](const auto& one, const auto& other) {
    double sum = 0;
    for (std::size_t i = 0; i < one.size(); ++i) sum += std::abs(one[i] - other[i]);
    return sum / static_cast<double>(one.size());
  };
  CHECK(change(picture(1, 0), picture(1, 1)) > 3);
  CHECK(change(picture(-0.001, 0), picture(0.001, 0)) < 0.5);
  CHECK(change(picture(1, 3.332), picture(1, 3.334)) < 0.5);
}

TEST_CASE("Against a low sun the car is in its own shade, and a hazard keeps more of its colour") {
  constexpr glm::ivec2 size{320, 180};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride =
      bake(test::straightCourse(100, 10, {{ObjectKind::Barrier, 5, LaneSet::of(-1)}}));
  const Session session(chartOf(ride));
  const Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
  const Frustum view(scene.camera, size);
  Renderer renderer(Quality::Low);
  const auto lightsWithSunAt = [&](double elevation) {
    Theme theme = loadTheme("meadow");
    theme.sunBearing = std::atan2(scene.camera.frame.forward.z, scene.camera.frame.forward.x);
    theme.sunElevation = elevation;
    renderer.show(std::make_unique<Park>(ride, theme, Quality::Low), false);
    renderer.draw(scene, size);
    const std::vector<std::uint8_t> pixels = readPixels(size);
    const auto lightAt = [&](const Vec3& point) {
      const glm::ivec2 middle = view.placeOf(point).value_or(Vec2{0.5}) * Vec2(size);
      double light = 0;
      for (int i = 0; i < 25; ++i) {
        const std::size_t pixel = (middle.y + i / 5 - 2) * size.x + middle.x + i % 5 - 2;
        light += pixels.at(3 * pixel) + pixels.at(3 * pixel + 1);
      }
      return light;
    };
    return Vec2{lightAt(frameAt(ride.track, 0).offset(0, 0.8, -0.75)),
                lightAt(frameAt(ride.track, 5).offset(-1.5, 0.5))};
  };
  // Either way its light comes from the same height.
  const Vec2 kept = lightsWithSunAt(0.1) / lightsWithSunAt(0.3);
  CHECK(kept.x < 0.93);
  CHECK(kept.y > 0.96);
}

}  // namespace heartline
