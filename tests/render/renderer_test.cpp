#include "heartline/render/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <glad/gl.h>
#ifdef __linux__
#include <sched.h>
#endif

#include "heartline/app/window.hpp"
#include "heartline/course/random.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("OpenGL's debug output is silent over a whole ride in each preset") {
  const Quality quality = GENERATE(Quality::Low, Quality::Medium, Quality::High);
  const Window window({160, 90}, Window::Kind::Offscreen);
  std::vector<std::string> messages;
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_LOW, 0, nullptr, GL_TRUE);
  // NVIDIA's driver also tells where it keeps each buffer, how it clears, and when it compiles.
  constexpr std::array<GLuint, 3> bookkeeping{131'139, 131'169, 131'185};
  constexpr GLuint compiling = 131'218;
  if (rendererName().starts_with("NVIDIA")) {
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_OTHER, GL_DONT_CARE,
                          bookkeeping.size(), bookkeeping.data(), GL_FALSE);
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_PERFORMANCE, GL_DONT_CARE, 1,
                          &compiling, GL_FALSE);
  }
  glDebugMessageCallback(
      [](GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar* text, const void* list) {
        static_cast<std::vector<std::string>*>(const_cast<void*>(list))->emplace_back(text);
      },
      &messages);

  const Ride ride = test::firstDrop();
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  {
    Renderer renderer(quality);
    renderer.show(std::make_unique<Park>(ride, loadTheme("neon"), quality), false);
    for (; session.moment().overFor < 2; session.advance(1)) {
      Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
      scene.ghost = Pose{};
      CHECK(renderer.draw(scene, window.drawableSize()).triangles > 1000);
    }
  }
  CAPTURE(messages);
  CHECK(messages.empty());
  glEnable(0);  // A fault on purpose, to show that one would be heard.
  CHECK(messages.size() == 1);
  glDebugMessageCallback(nullptr, nullptr);
}

TEST_CASE("What a menu will cover is spared, and the rest of the picture is the same") {
  const glm::ivec2 size{160, 90};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::Low), true);
  const int triangles = renderer.draw(scene, size).triangles;
  const std::vector<std::uint8_t> whole = readPixels(size);
  scene.covered = 0.5;
  CHECK(renderer.draw(scene, size).triangles < 0.85 * triangles);
  const std::vector<std::uint8_t> spared = readPixels(size);
  glm::ivec2 changed{0};  // On the left, and on the right.
  for (int i = 0; i < std::ssize(whole); ++i)
    changed[i / 3 % size.x < size.x / 2 ? 0 : 1] += static_cast<int>(whole[i] != spared[i]);
  CHECK(changed.x > 5000);
  CHECK(changed.y == 0);
}

TEST_CASE("A frame like the last changes no layout, which would make Mesa compile in mid-ride") {
  const Window window({160, 90}, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  const Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("neon"), Quality::Low), false);
  static PFNGLVERTEXATTRIBPOINTERPROC describe = nullptr;
  static int described = 0;
  describe =
      std::exchange(glVertexAttribPointer, [](GLuint index, GLint size, GLenum type,
                                              GLboolean share, GLsizei stride, const void* start) {
        ++described;
        describe(index, size, type, share, stride, start);
      });
  renderer.draw(scene, window.drawableSize());
  const int atFirst = std::exchange(described, 0);
  renderer.draw(scene, window.drawableSize());
  glVertexAttribPointer = describe;
  CHECK(atFirst > 0);
  CHECK(described == 0);
}

