#include "sprite_sheet.hpp"

#include <glsl.h>

#include "vista.hpp"

namespace heartline {

GlName makeSpriteSheet(const Painting& sprites, bool forProcessor) {
  GlName sheet = textureOf(sprites);
  glBindTexture(GL_TEXTURE_2D, sheet.get());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);  // Smaller ones would run together.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  forProcessor ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  glGenerateMipmap(GL_TEXTURE_2D);
  return sheet;
}

GlName makePlainSampler() {
  GlName sampler(GlName::Kind::Sampler);
  glSamplerParameteri(sampler.get(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return sampler;
}

Program spriteCaster() {
  Program program(glsl::spriteVert, glsl::spriteFrag, "#define CASTER\n");
  program.use();
  program.setUnit("sheet", spriteUnit);
  return program;
}

void setSpriteColours(const Program& program, const Theme& theme, bool firm) {
  program.setUnit("sheet", spriteUnit);
  program.set("thinnest", firm ? 0.22 : 0.004);
  program.set("glowShade", theme.cloudShade / (theme.cloud + 1e-3) * 0.8);
  program.set("bark", 1.4 * theme.trunk);
  program.set("grass", glm::mix(theme.lowland, theme.upland, 0.5));
}

}  // namespace heartline
