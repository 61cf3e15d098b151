// What shines inside a cave or a mine.
#pragma once

#include "heartline/scenery/site.hpp"
#include "rock_face.hpp"

namespace heartline {

/// The rock in their light, which is strongest low on the walls. It is the same all along, or it
/// would flash. `row` counts a face's corners from the floor.
Paint inGrottoLight(Paint rock, SetPieceKind kind, int row, double depth);

/// A cave's toadstools and glow-worms, or a mine's lamps and heaps of gold.
void drawGrottoLights(const Pen& world, const Site& site, SetPieceKind kind, const RockFace& near,
                      const RockFace& far, int bay);

/// Lights the faces that turn towards the way out, which gives each block a bright edge.
void backlightGrotto(std::span<Vertex> rock, SetPieceKind kind, const RockFace& face);

}  // namespace heartline
