#include "sprite_sheet.hpp"

#include <glsl.h>

#include "vista.hpp"

namespace heartline {
namespace {

constexpr int spriteUnit = 6;

}  // namespace

SpriteSheet::SpriteSheet(const Painting& sprites, bool forProcessor)
    : forProcessor_(forProcessor),
      program_(glsl::spriteVert, glsl::spriteFrag, "", glsl::airVert),
      texture_(textureOf(sprites, sprites.size.y)) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);  // Smaller ones would run together.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  forProcessor ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  glGenerateMipmap(GL_TEXTURE_2D);
  glSamplerParameteri(noMipmaps_.get(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  bind();  // A driver checks a program's textures even at a clear.
}

void SpriteSheet::bind() const {
  bindTexture(texture_, spriteUnit);
}

void SpriteSheet::draw(SpriteUse use, const Theme& theme,
                       const std::function<void(const Program&)>& drawMeshes) const {
  const bool hard = use == SpriteUse::HardTrees;
  const bool solid = hard || use == SpriteUse::Trees;
  program_.use();
  program_.setUnit("sheet", spriteUnit);
  program_.set("thinnest", solid ? (hard ? 0.45 : 0.22) : 0.004);
  program_.set("firmness", solid ? (hard ? 1e3 : 1.8) : 1.0);
  program_.set("glowShade", theme.cloudShade / (theme.cloud + 1e-3) * 0.8);
  program_.set("deepening", use == SpriteUse::Vapours ? 1.0 : 0.0);
  program_.set("bark", 1.4 * theme.trunk);
  program_.set("grass", glm::mix(theme.lowland, theme.upland, 0.5));
  glDisable(GL_CULL_FACE);
  if (!hard) glEnable(GL_BLEND);
  // Vapours stay sharp, and the others blur with what is behind them. See lit.frag.
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                      use == SpriteUse::Vapours ? GL_ONE : GL_ZERO, GL_ONE);
  glDepthMask(static_cast<GLboolean>(solid));
  // Clouds and spray are never small, and choosing a level costs a processor a fifth more.
  if (forProcessor_ && !solid) glBindSampler(spriteUnit, noMipmaps_.get());
  drawMeshes(program_);
  glBindSampler(spriteUnit, 0);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glEnable(GL_CULL_FACE);
}

Program spriteCaster() {
  Program program(glsl::spriteVert, glsl::spriteFrag, "#define CASTER\n");
  program.use();
  program.setUnit("sheet", spriteUnit);
  return program;
}

}  // namespace heartline
