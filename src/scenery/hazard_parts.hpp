// What hazards are built from, in the materials of each park. A hazard's own colour is the livery.
#pragma once

#include "models.hpp"

namespace heartline {

/// A model's variety is its park's `Build`, or this for the plain one that is seen from afar.
inline constexpr int plainHazard = buildNames.size();

Paint hazardInk();

/// What a park heaps up: straw, coal, snow or candyfloss.
Paint hazardLoadOf(int variety);

/// Fills a box about the pen's origin with members that lie along x: planks, logs, blocks of ice or
/// bars of light.
void drawHazardPanel(const Pen& pen, int variety, const Vec3& size, int members);

/// What lies along a top edge, under the pen's x axis: a white rail, an iron strap, snow or neon.
void drawHazardTrim(const Pen& pen, int variety, double length, double depth);

/// Icicles under the pen's x axis.
void drawHazardFringe(const Pen& pen, double length, const Paint& paint);

/// The paint of the trim.
Paint hazardTrimOf(int variety);

/// A plate that is bolted across a lane's rails. It darkens the foot of all that the model holds.
void drawHazardBase(const Pen& pen, int variety);

/// The park's tool, held from `x` metres aside to well above a jump. Being thin, it hides little.
void drawStaff(const Pen& pen, double x, const Paint& paint, int variety);

/// A gate to leap through, with an arrow on top. Over a hole that no jump clears, a red cross.
void drawSign(const Pen& pen, const Stance& stance);

}  // namespace heartline