TEST_CASE("Land, haze and sky meet with no gap, from any height") {
  const std::string theme = GENERATE("meadow", "canyon", "peaks", "neon");
  const Quality quality = GENERATE(Quality::Low, Quality::Medium);
  const Window window({320, 180}, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  Renderer renderer(quality);
  renderer.show(std::make_unique<Park>(ride, loadTheme(theme), quality), false);

  Random random(1);
  for (int view = 0; view < 24; ++view) {
    const Vec3 eye = frameAt(ride.track, random.between(0, ride.curve.length())).position +
                     (3 + 400 * std::pow(random.unit(), 4)) * worldUp;
    const Vec2 heading = aroundCircle(random.unit());
    const Vec3 forward = glm::normalize(Vec3{heading.x, random.between(-1, 0.5), heading.y});
    const Camera camera{frameFrom({eye, forward}, worldUp), glm::radians(75.0)};
    // The renderer never wipes the picture, so a gap would keep this green.
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer.draw({ride, session.chart(), session.moment(), camera}, window.drawableSize());

    const std::vector<std::uint8_t> pixels = readPixels(window.drawableSize());
    int unpainted = 0;
    for (std::size_t i = 0; i < pixels.size(); i += 3)
      unpainted += static_cast<int>(pixels[i] == 0 && pixels[i + 1] == 255 && pixels[i + 2] == 0);
    CAPTURE(theme, quality, view, eye.y);
    CHECK(unpainted == 0);
  }
}

TEST_CASE("A narrow picture draws less than a wide one, and lacks nothing of its middle") {
  constexpr glm::ivec2 wide{480, 180};
  constexpr glm::ivec2 narrow{240, 180};
  const Window window(wide, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("neon"), Quality::Low), false);

  for (; !session.over(); session.advance(3)) {
    const Scene scene{ride, session.chart(), session.moment(),
                      playerCamera(ride, session.moment())};
    const auto wideTriangles = renderer.draw(scene, wide).triangles;
    const std::vector<std::uint8_t> whole = readPixels(wide);
    CHECK(renderer.draw(scene, narrow).triangles < wideTriangles);
    const std::vector<std::uint8_t> middle = readPixels(narrow);

    int changed = 0;
    for (int y = 0; y < narrow.y; ++y) {
      const int margin = (wide.x - narrow.x) / 2;
      for (int i = 0; i < 3 * narrow.x; ++i) {
        const int apart = middle[3 * y * narrow.x + i] - whole[3 * (y * wide.x + margin) + i];
        changed += static_cast<int>(std::abs(apart) > 8);
      }
    }
    CAPTURE(session.moment().clock);
    CHECK(changed < 20);  // Clipping moves an edge across a pixel here and there.
  }
}

TEST_CASE("On low, a tube keeps its weight wherever it falls among the pixels") {
  constexpr glm::ivec2 size{64, 64};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(10, 10));
  const Chart chart;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::Low), false);
  const Camera camera = cameraLookingAt({0, 500, 20}, {0, 500, 0}, worldUp);
  const double radius = GENERATE(0.05, 0.25);  // A pixel is 0.48 m across.
  std::vector<int> weights;
  for (int step = 0; step < 6; ++step) {
    Mesh mesh;
    Pen(mesh).tube({0.08 * step, 490, 0}, {0.08 * step, 510, 0}, radius, {Colour{0.6}, 1});
    renderer.draw({.ride = ride,
                   .chart = chart,
                   .moment = {},
                   .camera = camera,
                   .bare = true,
                   .drafting = true,
                   .guides = &mesh,
                   .withCart = false},
                  size);
    const std::vector<std::uint8_t> pixels = readPixels(size);
    weights.push_back(0);
    for (std::size_t x = 0; x < size.x; ++x)
      weights.back() += pixels[3 * (x + size.x * size.y / 2)] - pixels[0];
  }
  CAPTURE(radius, weights);
  const auto [least, most] = std::minmax_element(weights.begin(), weights.end());
  CHECK(*least > 0.85 * *most);
  CHECK(*most == near(175 * 2 * radius / 0.48, 140 * radius));
}

#ifdef __linux__
TEST_CASE("The car has a dark line round it, with a smooth edge") {
  constexpr glm::ivec2 size{400, 400};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(10, 10));
  const Chart chart;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::Low), false);
  const Frame car = frameAt(ride.track, 0);
  const auto picture = [&](bool withCart) {
    renderer.draw({.ride = ride,
                   .chart = chart,
                   .moment = {},
                   .camera = cameraLookingAt(car.offset(3, 1), car.offset(0, 1), car.up),
                   .cartColour = Colour{1},
                   .drafting = true,
                   .withCart = withCart},
                  size);
    return readPixels(size);
  };
  const std::vector<std::uint8_t> without = picture(false);
  const std::vector<std::uint8_t> with = picture(true);
  // The first of its pixels from the top, in each column.
  int columns = 0;
  int dark = 0;
  int faint = 0;
  for (int x = 0; x < size.x; ++x) {
    std::size_t red = std::size_t{3} * x;
    while (red < with.size() && with[red] == without[red]) red += std::size_t{3} * size.x;
    if (red >= with.size()) continue;
    ++columns;
    dark += static_cast<int>(with[red] < 110);
    // Where its edge fades, the pixel below has more of the line.
    const int step = with[red] - without[red];
    const std::size_t below = red + std::size_t{3} * size.x;
    faint +=
        static_cast<int>(with[below] < 110 && step > 0 && step + 4 < with[below] - without[below]);
  }
  CHECK(columns > 150);
  CHECK(dark > 0.8 * columns);
  CHECK(faint > 0.2 * columns);
}

