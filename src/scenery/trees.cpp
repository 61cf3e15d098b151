#include "trees.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace heartline {
namespace {

constexpr Colour coolShade{0.45, 0.52, 0.62};

/// A cone whose hem is cut into drooping points.
void drawBoughs(const Pen& pen, double radius, double foot, double top, int points,
                const Paint& tips, const Paint& heart) {
  const auto hem = [&](int i) {
    const bool notch = i % 2 == 1;
    const Vec2 way = radius * (notch ? 0.62 : 1) * aroundCircle(0.5 * i / points);
    return Corner{{way.x, notch ? std::lerp(foot, top, 0.16) : foot, -way.y},
                  tips.dimmed(notch ? 0.6 : 1)};
  };
  for (int i = 0; i < 2 * points; ++i) pen.blend({hem(i), hem(i + 1), {top * yAxis, heart}});
}

}  // namespace

void drawPine(const Brush& b, const Colour& needles, bool snowy) {
  const Paint green{needles * b.random.between(0.8, 1.5), b.theme.night ? 0 : 0.2};
  const Paint dark = green.dimmed(0.4);
  if (!b.near) {
    const int tiers = b.sides / 4 + 1;
    for (int tier = tiers - 1; tier >= 0; --tier) {
      const double foot = 0.8 * tier / tiers;
      const Paint top = snowy ? Paint{snow, 0.35} : green.dimmed(1.4);
      b.pen.turned(tier * pi, yAxis)
          .vase({{0.29 * (1 - foot), foot, green.dimmed(0.5 + foot)},
                 {0, std::min(1.0, foot + 1.4 / tiers),
                  top.dimmed(tier + 1 < tiers && !snowy ? 0.5 : 1)}},
                b.sides / 2 + 1);
    }
    return;
  }
  // From the top down, as the rider sees it, so that the depth test spares what is covered.
  const int tiers = b.sides / 2 + 1;
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const double share = 1.0 * tier / tiers;
    const double radius = 0.3 * (1 - 0.82 * share);
    const double foot = 0.12 + 0.82 * share;
    const double top = std::min(1.0, foot + 1.75 / tiers);
    const Pen pen = b.pen.turned(b.random.between(0, pi), yAxis);
    const int points = std::max(4, b.sides - 1 - tier / 2);
    if (snowy)
      drawBoughs(pen, 0.82 * radius, std::lerp(foot, top, 0.26), top + 0.012, points, 1.15 * snow,
                 0.8 * snow);
    drawBoughs(pen, radius, foot, top, points, green.dimmed(1 + 0.5 * share), dark);
  }
  b.trunk(0.25);
}

void drawFoliage(const Brush& b, const Vec3& middle, const Vec3& size, int clumps,
                 const Colour& light) {
  const Pen crown = b.pen.moved(middle).scaled(size);
  std::vector<Vertex>& vertices = b.pen.mesh().vertices;
  for (int clump = 0; clump < clumps; ++clump) {
    const std::size_t first = vertices.size();
    const double rise = clump == 0 ? 0.2 : b.random.between(-0.4, 0.45);
    const Vec2 way = (clump == 0 ? 0 : 0.62 - 0.3 * rise) * aroundCircle(0.382 * clump);
    const Colour tone = light * (1 + 0.4 * rise);
    Paint sunlit{1.15 * tone, Grain::Leaves};
    // Light comes through leaves, and at the fair they are lit from within.
    sunlit.glow = b.theme.build == Build::Lit ? 0.3 : (b.theme.night ? 0 : 0.18);
    crown.moved({way.x, rise, way.y})
        .scaled(clump == 0 ? 0.8 : b.random.between(0.42, 0.58))
        .turned(b.random.between(0, 0.6), xAxis)
        .gem(tone * coolShade, sunlit);
    const auto ball = std::span(vertices).subspan(first);
    glm::vec3 centre{0};
    for (const Vertex& vertex : ball) centre += vertex.position / static_cast<float>(ball.size());
    for (Vertex& vertex : ball)
      vertex.normal = {glm::mix(glm::vec3(vertex.normal),
                                127.0F * glm::normalize(vertex.position - centre), 0.7F),
                       0};
  }
}

void drawBroadleaf(const Brush& b) {
  const Colour light = b.leaf() * b.random.between(0.85, 1.1);
  const Colour dark = 0.7 * light * coolShade;
  if (!b.near) {
    b.pen.vase({{0, 0.2, dark},
                {0.38, 0.4, glm::mix(dark, light, 0.45)},
                {0.29, 0.76, light},
                {0, 0.9, 1.15 * light}},
               b.sides / 2 + 2);
    return b.pen.lathe({{0.06, -0.1, b.theme.trunk}, {0, 0.7, b.theme.trunk}}, 3);
  }
  drawFoliage(b, {0, 0.6, 0}, {0.39, 0.35, 0.39}, 3 * b.sides / 2 - 4, light);
  b.trunk(0.5);
}

void drawPoplar(const Brush& b) {
  const Paint light{b.leaf(), Grain::Leaves};
  const Paint dark{0.7 * light.colour * coolShade, Grain::Leaves};
  if (!b.near)
    return b.pen.vase({{0.02, -0.05, dark}, {0.14, 0.36, light.dimmed(0.8)}, {0, 1, light}}, 4);
  b.trunk(0.2);
  b.pen.vase({{0, 0.1, dark},
              {0.11, 0.2, dark},
              {0.135, 0.42, light.dimmed(0.8)},
              {0.09, 0.75, light},
              {0, 1, light}},
             b.sides);
}

void drawCactus(const Brush& b) {
  const Paint light = b.theme.needles * b.random.between(0.8, 1.3);
  const Paint dark = light.dimmed(0.5);
  const int sides = b.near ? b.sides : 3;
  b.pen.vase({{0.07, -0.1, dark}, {0.085, 0.88, light}, {0.06, 0.97, light}, {0, 1, light}}, sides);
  for (const double side : {-1.0, 1.0}) {
    const double elbow = b.random.between(0.32, 0.58);
    // Where each ring of the arm lies, the way that it leans, and its radius.
    const std::array<glm::dvec4, 5> arm{{{0, -0.04, 1.4, 0.05},
                                         {0.2, 0, 0.8, 0.058},
                                         {0.25, 0.1, 0, 0.06},
                                         {0.25, 0.3, 0, 0.056},
                                         {0.25, 0.36, 0, 0}}};
    b.pen.turned(side > 0 ? 0 : 2.8, yAxis).loft(b.near ? 5 : 3, sides, [&](int row, int corner) {
      const glm::dvec4& ring = arm.at(b.near ? row : 2 * row);
      const Vec2 way = ring.w * aroundCircle(1.0 * corner / sides);
      return Corner{
          {ring.x + way.x * std::cos(ring.z), elbow + ring.y - way.x * std::sin(ring.z), -way.y},
          row == 0 ? dark : light};
    });
  }
}

}  // namespace heartline
