// Bodies modelled as in clay, from lumps that are smoothed into one another.
#pragma once

#include "heartline/scenery/mesh.hpp"
#include "heartline/scenery/visit.hpp"

namespace heartline {

struct Lump {
  Ball from;
  Ball to;  ///< It tapers to this.
  Paint paint;
  double fillet = 0.15;  ///< How far it is smoothed into what is there already.
  Vec3 squash{1};        ///< Of its girth, along each axis.
  bool hollow = false;   ///< It is scooped out of what is there, and paints the hole.
};

Lump ballOf(const Ball& ball, const Paint& paint, double fillet = 0.15,
            const Vec3& squash = Vec3{1});

Lump scooped(Lump lump);

/// Each that is off the middle is followed by its mirror image across x = 0.
std::vector<Lump> onBothSides(std::initializer_list<Lump> lumps);

/// One closed skin over them all, with corners about `pitch` apart, and shade in its creases. The
/// first lump is the main one. It is slow, and is for a model that is `madeOnce`.
void drawClay(const Pen& pen, std::span<const Lump> lumps, double pitch);

}  // namespace heartline
