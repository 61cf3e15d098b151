#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <glad/gl.h>

#include "heartline/app/window.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/render/renderer.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("On high a film's lens smears the track, unless motion is reduced") {
  constexpr glm::ivec2 size{320, 180};
  const bool software = GENERATE(false, true);
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(100, 30));
  const Chart chart;
  Renderer renderer(Quality::High, software);
  renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::High), false);
  Scene scene{ride, chart, {}, {}};
  scene.moment.tick = 2 * ticksPerSecond;
  const Frame car = frameAt(ride.track, cartAt(ride.motion, scene.moment).distance);
  // It looks down on the ties, which run across the picture.
  scene.camera = cameraLookingAt(car.offset(1.5, 2, 9), car.offset(1.5, 0, 9), car.right);
  const auto steps = [&](Rig rig, bool reducedMotion) {
    scene.rig = rig;
    scene.view.reducedMotion = reducedMotion;
    renderer.draw(scene, size);
    const std::vector<std::uint8_t> pixels = readPixels(size);
    double sum = 0;
    for (std::size_t i = 9; i < pixels.size(); ++i) sum += std::pow(pixels[i] - pixels[i - 9], 2);
    return sum;
  };
  const auto sharpnessKept = [&](bool reducedMotion) {
    return steps(Rig::Lead, reducedMotion) / steps(Rig::Chase, reducedMotion);
  };
  CAPTURE(software);
  CHECK(sharpnessKept(false) < 0.5);
  CHECK(sharpnessKept(true) > 1.5 * sharpnessKept(false));
}

TEST_CASE("In play on high, far land is out of focus, and the track is not") {
  constexpr int side = 140;
  const Window window(glm::ivec2{7 * side}, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(400, 10));
  const Chart chart;
  Renderer renderer(Quality::High, false);
  renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::High), false);
  // The sharp steps in a square round that point, in a picture that is `squares` of them across.
  const auto edgesAt = [&](const Vec3& point, int squares) {
    Camera camera = cameraLookingAt(frameAt(ride.track, 20).offset(0, 40), point, worldUp);
    camera.fieldOfView = 2 * std::atan(0.06 * squares);
    const glm::ivec2 size{side * squares};
    renderer.draw({.ride = ride, .chart = chart, .moment = {}, .camera = camera, .bare = true},
                  size);
    const std::vector<std::uint8_t> pixels = readPixels(size);
    double sum = 0;
    for (int i = 0; i < side * (side - 1); ++i) {
      const glm::ivec2 at = squares / 2 * side + glm::ivec2{i / side, i % side};
      const int green = 3 * (at.y * size.x + at.x) + 1;
      sum += std::pow(pixels[green] - pixels[green + 3], 4);
    }
    return sum;
  };
  // The blur is a share of the picture's height, so a small one has none.
  const auto keptAt = [&](const Vec3& point) { return edgesAt(point, 7) / edgesAt(point, 1); };
  const Frame distant = frameAt(ride.track, 150);
  CHECK(keptAt(distant.offset(70, -10)) < 0.2);
  CHECK(keptAt(distant.position) > 0.4);  // The land beside it is in the square too.
}

TEST_CASE("On high, a lake mirrors the sky, with one sample a pixel or several") {
  constexpr glm::ivec2 size{96, 54};
  const bool software = GENERATE(false, true);
  const Window window(size, Window::Kind::Offscreen);
  Course course = test::straightCourse(100, 10);
  course.setPieces = {{SetPieceKind::Lake, 50}};
  const Ride ride = bake(course);
  const Chart chart;
  Renderer renderer(Quality::High, software);
  // Clouds and mountains light themselves, so only a reflection can bring their colour down here.
  const auto redOfWater = [&](const Colour& backdrop) {
    Theme theme = loadTheme("meadow");
    theme.cloud = theme.cloudShade = theme.zenith = backdrop;
    renderer.show(std::make_unique<Park>(ride, theme, Quality::High), false);
    Vec3 eye = frameAt(ride.track, 50).offset(8, 0);
    eye.y = renderer.site().terrain.water() + 2;
    renderer.draw({.ride = ride,
                   .chart = chart,
                   .moment = {},
                   .camera = cameraLookingAt(eye, eye + frameAt(ride.track, 50).right, worldUp),
                   .bare = true,
                   .withCart = false},
                  size);
    const std::vector<std::uint8_t> pixels = readPixels(size);
    double red = 0;
    for (int i = 38 * size.x; i < 46 * size.x; ++i) red += pixels[3 * static_cast<std::size_t>(i)];
    return red / (8 * size.x);
  };
  CHECK(redOfWater({1, 0, 0}) > redOfWater({0, 0, 1}) + 15);
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("On high a software renderer draws as large a train from far fewer triangles") {
  constexpr glm::ivec2 size{320, 180};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  const auto costAndCover = [&](bool software) {
    Renderer renderer(Quality::High, software);
    renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::High), false);
    Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
    renderer.draw(scene, size);  // The wide shadow map is drawn only now.
    const int whole = renderer.draw(scene, size).triangles;
    const std::vector<std::uint8_t> with = readPixels(size);
    scene.withCart = false;
    const int park = renderer.draw(scene, size).triangles;
    const std::vector<std::uint8_t> without = readPixels(size);
    int changed = 0;
    for (std::size_t i = 0; i < with.size(); ++i)
      changed += static_cast<int>(std::abs(with[i] - without[i]) > 40);
    return std::pair(whole - park, changed);
  };
  const auto [few, spared] = costAndCover(true);
  const auto [many, full] = costAndCover(false);
  CHECK(3 * few < many);
  CHECK(5 * std::abs(spared - full) < full);
}

}  // namespace heartline
