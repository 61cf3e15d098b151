#include "shadows.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glsl.h>

namespace heartline {
namespace {

constexpr double depthRange = 320;

}  // namespace

Shadows::Shadows(int texels, bool software)
    : software_(software),
      texels_(software ? texels / 2 : texels),
      program_(glsl::casterVert, glsl::casterFrag),
      depths_({2 * texels_, texels_}, GL_DEPTH_COMPONENT32F) {}

void Shadows::drawFixed(Map& map, World* world, const Vec3& eye, const Vec3& focus,
                        const Vec3& toSun, DrawCounts& counts) {
  const Mat4 turn = glm::lookAt(Vec3{0}, -toSun, worldUp);
  const auto seenFromSun = [&](const Vec3& point) { return Vec3(turn * glm::dvec4{point, 1}); };
  glViewport(map.left, 0, texels_, texels_);
  glScissor(map.left, 0, texels_, texels_);
  glEnable(GL_SCISSOR_TEST);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
  // Moving by whole texels keeps the edges of shadows from crawling.
  const double texel = 2 * map.radius / texels_;
  const Vec3 middle = glm::round(seenFromSun(focus) / texel) * texel;
  map.origin = eye;
  map.projection =
      glm::ortho(-map.radius, map.radius, -map.radius, map.radius, -depthRange, map.depth) *
      glm::translate(Mat4{1}, seenFromSun(eye) - middle) * turn;

  const auto onMap = [&](const Box& bounds) {
    const Vec3 apart = seenFromSun(bounds.centre) - middle;
    return std::abs(apart.x) < map.radius + bounds.reachAlong(glm::row(turn, 0)) &&
           std::abs(apart.y) < map.radius + bounds.reachAlong(glm::row(turn, 1)) &&
           -apart.z < map.depth + bounds.reachAlong(glm::row(turn, 2));
  };
  casters_.standing.clear();
  // The wide map is so coarse that far forms will do.
  const double spared = &map == &wide_ ? 0 : sparedDetail;
  if (world != nullptr)
    world->gather(eye, 110 + map.radius, onMap, casters_, 1, software_ ? spared : 1);
  // The program for solids is left in use.
  for (const Batch batch : {Batch::Sprites, Batch::Tubes, Batch::Solids}) {
    const Program& program = batch == Batch::Sprites ? sprites_ : program_;
    (batch == Batch::Sprites ? glDisable : glEnable)(GL_CULL_FACE);
    program.use();
    program.set("viewProjection", map.projection);
    program.set("toSun", toSun);
    program.set("thinnest", 0.4 * texel);
    for (const GpuMesh* mesh : casters_.standing) {
      mesh->select(batch, onMap, stretches_);
      if (stretches_.triangles == 0) continue;
      program.set("origin", mesh->origin() - eye);
      mesh->draw(stretches_);
      counts.add(stretches_.triangles);
    }
    if (software_) glFlush();  // See Workbench::startFilling.
  }
}

void Shadows::update(World* world, std::span<const GpuCast> casts, const Camera& camera,
                     double reach, const Vec3& toSun, DrawCounts& counts) {
  fine_.radius = reach;
  const Vec3& eye = camera.frame.position;
  glEnable(GL_DEPTH_TEST);
  depths_.drawInto();
  const Vec3 focus = camera.frame.offset(0, 0, 45);
  if (world == nullptr || !wideFocus_ || glm::distance(*wideFocus_, focus) > 30) {
    drawFixed(wide_, world, eye, focus, toSun, counts);
    wideFocus_ = world ? std::optional(focus) : std::nullopt;
  }
  drawFixed(fine_, world, eye, camera.frame.offset(0, 0, 0.7 * fine_.radius), toSun, counts);
  for (const GpuCast& cast : casts) {
    program_.set("origin", cast.own().origin() - eye);
    cast.own().draw(Batch::Solids);
    counts.add(cast.own().triangles(Batch::Solids));
    cast.drawModels(counts, 1.8 * fine_.radius);
  }
}

void Shadows::bind(const Program& program, const Vec3& eye) const {
  depths_.bind(1);
  program.setUnit("maps", 1);
  program.set("toNearMap", glm::translate(fine_.projection, eye - fine_.origin));
  program.set("toFarMap", glm::translate(wide_.projection, eye - wide_.origin));
  program.set("mapTexel", 1.0 / Vec2(depths_.size()));
}

}  // namespace heartline
