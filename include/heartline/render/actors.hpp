// Everything that moves, drawn afresh each frame from the scene alone.
#pragma once

#include "heartline/render/scene.hpp"

namespace heartline {

/// The bogie, the car and its rider, in the space of the frame under them.
void drawCart(const Pen& pen, const Moment& moment, double openness = 1);

/// The hazards and pick-ups in view, and the bursts of those just touched.
void drawObjects(const Pen& world, const Scene& scene, const Theme& theme);

}  // namespace heartline
