// Bends a giant to its pose, and gives it its fire, its spout or its light.
#include <algorithm>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/course/random.hpp"
#include "heartline/scenery/land.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

/// Turns what lies beyond the shoulder about it, and the tip of a wing a little after its root.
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

/// From the mouth along +z: tongues that spread and cool as they go, and embers. They
/// `lean` that many radians from upright, as the eye sees them.
void drawDragonFire(const Pen& mouth, double strength, double lean, double clock, bool fine) {
  const int flames = fine ? 26 : 13;
  const double lives = 1.2 * clock * flames;
  constexpr std::array hot{0xffa020U, 0xffe060U, 0xffffffU};
  constexpr std::array cooled{0xf03010U, 0xff8818U, 0xffe050U};
  for (int layer = 0; layer < std::ssize(hot); ++layer) {
    for (int i = flames - 1; i >= 0; --i) {
      const double age = (i + glm::fract(lives)) / flames;
      Random random = Random::at(static_cast<int>(lives) - i, layer, 51);
      const double heat = 1 - layer * (0.15 + 0.2 * age);
      if (heat < 0.15) continue;
      const Vec2 bearing = aroundCircle(random.unit());
      const Vec2 stray = (0.85 - 0.25 * layer) * age * std::sqrt(random.unit()) * bearing;
      const Vec3 middle = strength * Vec3{stray.x, stray.y + 0.9 * age * age, 4.6 * age};
      const double size = strength * heat * (0.42 + 1.9 * age) * random.between(0.75, 1.15) *
                          (1.01 - glm::smoothstep(0.6, 1.0, age));
      const Paint paint{
          glm::mix(rgb(hot.at(layer)), rgb(cooled.at(layer)), glm::smoothstep(0.1, 0.75, age)), 1};
      const double whirl = random.between(-1, 1);
      mouth.sprite(Sprite::Flame, middle, 1.45 * size, paint,
                   {.mirrored = whirl < 0, .turn = 0.6 * whirl * age + lean * (1 - 0.4 * age)});
      if (layer == 1 && fine && i % 4 == 0) mouth.halo(middle, 3.2 * size, 0.3 * rgb(0xffa030));
    }
  }
  for (int ember = 0; fine && ember < 14; ++ember) {
    const double age = glm::fract(1.1 * clock + 0.382 * ember);
    const Vec3 flight = strength * Vec3{1.9 * aroundCircle(0.27 * ember) + Vec2{0, 0.6}, 5.6};
    mouth.halo(age * flight, 0.32, strength * std::sin(pi * age) * rgb(0xffa020));
  }
  mouth.halo(2.0 * strength * zAxis, 5, 0.4 * strength * rgb(0xff8020));
  mouth.lamp(2.5 * zAxis, 22, 4.5 * strength * rgb(0xff7020));
}

/// Jets that rise along +y and curl away on all sides, and drops that catch the light.
void drawSpout(const Pen& hole, double strength, double clock, bool fine) {
  const int jets = fine ? 9 : 5;
  for (int jet = 0; jet < jets; ++jet) {
    const double height = 1.25 + 0.3 * (jet % 3) + 0.1 * std::sin(7 * clock + jet);
    const Vec2 out = (1.3 - 0.25 * (jet % 3)) * aroundCircle(1.0 * jet / jets);
    std::array<Vec3, 10> arc{};
    for (int point = 0; point < std::ssize(arc); ++point) {
      const double flown = point / 12.0;
      arc.at(point) = strength * Vec3{flown * flown * out.x, 4 * height * flown * (1 - flown),
                                      flown * flown * out.y};
    }
    drawSwoosh(hole, arc, 0.2 * strength, rgb(0x40b8ff), rgb(0xd8f8ff));
  }
  for (int drop = 0; fine && drop < 24; ++drop) {
    const double age = glm::fract(0.7 * clock + 0.618 * drop);
    const Vec2 out = (0.4 + 0.9 * age) * age * aroundCircle(0.27 * drop);
    hole.halo(strength * Vec3{out.x, 5 * age * (1 - 0.75 * age), out.y}, 0.3,
              strength * std::sin(pi * age) * rgb(0xa0e8ff));
  }
}

}  // namespace

void prepareGiant(const Site& site) {
  const Giant giant = giantOf(site.theme.build);
  for (const int fine : {0, 1}) {
    madeOnce(giant.makeBody, fine);
    madeOnce(giant.makeHead, fine);
  }
}

std::optional<GiantPose> giantIn(const Scene& scene, const Site& site) {
  const Visit* visit = visitAt(site.visits, scene.moment.tick);
  if (visit == nullptr || scene.view.reducedMotion || scene.drafting) return std::nullopt;
  return giantPoseOf(*visit, site.ride, site.theme.build, scene.moment.tick);
}

void drawGiant(Mesh& solids, const Pen& world, const Site& site, const GiantPose& pose,
               const Scene& scene) {
  const Build build = site.theme.build;
  const Giant giant = giantOf(build);
  // A film shows it close up.
  const bool fine = site.preset.perPixel() || scene.rig != Rig::Chase;
  const auto onHead = [&](const Pen& pen) {
    return pen.in(pose.head).turned(pi, yAxis).scaled(pose.size * giant.headSize);
  };
  onHead(Pen(solids)).place(madeOnce(giant.makeHead, static_cast<int>(fine)));
  drawBentBody(solids, madeOnce(giant.makeBody, static_cast<int>(fine)), giant, pose);

  if (build == Build::Truss && pose.roar > 0.02)
    drawDragonFire(onHead(world).moved({0, -0.72, 1.8}), pose.roar,
                   -1.4 * glm::dot(pose.head.forward, scene.camera.frame.right), scene.moment.clock,
                   fine);
  if (build == Build::Box && pose.roar > 0.02)
    drawSpout(onHead(world).moved({0, 0.92, -0.3}).turned(-0.3, xAxis), pose.roar,
              scene.moment.clock, fine);
  if (build != Build::Lit) return;
  for (std::size_t i = 3; i < 32 && site.theme.night; i += 4) {
    const Vec3& lantern = pose.spine.at(i).position;
    if (site.preset.perPixel()) world.halo(lantern, 4.5, 0.05 * pose.size * rgb(0xff9060));
    if (i % 8 == 3) world.lamp(lantern, 20, 1.2 * pose.size * rgb(0xff8060));
  }
}

}  // namespace heartline
