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

/// It is inside out, so that the smaller ones within it show, and all of one colour run together.
void makeBreathBillow(const Pen& pen, int sides) {
  Paint shining = Paint::livery();
  shining.glow = 1;
  const int rows = sides / 2 + 3;
  pen.loft(rows, sides, [&](int row, int side) {
    // It ends in a lick.
    const double along = 1 - row / (rows - 1.0);
    const Vec2 way = std::sin(pi * std::pow(along, 0.62)) * (1 - 0.4 * along * along) *
                     aroundCircle(1.0 * side / sides);
    return Corner{{way.x + 0.5 * std::pow(along, 4), 2.7 * along * std::sqrt(along) - 0.95, -way.y},
                  shining};
  });
}

/// A jet along the pen's y axis, about 5 long. Each `layer`, from 0 to 2, is thinner than the last.
void drawBreath(const Pen& pen, double strength, double clock, int layer, const Colour& colour,
                bool fine) {
  const int billows = fine ? 20 : 8;
  const double lives = 1.4 * clock * billows;
  for (int i = 0; strength > 0.02 && i < billows; ++i) {
    const double age = (i + glm::fract(lives)) / billows;
    Random random = Random::at(static_cast<int>(lives) - i, 0, 51);
    const double size = strength * (0.2 + 0.8 * age) * (1.01 - glm::smoothstep(0.7, 1.0, age));
    const Pen own = pen.turned(random.between(0, 2 * pi), yAxis)
                        .turned(-0.22 * age * random.unit(), zAxis)
                        .moved(4.6 * strength * age * yAxis);
    own.scaled(size * (1 - layer * (0.17 + 0.32 * age)) + 1e-3)
        .place(madeOnce(makeBreathBillow, fine ? 12 : 6), {colour, 1});
  }
}

}  // namespace

void prepareGiant(const Site& site) {
  const Giant giant = giantOf(site.theme.build);
  for (const auto make : {giant.makeBody, giant.makeHead})
    madeOnce(make, static_cast<int>(site.preset.perPixel()));
}

void drawGiant(Mesh& solids, const Pen& world, const Site& site, const GiantPose& pose,
               const Scene& scene) {
  const Build build = site.theme.build;
  const Giant giant = giantOf(build);
  const int fine = static_cast<int>(site.preset.perPixel());
  const auto onHead = [&](const Pen& pen) {
    return pen.in(pose.head).turned(pi, yAxis).scaled(pose.size * giant.headSize);
  };
  onHead(Pen(solids)).place(madeOnce(giant.makeHead, fine));
  drawBentBody(solids, madeOnce(giant.makeBody, fine), giant, pose);

  constexpr std::array fire{0xff4818U, 0xffa820U, 0xfff8b0U};
  constexpr std::array spout{0xffffffU, 0xa8f0ffU, 0x58c8ffU};
  const Vec3& eye = scene.camera.frame.position;
  for (int layer = 0; layer < 3; ++layer) {
    // It is drawn in towards the eye, which puts it in front of the last and changes nothing else.
    const Pen head = onHead(Pen(solids).moved(eye).scaled(1 - 0.05 * layer).moved(-eye));
    if (build == Build::Truss)
      drawBreath(head.moved({0, -0.72, 1.7}).turned(1.62, xAxis), pose.roar, scene.moment.clock,
                 layer, rgb(fire.at(layer)), fine != 0);
    if (build == Build::Box)
      drawBreath(head.moved({0, 0.9, -0.3}).turned(-0.4, xAxis).scaled(0.42), pose.roar,
                 scene.moment.clock, layer, rgb(spout.at(layer)), fine != 0);
  }
  if (build == Build::Truss && pose.roar > 0)
    onHead(world).lamp({0, -0.5, 3.5}, 12, 4 * pose.roar * rgb(0xff9030));
  if (build != Build::Lit) return;
  for (std::size_t i = 0; i < 32 && site.theme.night; i += 6)
    world.lamp(pose.spine.at(i).position, 16, 0.7 * pose.size * rgb(0xff8060));
}

}  // namespace heartline
