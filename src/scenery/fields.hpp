// Fields of flowers, whose stripes give the meadow a pattern from the top of a lift.
#pragma once

#include <optional>

#include "heartline/scenery/site.hpp"

namespace heartline {

struct FlowerField {
  Vec2 middle;
  Vec2 along;  ///< The way that its rows run.
  Vec2 half;   ///< Along them, and across them.

  bool holds(const Vec2& place, double margin) const;
};

/// At most one to a chunk, and wholly inside it.
std::optional<FlowerField> flowerFieldIn(const Site& site, const glm::ivec2& chunk);

/// Its rows are broken wherever the ground is not `isFree`.
void drawFlowerField(const Pen& world, const Site& site, const FlowerField& field, Detail detail,
                     const std::function<bool(const Vec3&)>& isFree);

}  // namespace heartline
