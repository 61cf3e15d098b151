#include "shadows.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glsl.h>

namespace heartline {
namespace {

constexpr double depthRange = 320;

}  // namespace

Shadows::Shadows(int texels)
    : texels_(texels),
      program_(glsl::casterVert, glsl::casterFrag),
      depths_({2 * texels, texels}, GL_DEPTH_COMPONENT32F) {}

void Shadows::update(World* world, std::span<const GpuCast> casts, const Camera& camera,
                     const Vec3& toSun, DrawCounts& counts) {
  const Vec3& eye = camera.frame.position;
  const Mat4 turn = glm::lookAt(Vec3{0}, -toSun, worldUp);
  const auto seenFromSun = [&](const Vec3& point) { return Vec3(turn * glm::dvec4{point, 1}); };
  program_.use();
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  depths_.drawInto();
  glClear(GL_DEPTH_BUFFER_BIT);
  for (int left = 0; Map & map : maps_) {
    glViewport(std::exchange(left, left + texels_), 0, texels_, texels_);
    // Moving by whole texels keeps the edges of shadows from crawling.
    const double texel = 2 * map.radius / texels_;
    const Vec3 middle =
        glm::round(seenFromSun(camera.frame.offset(0, 0, 0.7 * map.radius)) / texel) * texel;
    map.fromEye =
        glm::ortho(-map.radius, map.radius, -map.radius, map.radius, -depthRange, depthRange) *
        glm::translate(Mat4{1}, seenFromSun(eye) - middle) * turn;

    program_.set("viewProjection", map.fromEye);
    program_.set("toSun", toSun);
    program_.set("thinnest", 0.4 * texel);
    casters_.standing.clear();
    if (world) {
      world->gather(
          eye, viewRange,
          [&](const Box& bounds) {
            const Vec3 apart = glm::abs(seenFromSun(bounds.centre) - middle);
            return apart.x < map.radius + bounds.reachAlong(glm::row(turn, 0)) &&
                   apart.y < map.radius + bounds.reachAlong(glm::row(turn, 1));
          },
          casters_);
    }
    const auto cast = [&](const GpuMesh& mesh) {
      program_.set("origin", mesh.origin() - eye);
      mesh.drawCasters();
      counts.add(mesh.triangles(Batch::Solids) + mesh.triangles(Batch::Tubes));
    };
    for (const GpuMesh* mesh : casters_.standing) cast(*mesh);
    for (const GpuCast& actors : casts) {
      cast(actors.own());
      actors.drawModels(counts);
    }
  }
}

void Shadows::bind(const Program& program) const {
  depths_.bind(1);
  program.setUnit("maps", 1);
  program.set("toNearMap", maps_[0].fromEye);
  program.set("toFarMap", maps_[1].fromEye);
  program.set("mapTexel", 1.0 / Vec2(depths_.size()));
}

}  // namespace heartline
