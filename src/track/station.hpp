// The ride as the rider's frames see it, before any roll is chosen.
#pragma once

#include <span>

#include "heartline/track/geometry.hpp"

namespace heartline {

/// One metre of the ride. Vectors are (up, right) in the transported frame.
struct Station {
  Vec2 force;  ///< Felt, in g.
  Vec2 sky;    ///< Which way counts as upright.
  Vec2 bend;
  double climb;  ///< forward.y
  double seconds;
  double lateralWeight;
  double firmness = 1;  ///< How much more than usual it costs to lean away from the sky.
};

inline Vec2 rightOf(const Vec2& up) {
  return {-up.y, up.x};
}

/// A roll about the rider's heart swings the rails round it in a small helix, and a corkscrew is a
/// larger one. Wherever the bends trace one, upright turns once round with it, however slowly.
void pardonRolls(std::span<Station> stations);

}  // namespace heartline
