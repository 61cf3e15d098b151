#include "shade.hpp"

#include <algorithm>
#include <cmath>

#include <glsl.h>

namespace heartline {
namespace {

constexpr double tileSize = 96;
constexpr int tilePixels = 256;
constexpr int reachInTiles = 3;
constexpr double tallestCaster = 70;

}  // namespace

Shade::Shade() : program_(glsl::casterVert, glsl::casterFrag) {
  constexpr int pixels = tilesAcross * tilePixels;
  glBindTexture(GL_TEXTURE_2D, texture_.get());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, pixels, pixels, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(), 0);
}

void Shade::restart(const Vec3& toSun) {
  slant_ = planOf(toSun) / toSun.y;
  held_ = {};
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Shade::update(World& world, const Vec3& eye, int most) {
  // Shade has faded out before the outermost tiles, so they can take their turns.
  const glm::ivec2 home =
      glm::floor(shadowOf({eye.x, world.site().terrain.heightAt(planOf(eye)), eye.z}) / tileSize);
  for (int ring = 0; ring <= reachInTiles; ++ring) {
    const int across = 2 * ring + 1;
    for (int i = 0; i < across * across; ++i) {
      const glm::ivec2 tile = home + glm::ivec2{i % across, i / across} - ring;
      const glm::ivec2 slot = (tile % tilesAcross + tilesAcross) % tilesAcross;
      if (held_[slot.x][slot.y] == tile) continue;
      if (most-- == 0) return;
      drawTile(world, tile, slot);
      held_[slot.x][slot.y] = tile;
    }
  }
}

void Shade::bind(const Program& program, const Vec3& eye) const {
  constexpr double span = tilesAcross * tileSize;
  glBindTexture(GL_TEXTURE_2D, texture_.get());
  program.set("shadeOrigin", glm::fract(shadowOf(eye) / span));
  program.set("perShadeSpan", 1 / span);
  program.set("shadeRange", (reachInTiles - 0.4) * tileSize);
}

void Shade::drawTile(World& world, const glm::ivec2& tile, const glm::ivec2& slot) {
  const Vec2 centre = (Vec2(tile) + 0.5) * tileSize;
  const double stretch = std::sqrt(1 + glm::dot(slant_, slant_));
  const Vec2 search = centre + slant_ * (tallestCaster / 2);
  // From high above, so that the coaster comes in its plain, far form.
  world.gather(
      {search.x, 1e4, search.y}, 1.5 * tileSize + glm::length(slant_) * tallestCaster / 2,
      [&](const Sphere& bounds) {
        const Vec2 apart = glm::abs(shadowOf(bounds.centre) - centre);
        return std::max(apart.x, apart.y) < tileSize / 2 + stretch * bounds.radius;
      },
      casters_);

  const glm::ivec2 corner = slot * tilePixels;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(corner.x, corner.y, tilePixels, tilePixels);
  glScissor(corner.x, corner.y, tilePixels, tilePixels);
  glEnable(GL_SCISSOR_TEST);
  glDisable(GL_CULL_FACE);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);

  const double scale = 2 / tileSize;
  program_.use();
  program_.set("viewProjection",
               Mat4{{scale, 0, 0, 0}, {-scale * slant_, 0, 0}, {0, scale, 0, 0}, {0, 0, 0, 1}});
  for (const GpuMesh* mesh : casters_.standing) {
    program_.set("origin", mesh->origin() - Vec3{centre.x, 0, centre.y});
    mesh->draw();
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace heartline
