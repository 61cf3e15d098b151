// Where the cart must be see-through, so that neither car nor rider ever hides a hazard.
#pragma once

#include <span>
#include <vector>

#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

/// A part of the picture, from (0, 0) at its top left to (1, 1).
struct Peephole {
  Vec2 low;
  Vec2 high;
  double clearness;  ///< The share of what is behind that shows.
};

/// Replaces `found` with one for each face of a hazard that lies behind the cart and is
/// near enough to matter, the nearest first. They open gradually before a hazard's warning time.
void findPeepholes(const Scene& scene, const Frustum& frustum, std::vector<Peephole>& found);

/// Whether any of the box may be seen within `margin` of one, in shares of the picture.
bool liesOver(std::span<const Peephole> peepholes, const Vec2& margin, const Box& box,
              const Frustum& frustum);

}  // namespace heartline
