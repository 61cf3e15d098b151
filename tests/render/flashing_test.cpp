#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <glad/gl.h>

#include "heartline/app/window.hpp"
#include "heartline/course/random.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/render/dimmer.hpp"
#include "heartline/render/renderer.hpp"
#include "heartline/scenery/slow_motion.hpp"
#include "support/catch.hpp"
#include "support/flashes.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using test::Luminances;
using test::mostFlashesInASecond;
using test::mostFlashesOf;

/// Between two distances along the ride. Unless it is `dimmed`, that is the scenery's own count.
int mostFlashesAlong(Renderer& renderer, const Ride& ride, const Vec2& stretch,
                     const glm::ivec2& size, const ViewSettings& view = {}, bool dimmed = false) {
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  const auto distance = [&] { return cartAt(ride.motion, session.moment()).distance; };
  while (distance() < stretch.x) session.advance(0.1);
  return mostFlashesOf(size, [&] {
    if (distance() >= stretch.y) return false;
    if (dimmed) renderer.advance(1.0 / 60);
    renderer.draw(
        {ride, session.chart(), session.moment(), playerCamera(ride, session.moment(), view), view},
        size);
    session.advance(1.0 / 60);
    return true;
  });
}

/// A rectangle that blinks between a colour and black.
struct Strobe {
  glm::ivec2 corner;
  glm::ivec2 size;
  Colour colour;
  double hertz;
};

void drawStrobes(const std::vector<Strobe>& strobes, int frame) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0.6F, 0.6F, 0.6F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  for (const Strobe& strobe : strobes) {
    const glm::vec3 colour =
        glm::fract(strobe.hertz * frame / 60) < 0.5 ? strobe.colour : Colour{0};
    glScissor(strobe.corner.x, strobe.corner.y, strobe.size.x, strobe.size.y);
    glClearColor(colour.r, colour.g, colour.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  glDisable(GL_SCISSOR_TEST);
}

void checkStrobesAreHeld(const std::vector<Strobe>& strobes, const glm::ivec2& size, int frames) {
  const auto flashes = [&](bool dimmed) {
    Dimmer dimmer;
    int frame = 0;
    return mostFlashesOf(size, [&] {
      drawStrobes(strobes, frame);
      if (dimmed) dimmer.apply(size, 1.0 / 60);
      return ++frame < frames;
    });
  };
  CHECK(flashes(false) > 3);
  CHECK(flashes(true) <= 3);
}

}  // namespace

TEST_CASE("The dimmer holds strobes of any size, colour and rate to three flashes a second") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const int seed = GENERATE(range(0, 12));
  Random random(seed);
  std::vector<Strobe> strobes;
  for (int strobe = 0; strobe <= seed % 3; ++strobe) {
    // Braces draw their numbers in order.
    strobes.push_back({{random.below(64), random.below(36)},
                       {32 + random.below(64), 18 + random.below(36)},
                       {random.unit(), random.between(0.6, 1), random.unit()},
                       random.between(5, 25)});
  }
  CAPTURE(seed);
  checkStrobesAreHeld(strobes, size, 200);
}

TEST_CASE("It sees the whole light of specks that are finer than its copy of the picture") {
  constexpr glm::ivec2 size{384, 216};
  const Window window(size, Window::Kind::Offscreen);
  Random random(GENERATE(1, 2));
  std::vector<Strobe> strobes{{{0, 0}, size, Colour{0}, 0}};
  for (int speck = 0; speck < 350; ++speck)
    strobes.push_back({{random.below(64), random.below(36)}, {1, 1}, Colour{1}, 10});
  checkStrobesAreHeld(strobes, size, 45);
}

TEST_CASE("The HUD counts towards the limit on flashing, and a menu is never dimmed") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = bake(test::straightCourse(100, 20));
  const Chart chart = chartOf(ride);
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  const auto flashes = [&](bool underMenu) {
    Scene scene{ride, chart, {}, playerCamera(ride, {})};
    scene.underMenu = underMenu;
    int frame = 0;
    return mostFlashesOf(size, [&] {
      renderer.advance(1.0 / 60);
      renderer.draw(scene, size, [&] { drawStrobes({{{0, 0}, size, Colour{1}, 10}}, frame); });
      return ++frame < 45;
    });
  };
  CHECK(flashes(false) <= 3);
  CHECK(flashes(true) > 3);
}

TEST_CASE("It leaves alone what is slow, far from a flash, or at rest again") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  Dimmer dimmer;
  // The pixels that it has changed in that many frames.
  const auto changed = [&](double hertz, int frames) {
    std::set<std::size_t> pixels;
    for (int frame = 0; frame < frames; ++frame) {
      drawStrobes({{{0, 0}, {24, 54}, Colour{1}, hertz}}, frame);
      const std::vector<std::uint8_t> before = readPixels(size);
      dimmer.apply(size, 1.0 / 60);
      const std::vector<std::uint8_t> after = readPixels(size);
      for (std::size_t i = 0; i < before.size(); ++i)
        if (before[i] != after[i]) pixels.insert(i / 3);
    }
    return pixels;
  };
  CHECK(changed(2, 180).empty());
  const std::set<std::size_t> dimmed = changed(10, 60);
  CHECK(dimmed.contains(0));
  CHECK(std::ranges::all_of(dimmed, [](std::size_t pixel) { return pixel % 96 < 48; }));
  changed(0, 150);
  CHECK(changed(0, 1).empty());
}

