// Everything that moves, drawn afresh each frame from the scene alone.
#pragma once

#include "heartline/scenery/scene.hpp"

namespace heartline {

struct CartLook {
  Colour colour = rgb(0xff7a2e);
  double openness = 1;
  bool rider = true;
  double flying = 0;   ///< 1 over a gap, where the bogie goes up with the car.
  double sagging = 0;  ///< 1 where the car runs on with no track under it.
};

CartLook cartLookOf(const Scene& scene);

/// The bogie, the car and its rider, in the space of the frame under them.
void drawCart(const Pen& pen, const Moment& moment, const CartLook& look = {});

/// A car and rider made of light, in the same space.
void drawGhost(const Pen& pen, const Pose& pose, double openness);

/// Sparks, speed streaks, whatever drifts in the air, and confetti at the finish.
void drawEffects(const Pen& world, const Scene& scene, const Theme& theme);

/// The hazards and pick-ups in view, and the bursts of those just touched.
void drawObjects(const Pen& world, const Scene& scene, const Theme& theme);

}  // namespace heartline
