// What stands and shines inside a cave or a mine.
#pragma once

#include "heartline/scenery/site.hpp"
#include "rock_face.hpp"

namespace heartline {

/// Toadstools, crystals, dripstone and glow-worms.
void drawCaveFittings(const Pen& world, const Site& site, const RockFace& near, const RockFace& far,
                      int bay);

/// Timbers, lanterns, tubs and gold.
void drawMineFittings(const Pen& world, const Site& site, const RockFace& near, const RockFace& far,
                      int bay);

/// One of shining water or of molten gold, along the foot of each wall.
void drawGrottoStreams(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& near,
                       const RockFace& far, int bay);

/// A little proud of the wall, at that corner or between two.
Vec3 onGrottoWall(const RockFace& face, double round);

}  // namespace heartline
