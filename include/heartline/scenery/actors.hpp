// Everything that moves, drawn afresh each frame from the scene alone.
#pragma once

#include "heartline/scenery/scene.hpp"

namespace heartline {

struct CartLook {
  Colour colour = rgb(0xff7a2e);
  double openness = 1;
  bool rider = true;
  double flying = 0;    ///< 1 over a gap, where the springs hang free.
  double sagging = 0;   ///< 1 where the car runs on with no track under it.
  double load = 1;      ///< The g that presses the car onto its springs.
  double sway = 0;      ///< The g that throws the rider to the right.
  double speed = 0;     ///< Metres a second, for the wind.
  double distance = 0;  ///< Along the track, for the wheels.
  bool still = false;   ///< Nothing flutters.
  bool posing = false;  ///< For a camera ahead.
  bool filmed = false;
  double bend = 0;         ///< Radians by which the track ahead turns to the right.
  double towardsLens = 0;  ///< Radians to the left by which she turns to face it.
  bool plain = false;  ///< Seen from behind, where triangles are dear: it lacks what shows least.
  Outfit outfit{};
  bool passenger = false;  ///< With nothing to steer, its hands are mostly up.
  bool towing = false;     ///< No fin or long scarf may hide the rider behind.
  double inverted = 0;     ///< 1 upside down, where she shows off to a camera.
  double awe = 0;          ///< 1 with a giant close by on the right, and -1 on the left.
  double alarm = 0;        ///< The same for a hazard that passes, in a film.
};

CartLook cartLookOf(const Scene& scene);

/// A box round all that `drawCart` draws, short of a wreck.
Box roomOfCart(const Scene& scene);

/// The car and its rider, in the space of the frame under them.
void drawCart(const Pen& pen, const Moment& moment, const CartLook& look = {});

/// The scene's car and the rest of its train. `sparing` makes them plain where they are seen from
/// behind, or from far off. Their riders greet a giant whose head is close.
void drawTrain(const Pen& world, const Scene& scene, bool sparing,
               const std::optional<Vec3>& giant = std::nullopt);

/// A car and rider made of light, in the same space.
void drawGhost(const Pen& pen, const Pose& pose, double openness);

/// Sparks, the car's lamps, whatever drifts in the air, and confetti at the finish. `fine` flames
/// cover more pixels.
void drawEffects(const Pen& world, const Scene& scene, const Theme& theme, bool fine = false);

/// Those of the above that belong to the scene's own car.
void drawEffectsOfCar(const Pen& world, const Scene& scene, const Theme& theme, bool fine = false);

/// Endless: a door for each boon, and a banner where the best run ended.
void drawWaymarks(const Pen& world, const Scene& scene);

/// The hazards and pick-ups in view, and the bursts of those just touched. The nearest are rounder
/// if they are `fine`.
void drawObjects(const Pen& world, const Scene& scene, const Theme& theme, bool fine = false);

}  // namespace heartline
