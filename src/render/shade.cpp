#include "shade.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glsl.h>

#include "grains.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {
namespace {

constexpr double tallestCaster = 70;
constexpr double mottleSpan = 48;  // Metres after which the pattern of the soil repeats.

}  // namespace

Shade::Shade(const Preset& preset)
    : tileSize_(preset.shadeTile),
      tileTexels_(preset.shadeTexels),
      program_(glsl::casterVert, glsl::casterFrag),
      pack_(glsl::screenVert, glsl::packFrag),
      sketch_(glm::ivec2{2 * (tileTexels_ + 1)}, GL_R8) {
  glBindTexture(GL_TEXTURE_2D, texture_.get());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(), 0);
}

void Shade::restart(const Theme& theme) {
  slant_ = planOf(theme.toSun()) / theme.toSun().y;
  held_ = {};
  stepsDone_ = 0;
  const int texels = fallsIn(theme) ? tilesAcross * tileTexels_ : 1;
  glBindTexture(GL_TEXTURE_2D, texture_.get());
  if (std::exchange(texels_, texels) != texels)
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texels, texels, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

std::optional<glm::ivec2> Shade::nearestLacking(const glm::ivec2& home) const {
  for (int ring = 0; ring <= reachInTiles; ++ring) {
    const int across = 2 * ring + 1;
    for (int i = 0; i < across * across; ++i) {
      const glm::ivec2 tile = home + glm::ivec2{i % across, i / across} - ring;
      if (held_[slotOf(tile).x][slotOf(tile).y] != tile) return tile;
    }
  }
  return std::nullopt;
}

void Shade::update(World& world, const Vec3& eye, int steps) {
  constexpr std::array<Batch, stepsPerTile - 1> batches{Batch::Solids, Batch::Tubes,
                                                        Batch::Sprites};
  // Shade has faded out before the outermost tiles, so they can take their turns.
  const glm::ivec2 home =
      glm::floor(shadowOf({eye.x, world.site().terrain.heightAt(planOf(eye)), eye.z}) / tileSize_);
  for (; steps > 0; --steps) {
    if (stepsDone_ == 0) inHand_ = nearestLacking(home);
    if (!inHand_) return;
    stepsDone_ < std::ssize(batches) ? sketchTile(world, *inHand_, batches.at(stepsDone_))
                                     : storeTile(*inHand_);
    stepsDone_ = (stepsDone_ + 1) % stepsPerTile;
  }
}

void Shade::bind(const Program& program, const Vec3& eye) const {
  const double span = tilesAcross * tileSize_;
  glBindTexture(GL_TEXTURE_2D, texture_.get());
  program.set("shadeOrigin", glm::fract(shadowOf(eye) / span));
  program.set("perShadeSpan", 1 / span);
  program.set("shadeTexels", 1.0 * tilesAcross * tileTexels_);
  program.set("shadeRange", range());
}

void Shade::sketchTile(World& world, const glm::ivec2& tile, Batch batch) {
  const Vec2 centre = (Vec2(tile) + 0.5) * tileSize_;

  const Vec2 search = centre + slant_ * (world.site().terrain.water() + tallestCaster / 2);
  const auto falls = [&](const Box& bounds) {
    const Vec2 apart = glm::abs(shadowOf(bounds.centre) - centre);
    const Vec2 reach = planOf(bounds.half) + glm::abs(slant_) * bounds.half.y;
    return std::max(apart.x - reach.x, apart.y - reach.y) < tileSize_ / 2 + 1;
  };
  // From high above, so that the coaster comes in its plain, far form.
  world.gather({search.x, 1e6, search.y},
               tileSize_ / 2 + chunkSize + glm::length(slant_) * tallestCaster / 2, falls,
               casters_);

  sketch_.drawInto();
  glDisable(GL_CULL_FACE);
  glClearColor(0, 0, 0, 0);
  if (stepsDone_ == 0) glClear(GL_COLOR_BUFFER_BIT);

  const double scale = 2 / tileSize_ * tileTexels_ / (tileTexels_ + 1);

  const Program& program = batch == Batch::Sprites ? sprites_ : program_;
  program.use();
  program.set("viewProjection",
              Mat4{{scale, 0, 0, 0}, {-scale * slant_, 0, 0}, {0, scale, 0, 0}, {0, 0, 0, 1}});
  program.set("toSun", glm::normalize(Vec3{slant_.x, 1, slant_.y}));
  program.set("thinnest", 0.25 * tileSize_ / tileTexels_);
  for (const GpuMesh* mesh : casters_.standing) {
    mesh->select(batch, falls, stretches_);
    if (stretches_.triangles == 0) continue;
    program.set("origin", mesh->origin() - Vec3{centre.x, 0, centre.y});
    mesh->draw(stretches_);
  }
}

void Shade::storeTile(const glm::ivec2& tile) {
  const glm::ivec2 slot = slotOf(tile);
  held_[slot.x][slot.y] = tile;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(slot.x * tileTexels_, slot.y * tileTexels_, tileTexels_, tileTexels_);
  sketch_.bind(0);
  pack_.use();
  pack_.set("texels", 1.0 * tileTexels_);
  pack_.setUnit("grains", grainUnit);
  pack_.set("grainCorner", glm::fract(Vec2(tile) * tileSize_ / mottleSpan));
  pack_.set("grainSpan", tileSize_ / mottleSpan);
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace heartline
