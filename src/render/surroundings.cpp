#include "surroundings.hpp"

#include <glsl.h>

#include "lens.hpp"

namespace heartline {

Surroundings::Surroundings(bool software)
    : coarseness_(software ? 4 : 2),
      gather_(glsl::screenVert, glsl::surroundingsFrag),
      copy_(glsl::screenVert, glsl::copyFrag),
      lines_(glsl::screenVert, software ? glsl::copyFrag : glsl::linesFrag) {}

void Surroundings::apply(const SmoothTarget& target, const Frustum& frustum, const Site& site,
                         const Scene& scene) {
  const Moment& moment = scene.moment;
  const glm::ivec2 small = (target.size() + coarseness_ - 1) / coarseness_;
  if (!rough_ || rough_->size() != small) {
    rough_.emplace(small, GL_RGBA8);
    blended_.emplace(small, GL_RGBA8);
  }
  const TextureTarget& picture = target.resolveWithDepths(depthUnit);
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.get());
  gather_.use();
  gather_.setUnit("depths", depthUnit);
  gather_.set("lens", frustum.lens());
  gather_.set("up", frustum.seen(worldUp));
  gather_.set("overWater", frustum.eye().y - site.terrain.water());
  gather_.set("clock", moment.clock);
  gather_.set("wet", site.theme.build == Build::Lit ? 0.55 : 0.0);
  const double distance = cartAt(site.ride.motion, moment).distance;
  const Place* place = site.placeAt(distance);
  const bool icy = place != nullptr && place->kind == SetPieceKind::IceCave;
  gather_.set("iced", icy ? site.depthIndoors(distance) : 0);
  gather_.set("shade",
              0.3 * site.theme.skylight * site.theme.groundlight + 0.1 * site.theme.zenith);
  rough_->drawInto();
  fillFrom(picture);

  copy_.use();
  copy_.set("shift", 0.5 / Vec2(small));
  blended_->drawInto();
  fillFrom(*rough_);

  lines_.use();
  lines_.setUnit("depths", depthUnit);
  lines_.set("shade", 0.25 * site.theme.zenith + Colour{0.08, 0.02, 0.04});
  lines_.set("shift", -0.5 / Vec2(small));
  target.drawIntoColours();
  glEnable(GL_BLEND);
  // No alpha marks all that is drawn so far as the lens's to blur. See focus.frag.
  lines_.setWhole("skyToo", static_cast<int>(hasLens(scene)));
  glBlendFuncSeparate(GL_ONE, GL_SRC_ALPHA, GL_ZERO, hasLens(scene) ? GL_ZERO : GL_ONE);
  fillFrom(*blended_);
  glDisable(GL_BLEND);
  target.drawInto();
  glEnable(GL_DEPTH_TEST);
}

}  // namespace heartline
