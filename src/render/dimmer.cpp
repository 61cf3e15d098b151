#include "heartline/render/dimmer.hpp"

#include <utility>

#include <glsl.h>

#include "gl.hpp"

namespace heartline {

struct Dimmer::Parts {
  static constexpr int cellsAcross = 12;

  static TextureTarget zeroed(const glm::ivec2& size) {
    TextureTarget target(size, GL_RGBA32F);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return target;
  }

  Program measure{glsl::screenVert, glsl::cellsFrag};
  Program count{glsl::screenVert, glsl::flashesFrag};
  Program spread{glsl::screenVert, glsl::spreadFrag};
  Program dim{glsl::dimmerVert, glsl::dimmerFrag};
  TextureTarget copy{cellsAcross * glm::ivec2{16, 9}, GL_RGBA8};
  TextureTarget cells = zeroed(glm::ivec2{cellsAcross});
  TextureTarget lastCells = zeroed(cells.size());
  TextureTarget watch = zeroed((cellsAcross - 1) * glm::ivec2{2, 1});
  TextureTarget lastWatch = zeroed(watch.size());
  TextureTarget corners = zeroed(glm::ivec2{cellsAcross + 1});
  GlName noVertices{GlName::Kind::VertexArray};
};

Dimmer::Dimmer() : parts_(std::make_unique<Parts>()) {}

Dimmer::~Dimmer() = default;

void Dimmer::apply(const glm::ivec2& size, double seconds) {
  Parts& parts = *parts_;
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBindVertexArray(parts.noVertices.get());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, parts.copy.framebuffer());
  // Bytes are not linear light, so a blend of them would be too dark.
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, parts.copy.size().x, parts.copy.size().y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  std::swap(parts.cells, parts.lastCells);
  parts.measure.use();
  parts.cells.drawInto();
  fillFrom(parts.copy);

  std::swap(parts.watch, parts.lastWatch);
  parts.count.use();
  const auto give = [&](const char* sampler, const TextureTarget& texture, int unit) {
    texture.bind(unit);
    parts.count.setUnit(sampler, unit);
  };
  give("cells", parts.cells, 1);
  give("lastCells", parts.lastCells, 3);
  give("corners", parts.corners, depthUnit);
  parts.count.set("seconds", seconds);
  parts.watch.drawInto();
  fillFrom(parts.lastWatch);
  parts.spread.use();
  parts.corners.drawInto();
  fillFrom(parts.watch);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size.x, size.y);
  parts.dim.use();
  parts.corners.bind(0);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, Parts::cellsAcross * Parts::cellsAcross);
  glDisable(GL_BLEND);
}

}  // namespace heartline
