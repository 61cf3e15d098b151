// The numbers of one piece, or of one point.
#pragma once

#include "desk.hpp"

namespace heartline {

void drawElementFields(Element& element, const Units& units);
/// Of the selected ones.
void drawPieceFields(const Ride& ride, Desk& desk);
void drawPointFields(const Ride& ride, Desk& desk);

}  // namespace heartline
