// Light and smoke in the air round the car. Reduced motion leaves all of it out.
#pragma once

#include "heartline/scenery/scene.hpp"

namespace heartline {

/// Snow, dust, petals or fireflies, drawn out by the car's speed.
void drawMotes(const Pen& world, const Scene& scene, const Theme& theme);

void drawFireworks(const Pen& world, const Scene& scene, const Theme& theme);

/// A line of light that faces the eye.
void drawDash(const Pen& pen, const Vec3& eye, const Vec3& from, const Vec3& to, double width,
              const Colour& colour);

}  // namespace heartline
