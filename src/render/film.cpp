#include "film.hpp"

#include <glsl.h>

namespace heartline {
namespace {

void fillFrom(const TextureTarget& source) {
  source.bind(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

Film::Film(bool isJagged)
    : blur_(glsl::screenVert, glsl::blurFrag),
      smear_(glsl::screenVert, glsl::rushFrag, isJagged ? "#define TAPS 4\n" : "#define TAPS 12\n"),
      toneMap_(glsl::screenVert, glsl::toneFrag) {
  if (isJagged) edges_.emplace(glsl::screenVert, glsl::edgesFrag);
}

void Film::resize(const glm::ivec2& size) {
  size_ = size;
  levels_.clear();
  // The glow keeps its share of the picture at any resolution.
  for (glm::ivec2 level = size / 4; level.y >= 16 || levels_.empty(); level /= 2)
    levels_.emplace_back(glm::max(level, 1), GL_RGBA16F);
  smeared_.emplace(glm::max(size / 2, 1), GL_RGBA16F);
  if (edges_) jagged_.emplace(size, GL_RGBA8);
}

void Film::spreadGlow(const TextureTarget& light) const {
  blur_.use();
  const auto blur = [&](const TextureTarget& from, const TextureTarget& to, double threshold) {
    to.drawInto();
    blur_.set("texel", 1.0 / Vec2(from.size()));
    blur_.set("threshold", threshold);
    fillFrom(from);
  };
  blur(light, levels_[0], 1);
  for (std::size_t i = 1; i < levels_.size(); ++i) blur(levels_[i - 1], levels_[i], 0);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t i = levels_.size() - 1; i > 0; --i) blur(levels_[i], levels_[i - 1], 0);
  glDisable(GL_BLEND);
}

void Film::develop(const TextureTarget& light, double bloom, double rush) {
  if (size_ != light.size()) resize(light.size());
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.get());
  spreadGlow(light);
  smear_.use();
  levels_[0].bind(3);
  smear_.setUnit("glow", 3);
  smear_.set("bloom", bloom / static_cast<double>(levels_.size()));
  smear_.set("rush", rush);
  smeared_->drawInto();
  fillFrom(light);

  glBindFramebuffer(GL_FRAMEBUFFER, jagged_ ? jagged_->framebuffer() : 0);
  glViewport(0, 0, size_.x, size_.y);
  toneMap_.use();
  smeared_->bind(3);
  toneMap_.setUnit("soft", 3);
  fillFrom(light);
  if (!edges_) return;

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  edges_->use();
  edges_->set("texel", 1.0 / Vec2(size_));
  fillFrom(*jagged_);
}

}  // namespace heartline
