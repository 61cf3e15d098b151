// A slice across a cave or a cutting.
#pragma once

#include <array>

#include "heartline/course/dimensions.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

/// It lies well down. In a hollow or a twist a higher one would be struck, and so left out.
inline constexpr double caveFloor = size::envelopeBottom - 0.55;

inline constexpr int vaultCorners = 10;
using Vault = std::array<Vec3, vaultCorners>;

/// One end of a bay. Both outlines run anticlockwise as the rider sees them, from the right foot.
struct RockFace {
  Frame frame;
  Vault inside;
  Vault outside;
  double swell;  ///< How much wider than usual a line of sight makes it.
  double depth;  ///< 0 at a mouth, to 1 where no daylight comes.
};

}  // namespace heartline
