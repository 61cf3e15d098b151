// What the painters of vistas share.
#pragma once

#include "heartline/scenery/paintings.hpp"

namespace heartline {

/// A colour as the screen shows it, multiplied by its cover. The same as `finish` in air.vert.
inline glm::u8vec4 texelOf(const glm::vec3& colour, float cover = 1) {
  glm::vec3 seen = glm::sqrt(glm::min(1.06F * colour, 1.0F));
  seen = glm::mix(seen, glm::sqrt(seen), 0.14F);
  seen = glm::mix(seen, seen * seen * (3.0F - 2.0F * seen), 0.3F);
  const float tone = glm::dot(seen, {0.3F, 0.55F, 0.15F});
  seen += glm::vec3{0.07F, 0.04F, -0.13F} * ((tone - 0.52F) * (1 - tone * tone));
  return 255 * cover *
             glm::vec4{glm::clamp(glm::mix(glm::vec3{tone}, seen, 1.08F), 0.0F, 1.0F), 1} +
         0.5F;
}

/// The row, from the bottom, that is seen at that slope.
inline double vistaRowAt(const Painting& vista, double slope) {
  return (slope - vistaSlopes.x) / (vistaSlopes.y - vistaSlopes.x) * vista.size.y;
}

void paintCountry(Painting& vista, const Theme& theme);
void paintCity(Painting& vista, const Theme& theme);

}  // namespace heartline
