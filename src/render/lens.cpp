#include "lens.hpp"

#include <algorithm>
#include <cmath>

#include <glsl.h>

namespace heartline {

bool hasLens(const Scene& scene) {
  return scene.rig != Rig::Chase && !scene.drafting;
}

Focus focusOf(const Scene& scene) {
  const Vec3 car =
      frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance).position;
  const double range = glm::distance(car, scene.camera.frame.position);
  // A shot from farther off is of the park as much as of her.
  return {range, std::lerp(0.0036, 0.0026, glm::smoothstep(2.0, 5.0, range))};
}

Vec3 rushPast(const Scene& scene) {
  const Frame& camera = scene.camera.frame;
  const CartState cart = cartAt(scene.ride.motion, scene.moment);
  const Vec3 way = frameAt(scene.ride.track, cart.distance).forward;
  const double lens = 0.5 / std::tan(scene.camera.fieldOfView / 2);
  // From the side, ties that smeared away would leave the rails hanging loose.
  const double filmed = scene.rig == Rig::Drone ? 0.06 : 0.085;
  return (hasLens(scene) ? filmed : 0.07) * rushOf(scene) *
         std::clamp(cart.velocity / 28, 1.0, 2.0) *
         Vec3{lens * glm::dot(way, camera.right), lens * glm::dot(way, camera.up),
              glm::dot(way, camera.forward)};
}

Lens::Lens(int part)
    : part_(part),
      focus_(glsl::screenVert, glsl::focusFrag, "#define TAPS 10\n"),
      shutter_(glsl::screenVert, glsl::shutterFrag, "#define TAPS 6\n"),
      nooks_(glsl::screenVert, glsl::nooksFrag, "#define TAPS 8\n") {}

void Lens::expose(const TextureTarget& picture, const Scene& scene) {
  if (const glm::ivec2 size = glm::max(picture.size() / part_, 1);
      !soft_ || soft_->size() != size) {
    scratch_.emplace(size, GL_RGBA8);
    soft_.emplace(size, GL_RGBA8);
    shade_.emplace(glm::max(picture.size() / 2, 1), GL_R8);
  }
  const Focus focus = focusOf(scene);
  focus_.use();
  focus_.setUnit("depths", depthUnit);
  focus_.set("focus", Vec2{focus.range, focus.blur});
  focus_.set("panning", scene.rig == Rig::Trackside ? 1.0 : 0.0);
  scratch_->drawInto();
  fillFrom(picture);

  shutter_.use();
  shutter_.set("rush", rushPast(scene));
  soft_->drawInto();
  fillFrom(*scratch_);

  const double half = std::tan(scene.camera.fieldOfView / 2);
  nooks_.use();
  nooks_.setUnit("depths", depthUnit);
  nooks_.set("lens", half * Vec2(picture.size()) / static_cast<double>(picture.size().y));
  shade_->drawInto();
  fillFrom(picture);
  shade_->bind(nooksUnit);
  soft_->bind(depthUnit);
}

}  // namespace heartline
