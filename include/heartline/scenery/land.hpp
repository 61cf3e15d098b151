// The countryside, in square chunks, and the sky behind it.
#pragma once

#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

inline constexpr int chunkCells = 8;
inline constexpr double chunkSize = chunkCells * Terrain::cellSize;

/// The ground and its water.
void drawGround(const Pen& world, const Site& site, const glm::ivec2& chunk);

/// The rock that stands out of a cell's steep land. A `fine` ledge has a lip.
void drawLedges(const Pen& world, const Site& site, const glm::ivec2& cell, bool fine);

void drawPaths(const Pen& world, const Site& site, const glm::ivec2& chunk);

/// Trees, rocks and crags. Far off there is no undergrowth, and the trees are plain.
void drawProps(const Pen& world, const Site& site, const glm::ivec2& chunk, Detail detail);

/// What the car throws up where it skims water.
void drawSkimSpray(const Pen& world, const Site& site, const Scene& scene);
/// Those that the course has among its set pieces.
void drawAvalanches(const Pen& world, const Site& site, const Scene& scene);

/// Makes the models of the park's giant, which would otherwise hold up a frame.
void prepareGiant(const Site& site);
/// None between its visits, under reduced motion, or in a draft.
std::optional<GiantPose> giantIn(const Scene& scene, const Site& site);
/// The giant itself goes into `solids`, and its breath and its lamps into the `world`.
void drawGiant(Mesh& solids, const Pen& world, const Site& site, const GiantPose& pose,
               const Scene& scene);

// The sky is round the origin. It travels with the camera and lights itself. Its parts are in the
// order of painting, and need no depth test.

/// The sky down to the horizon, with its sun, stars and clouds.
void drawHeavens(const Pen& pen, const Theme& theme, const Preset& preset);
/// It lies square to the camera, and so stays round at the edge of a wide view.
void drawMoon(const Pen& pen, const Theme& theme, Frame camera);
/// What lies below the horizon, between two slopes from the eye.
void drawHaze(const Pen& pen, const Theme& theme, double high, double low);

/// The part of a landmark that keeps still.
void drawLandmarkBase(const Pen& world, const Theme& theme, const Landmark& landmark);
/// The part that turns or floats, `clock` seconds on.
void drawLandmarkMotion(const Pen& world, const Theme& theme, const Landmark& landmark,
                        double clock, Detail detail = Detail::Near);

}  // namespace heartline
