// Bends a giant to its pose.
#include <algorithm>
#include <cmath>

#include "giant_effects.hpp"
#include "giant_parts.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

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
  const Giant giant = giantOf(site.theme.build);
  // A film shows it close up.
  const bool fine = site.preset.perPixel() || scene.rig != Rig::Chase;
  const auto onHead = [&](const Pen& pen) {
    return pen.in(pose.head).turned(pi, yAxis).scaled(pose.size * giant.headSize);
  };
  onHead(Pen(solids)).place(madeOnce(giant.makeHead, static_cast<int>(fine)));
  drawBentBody(solids, madeOnce(giant.makeBody, static_cast<int>(fine)), giant, pose);

  drawGiantEffects(world, onHead(world), site, pose, scene, fine);
}

}  // namespace heartline
