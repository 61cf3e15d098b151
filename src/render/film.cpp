#include "film.hpp"

#include <glsl.h>

namespace heartline {

Film::Film()
    : blur_(glsl::screenVert, glsl::blurFrag), toneMap_(glsl::screenVert, glsl::toneFrag) {}

void Film::develop(const TextureTarget& light, double bloom) {
  if (size_ != light.size()) {
    size_ = light.size();
    levels_.clear();
    // The glow keeps its share of the picture at any resolution.
    for (glm::ivec2 size = size_ / 2; size.y >= 16 || levels_.empty(); size /= 2)
      levels_.emplace_back(glm::max(size, 1), GL_RGBA16F);
  }
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.get());
  blur_.use();
  const auto blur = [&](const TextureTarget& from, const TextureTarget& to, double threshold) {
    from.bind(0);
    to.drawInto();
    blur_.set("texel", 1.0 / Vec2(from.size()));
    blur_.set("threshold", threshold);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  };
  blur(light, levels_[0], 1);
  for (std::size_t i = 1; i < levels_.size(); ++i) blur(levels_[i - 1], levels_[i], 0);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t i = levels_.size() - 1; i > 0; --i) blur(levels_[i], levels_[i - 1], 0);
  glDisable(GL_BLEND);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size_.x, size_.y);
  toneMap_.use();
  light.bind(0);
  levels_[0].bind(3);
  toneMap_.setUnit("glow", 3);
  toneMap_.set("bloom", bloom / static_cast<double>(levels_.size()));
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace heartline
