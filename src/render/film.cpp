#include "film.hpp"

#include <algorithm>
#include <cmath>

#include <glsl.h>

namespace heartline {
namespace {

constexpr double glowThreshold = 0.72;  // Whatever is brighter glows. White is 1.

struct Exposure {
  double bloom;
  Vec2 sunPlace;  ///< From (0, 0) at the bottom left to (1, 1).
  Vec3 shafts;    ///< Their colour.
  Vec3 veil;      ///< And that of the light which the sun spills in a lens.
};

Exposure exposureOf(const Scene& scene, const Frustum& frustum, const Theme& theme) {
  const Vec2 sun =
      frustum.placeOf(frustum.eye() + theme.towardsSun(theme.sunElevation)).value_or(Vec2{-1});
  // Shafts would flicker as things pass before the sun.
  const bool calm = theme.night || scene.drafting || scene.view.reducedMotion;
  const double inView = calm ? 0 : 1 - glm::smoothstep(0.45, 0.85, glm::length(sun - 0.5));
  // Snow is so bright that it would bleach the whole picture.
  const double byDay = theme.isSnowy() ? 0.08 : (theme.isSundown() ? 0.36 : 0.18);
  return {theme.night ? 1.05 : byDay,
          {sun.x, 1 - sun.y},
          std::max(0.2, byDay) * inView * theme.glare * theme.glare * theme.sunlight,
          (hasLens(scene) && !calm ? 0.16 : 0) * glm::smoothstep(0.35, 0.15, theme.toSun().y) *
              glm::smoothstep(0.1, 0.7, glm::dot(theme.toSun(), scene.camera.frame.forward)) *
              theme.glare * theme.sunlight * Colour{1, 0.85, 0.6}};
}

}  // namespace

Film::Film(bool isJagged)
    : farBlur_(isJagged ? 0 : 0.002),
      blur_(glsl::screenVert, glsl::blurFrag),
      shafts_(glsl::screenVert, glsl::shaftsFrag),
      soften_(glsl::screenVert, glsl::softenFrag,
              isJagged ? "#define TAPS 4\n" : "#define TAPS 10\n"),
      print_(glsl::screenVert, glsl::printFrag, isJagged ? "#define JAGGED\n" : ""),
      printFilmed_(glsl::screenVert, glsl::printFrag,
                   isJagged ? "#define JAGGED\n#define FILMED\n" : "#define FILMED\n"),
      lens_(isJagged ? 2 : 1) {}

void Film::resize(const glm::ivec2& size) {
  size_ = size;
  levels_.clear();
  // The glow keeps its share of the picture at any resolution.
  for (glm::ivec2 level = size / 4; level.y >= 16 || levels_.size() < 2; level /= 2)
    levels_.emplace_back(glm::max(level, 1), GL_RGBA8);
  air_.emplace(levels_[0].size(), GL_RGBA8);

  soft_.emplace(glm::max(size / 2, 1), GL_RGBA8);
}

void Film::spreadGlow(const TextureTarget& picture) const {
  blur_.use();
  const auto blur = [&](const TextureTarget& from, const TextureTarget& to, double above) {
    to.drawInto();
    blur_.set("texel", 1.0 / Vec2(from.size()));
    blur_.set("threshold", above);
    fillFrom(from);
  };
  blur(picture, levels_[0], glowThreshold);
  for (std::size_t i = 1; i < levels_.size(); ++i) blur(levels_[i - 1], levels_[i], 0);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 0.45F);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  for (std::size_t i = levels_.size() - 1; i > 1; --i) blur(levels_[i], levels_[i - 1], 0);
  glDisable(GL_BLEND);
}

void Film::soften(const TextureTarget& picture, const Scene& scene) const {
  soften_.use();
  soften_.set("rush", rushPast(scene));
  soften_.set("farBlur", scene.drafting ? 0 : farBlur_);
  soft_->drawInto();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  fillFrom(picture);
  soft_->bind(depthUnit);
}

void Film::develop(const SmoothTarget& target, const Scene& scene, const Frustum& frustum,
                   const Theme& theme) {
  const Exposure exposure = exposureOf(scene, frustum, theme);
  const TextureTarget& picture =
      hasLens(scene) ? target.resolveWithDepths(depthUnit) : target.resolve();
  if (size_ != picture.size()) resize(picture.size());
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.get());
  spreadGlow(picture);
  shafts_.use();
  levels_[1].bind(3);
  shafts_.setUnit("spread", 3);
  shafts_.set("bloom", exposure.bloom);
  shafts_.set("sunPlace", exposure.sunPlace);
  shafts_.set("shafts", exposure.shafts);
  shafts_.set("veil", exposure.veil);
  air_->drawInto();
  fillFrom(levels_[0]);

  hasLens(scene) ? lens_.expose(picture, scene) : soften(picture, scene);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size_.x, size_.y);
  const Program& print = hasLens(scene) ? printFilmed_ : print_;
  print.use();
  air_->bind(3);
  print.setUnit("air", 3);

  print.setUnit("soft", depthUnit);
  print.setUnit("nooks", nooksUnit);
  fillFrom(picture);
}

}  // namespace heartline
