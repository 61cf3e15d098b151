#include "giant_parts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

namespace heartline {

Giant giantOf(Build build) {
  return std::array{dragon, thunderbird, narwhal, lanternDragon}.at(static_cast<int>(build))();
}

void beatWing(const Giant& giant, double beat, glm::vec3& position, glm::vec3& normal) {
  const double beyond = std::abs(position.x) - giant.shoulder;
  if (beyond <= 0) return;
  const double side = std::copysign(1.0, position.x);
  const double angle =
      side * giant.flap * (0.3 + std::sin(beat - 0.16 * beyond)) * std::min(1.0, beyond);
  const glm::vec2 way = aroundCircle(angle / (2 * pi));
  const glm::mat2 turn{way, {-way.y, way.x}};
  const glm::vec2 hinge{side * giant.shoulder, 0};
  position = {hinge + turn * (glm::vec2(position) - hinge), position.z};
  normal = {turn * glm::vec2(normal), normal.z};
}

void drawBothSides(const Pen& pen, const std::function<void()>& draw) {
  Mesh& mesh = pen.mesh();
  const Mesh::Mark start = mesh.mark();
  draw();
  const Mesh::Mark end = mesh.mark();
  for (std::size_t i = start.vertices; i < end.vertices; ++i) {
    Vertex twin = mesh.vertices[i];
    twin.position.x = -twin.position.x;
    twin.normal.x = static_cast<std::int8_t>(-twin.normal.x);
    mesh.vertices.push_back(twin);
  }
  // Backwards, which winds each triangle the other way.
  for (std::size_t i = end.indices; i > start.indices; --i)
    mesh.indices.push_back(mesh.indices[i - 1] +
                           static_cast<std::uint32_t>(end.vertices - start.vertices));
}

Girth girthAt(std::span<const Girth> slices, double z) {
  const auto last = std::ssize(slices) - 1;
  const auto next = std::partition_point(slices.begin() + 1, slices.end() - 1,
                                         [&](const Girth& slice) { return slice.z < z; }) -
                    slices.begin();
  const auto at = [&](std::ptrdiff_t step) {
    const Girth& slice = slices[std::clamp<std::ptrdiff_t>(next + step, 0, last)];
    return Vec3{slice.wide, slice.tall, slice.rise};
  };
  const double share = (z - slices[next - 1].z) / (slices[next].z - slices[next - 1].z);
  const Vec3 sizes = glm::catmullRom(at(-2), at(-1), at(0), at(1), share);
  return {z, std::max(0.0, sizes.x), std::max(0.0, sizes.y), sizes.z};
}

Vec3 onHide(std::span<const Girth> slices, double z, double round) {
  const Girth slice = girthAt(slices, z);
  const Vec2 way = aroundCircle(round);
  return {slice.wide * way.y, slice.rise + slice.tall * way.x, z};
}

void drawHide(const Pen& pen, std::span<const Girth> slices, int bands, double bellyFrom, bool fine,
              const std::function<Paint(const HidePlace&)>& paintAt) {
  const int flank = fine ? 8 : 4;  // Faces on each side.
  const int belly = fine ? 4 : 2;
  const int half = flank + belly + 1;
  pen.loft(2 * bands, 2 * half, [&](int row, int side) {
    const int step = std::min(side, 2 * half - side);
    const bool under = step > flank;
    const double round =
        under ? std::lerp(bellyFrom, 0.5, (step - flank - 1.0) / belly) : bellyFrom * step / flank;
    const HidePlace place{row / 2, 1.0 * (row % 2), round, under};
    const double z =
        std::lerp(slices.front().z, slices.back().z, (place.band + place.along) / bands);
    return Corner{onHide(slices, z, side > half ? round : -round), paintAt(place)};
  });
}

void drawGiantEye(const Pen& pen, const Colour& iris, const Paint& lid, double open, bool fine) {
  // Both eyes turn in, so that they look at one thing. The pupil is wide, or it would stare.
  constexpr double inward = -0.24;
  const int sides = fine ? 28 : 10;
  const Paint white{Colour{1}, 0.75};
  const Paint ink{rgb(0x1c1030), 0.9};
  const Paint deep{0.35 * iris, 0.9};
  const Paint bright{iris, 0.9};
  const Pen gaze = pen.turned(inward, yAxis);
  gaze.turned(pi / 2, xAxis)
      .vase({{0.95, -0.4, white},
             {1, 0.1, white},
             {0.9, 0.46, white},
             {0.81, 0.6, white},
             {0.81, 0.6, deep},
             {0.57, 0.84, bright},
             {0.57, 0.84, ink},
             {0, 1.02, ink}},
            sides);
  drawEgg(gaze, {0.24, 0.24, 0.9}, {0.25, 0.25, 0.1}, {Colour{1}, 1}, fine ? 12 : 4);
  if (fine) drawEgg(gaze, {-0.28, -0.3, 0.89}, {0.11, 0.11, 0.06}, {Colour{1}, 1}, 8);
  pen.turned(-1.1 * open, xAxis)
      .vase({{1.0, -0.1, ink},
             {1.14, 0.06, ink},
             {1.14, 0.06, lid},
             {1.0, 0.55, lid},
             {0.6, 0.98, lid},
             {0, 1.13, lid}},
            sides);
}

void drawTusk(const Pen& pen, const Corner& root, const Corner& tip, const Vec3& bow, double radius,
              bool fine) {
  std::array<Knot, 7> knots{};
  const int count = fine ? 7 : 3;
  for (int i = 0; i < count; ++i) {
    const double along = i / (count - 1.0);
    Paint paint = root.paint;
    paint.colour = glm::mix(paint.colour, tip.paint.colour, along);
    knots.at(i) = {glm::mix(root.position, tip.position, along) + 4 * along * (1 - along) * bow,
                   radius * std::pow(1 - along, 0.65), paint};
  }
  drawHose(pen, std::span(knots).first(count), fine ? 8 : 3,
           anyDirectionAcross(glm::normalize(tip.position - root.position)));
}

void drawPlume(const Pen& pen, const Corner& root, const Corner& tip, const Paint& bar,
               const Vec3& across, double halfWidth, bool fine) {
  // It bows out of its own plane.
  const Vec3 curl = 0.07 * glm::cross(tip.position - root.position, glm::normalize(across));
  const auto knot = [&](double along, double width, const Paint& paint) {
    return Knot{glm::mix(root.position, tip.position, along) + 4 * along * (1 - along) * curl,
                width * halfWidth, paint};
  };
  if (!fine) {
    const std::array knots{knot(0, 0.6, root.paint), knot(0.7, 1, root.paint),
                           knot(0.7, 1, tip.paint), knot(1, 0.1, tip.paint)};
    return drawHose(pen, knots, 4, across, 0.16);
  }
  const std::array knots{knot(0, 0.45, root.paint.dimmed(0.5)),
                         knot(0.56, 1, root.paint),
                         knot(0.56, 1, bar),
                         knot(0.68, 0.97, bar),
                         knot(0.68, 0.97, tip.paint),
                         knot(0.82, 0.76, tip.paint.dimmed(1.15)),
                         knot(0.93, 0.42, tip.paint.dimmed(1.4)),
                         knot(1, 0, tip.paint.dimmed(1.6))};
  drawHose(pen, knots, 4, across, 0.16);
}

void drawVane(const Pen& pen, int rows, const std::function<Corner(double)>& rootAt,
              const std::function<Corner(double)>& edgeAt) {
  const int steps = rows / 2 + 1;  // From the root to the edge.
  pen.loft(rows, 2 * steps, [&](int row, int side) {
    const double share = row / (rows - 1.0);
    const double out = 1.0 * std::min(side, 2 * steps - side) / steps;
    const Corner root = rootAt(share);
    const Corner edge = edgeAt(share);
    const Vec3 face =
        glm::cross(edge.position - root.position, edgeAt(share + 0.01).position - edge.position);
    Corner corner{glm::mix(root.position, edge.position, out) +
                      0.05 * std::sin(pi * side / steps) * glm::normalize(face + 1e-9),
                  edge.paint};
    corner.paint.colour = glm::mix(root.paint.colour, edge.paint.colour, out);
    return corner;
  });
}

}  // namespace heartline