TEST_CASE("Spray, flame, fireworks and lamps flash no more than three times a second") {
  Luminances strobe(120);
  for (std::size_t frame = 0; frame < strobe.size(); ++frame)
    strobe[frame] = frame % 12 < 6 ? 0.2 : 0.35;
  REQUIRE(mostFlashesInASecond(strobe) == 5);

  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  Renderer renderer(Quality::Low);
  for (const std::string theme : {"meadow", "neon"}) {
    renderer.show(std::make_unique<Park>(ride, loadTheme(theme), Quality::Low), false);
    CAPTURE(theme);
    CHECK(mostFlashesAlong(renderer, ride, {205, 275}, size) <= 3);  // The lake.
  }
}

TEST_CASE(
    "Nor do a dragon's fire, the fair's hoops, ribs over snow, or animals that race the car") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const auto [name, seconds] =
      GENERATE(std::pair{"first-drop", Vec2{8.5, 10.5}}, std::pair{"heartline", Vec2{19, 21}},
               std::pair{"snowball", Vec2{20, 22}}, std::pair{"first-drop", Vec2{22, 24.5}},
               std::pair{"live-wire", Vec2{17, 19}});
  const Ride ride = loadRide(name).ride;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  const Vec2 ticks = seconds * double{ticksPerSecond};
  CAPTURE(name, seconds.x);
  CHECK(mostFlashesAlong(
            renderer, ride,
            {cartAt(ride.motion, ticks.x).distance, cartAt(ride.motion, ticks.y).distance},
            size) <= 3);
}

TEST_CASE("Nor does the ground that flies past, which the renderer has to dim") {
  constexpr glm::ivec2 size{192, 108};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = loadRide("avalanche").ride;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  const Vec2 stretch{cartAt(ride.motion, 30 * ticksPerSecond).distance,
                     cartAt(ride.motion, 32 * ticksPerSecond).distance};
  CHECK(mostFlashesAlong(renderer, ride, stretch, size) > 3);
  CHECK(mostFlashesAlong(renderer, ride, stretch, size, {}, true) <= 3);
}

TEST_CASE("Nor do the ribs in a close-up behind the menus, which is slowed for that reason") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = test::firstDrop();
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  const std::array takes{Take{13 * ticksPerSecond, 29 * ticksPerSecond / 2, Rig::Lead, -xAxis}};
  const auto flashes = [&](bool slowed) {
    Session session(chartOf(ride));
    session.setPilot(perfectInputs(session.chart()));
    while (session.state().tick < takes[0].from) session.advance(0.1);
    SlowMotion slowMotion;
    return mostFlashesOf(size, [&] {
      session.advance(1.0 / 60);
      if (slowed) slowMotion.follow(ride, session, takes[0], 1.0 / 60);
      Scene scene{ride, session.chart(), slowMotion.shownFor(session).moment(), {}};
      film(scene, takes, 0);
      renderer.draw(scene, size);
      return session.state().tick < takes[0].to;
    });
  };
  CHECK(flashes(false) > 3);
  CHECK(flashes(true) <= 3);
}

TEST_CASE("Under reduced motion nor do shadows, trees and posts that fly past") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const auto [name, from] =
      GENERATE(std::pair{"ski-jump", 35}, std::pair{"avalanche", 70}, std::pair{"mother-lode", 26});
  const Ride ride = loadRide(name).ride;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  const auto reached = [&](int seconds) {
    return cartAt(ride.motion, seconds * ticksPerSecond).distance;
  };
  CAPTURE(name);
  CHECK(mostFlashesAlong(renderer, ride, {reached(from), reached(from + 2)}, size,
                         {.reducedMotion = true}) <= 3);
}

TEST_CASE("Nor do the snow and the icicles on a cutting's shelves") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const int speed = GENERATE(18, 30);
  Course course = test::straightCourse(200, speed);
  course.setPieces = {{SetPieceKind::Cutting, 60}};
  const Ride ride = bake(course);
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, loadTheme("peaks"), Quality::Low), false);
  CAPTURE(speed);
  CHECK(mostFlashesAlong(renderer, ride, {55, 110}, size) <= 3);
}

TEST_CASE("Nor do the lights and the walls of any place with a roof") {
  constexpr glm::ivec2 size{96, 54};
  const Window window(size, Window::Kind::Offscreen);
  const Ride ride = loadRide(GENERATE("first-drop", "switchback", "heartline", "mother-lode")).ride;
  Renderer renderer(Quality::Low);
  renderer.show(std::make_unique<Park>(ride, themeOf(ride.course), Quality::Low), false);
  REQUIRE_FALSE(renderer.site().tunnels.empty());
  for (const Section& tunnel : renderer.site().tunnels) {
    CAPTURE(ride.course.name, tunnel.from);
    CHECK(mostFlashesAlong(renderer, ride, {tunnel.from, tunnel.to}, size) <= 3);
  }
}

}  // namespace heartline
