#include "lakes.hpp"

#include <array>
#include <cmath>
#include <vector>

#include <glm/gtc/type_precision.hpp>
#include <glsl.h>

#include "grains.hpp"
#include "heartline/course/random.hpp"

namespace heartline {
namespace {

constexpr int rippleTexels = 256;

/// The slopes of a sum of waves along x and z, and the same a quarter of a period later. Blending
/// the two makes every wave travel.
std::vector<glm::u8vec4> paintRipples() {
  constexpr int waves = 28;
  std::array<glm::vec2, rippleTexels> phases{};
  for (int i = 0; i < rippleTexels; ++i) phases.at(i) = aroundCircle(1.0 * i / rippleTexels);
  std::vector<glm::vec4> slopes(std::size_t{rippleTexels} * rippleTexels);
  Random random(51);
  for (int wave = 0; wave < waves; ++wave) {
    const double crests = 4 * std::pow(6.0, 1.0 * wave / waves);
    const Vec2 way = aroundCircle(0.618 * wave);
    // Whole numbers, so that it wraps.
    const glm::ivec2 count = glm::round(crests * way);
    const glm::vec2 steepness = 0.17 * std::pow(crests, -0.3) * way;
    const int start = random.below(rippleTexels);
    for (int i = 0; i < std::ssize(slopes); ++i) {
      const auto step = static_cast<unsigned>(start + count.x * (i % rippleTexels) +
                                              count.y * (i / rippleTexels));
      const glm::vec2& phase = phases[step % rippleTexels];
      slopes[i] += glm::vec4{phase.x * steepness, phase.y * steepness};
    }
  }
  std::vector<glm::u8vec4> texels;
  texels.reserve(slopes.size());
  for (const glm::vec4& slope : slopes)
    texels.emplace_back(127.5F * (1.0F + glm::clamp(slope, -1.0F, 1.0F)));
  return texels;
}

GlName makeRipples(bool forProcessor) {
  GlName texture(GlName::Kind::Texture);
  glBindTexture(GL_TEXTURE_2D, texture.get());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, rippleTexels, rippleTexels, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               paintRipples().data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  forProcessor ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
  return texture;
}

}  // namespace

Lakes::Lakes(bool forProcessor)
    : program_(glsl::waterVert, glsl::waterFrag, "", glsl::airVert),
      ripples_(makeRipples(forProcessor)) {}

void Lakes::draw(Workbench& bench, const Shot& shot) const {
  bench.beginSurfaces(program_, shot);
  bindTexture(ripples_, rippleUnit);
  program_.setUnit("ripples", rippleUnit);
  program_.set("lapping",
               shot.scene.view.reducedMotion ? 0 : glm::fract(0.3 * shot.scene.moment.clock));
  program_.set("foamTone", bench.theme().night ? 0.08 : 0.6);
  program_.set("swell", aroundCircle(0.3 * shot.scene.moment.clock));
  for (const GpuMesh* mesh : bench.visible.ground)
    bench.draw(program_, *mesh, shot.horizon, Batch::Water);
}

}  // namespace heartline
