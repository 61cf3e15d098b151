// The wings that fan out from the car in a jump. Without them, one over a hole would look like a
// derailment.
#pragma once

#include "car.hpp"

namespace heartline {

/// From the car's floor. They are `spread` from 0, which draws nothing, to 1.
void drawWings(const Pen& car, double spread, const Paint& livery, bool plain);

/// The right-hand one, from the car's floor.
Vec3 wingTipAt(double spread);

/// The vapour behind their tips. It trails along the track, however the car has swung. The pen
/// stands at the place's `wheels`.
void drawContrails(const Pen& wheels, const CarPlace& place);

}  // namespace heartline
