// A barrier is one of its park's guards: a squat figure in a red coat, with white belts crossed.
#pragma once

#include "models.hpp"

namespace heartline {

/// The side on which it holds its park's tool: 1 for the right. Neighbours differ.
double handOf(const Stance& stance);

/// It stands on the pen's origin, and faces +z.
void drawGuard(const Pen& pen, const Stance& stance, const Paint& coat);

}  // namespace heartline
