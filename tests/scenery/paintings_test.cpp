#include "heartline/scenery/paintings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "heartline/course/random.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/land.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

glm::ivec4 texelIn(const Painting& painting, int column, int row) {
  return painting.texels.at(row * painting.size.x + column);
}

}  // namespace

TEST_CASE("A vista is solid below the horizon, clear at the top, and has no seam") {
  const char* name = GENERATE(from_range(themeNames));
  const Painting vista = paintVista(loadTheme(name), 768);
  const auto horizon =
      static_cast<int>(vista.size.y * vistaSlopes.x / (vistaSlopes.x - vistaSlopes.y));
  int gaps = 0;
  int cutOff = 0;
  int seam = 0;
  int steepest = 0;
  for (int column = 0; column < vista.size.x; ++column) {
    cutOff += texelIn(vista, column, vista.size.y - 1).a;
    int step = 0;
    for (int row = 0; row < vista.size.y; ++row) {
      gaps += static_cast<int>(row < horizon && texelIn(vista, column, row).a < 255);
      step += std::abs(texelIn(vista, column, row).g -
                       texelIn(vista, (column + 1) % vista.size.x, row).g);
    }
    steepest = std::max(steepest, std::exchange(seam, step));  // The last step is the seam's.
  }
  CAPTURE(name);
  CHECK(gaps == 0);
  CHECK(cutOff == 0);
  CHECK(seam <= steepest);
}

TEST_CASE("Each sprite's picture fills its own corners, and no edge cuts it") {
  const Painting sheet = paintSprites();
  for (int sprite = 0; sprite < spriteKinds; ++sprite) {
    Mesh mesh;
    Pen(mesh).sprite(static_cast<Sprite>(sprite), Vec3{0}, 1, {});
    const auto corner = [&](int i) {
      return Vec2{mesh.vertices.at(i).traits.x, mesh.vertices.at(i).traits.z} *
             (sheet.size.x / 64.0);
    };
    // The share that is painted of a line between two points.
    const auto cover = [&](const Vec2& from, const Vec2& to) {
      double sum = 0;
      for (int step = 0; step < 100; ++step) {
        const glm::ivec2 at =
            glm::mix(glm::mix(from, to, step / 99.0), (corner(0) + corner(2)) / 2.0, 0.025);
        sum += texelIn(sheet, at.x, at.y).a / 25500.0;
      }
      return sum;
    };
    CAPTURE(sprite);
    CHECK(cover(corner(0), corner(2)) > 0.1);
    for (int side = 1; side < 4; ++side) CHECK(cover(corner(side), corner((side + 1) % 4)) < 0.12);
  }
}

TEST_CASE("No two kinds of guest have the same outline") {
  const Painting sheet = paintSprites();
  std::vector<std::vector<bool>> outlines;
  for (int kind = static_cast<int>(Sprite::Guest); kind < spriteKinds; ++kind) {
    Mesh mesh;
    Pen(mesh).sprite(static_cast<Sprite>(kind), Vec3{0}, 1, {});
    const auto corner = [&](int i) {
      return glm::ivec2{mesh.vertices.at(i).traits.x, mesh.vertices.at(i).traits.z} * sheet.size.x /
             64;
    };
    std::vector<bool> outline;
    for (int y = corner(0).y; y < corner(2).y; ++y) {
      for (int x = corner(0).x; x < corner(2).x; ++x)
        outline.push_back(texelIn(sheet, x, y).a > 127);
    }
    for (const std::vector<bool>& other : outlines) {
      CAPTURE(kind);
      CHECK(std::inner_product(outline.begin(), outline.end(), other.begin(), 0, std::plus(),
                               std::not_equal_to()) > std::ssize(outline) / 20);
    }
    outlines.push_back(outline);
  }
}

TEST_CASE("A sprite has the height that was asked for, and lies within its mesh's bounds") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const double height = std::exp(random.between(-3, 6));
    const double scale = random.between(0.5, 2);
    Mesh mesh;
    Pen(mesh).scaled(scale).sprite(static_cast<Sprite>(random.below(spriteKinds)), Vec3{0}, height,
                                   {});
    const Vertex& top = mesh.vertices.back();
    CHECK(2 * radiusOf(top) * top.normal.y / 127 == near(scale * height, 0.02 * scale * height));
    CHECK(mesh.bounds().half.y > scale * height / 2);
  }
}

