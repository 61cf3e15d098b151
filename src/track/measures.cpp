#include "heartline/track/measures.hpp"

#include <algorithm>

#include "heartline/track/roll.hpp"

namespace heartline {

double rollRate(const Track& track, std::size_t sample) {
  const double roll = rollInto(track.line, track.ups, (sample + 1) % track.line.size());
  return glm::degrees(roll) / track.line.spacing;
}

double rollRateAt(const Track& track, double distance) {
  const auto span = static_cast<std::size_t>(std::max(0.0, distance / track.line.spacing));
  return rollRate(track, std::min(span, track.line.spans() - 1));
}

double bankOf(const Frame& frame) {
  const auto unbanked = directionAcross(worldUp, frame.forward);
  return unbanked ? glm::degrees(rollBetween(*unbanked, frame.up, frame.forward)) : 0;
}

FeltForce feltForce(const Track& track, const CartState& cart, double gravity) {
  return feltForceIn(frameAt(track, cart.distance), track, cart, gravity);
}

FeltForce feltForceIn(const Frame& frame, const Track& track, const CartState& cart,
                      double gravity) {
  // The acceleration along the track lies across both axes, so only the bend and gravity count.
  const Vec3 bend = cart.velocity * cart.velocity * curvatureAt(track.line, cart.distance);
  const Vec3 felt = bend / gravity + worldUp;
  return {glm::dot(felt, frame.up), -glm::dot(felt, frame.right)};
}

}  // namespace heartline
