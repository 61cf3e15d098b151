// The light in a cave, a mine or an ice cave, baked into its rock and timber.
#pragma once

#include <span>

#include "heartline/scenery/site.hpp"
#include "rock_face.hpp"

namespace heartline {

/// Something that shines, in the space of its bay's frame.
struct Gleam {
  Vec3 place;
  Colour colour;
};

/// Each bay has one on the floor: toadstools, or gold.
Gleam floorGleamOf(SetPieceKind kind, int bay, double swell);
/// And one up on the other wall: crystals, or a lantern.
Gleam wallGleamOf(SetPieceKind kind, int bay, double swell);

/// Of the stream that runs along each wall's foot.
Colour streamLightOf(SetPieceKind kind);

/// Lights all the solids that were drawn since the mark, but for those that shine by themselves.
void bakeGrottoLight(Mesh& mesh, const Mesh::Mark& from, const Site& site, const Place& place,
                     int bay, double swell);

}  // namespace heartline