TEST_CASE("All that is drawn on the sky faces the eye, by day and by night") {
  Theme theme = loadTheme(GENERATE(from_range(themeNames)));
  theme.night = GENERATE(false, true);
  Mesh sky;
  drawHeavens(Pen(sky), theme, presetOf(Quality::Low));
  int backwards = 0;
  for (const std::vector<std::uint32_t>* indices : {&sky.indices, &sky.lights}) {
    for (std::size_t i = 0; i < indices->size(); i += 3) {
      const auto corner = [&](std::size_t k) {
        return Vec3(sky.vertices[(*indices)[i + k]].position);
      };
      const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
      backwards += static_cast<int>(glm::dot(normal, glm::normalize(corner(0))) > 1);
    }
  }
  CHECK(sky.indices.size() > 300);
  CHECK(backwards == 0);
}

TEST_CASE("At sundown the sky's glow reaches over the hills, and by day it does not") {
  // Of the dome itself, 9 degrees up: how much more red it has than blue.
  const auto warmthOf = [](const Theme& theme) {
    Mesh sky;
    drawHeavens(Pen(sky), theme, presetOf(Quality::Low));
    double least = HUGE_VAL;
    for (const std::uint32_t index : sky.indices) {
      const Vertex& vertex = sky.vertices[index];
      if (std::abs(glm::degrees(std::asin(glm::normalize(vertex.position).y)) - 9) < 0.01)
        least = std::min(least, (vertex.paint.r - vertex.paint.b) / double{UINT16_MAX});
    }
    return least;
  };
  Theme theme = loadTheme("canyon");
  theme.horizon = theme.glare = {1, 0.6, 0.1};
  theme.sky = theme.zenith = {0.1, 0.3, 1};
  theme.cloudShade = Colour{0.5};
  CHECK(warmthOf(theme) < 0);
  theme.sunElevation = glm::radians(10.0);
  CHECK(warmthOf(theme) > 0);
}

TEST_CASE("The moon is round wherever it stands in a wide view") {
  const Theme theme = loadTheme("neon");
  Random random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Vec3 off{random.between(-0.4, 0.4), random.between(-0.4, 0.4), random.between(-0.4, 0.4)};
    const Camera camera =
        cameraLookingAt(Vec3{0}, theme.towardsSun(theme.sunElevation) + off, worldUp);
    Mesh moon;
    drawMoon(Pen(moon), theme, camera.frame);
    Vec2 low{HUGE_VAL};
    Vec2 high{-HUGE_VAL};
    for (const Vertex& vertex : moon.vertices) {
      const Vec2 place = Frustum(camera, {1, 1}).placeOf(vertex.position).value_or(Vec2{0});
      low = glm::min(low, place);
      high = glm::max(high, place);
    }
    CHECK((high.x - low.x) / (high.y - low.y) == near(1, 0.01));
  }
}

TEST_CASE("The sun's glow falls off gently and alike to each side, wherever the sun stands") {
  Theme theme = loadTheme("canyon");
  theme.sunElevation = glm::radians(10.0);
  theme.sunBearing = Random(GENERATE(range(0, 6))).between(-pi, pi);
  theme.horizon = theme.sky = theme.zenith = theme.cloudShade = Colour{0};
  theme.glare = Colour{1};
  Mesh sky;
  drawHeavens(Pen(sky), theme, presetOf(Quality::Low));
  // The dome's corners 15 degrees up, by their bearing from the sun.
  std::map<long, double> ring;
  for (const std::uint32_t index : sky.indices) {
    const Vertex& vertex = sky.vertices[index];
    const Vec3 way = glm::normalize(Vec3(vertex.position));
    const double bearing = std::remainder(std::atan2(way.z, way.x) - theme.sunBearing, 2 * pi);
    if (std::abs(glm::degrees(std::asin(way.y)) - 15) < 0.01 && std::abs(bearing) < 2)
      ring[std::lround(glm::degrees(bearing))] = vertex.paint.r / double{UINT16_MAX};
  }
  REQUIRE(ring.size() > 10);
  double last = ring.begin()->second;
  for (const auto& [bearing, red] : ring) {
    CAPTURE(theme.sunBearing, bearing);
    CHECK(std::abs(red - std::exchange(last, red)) < 0.2);
    REQUIRE(ring.contains(-bearing));
    CHECK(std::abs(red - ring.at(-bearing)) < 0.01);
  }
}

}  // namespace heartline
