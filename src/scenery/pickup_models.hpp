// The pick-ups, each about its middle and facing +z.
#pragma once

#include "models.hpp"

namespace heartline {

void drawCoin(const Pen& pen, const Stance& stance);
/// A high or a low one has an arrow that says so.
void drawRing(const Pen& pen, const Stance& stance);

// For `madeOnce`.
void makeStar(const Pen& pen, int variety);
void makeShield(const Pen& pen, int variety);
void makeMagnet(const Pen& pen, int variety);
void makeGem(const Pen& pen, int variety);

}  // namespace heartline
