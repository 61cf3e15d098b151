// Rock as frost leaves it: a few broad faces, with worn edges.
#pragma once

#include "heartline/course/random.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

struct StoneLook {
  Paint rock;
  Paint cover;  ///< What lies on its top: turf, sand or snow.
  bool fine;    ///< Its edges are worn round and its cover is thick, for four times the triangles.
  bool covered = true;
};

/// It is about 1 in radius and 0.85 tall, and roots 1.7 below the origin.
void drawStone(const Pen& pen, const StoneLook& look, Random& random);

}  // namespace heartline
