// The wings that fan out from the car in a jump. Without them, one over a hole would look like a
// derailment.
#pragma once

#include "car.hpp"

namespace heartline {

/// The pen stands on the car's floor. Folded ones draw nothing.
void drawWings(const Pen& car, const CarPlace& place, const Paint& livery, bool plain);

/// Metres from the car's middle to a wing's tip, at the most.
double wingReachOf(const CarPlace& place);

/// The vapour behind their tips. It trails along the track, however the car has swung. The pen
/// stands at the place's `wheels`.
void drawContrails(const Pen& under, const CarPlace& place);

}  // namespace heartline
