// Bends a giant to its pose, and gives it its fire, its spout or its light.
#include <algorithm>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

/// Turns what lies beyond the shoulder about it, and the tip of a wing a little after its root.
void beatWing(const Giant& giant, double beat, glm::vec3& position, glm::vec3& normal) {
  const double beyond = std::abs(position.x) - giant.shoulder;
  if (beyond <= 0) return;
  const double side = std::copysign(1.0, position.x);
  const double angle = side * (0.12 + 0.4 * std::sin(beat - 0.16 * beyond)) * std::min(1.0, beyond);
  const glm::vec2 way = aroundCircle(angle / (2 * pi));
  const glm::mat2 turn{way, {-way.y, way.x}};
  const glm::vec2 hinge{side * giant.shoulder, 0};
  position = {hinge + turn * (glm::vec2(position) - hinge), position.z};
  normal = {turn * glm::vec2(normal), normal.z};
}

void drawBentBody(Mesh& mesh, const Mesh& body, const Giant& giant, const GiantPose& pose) {
  std::array<glm::mat4x3, GiantPose{}.spine.size()> joints{};
  for (std::size_t i = 0; i < joints.size(); ++i) {
    const Frame& frame = pose.spine.at(i);
    joints.at(i) =
        glm::dmat4x3{frame.right, frame.up, -frame.forward, frame.position - pose.head.position};
  }
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::vec3 nape = pose.head.position - mesh.origin;
  for (Vertex vertex : body.vertices) {
    glm::vec3 normal = vertex.normal;
    beatWing(giant, pose.beat, vertex.position, normal);
    const float along = std::max(0.0F, vertex.position.z / float{GiantPose::joint});
    const auto joint = static_cast<std::size_t>(along);
    const glm::mat4x3 slice =
        joints.at(joint) + (joints.at(joint + 1) - joints.at(joint)) * glm::fract(along);
    vertex.position = nape + static_cast<float>(pose.size) *
                                 (slice * glm::vec4{glm::vec2(vertex.position), 0, 1});
    vertex.normal = {glm::i8vec3(0.98F * (slice * glm::vec4{normal, 0})), vertex.normal.w};
    mesh.vertices.push_back(vertex);
  }
  for (const std::uint32_t index : body.indices) mesh.indices.push_back(first + index);
}

/// Billows that swell as they leave the pen's origin along `way`, and turn from one paint to
/// another.
void drawBreath(const Pen& pen, const Vec3& way, double strength, double clock, const Colour& young,
                const Colour& old, int billows) {
  for (int i = 0; strength > 0.02 && i < billows; ++i) {
    const double lives = 1.3 * clock * billows;
    const double age = 1 - (i + 1 - glm::fract(lives)) / billows;
    Random random = Random::at(static_cast<int>(lives) + i, 0, 51);
    const Vec3 stray{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    pen.sprite(Sprite::Puff, strength * age * (way + 0.5 * age * stray),
               strength * (0.35 + 1.5 * age) * (1.01 - glm::smoothstep(0.75, 1.0, age)),
               {glm::mix(young, old, age), 1}, {.turn = 3 * stray.x + 2 * age});
  }
}

}  // namespace

void prepareGiant(const Site& site) {
  const Giant giant = giantOf(site.theme.build);
  for (const auto make : {giant.makeBody, giant.makeHead})
    madeOnce(make, static_cast<int>(site.preset.perPixel()));
}

void drawGiant(Mesh& solids, const Pen& world, const Site& site, const GiantPose& pose,
               double clock) {
  const Build build = site.theme.build;
  const Giant giant = giantOf(build);
  const int fine = static_cast<int>(site.preset.perPixel());
  const auto onHead = [&](const Pen& pen) {
    return pen.in(pose.head).turned(pi, yAxis).scaled(pose.size * giant.headSize);
  };
  onHead(Pen(solids)).place(madeOnce(giant.makeHead, fine));
  drawBentBody(solids, madeOnce(giant.makeBody, fine), giant, pose);

  const int billows = fine != 0 ? 22 : 8;
  if (build == Build::Truss)
    drawBreath(onHead(world).moved({0, -0.7, 1.7}), {0, 1, 4.5}, pose.roar, clock, rgb(0xfff8a0),
               rgb(0xff5010), billows);
  if (build == Build::Box)
    drawBreath(onHead(world).moved({0, 0.95, -0.2}).scaled(0.6), {0, 3.4, -1}, pose.roar, clock,
               rgb(0x80e0ff), Colour{1}, billows);
  if (build != Build::Lit) return;
  for (std::size_t i = 0; i < 32 && site.theme.night; i += 6)
    world.lamp(pose.spine.at(i).position, 16, 0.7 * pose.size * rgb(0xff8060));
}

}  // namespace heartline
