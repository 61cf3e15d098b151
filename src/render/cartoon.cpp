#include "cartoon.hpp"

#include <string>

#include <glsl.h>

namespace heartline {

Program cartoonProgram(bool peepholes, const std::string& lightDefines) {
  const std::string defines = lightDefines + (peepholes ? "#define PEEPHOLES\n" : "");
  const std::string_view holes = peepholes ? glsl::peepholesFrag : "";
  if (lightDefines.empty())
    return {glsl::castVert, glsl::castFrag, defines, glsl::airVert, {holes}};
  return {glsl::castVert, glsl::modelledFrag, defines, glsl::airVert, {holes, glsl::airVert}};
}

void setCartoonLight(const Program& program, const Scene& scene, const Theme& theme) {
  const Frame& camera = scene.camera.frame;
  // The key stands beside the camera, towards the sun. The rim light is across from it, and widens
  // when the sun is ahead. A film's key stands farther round, for a bolder shape.
  const double sunward = 1.4 * glm::dot(theme.toSun(), camera.right);
  const double filmed = scene.rig == Rig::Chase ? 0 : 1;
  const double backlit = glm::smoothstep(0.0, 0.8, glm::dot(theme.toSun(), camera.forward));

  const Vec3 key =
      glm::normalize(0.7 * camera.up - (0.55 - filmed * (0.1 + 0.14 * backlit)) * camera.forward +
                     (0.7 + 0.1 * filmed) * std::tanh(4 * sunward - 0.8) * camera.right);

  program.set("inkWeight", 1.0);
  program.set("toKeyLight", key);
  const Vec3 rimSide = glm::dot(key, camera.right) * camera.right;
  program.set("toRimLight", glm::normalize(0.9 * camera.up + 0.5 * camera.forward - 1.6 * rimSide));
  program.set("backlit", glm::smoothstep(-0.6, 0.5, glm::dot(theme.toSun(), camera.forward)));
  unshelter(program, theme);
  // With a low sun ahead they are in their own shade, and its colour washes round each edge.
  const double against =
      theme.isSundown() ? glm::smoothstep(-0.3, 0.7, glm::dot(theme.towardsSun(0), camera.forward))
                        : 0;
  program.set("against", against);
  // After dark it takes the colours of the night.
  program.set(
      "keyLight",
      theme.night
          ? Colour{0.5, 0.4, 0.3} * (1 + 0.25 * filmed) + 0.55 * theme.sunlight + 0.2 * theme.glare
          : 1.1 * glm::mix(Colour{1}, theme.sunlight,
                           (0.4 + 0.2 * filmed) * std::min(1.0, 1.1 * theme.sunlight.g)));
  program.set("fillLight", (1 - 0.15 * filmed) *
                               (theme.night ? Colour{0.16, 0.09, 0.1} + 0.5 * theme.skylight +
                                                  0.7 * theme.groundlight
                                            : Colour{0.36, 0.22, 0.36} + 0.22 * theme.skylight));
  const Colour rim = theme.build == Build::Lit ? theme.accent(1)
                                               : theme.glare + 0.25 * theme.aurora +
                                                     (theme.night ? theme.skylight : Colour{0});
  program.set("rimLight", glm::mix((theme.night ? 0.7 : 0.55 + 0.35 * backlit) * glm::sqrt(rim),
                                   1.1 * glm::sqrt(theme.sunlight * theme.horizon), against));
  program.set("rimWidth",
              theme.night ? 0.1 + 0.04 * filmed : 0.06 + 0.14 * backlit + 0.1 * against);
  const Vec3 carUp = frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance).up;
  program.set("carUp", carUp);
  program.set("toRailLight", glm::normalize(0.45 * camera.forward - carUp + rimSide));
  program.set("railLight", theme.build == Build::Lit ? 0.45 * glm::sqrt(theme.rail) : Colour{0});
  program.set("underglow", theme.build == Build::Lit
                               ? 0.85 * glm::sqrt(theme.rail)
                               : 0.6 * glm::sqrt(theme.upland * theme.skylight));
}

void shelter(const Program& program, const Scene& scene, const Site& site) {
  const Theme& theme = site.theme;
  const bool nightFilm = theme.night && scene.rig != Rig::Chase;
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const Place* place = site.placeAt(distance);
  const Colour indoors = place != nullptr && place->kind == SetPieceKind::IceCave
                             ? Colour{0.86, 0.93, 1}
                             : Colour{0.9, 0.8, 0.74};
  // After dark the train has a warm light of its own, or it would sink into the park.
  const Colour filmed = theme.build == Build::Lit ? Colour{1.15, 0.98, 1} : Colour{1.1, 1, 0.98};
  program.set("dusk", theme.night ? (nightFilm ? filmed : Colour{1.3, 1.2, 1.02})
                                  : glm::mix(Colour{1}, indoors, site.depthIndoors(distance)));
  program.set("washed", nightFilm ? 0.18 : 0);  // More would turn the paint grey.
  program.set("ownLight", site.preset.perPixel() || nightFilm ? 0.5 : 1.0);
}

void unshelter(const Program& program, const Theme& theme) {
  // Any brighter after dark, and white paint would glow like a lamp.
  program.set("dusk", theme.night ? Colour{0.86, 0.82, 0.92} : Colour{1});
  program.set("washed", 0.0);
  program.set("ownLight", 1.0);
}

void drawCoat(const Program& program, const GpuCast& cast, const Vec3& eye, bool whole,
              double inkRange, DrawCounts& counts, Coat coat) {
  const bool ink = coat == Coat::Ink;
  program.set("inkRange", inkRange);
  program.set("origin", cast.own().origin() - eye);
  program.set("ink", ink ? 1.0 : 0.0);
  glCullFace(ink ? GL_FRONT : GL_BACK);
  if (whole && cast.own().triangles(Batch::Solids) > 0) {
    cast.own().draw(Batch::Solids);
    counts.add(cast.own().triangles(Batch::Solids));
  }
  cast.drawModels(counts, ink ? std::optional(inkRange) : std::nullopt);
  glCullFace(GL_BACK);
}

}  // namespace heartline