TEST_CASE("After a frame, every thread may run on every core again") {
  setenv("LP_NUM_THREADS", "2", 1);  // The other tests run without them.

  const Window window({160, 90}, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  cpu_set_t before{};
  REQUIRE(sched_getaffinity(0, sizeof before, &before) == 0);

  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("neon"), Quality::Low), false);
  renderer.draw({ride, session.chart(), session.moment(), playerCamera(ride, session.moment())},
                window.drawableSize());
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
    cpu_set_t after{};
    if (sched_getaffinity(std::stoi(thread.path().filename()), sizeof after, &after) == 0)
      CHECK(CPU_EQUAL(&before, &after));
  }
}
#endif

TEST_CASE("The first preset suits the graphics card") {
  CHECK(qualityFor("llvmpipe (LLVM 15.0.6, 256 bits)") == Quality::Low);
  CHECK(qualityFor("Mesa Intel(R) UHD Graphics 620") == Quality::Medium);
  CHECK(qualityFor("NVIDIA GeForce RTX 3060/PCIe/SSE2") == Quality::High);
}

TEST_CASE("Leaves and guests stir, unless motion is reduced") {
  constexpr glm::ivec2 size{320, 180};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(100, 10));
  const Chart chart;
  Theme theme = loadTheme("meadow");
  theme.moteCount = 0;
  theme.landmarks = {LandmarkKind::Arch};  // The others move.
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, theme, Quality::Low), true);
  const auto pictureAt = [&](double clock, bool reduced) {
    Moment moment;
    moment.clock = clock;
    const Frame here = frameAt(ride.track, 20);
    renderer.draw({.ride = ride,
                   .chart = chart,
                   .moment = moment,
                   .camera = cameraLookingAt(here.offset(0, 1), here.offset(10, -2), worldUp),
                   .view = {.reducedMotion = reduced},
                   .bare = true,
                   .withCart = false},
                  size);
    return readPixels(size);
  };
  pictureAt(0, false);  // The shade fills in.
  const bool stirs = pictureAt(1, false) != pictureAt(2.3, false);
  const bool stirsWhenCalm = pictureAt(1, true) != pictureAt(2.3, true);
  CHECK(stirs);
  CHECK_FALSE(stirsWhenCalm);
}

TEST_CASE("As on a graphics card, medium takes several samples a pixel and shows the same ride") {
  const Window window({320, 180}, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  const Session session(chartOf(ride));
  const auto picture = [&](bool software) {
    Renderer renderer(Quality::Medium, software);
    renderer.show(std::make_unique<Park>(ride, loadTheme("meadow"), Quality::Medium), true);
    renderer.draw({ride, session.chart(), session.moment(), playerCamera(ride, session.moment())},
                  window.drawableSize());
    return readPixels(window.drawableSize());
  };
  const std::vector<std::uint8_t> jagged = picture(true);
  const std::vector<std::uint8_t> smooth = picture(false);
  CHECK(glGetError() == GL_NO_ERROR);
  double apart = 0;
  Vec2 roughness{0};
  for (std::size_t i = 3; i < jagged.size(); ++i) {
    apart += std::abs(jagged[i] - smooth[i]);
    const Vec2 step{jagged[i] - jagged[i - 3], smooth[i] - smooth[i - 3]};
    roughness += step * step;
  }
  CHECK(apart / static_cast<double>(jagged.size()) < 10);
  CHECK(roughness.y < 0.85 * roughness.x);
}

}  // namespace heartline
