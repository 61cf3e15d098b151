// High-contrast hazards.
#pragma once

#include "models.hpp"

namespace heartline {

/// Covers the hazard's face with black, and says in white what to do: a cross, or an arrow.
void drawContrastPlate(const Pen& pen, ObjectKind kind, const Stance& stance);

}  // namespace heartline
