#include "film.hpp"

#include <algorithm>
#include <cmath>

#include <glsl.h>

namespace heartline {
namespace {

Vec3 rushPast(const Scene& scene) {
  const Frame& camera = scene.camera.frame;
  const Vec3 way =
      frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance).forward;
  const double lens = 0.5 / std::tan(scene.camera.fieldOfView / 2);
  const double speed = cartAt(scene.ride.motion, scene.moment).velocity;
  return (scene.rig == Rig::Chase ? 0.07 : 0.05) * rushOf(scene) *
         std::clamp(speed / 28, 1.0, 2.0) *
         Vec3{lens * glm::dot(way, camera.right), lens * glm::dot(way, camera.up),
              glm::dot(way, camera.forward)};
}

Vec2 focusOf(const Scene& scene) {
  const Vec3 car =
      frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance).position;
  return {glm::distance(car, scene.camera.frame.position), scene.rig == Rig::Chase ? 0 : 0.0012};
}

}  // namespace

Exposure exposureOf(const Scene& scene, const Frustum& frustum, const Theme& theme) {
  const Vec2 sun =
      frustum.placeOf(frustum.eye() + theme.towardsSun(theme.sunElevation)).value_or(Vec2{-1});
  // Shafts would flicker as things pass before the sun.
  const bool calm = theme.night || scene.drafting || scene.view.reducedMotion;
  const double inView = calm ? 0 : 1 - glm::smoothstep(0.45, 0.85, glm::length(sun - 0.5));
  return {theme.night ? 0.72 : 0.88, theme.night ? 1.05 : 0.16,
          rushPast(scene),           focusOf(scene),
          {sun.x, 1 - sun.y},        0.5 * inView * theme.glare * theme.glare * theme.sunlight};
}

Film::Film(bool isJagged)
    : blur_(glsl::screenVert, glsl::blurFrag),
      shafts_(glsl::screenVert, glsl::shaftsFrag),
      soften_(glsl::screenVert, glsl::softenFrag,
              isJagged ? "#define TAPS 6\n" : "#define TAPS 10\n"),
      print_(glsl::screenVert, glsl::printFrag, isJagged ? "#define JAGGED\n" : "") {}

void Film::resize(const glm::ivec2& size) {
  size_ = size;
  levels_.clear();
  // The glow keeps its share of the picture at any resolution.
  for (glm::ivec2 level = size / 4; level.y >= 16 || levels_.size() < 2; level /= 2)
    levels_.emplace_back(glm::max(level, 1), GL_RGBA8);
  air_.emplace(levels_[0].size(), GL_RGBA8);
  soft_.emplace(glm::max(size / 2, 1), GL_RGBA8);
}

void Film::spreadGlow(const TextureTarget& picture, double threshold) const {
  blur_.use();
  const auto blur = [&](const TextureTarget& from, const TextureTarget& to, double above) {
    to.drawInto();
    blur_.set("texel", 1.0 / Vec2(from.size()));
    blur_.set("threshold", above);
    fillFrom(from);
  };
  blur(picture, levels_[0], threshold);
  for (std::size_t i = 1; i < levels_.size(); ++i) blur(levels_[i - 1], levels_[i], 0);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 0.45F);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  for (std::size_t i = levels_.size() - 1; i > 1; --i) blur(levels_[i], levels_[i - 1], 0);
  glDisable(GL_BLEND);
}

void Film::develop(const SmoothTarget& target, const Exposure& exposure) {
  const TextureTarget& picture = target.resolveWithDepths(depthUnit);
  if (size_ != picture.size()) resize(picture.size());
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.get());
  spreadGlow(picture, exposure.threshold);
  shafts_.use();
  levels_[1].bind(3);
  shafts_.setUnit("spread", 3);
  shafts_.set("bloom", exposure.bloom);
  shafts_.set("sunPlace", exposure.sunPlace);
  shafts_.set("shafts", exposure.shafts);
  air_->drawInto();
  fillFrom(levels_[0]);

  soften_.use();
  soften_.setUnit("depths", depthUnit);
  soften_.set("rush", exposure.rush);
  soften_.set("focus", exposure.focus);
  soft_->drawInto();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  fillFrom(picture);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size_.x, size_.y);
  print_.use();
  air_->bind(3);
  print_.setUnit("air", 3);
  soft_->bind(depthUnit);
  print_.setUnit("soft", depthUnit);
  fillFrom(picture);
}

}  // namespace heartline
